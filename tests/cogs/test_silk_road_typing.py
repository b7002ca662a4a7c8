"""Typed moves mean what the person meant, in the game that they meant."""

import json
from random import Random

import pytest

from tests.cogs.silk_road_player import begun, fixed_deal, mover, play_until, threadless

__all__ = ["fixed_deal"]


async def say(person, move, **more):
    return await person.slash("silkroad move", move=move, **more)


def logged(chat):
    return chat.sql("SELECT match_id, entry FROM log")


async def act(people):
    """Take a tile, and do nothing with it."""
    person = mover(people)
    while "name who goes next" not in person.last_public:
        offered = [each["value"] for each in await person.suggestions("silkroad move", "move")]
        legal = [each for each in offered if not each.startswith("Order")]
        assert "⚠️" not in await say(person, legal[-1])
    return person


@pytest.mark.parametrize(
    ("acted", "waiting"),
    [("Dan", "Danny"), ("Dan", "Dan Smith"), ("🐪", "🐫"), ("Next", "Nextor"), ("Go", "Goes")],
)
async def test_a_name_typed_in_full_means_that_player_alone(chat, acted, waiting):
    names = [acted, waiting, "Bob", "Cyd", "Eve"]
    people = await begun(chat, *map(chat.person, names))
    first, second, bob, *_ = people
    while "bid for the lead" in first.last_public:
        await say(mover(people), "bid 1" if mover(people) is first else "pass")
    if "sell the lead to" in first.last_public:
        await say(mover(people), "sell")
    assert await act(people) is first
    await say(first, "bo next")
    assert await act(people) is bob
    before = logged(chat)
    assert "no turn left" in await say(bob, f"{acted} next")
    assert logged(chat) == before
    await say(bob, f"{waiting} next")
    assert mover(people) is second


async def test_a_command_means_the_game_last_played_here_and_says_which(chat, ann):
    ann = ann.in_channel(threadless(chat))
    for _ in range(2):
        await ann.slash("silkroad start")
        await ann.press("Begin")
    for option, number in (({}, 2), ({"game": 1}, 1), ({}, 1), ({"game": 2}, 2), ({}, 2)):
        before = logged(chat)
        first, *_ = await ann.suggestions("silkroad move", "move", **option)
        await say(ann, first["value"], **option)
        assert {game for game, _ in set(logged(chat)) - set(before)} == {number}
        assert f"game {number}" in ann.last_public.text.lower()


async def test_what_a_button_says_can_be_typed(chat, ann, bob):
    people, rng = await begun(chat, ann, bob, chat.person("Cyd 🐪")), Random(2)
    for _ in range(30):
        person = mover(people)
        panel = await person.slash("silkroad hand")
        labels = [x for x in (*panel.buttons, *panel.options) if not x[0].isdigit()]
        before = len(logged(chat))
        assert "⚠️" not in await say(person, rng.choice(labels))
        assert len(logged(chat)) == before + 1


async def test_a_tiles_short_button_can_be_typed(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    person = await play_until(people, Random(1), lambda message: "take a tile" in message)
    assert "⚠️" not in await say(person, person.last_public.buttons[0])
    assert json.loads(logged(chat)[-1][1])["move"] == {"type": "take", "tile": 0}


async def test_the_log_holds_the_move_and_not_its_text(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    person = await play_until(people, Random(1), lambda message: "any 2 " in message)
    panel = await person.slash("silkroad hand")
    give, get = panel.options[0], panel.options[0].upper()
    assert "swapped" in await say(person, f"  SWAP {give} FOR {get}!")
    move = json.loads(logged(chat)[-1][1])["move"]
    assert move == {"type": "swap", "give": move["get"], "get": move["get"]}
    assert len(move["get"]) == 2
    assert set(move["get"]) <= set("isfjp")
