"""Slips and corrections, through the cogs."""

import pytest

from tests.cogs.marco_polo_player import answered, finished, started


async def passed_to_the_end(person):
    await started(person)
    while "Pass" in person.last.buttons:
        await person.press("Pass")
        await answered(person)


async def test_the_points_follow_the_figure_across_kochi(ann):
    await ann.slash("marcopolo start", route="Route 4")
    there = await ann.slash("marcopolo fix", what="automa-figure", value="Sumatra")
    assert "That also changes: The automa's VP, from 0 to 3." in there
    back = await ann.slash("marcopolo fix", what="automa-figure", value="3")
    assert "That also changes: The automa's VP, from 3 to 0." in back


async def test_a_sign_makes_a_change(ann):
    await started(ann)
    await ann.slash("marcopolo fix", what="automa-vp", value="10")
    assert "from 10 to 12." in await ann.slash("marcopolo fix", what="automa-vp", value="+2")


async def test_one_number_corrects_a_finished_game_which_keeps_its_date(chat, ann):
    await ann.slash("marcopolo start")  # an older game that is still open
    await finished(ann)
    before = chat.sql("SELECT id, status, finished_at FROM matches")
    await chat.wait(hours=48)
    end = await ann.slash("marcopolo score", coins=51)
    assert "Score track 60, Coins 5 (51, 1 VP per 10)" in end
    end = await ann.slash("marcopolo score", objective_2="Karakorum–Adana")
    assert "Moscow–Xian missed, Karakorum–Adana missed" in end
    assert chat.sql("SELECT id, status, finished_at FROM matches") == before


@pytest.mark.parametrize("card", ["Karakorum–Adana, 7 VP", "karakorum/adana", "Adana - Karakorum"])
async def test_an_objective_is_accepted_as_the_bot_prints_it(ann, card):
    await passed_to_the_end(ann)
    named = await ann.slash("marcopolo score", objective_1=card, objective_2="Lan-Zhou–Kochi")
    assert "Your objectives: Karakorum–Adana and Lan-Zhou–Kochi" in named


async def test_labels_are_accepted_as_the_bot_prints_them(ann):
    await ann.slash("marcopolo start", seed=3)
    await ann.slash("marcopolo fix", what="automa-pile", value="unknown")
    await ann.slash("marcopolo move", move="begin")
    for text in ("4 🎲", "+ Black die", "Contract done", "Took 1 contract"):
        assert "⚠️" not in await ann.slash("marcopolo move", move=text)
    for text in ("To Moscow", "Other + contract done"):
        await answered(ann)
        assert "⚠️" not in await ann.slash("marcopolo move", move=text)
    setup = await ann.slash("marcopolo start", pack="house", route="Gulf Road (house route)")
    assert "Its route: Gulf Road" in setup


async def test_every_value_in_the_status_is_read_back_as_itself(ann):
    await started(ann, dealt=True, character="Berke Khan")
    await ann.slash("marcopolo fix", what="automa-figure", value="6")
    await ann.slash("marcopolo fix", what="your-posts", value="Lan-Zhou, Xian")
    listed = await ann.suggestions("marcopolo fix", "what")
    assert len(listed) == 20
    await ann.slash("game status")
    lines = "\n".join(message.text for message in ann.messages[-2:]).splitlines()
    shown = [line[2:-2].split(": **") for line in lines if line[:2] == "- " and ": **" in line]
    assert len(shown) >= 19
    for label, value in shown:
        assert "already has" in await ann.slash("marcopolo fix", what=label, value=value)


async def test_a_slip_in_a_form_comes_back_filled_in(ann):
    await ann.slash("marcopolo start")
    await ann.press("Enter the offer…")
    refusal = await ann.fill(contracts="9 7c 5d 5 4 11")
    await ann.press(refusal.buttons[0])
    assert ann.form["contracts"]["value"] == "9 7c 5d 5 4 11"
    assert "is 9 VP, 7 VP + new contract, 5 VP" in await ann.fill(contracts="9 7c 5d 5 4 3")


async def test_why_after_an_answer_gives_the_whole_turn(ann):
    await ann.slash("marcopolo start", seed=3)
    await ann.slash("marcopolo fix", what="automa-pile", value="?")
    assert "Which one is that?" in await ann.press("Begin", on=ann.last_public)
    await ann.press("3 VP")
    why = await ann.press("Why?")
    assert "It drew card 2" in why
    assert "completes its top contract, for 3 VP" in why


async def test_a_contract_that_isnt_on_the_buttons_can_be_named(ann):
    await ann.slash("marcopolo start", seed=3)
    await ann.slash("marcopolo fix", what="automa-completed", value="1")
    await ann.slash("marcopolo fix", what="automa-pile", value="? 2d")
    await ann.slash("marcopolo move", move="begin")
    assert "2 🎲" not in ann.last_public.buttons, "the box has only one"
    await ann.press("None of these…", on=ann.last_public)
    await ann.press("2 VP + black die")
    assert "It scores **2 VP**" in ann.last_public
