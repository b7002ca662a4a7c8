"""The usual faults of automa apps that no feature's own test holds through the cogs."""

import json
import re
from itertools import accumulate, chain
from random import Random

import pytest

from bot import catalogue
from tests.cogs.marco_polo_player import Rounds, answered, scored, started
from tests.cogs.silk_road_player import begun, fixed_deal, take_turn
from tests.cogs.test_game import position
from tests.games.marco_polo.table import pack_of

__all__ = ["fixed_deal"]

RESHUFFLED = "shuffled the discarded Action cards"
TWO_CARDS = pack_of("camels gold black-die", "pepper khan")


def state(chat):
    return json.loads(position(chat))


@pytest.fixture
def upgrade(monkeypatch):
    """From when it is called, the built-in pack is another."""
    return lambda: monkeypatch.setattr(catalogue, "builtin_pack", lambda *_, **__: TWO_CARDS)


async def passed(person):
    """All that the bot then said, up to the player's next turn."""
    before = person.last.id
    await person.press("Pass")
    await answered(person)
    return "\n".join(each.text for each in person.messages if each.id > before)


async def test_ten_reshuffles_neither_make_nor_lose_a_card_or_a_die(chat, ann, upgrade):
    upgrade()
    await started(ann)
    while "Pass" in ann.last.buttons:
        for _ in range(4):
            await ann.press("Other action")
            await answered(ann)
            now = state(chat)
            assert sorted(chain(*now["deck"]["piles"].values())) == [0, 1]
            assert now["black"] + now["black_supply"] <= 3
        await passed(ann)
    assert sum(each.text.count(RESHUFFLED) for each in ann.messages) >= 10


async def test_silk_roads_cubes_are_conserved_through_moves_and_undos(chat, ann):
    (ann,) = await begun(chat, ann, traders=["Easy", "Easy"])
    rng = Random(4)
    for turn in range(12):
        await take_turn(ann, rng)
        if turn % 4 == 3:
            await ann.slash("game undo")
            await ann.press("Take back")
        piles = [state(chat)["board"]["supply"], *(h["cubes"] for h in state(chat)["hands"])]
        assert [sum(good) for good in zip(*piles, strict=True)] == [15] * 5


async def test_round_4_ending_on_an_empty_deck_reshuffles_once(chat, ann):
    await started(ann)
    now = state(chat)
    cards = sorted(chain(*now["deck"]["piles"].values()))
    now |= {"round": 4, "dice": 0, "black": 0, "starter": "automa"}
    now["deck"]["piles"] = {"draw": [], "discards": cards}
    chat.sql("UPDATE matches SET snapshot = ?", json.dumps(now).encode())
    told = await passed(ann)
    assert "Round 5" in told
    assert told.count(RESHUFFLED) == 1
    assert tuple(len(state(chat)["deck"]["piles"][pile]) for pile in ("draw", "discards")) == (
        len(cards) - 1,
        1,
    )


async def test_undo_across_a_rounds_end_and_its_reshuffle_is_exact(chat, ann):
    await started(ann)
    for _ in range(3):
        await passed(ann)
    before, ((move,),) = position(chat), chat.sql("SELECT entries + 1 FROM matches")
    told, after = await passed(ann), position(chat)
    assert "Round 5" in told
    assert RESHUFFLED in told
    await ann.slash("game undo", move=move)
    await ann.press("Take back")
    assert position(chat) == before
    assert (await passed(ann), position(chat)) == (told, after)


async def test_every_point_of_the_automas_was_announced_or_is_itemised(chat, ann):
    await started(ann, seed=11)
    await Rounds(ann).until("Final scoring")
    told = "\n".join(each.text for each in ann.messages)
    announced = [int(vp) for vp in re.findall(r"It scores \*\*(\d+) VP", told)]
    assert f"Automa: {sum(announced)} VP" in ann.last
    assert not re.search(r"\b(True|False|None)\b", told)
    sheet = (await scored(ann)).text.split("**The automa: ")[1]
    items = re.sub(r"\([^)]*\)", "()", sheet.splitlines()[1])
    lines = [int(vp) for vp in re.findall(r"[a-z] (\d+)(?= \(|, )", items)]
    assert int(sheet.split("**")[0]) == sum(lines)
    assert sum(announced) in accumulate(lines), "the sheet begins with what was scored in play"


async def test_a_game_plays_on_under_its_own_pack_after_an_upgrade(chat, ann, bob, upgrade):
    bob = bob.in_dm()
    for person in (ann, bob):
        await started(person)
    await passed(ann)
    upgrade()
    await chat.restart()
    chat.sql("UPDATE matches SET snapshot = x'00' WHERE id = 2")  # as a new format leaves it
    await passed(bob)
    assert position(chat, 2) == position(chat, 1)
    await ann.slash("marcopolo start")
    assert len(json.loads(position(chat, 3))["deck"]["piles"]["draw"]) == 2


async def test_four_who_join_at_once_are_all_seated_and_answered(chat, ann):
    lobby = await ann.slash("silkroad start")
    guests = [chat.person(name) for name in ("Bob", "Cyd", "Dee", "Eve")]
    await chat.at_once([(guest, "Join") for guest in guests], on=lobby)
    assert len(chat.sql("SELECT * FROM lobby_seats")) == 5
    assert all(guest.actor.name in ann.last_public for guest in guests)


async def test_two_presses_at_once_make_one_move_and_the_other_is_told(chat, ann):
    turn = await started(ann)
    ((before,),) = chat.sql("SELECT entries FROM matches")
    await chat.at_once([(ann, "Contract done")] * 2, on=turn)
    assert chat.sql("SELECT entries FROM matches") == [(before + 1,)]
    assert ann.last.private
    assert "moved on" in ann.last


async def test_two_volunteers_at_once_fill_one_seat(chat, ann, bob):
    await ann.duo_with(bob)
    await bob.slash("game replace", player=bob.actor)
    advert, cyd, dee = await bob.press("A volunteer"), chat.person("Cyd"), chat.person("Dee")
    await chat.at_once([(cyd, "Take the seat"), (dee, "Take the seat")], on=advert)
    assert chat.sql("SELECT name FROM seats ORDER BY seat") == [("Ann",), ("Cyd",)]
    assert "no longer on offer" in dee.last


async def test_the_longest_names_and_a_whole_game_in_one_announcement_arrive_whole(chat):
    ann = chat.person("x", nick="_🐪" * 16)
    await started(ann)
    await Rounds(ann).until("Final scoring")
    turns = re.findall(r"### The automa's \w+ turn", "".join(each.text for each in ann.messages))
    before = ann.last.id
    chat.sql("UPDATE matches SET announced = -1")  # as if none of it had got through
    await ann.slash("game status")
    again = [each for each in ann.messages if each.id > before]
    assert len(again) > 1
    assert "\\_🐪" * 16 in again[0]
    assert re.findall(r"### The automa's \w+ turn", "".join(each.text for each in again)) == turns
    assert "Count up…" in again[-1].buttons or again[-1].options
