from datetime import UTC, datetime

import pytest

from tests.cogs.marco_polo_player import started


def pings(person):
    """The messages that notified the person, in their channel and then in their DMs."""
    return [
        message
        for where in (person, person.in_dm())
        for message in where.received
        if person.id in [user.id for user in message.raw.mentions]
    ]


def reminders(person):
    return [message for message in pings(person) if "a reminder" in message]


async def bobs_turn(ann, bob):
    await ann.duo_with(bob)
    return await ann.press("End turn")


async def test_the_next_player_alone_is_told_once(chat, ann, bob):
    await bobs_turn(ann, bob)
    turn = ann.messages[-1]
    assert [user.id for user in turn.raw.mentions] == [bob.id]
    await chat.restart()
    await ann.slash("game status")
    await chat.wait(hours=1)
    assert [each.id for each in pings(bob)] == [turn.id]
    await bob.press("End turn")
    await ann.press("End turn")
    assert len(pings(bob)) == 2


async def test_a_turns_notice_and_reminder_go_when_it_is_over(chat, ann, bob):
    def mentioned():
        return [user.id for message in ann.messages for user in message.raw.mentions]

    turn = await bobs_turn(ann, bob)
    await chat.wait(hours=25)
    await chat.restart()
    assert mentioned().count(bob.id) == len(pings(bob)) == 2
    await bob.press("End turn", on=turn)
    assert mentioned() == [ann.id]


async def test_a_lone_player_is_never_told_and_is_reminded_only_on_request(chat, ann):
    await started(ann)
    await chat.wait(hours=48)
    assert pings(ann) == []
    turn = ann.last
    await ann.slash("settings", solo_reminders=True)
    await ann.press("Other action", on=turn)
    await chat.wait(hours=25)
    assert len(pings(ann)) == len(reminders(ann)) == 1


async def test_a_restart_across_a_reminder_neither_loses_nor_repeats_it(chat, ann, bob):
    await bob.slash("settings", reminder="2h")
    await bobs_turn(ann, bob)
    await chat.wait(hours=1.9)
    assert reminders(bob) == []
    chat.env.backend.advance_clock(3600)
    for _ in range(2):
        await chat.restart()
        assert len(reminders(bob)) == 1
    await chat.wait(hours=100)
    assert (len(reminders(bob)), reminders(ann)) == (1, [])
    assert "Bob to play" in await bob.press("Show the game")


async def test_a_reminder_outlasts_an_outage(chat, ann, bob):
    await bobs_turn(ann, bob)
    chat.env.inject_error("POST", "/channels/*/messages", status=500, times=2)
    await chat.wait(hours=25)
    await chat.wait(hours=1)
    assert [each.raw.channel.id for each in reminders(bob)] == [chat.channel.id]
    tries = [each for each in chat.env.http_requests if each.path.endswith("/messages")]
    assert len(tries) == 3
    assert len({each.json["nonce"] for each in tries}) == 1


async def test_snooze_and_off(chat, ann, bob):
    await bobs_turn(ann, bob)
    await chat.wait(hours=25)
    (reminder,) = reminders(bob)
    assert "somebody else's" in await ann.press("Reminders off", on=reminder)
    assert (await bob.press("Snooze 3 hours", on=reminder)).private
    await chat.wait(hours=2.9)
    assert len(reminders(bob)) == 1
    await chat.wait(hours=0.2)
    assert len(reminders(bob)) == 2
    await bob.press("Snooze a day", on=reminder)
    await bob.press("Reminders off", on=reminder)
    await chat.wait(hours=25)
    await bob.slash("tianxia move", what="end-turn")
    assert reminder.id not in [each.id for each in bob.messages]
    await ann.slash("tianxia move", what="end-turn")
    await chat.wait(hours=100)
    assert len(reminders(bob)) == 2


async def test_a_new_delay_applies_to_a_turn_that_is_already_waiting(chat, ann, bob):
    await bobs_turn(ann, bob)
    await bob.slash("settings", reminder="1h")
    await chat.wait(hours=1.1)
    assert len(reminders(bob)) == 1


@pytest.mark.parametrize(
    ("evening", "night"),
    [("2027-03-27 20:00", 10), ("2027-10-30 19:00", 12)],  # 21:00 in Paris, before each change
)
async def test_quiet_hours_hold_across_a_change_of_the_clocks(chat, ann, bob, evening, night):
    start = datetime.fromisoformat(evening).replace(tzinfo=UTC)
    chat.env.backend.advance_clock((start - chat.env.now()).total_seconds())
    await bob.slash("settings", timezone="Europe/Paris", quiet_hours="22-8", reminder="2h")
    await bobs_turn(ann, bob)
    for hours in (2.1, night - 2.2):
        await chat.wait(hours=hours)
        assert reminders(bob) == []
    await chat.wait(hours=0.2)
    assert len(reminders(bob)) == 1


async def test_a_notice_waits_for_the_end_of_quiet_hours(chat, ann, bob):
    hour = chat.env.now().hour
    await bob.slash("settings", timezone="UTC", quiet_hours=f"{hour}-{(hour + 3) % 24}")
    await bobs_turn(ann, bob)
    await chat.wait(hours=1)
    assert pings(bob) == []
    await chat.wait(hours=2.1)
    (notice,) = pings(bob)
    assert "it's your turn" in notice


async def test_after_an_undo_the_list_the_status_and_the_reminder_agree(chat, ann, bob):
    await bobs_turn(ann, bob)
    assert "Your turn" in await bob.slash("game list")
    await ann.slash("game undo")
    await ann.press("Take back")
    assert "Waiting for Ann" in await bob.slash("game list")
    assert "Your turn" in await ann.slash("game list")
    assert "Ann to play" in await bob.slash("game status")
    await chat.wait(hours=25)
    assert (len(reminders(ann)), reminders(bob)) == (1, [])


@pytest.mark.parametrize(
    ("notices", "barred", "arrives"),
    [
        ("dm", [], ["dm"]),
        ("dm", ["dm"], ["channel"]),
        ("channel", ["channel"], ["dm"]),
        ("dm", ["dm", "channel"], []),
        ("off", [], []),
    ],
)
async def test_a_notice_takes_whichever_way_is_open(chat, ann, bob, notices, barred, arrives):
    ways = {"channel": chat.channel, "dm": bob.in_dm().channel}
    await bob.slash("settings", notices=notices, reminder="off")
    await ann.duo_with(bob)
    for way in barred:
        chat.bar(ways[way], code=50007 if way == "dm" else 50001)
    await ann.in_dm().slash("game status", game=1)
    await ann.in_dm().press("End turn")
    await chat.wait(hours=1)
    assert [each.raw.channel.id for each in pings(bob)] == [ways[way].id for way in arrives]
    assert chat.sql("SELECT * FROM timers WHERE attempts") == [], "it doesn't try for ever"
