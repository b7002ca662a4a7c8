import json
import re

import pytest

from tests.cogs.marco_polo_player import Rounds, answered, finished, scored, started


async def test_a_whole_game_by_taps_with_a_restart(chat, ann):
    setup = await ann.slash("marcopolo start", seed=11, shuffled_towns=True)
    assert not setup.private
    assert "Set up the table" in setup
    assert "Venice, " in setup
    assert "Orlando Sá" in setup
    assert "house route" not in setup
    await ann.press("Begin")
    await answered(ann)
    rounds = Rounds(ann)
    await rounds.until("Round 3 of 5")
    await chat.restart()
    await rounds.until("Final scoring")
    end = await scored(ann)

    texts = "\n".join(message.text for message in ann.messages)
    assert re.findall(r"## Round (\d)", texts) == ["1", "2", "3", "4", "5"]
    assert texts.count("deal 6 new ones") == 4
    assert not any(message.private for message in ann.messages), "used panels are tidied away"
    for message in ann.messages:
        turns = message.text.count("### The automa's")
        assert len(message.alts) >= turns + ("post there" in message or "a post in **" in message)

    assert "Coins 2 (23, 1 VP per 10)" in end
    assert "Its objectives were" in end
    assert chat.download(end.files[0]).startswith(b"\x89PNG")
    assert chat.sql("SELECT status FROM matches") == [("finished",)]


async def test_start_needs_no_options_and_works_in_a_dm(ann):
    alone = ann.in_dm()
    assert "Set up the table" in await alone.slash("marcopolo start")
    assert "The automa's 1st turn" in await alone.press("Begin")


async def test_start_takes_every_option(ann):
    setup = await ann.slash(
        "marcopolo start",
        compensation="hard",
        colour="green",
        route="desert road",
        pack="house",
        seed=3,
        shuffled_towns=True,
        character="Kubilai Khan",
    )
    for words in ("always 3 VP", "**green**", "Desert Road", "Shuffle the town", "Kubilai Khan"):
        assert words in setup


async def test_an_unknown_route_starts_nothing(chat, ann):
    refusal = await ann.slash("marcopolo start", route="Moon")
    assert refusal.private
    assert "Route 1" in refusal
    assert chat.sql("SELECT * FROM matches") == []


async def test_a_plain_turn_is_one_tap_and_a_side_event_is_not_a_turn(ann):
    await started(ann)
    side = await ann.press("Contract done")
    assert "2nd turn" not in side
    assert "Your turn" in side
    assert "The automa's 2nd turn" in await ann.press("Other action")


async def test_every_suggested_move_is_accepted(chat, ann):
    await started(ann)
    offered = {
        c["value"]
        for typed in ("", "post", "contracts")
        for c in await ann.suggestions("marcopolo move", "move", typed)
    }
    assert {"other", "pass", "black die", "contract done", "travel Anxi", "post Xian"} <= offered
    for value in ("khan 6", "travel Anxi", "post Xian", "contracts 1", "black die"):
        assert value in offered
        assert not (await ann.slash("marcopolo move", move=value)).private
        await ann.slash("game undo")
        await ann.press("Take back")


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("move", {"move": "khan 7"}, "from 1 to 6, not 7"),
        ("move", {"move": "contracts 3"}, "from 1 to 2, not 3"),
        ("move", {"move": "travel Atlantis"}, "atlantis"),
        ("move", {"move": "@everyone **dance**"}, "@\u200beveryone \\*\\*dance"),
        ("move", {"move": "tile step"}, "isn't asking"),
        ("move", {"move": "begin"}, "already begun"),
        ("offer", {"contracts": "9 9 9 9 8 7"}, "only 3"),
        ("offer", {"contracts": "11"}, "real ones are"),
        ("fix", {"what": "automa-dice", "value": "6"}, "from 0 to 5, not 6"),
        ("fix", {"what": "automa-vp", "value": "lots"}, "must be a whole number"),
        ("score", {"vp": 50, "coins": 3}, "after round 5"),
    ],
)
async def test_bad_input_is_refused_privately_and_changes_nothing(
    chat, ann, command, options, cause
):
    await started(ann)
    before = chat.sql("SELECT * FROM matches")
    refusal = await ann.slash(f"marcopolo {command}", **options)
    assert refusal.private
    assert cause in refusal
    assert chat.sql("SELECT * FROM matches") == before


async def test_with_the_offer_entered_it_names_the_slots(ann):
    await ann.slash("marcopolo start", seed=1)
    await ann.press("Enter the offer…")
    await ann.fill(contracts="5, 7, 7 c, 9VP, 3, 4")
    await ann.press("Begin")
    await answered(ann)
    for _ in range(4):
        await ann.press("Pass")
        await answered(ann)
        if "Contracts on offer: **6**" in await ann.slash("game status"):
            await ann.slash("marcopolo offer", contracts="5 7 7c 9 3 4")
        await ann.slash("game status")
    texts = "\n".join(message.text for message in ann.messages)
    assert "**slot 4** (9 VP), then **slot 3** (7 VP + new contract)" in texts


async def test_taking_from_a_known_offer_keeps_it_known(ann):
    await started(ann)
    await ann.slash("marcopolo fix", what="automa-dice", value="0")
    await ann.slash("marcopolo fix", what="offer", value="3")
    await ann.slash("marcopolo offer", contracts="9 4 7c")
    await ann.press("Contracts…")
    await ann.choose("Slot 1", "Slot 3")
    assert "slot 1 and 3" in ann.last


async def test_a_correction_shows_in_the_status_and_the_history(ann):
    await started(ann)
    values = await ann.suggestions("marcopolo fix", "value", "Xian", what="your-posts")
    assert [choice["value"] for choice in values] == ["add Xian"]
    assert "to 42." in await ann.slash("marcopolo fix", what="automa-vp", value="42")
    assert "The automa's VP: **42**" in await ann.slash("game status")
    assert "Corrected: The automa's VP" in await ann.slash("game history")


async def test_why_explains_the_message_that_it_is_under(ann):
    await ann.slash("marcopolo start", seed=1)
    first = await ann.press("Begin")
    await answered(ann)
    await ann.press("Other action")
    why = await ann.press("Why?", on=first)
    assert why.private
    assert "Round 1, its 1st turn" in why
    assert "2nd turn" not in why
    assert "Solo variant" in why
    assert why.buttons


async def test_the_score_can_be_entered_and_corrected_by_command(ann):
    await finished(ann, character="Kubilai Khan")
    end = await ann.slash(
        "marcopolo score", vp=300, coins=19, goods=5, contracts=20,
        objective_1="Moscow/Xian", objective_2="Sumatra/Anxi",
    )  # fmt: skip
    assert f"You win, {300 + 1 + 10 + 2 + 7} to" in end


async def test_a_form_with_a_word_for_a_number_names_the_field(ann):
    await finished(ann)
    await ann.press("Undo")
    await ann.press("Take back")
    await ann.press("Count up…")
    refusal = await ann.fill(vp="sixty", coins=1)
    assert refusal.private
    assert "Your VP must be a whole number" in refusal


async def test_no_message_shows_the_seed(chat, ann):
    await started(ann, seed=918273645)
    for command in ("game status", "game history", "game list", "marcopolo score"):
        await ann.slash(command)
    assert "918273645" not in json.dumps([request.json for request in chat.env.http_requests])


async def test_a_dealt_game_is_pictured_and_asks_only_for_the_count(ann):
    await ann.slash("marcopolo start", seed=2, dealt=True, character="Berke Khan")
    alts = " ".join(alt for message in ann.messages for alt in message.alts)
    for words in ("Outpost tiles", "Town tiles", "Your objectives", "special pile", "on offer"):
        assert words in alts
    await ann.press("Begin")
    assert "Take this from the special pile" in await ann.press("Draw a contract")
    await ann.press("Contracts…")
    await ann.choose("Slot 1")
    for _ in range(5):
        await ann.press("Pass")
    await ann.press("Count up…")
    assert "You win" in await ann.fill(vp=200, coins=0)
    assert sum("The new offer" in message for message in ann.messages) == 4


async def test_status_has_a_forecast(ann):
    await started(ann)
    status = await ann.slash("game status")
    chances = re.findall(r"(\d+)%", status.text.split("Its next card:")[1].splitlines()[0])
    assert 97 <= sum(map(int, chances)) <= 103
    assert "23 cards left" in status


async def test_no_list_or_form_asks_for_what_would_be_refused(ann):
    await ann.slash("marcopolo start", dealt=True)
    assert "deals the offer" in await ann.slash("marcopolo offer")
    await started(ann)
    await ann.slash("marcopolo fix", what="offer", value="0")
    assert "no contracts left" in await ann.slash("marcopolo offer")
    await ann.slash("marcopolo fix", what="round", value="5")
    await ann.press("Pass")
    await answered(ann)
    await ann.choose("Moscow–Xian", "Karachi–Anxi")
    cards = (await ann.press("I set 4 cards aside for it…")).options
    assert len(cards) == 16
    assert not {"Moscow–Xian", "Karachi–Anxi"} & {*cards}


async def test_why_doesnt_claim_that_the_start_player_travelled(ann):
    await started(ann)
    await ann.slash("marcopolo fix", what="automa-dice", value="0")
    await ann.slash("marcopolo fix", what="automa-black-dice", value="0")
    await ann.slash("marcopolo move", move="pass")
    why = await ann.press("Why?")
    assert "or else the start player stays (our ruling). In round 2 that is the automa" in why
