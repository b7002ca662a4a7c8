"""Fifty presses reach the router before it has dealt with any."""

from tests.cogs.marco_polo_player import started
from tests.cogs.silk_road_player import begun, fixed_deal, mover, threadless  # noqa: F401
from tests.limits import walk
from tests.proof.fixed_server import Press, emit, rows_of, uses


async def fifty_at_once(chat, people, message, label):
    """The words that each press was answered with."""
    channel, rows = people[0].channel.id, rows_of(message.components)
    (button,) = (part for part in message.parts if part.get("label") == label)
    data = next(each for each in uses(rows) if each["custom_id"] == button["custom_id"])
    presses = [
        Press(people[n % len(people)].id, channel, rows, message.private, data) for n in range(50)
    ]
    before = len(chat.env.http_requests)
    records = [emit(chat.env, chat.guild.id, press) for press in presses]
    assert not any(record.responded for record in records)
    await chat.env.settle(120)
    # Read from the requests, since each private answer takes the place of the one before it.
    sent = chat.env.http_requests[before:]
    return ["".join(words(each) for each in sent if r.token in each.path) for r in records]


def words(request):
    body = request.json or {}
    parts = walk((body.get("data") or body).get("components"))
    return "".join(part["content"] for part in parts if part["type"] == 10)


def one_move(answers):
    (announced,) = (answer for answer in answers if "has moved on" not in answer)
    return announced


async def test_one_persons_presses_make_one_move(chat, ann):
    turn = await started(ann)
    ((before,),) = chat.sql("SELECT count(*) FROM log")
    answers = await fifty_at_once(chat, [ann], turn, "Other action")
    assert "The automa's 2nd turn" in one_move(answers)
    assert chat.sql("SELECT count(*) FROM log") == [(before + 1,)]


async def test_two_peoples_presses_make_one_move(chat, ann, bob):
    turn = await ann.duo_with(bob)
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
    assert all(answer and "⚠️" not in answer for answer in answers)
    assert chat.sql("SELECT user_id FROM log") == [(idle.id,)]
