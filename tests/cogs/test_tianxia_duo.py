import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from bot import privacy
from tests.games.tianxia.tables import DUO_EXAMPLE, duo
from tests.packs.photographs import card as photograph
from tests.packs.photographs import saved


async def to_final_scoring(ann, bob):
    await ann.duo_with(bob)
    await ann.slash("tianxia fix", what="round", value="4")
    await ann.press("Pass")
    await bob.press("Pass")
    await ann.press("Final scoring")


@pytest.mark.parametrize("cards", ["table", "example"])
async def test_two_people_play_a_whole_game_with_a_restart_and_an_undo(chat, ann, bob, cards):
    setup = await ann.duo_with(bob, pack=cards, seed=2)
    assert "12 Regular Bonus tiles" in setup
    leader, other = ann, bob
    for round in range(1, 5):
        await leader.press("End turn")
        turn = await other.press("Pass")
        assert "1st card" in turn
        assert "Remove from the game any tile" in turn
        assert "3rd, face down." in turn.alts[0]
        if round == 2:
            await chat.restart()
            await other.press("Undo")
            await other.press("Ask the others")
            await leader.press("Agree")
            assert "Took back" in leader.last
            assert (await other.press("Pass")).text == turn.text
        attack = await leader.press("Pass")
        assert "3rd card" in attack
        assert "The two-player bot passes" in attack
        await other.press("Section 1")
        await other.press("Type the battle…")
        assert "It scores nothing" in await other.fill(strength=2, walls="X X B", soldiers="")
        assert "Ann scored 0 and Bob scored 4" in await leader.press("Confirm")
        await leader.press(f"End round {round}" if round < 4 else "Final scoring")
        leader, other = other, leader  # whoever passed first
    assert "Battles 16" in await ann.slash("tianxia score")
    await ann.slash("tianxia score", total=70, other_total=75)
    assert "Bob wins" in await bob.press("Confirm the score")
    assert chat.sql("SELECT status FROM matches") == [("finished",)]


async def test_one_person_reports_for_both(ann):
    assert "**Player A to play" in await ann.slash("tianxia duo")
    assert "**Ann to play" in await ann.slash("tianxia duo", partner_name="Cy")
    assert "**Cy to play" in await ann.press("Change places")
    assert "**Ann to play" in await ann.press("End turn")
    assert "1st card" in await ann.slash("tianxia move", what="end-turn")
    assert "**Ann to play" in await ann.slash("tianxia fix", what="turn", value="1")


async def test_a_turn_belongs_to_its_player(chat, ann, bob):
    setup = await ann.duo_with(bob)
    for refusal, cause in [
        (await bob.press("End turn", on=setup), "other player's turn"),
        (await chat.person("Cy").press("Pass", on=setup), "belongs to Ann, Bob"),
        (await ann.slash("tianxia move", what="barge"), "isn't a move"),
        (await ann.slash("tianxia fix", what="played", value="4"), "from 0 to 3"),
    ]:
        assert refusal.private
        assert cause in refusal
    assert chat.sql("SELECT * FROM log") == []


async def test_the_players_settle_a_tie_that_remains(ann, bob):
    await ann.duo_with(bob)
    tied = await ann.slash("tianxia battle", section=4, strength=4, towers="a b")
    assert "Confirm" not in tied.buttons
    await ann.press("Bob is ahead")
    assert "Ann scored 4 and Bob scored 7" in await ann.press("Confirm")


async def test_a_face_down_card_shows_nowhere_before_it_is_played(chat, ann, bob):
    first, second, third = (DUO_EXAMPLE.cards[i] for i in duo(DUO_EXAMPLE, seed=7).state.row)
    await ann.duo_with(bob, pack="example", seed=7)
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
    await ann.duo_with(bob, pack="example")
    await bob.slash("game replace", player=bob.actor)
    await ann.press("Take the seat", on=await bob.press("A volunteer"))
    assert "Player B to play" in await ann.press("End turn")
    assert "waits until the game ends" in await ann.slash("game export")


async def test_a_partner_is_invited_and_seated_only_once_they_accept(chat, ann, bob):
    invitation = await ann.slash("tianxia duo", partner=bob.actor, seed=41)
    assert invitation.raw.content.startswith(f"<@{bob.id}>, Ann invites you")
    assert "The seed was chosen: **41**" in invitation
    for person in (ann, chat.person("Cy")):
        assert "Only the person who was invited" in await person.press("Accept", on=invitation)
    assert chat.sql("SELECT * FROM seats") == []
    await chat.restart()
    await chat.at_once([(bob, "Accept")] * 2, on=invitation)
    assert chat.sql("SELECT user_id FROM seats ORDER BY seat") == [(ann.id,), (bob.id,)]
    assert "The seed was chosen: **41**" in bob.last_public
    assert any(m.raw.content.startswith(f"<@{ann.id}>, it's your turn") for m in ann.messages)


async def test_an_invitation_is_declined_or_withdrawn(chat, ann, bob):
    for person, words in ((bob, "Bob declined"), (ann, "Ann withdrew")):
        invitation = await ann.slash("tianxia duo", partner=bob.actor)
        await person.press("Decline")
        (closed,) = (message for message in ann.messages if message.id == invitation.id)
        assert words in closed
        assert not closed.buttons
    assert chat.sql("SELECT * FROM lobbies") == chat.sql("SELECT * FROM matches") == []


async def test_an_invitation_lapses_after_a_week(chat, ann, bob):
    await ann.slash("tianxia duo", partner=bob.actor)
    await chat.wait(hours=7 * 24 + 1)
    (invitation,) = ann.messages
    assert "lapsed" in invitation
    assert not invitation.buttons


async def test_two_tables_get_their_row_by_card_number(ann, bob):
    setup = await ann.duo_with(bob)
    assert "Number its nine cards" in setup
    (second,) = re.findall(r"face up, is \*\*Card (\d)", setup.text)
    assert set(re.findall(r"Card (\d)", json.dumps(setup.parts))) == {second}
    assert "waits until the game ends" in await ann.slash("game export")
    await ann.press("Pass", on=setup)
    played = re.findall(
        r"\d\w\w card: Card (\d)", (await bob.press("Pass", on=ann.last_public)).text
    )
    assert len(set(played)) == 3
    assert played[1] == second
    assert "Shuffle its **nine cards**" in await ann.duo_with(bob, one_table=True)


async def test_a_note_reaches_the_partner_and_the_history_and_goes_with_its_author(chat, ann, bob):
    await ann.duo_with(bob)
    assert "other player's turn" in await bob.press("End with note…")
    await ann.press("End with note…", on=ann.last_public)
    await ann.fill(words="Two walls\nat **3**", photo=("table.png", saved(photograph(1))))
    said, live = "Ann: “Two walls at \\*\\*3\\*\\*”", bob.last_public
    assert said in live
    assert "A photograph that Ann sent in round 1." in live.alts
    assert any(said in m.raw.content and f"<@{bob.id}>" in m.raw.content for m in bob.messages)
    await bob.slash("tianxia move", what="pass", words="Took the tile")
    assert said in await bob.slash("game history")
    await bob.press("Show the table", on=bob.last_public)
    shown = await bob.press("Photographs")
    assert Image.open(BytesIO(chat.download(shown.files[0]))).size == photograph(1).size

    download = [file async for files in privacy.export(chat.bot, ann.id) for file in files]
    with ZipFile(BytesIO(download[-1].data)) as archive:
        assert b"Two walls" in archive.read("my-moves/tianxia-duo-1.json")
        assert sum(name.startswith("pictures/") for name in archive.namelist()) == 1

    await privacy.erase(chat.bot, ann.id)
    assert chat.sql("SELECT * FROM faces") == []
    assert b"Two walls" not in b"".join(f.read_bytes() for f in chat.database.parent.glob("*.db*"))
    history = await bob.slash("game history")
    assert "Two walls" not in history
    assert "Took the tile" in history


async def test_an_absent_partner_finds_every_card_and_battle_to_copy(ann, bob):
    await ann.duo_with(bob)
    await ann.press("Pass")
    await bob.press("Pass")
    for section in (1, 3):
        await bob.slash("tianxia battle", section=section, strength=1, walls="B")
        await bob.press("Confirm", on=bob.last_public)
    for words in ("3rd card: Card", "Section 1: Ann scored 0", "Section 3: Ann scored 0"):
        assert words in ann.last_public


async def test_a_refused_note_stores_no_photograph(chat, ann, bob):
    await ann.duo_with(bob)
    photo = ("table.png", saved(photograph(1)))
    assert "other player's" in await bob.slash("tianxia move", what="end-turn", photo=photo)
    refusal = await ann.slash("tianxia move", what="pass", photo=("a.txt", b"name\nx"))
    assert refusal.private
    assert chat.sql("SELECT * FROM faces") == chat.sql("SELECT * FROM log") == []


async def test_a_score_names_its_maker_and_the_other_confirms_it(chat, ann, bob):
    results = "SELECT result ->> 'scores' FROM matches"
    await to_final_scoring(ann, bob)
    assert "Ann made a correction" in await bob.slash("game history")
    given = await ann.slash("tianxia score", total=99, other_total=1)
    assert "Ann gave: **99 for Ann and 1 for Bob**" in given
    assert chat.sql("SELECT user_id FROM notices WHERE topic = 'turn'") == [(bob.id,)]
    assert "Your partner confirms" in await ann.press("Confirm the score", on=given)
    await bob.press("It's wrong", on=given)
    assert chat.sql(results) == [(None,)]
    await bob.slash("tianxia score", total=70, other_total=75)
    assert "Bob wins" in await ann.press("Confirm the score", on=ann.last_public)

    assert "earlier result stands" in await ann.slash("tianxia score", total=80)
    assert chat.sql(results) == [("[70,75]",)]
    assert "Ann wins" in await bob.press("Confirm the score", on=bob.last_public)
    assert chat.sql(results) == [("[80,75]",)]


async def test_show_the_table_has_the_setup_the_row_and_the_turn(ann, bob):
    await ann.duo_with(bob)
    await ann.press("Pass")
    await bob.press("End turn")
    table = await ann.press("Show the table")
    for words in ("12 Regular Bonus", "1st, played: Card", "3rd, face down.", "**Bob** is to play"):
        assert words in table
