import json

import pytest

from tests.games.tianxia.tables import DUO_EXAMPLE, duo


@pytest.mark.parametrize("cards", ["table", "example"])
async def test_two_people_play_a_whole_game_with_a_restart_and_an_undo(chat, ann, bob, cards):
    setup = await ann.slash("tianxia duo", partner=bob.actor, pack=cards, seed=2)
    assert "12 Regular Bonus tiles" in setup
    leader, other = ann, bob
    for round in range(1, 5):
        await leader.press("End turn")
        card = await other.press("Pass")
        assert "1st card" in card
        assert "Remove from the game any tile" in card
        assert "Card 3, face down." in card.alts[0]
        if round == 2:
            await chat.restart()
            await other.press("Undo")
            await other.press("Ask the others")
            await leader.press("Agree")
            assert "Took back" in leader.last
            assert (await other.press("Pass")).text == card.text
        attack = await leader.press("Pass")
        assert "3rd card" in attack
        assert "The two-player bot passes" in attack
        await other.press("Section 1")
        assert "It scores nothing" in await other.fill(strength=2, walls="X X B", soldiers="")
        assert "Ann scored 0 and Bob scored 4" in await leader.press("Confirm")
        await leader.press(f"End round {round}" if round < 4 else "Final scoring")
        leader, other = other, leader  # whoever passed first
    assert "Battles 16" in await ann.slash("tianxia score")
    assert "Bob wins" in await ann.slash("tianxia score", total=70, other_total=75)
    assert chat.sql("SELECT status FROM matches") == [("finished",)]


async def test_one_person_reports_for_both(ann):
    assert "**Player A to play" in await ann.slash("tianxia duo")
    assert "**Ann to play" in await ann.slash("tianxia duo", partner_name="Cy")
    assert "**Cy to play" in await ann.press("Change places")
    assert "**Ann to play" in await ann.press("End turn")
    assert "1st card" in await ann.slash("tianxia move", what="end-turn")
    assert "**Ann to play" in await ann.slash("tianxia fix", what="turn", value=1)


async def test_a_turn_belongs_to_its_player(chat, ann, bob):
    setup = await ann.slash("tianxia duo", partner=bob.actor)
    for refusal, cause in [
        (await bob.press("End turn", on=setup), "other player's turn"),
        (await chat.person("Cy").press("Pass", on=setup), "belongs to Ann, Bob"),
        (await ann.slash("tianxia move", what="barge"), "isn't a move"),
        (await ann.slash("tianxia fix", what="played", value=4), "from 0 to 3"),
    ]:
        assert refusal.private
        assert cause in refusal
    assert chat.sql("SELECT * FROM log") == []


async def test_the_players_settle_a_tie_that_remains(ann, bob):
    await ann.slash("tianxia duo", partner=bob.actor)
    tied = await ann.slash("tianxia battle", section=4, strength=4, towers="a b")
    assert "Confirm" not in tied.buttons
    await ann.press("Bob is ahead")
    assert "Ann scored 4 and Bob scored 7" in await ann.press("Confirm")


async def test_a_face_down_card_shows_nowhere_before_it_is_played(chat, ann, bob):
    first, second, third = (DUO_EXAMPLE.cards[i] for i in duo(DUO_EXAMPLE, seed=7).state.row)
    await ann.slash("tianxia duo", partner=bob.actor, pack="example", seed=7)
    for known in ({second}, {first, second}, {first, second}, {first, second, third}):
        looked = []
        for person in (ann, bob):
            for command in (
                "game history",
                "game export",
                "game list",
                "tianxia fix",
                "game status",
            ):
                await person.slash(command)
            looked += await person.suggestions("tianxia fix", "what")
            looked += [message.parts for message in person.messages]
            assert all(f.filename.endswith(".png") for m in person.messages for f in m.files)
        sent = json.dumps(looked)
        for card in DUO_EXAMPLE.cards:
            assert (card.name in sent) == (card in known)
            assert card in known or card.steps[-1] not in sent
        await ann.press("End turn")
        await bob.press("End turn")


async def test_a_player_can_take_over_a_partners_seat_though_the_row_is_secret(ann, bob):
    await ann.slash("tianxia duo", partner=bob.actor, pack="example")
    await bob.slash("game replace", player=bob.actor)
    await ann.press("Take the seat", on=await bob.press("A volunteer"))
    assert "Player B to play" in await ann.press("End turn")
    assert "waits until the game ends" in await ann.slash("game export")
