"""Fifty presses reach the router before it has dealt with any."""

from tests.cogs.marco_polo_player import started
from tests.cogs.silk_road_player import begun, fixed_deal, mover, threadless  # noqa: F401
from tests.proof.stage import Press, emit, rows_of, uses


async def fifty_at_once(chat, people, message, label):
    """What each press was answered with."""
    channel, rows = people[0].channel.id, rows_of(message.components)
    (button,) = (part for part in message.parts if part.get("label") == label)
    data = next(each for each in uses(rows) if each["custom_id"] == button["custom_id"])
    presses = [
        Press(people[n % len(people)].id, channel, rows, message.private, data) for n in range(50)
    ]
    records = [emit(chat.env, chat.guild.id, press) for press in presses]
    assert not any(record.responded for record in records)
    await chat.env.settle(120)
    shown = {each.id: each for person in people for each in person.messages}
    # A press that had to wait was deferred, and is answered by a follow-up.
    answers = [(r.followup_ids or [r.message_id])[0] for r in records]
    assert len(set(answers)) == 50
    return [shown[answer] for answer in answers]


def one_move(answers):
    (announced,) = (answer for answer in answers if not answer.private)
    assert sum("has moved on" in answer for answer in answers) == 49
    return announced


async def test_one_persons_presses_make_one_move(chat, ann):
    turn = await started(ann)
    ((before,),) = chat.sql("SELECT count(*) FROM log")
    answers = await fifty_at_once(chat, [ann], turn, "Other action")
    assert "The automa's 2nd turn" in one_move(answers)
    assert chat.sql("SELECT count(*) FROM log") == [(before + 1,)]


async def test_two_peoples_presses_make_one_move(chat, ann, bob):
    turn = await ann.slash("tianxia duo", partner=bob.actor)
    assert "**Bob to play" in one_move(await fifty_at_once(chat, [ann, bob], turn, "End turn"))
    assert chat.sql("SELECT user_id FROM log") == [(ann.id,)]


async def test_presses_of_begin_start_one_game(chat, ann, bob):
    channel = threadless(chat)
    people = [each.in_channel(channel) for each in (ann, bob, chat.person("Cy"))]
    lobby = await people[0].slash("silkroad start")
    for guest in people[1:]:
        await guest.press("Join")
    answers = await fifty_at_once(chat, people, lobby, "Begin")
    assert sum("That lobby has closed" in answer for answer in answers) == 49
    assert chat.sql("SELECT count(*) FROM matches") == [(1,)]


async def test_presses_of_a_standing_order_make_one_move(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cy"))
    idle = next(each for each in people if each is not mover(people))
    panel = await idle.press("Orders", on=idle.last_public)
    answers = await fifty_at_once(chat, [idle], panel, "Pass")
    assert all(answer.private and "⚠️" not in answer for answer in answers)
    assert chat.sql("SELECT user_id FROM log") == [(idle.id,)]
