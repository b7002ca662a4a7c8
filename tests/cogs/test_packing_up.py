"""Notes, conceding, the end of a game, a first visit, and a game that moves to another bot."""

import json
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from bot import catalogue
from bot.hosting.verify import verify
from tests.cogs.marco_polo_player import finished, started
from tests.cogs.test_tianxia_ways import name_card
from tests.packs.photographs import zipped


def photograph(colour="teal", size=(300, 420)):
    file, exif = BytesIO(), Image.Exif()
    exif[0x010F] = "Ann's phone"
    Image.new("RGB", size, colour).save(file, "JPEG", exif=exif)
    return file.getvalue()


async def test_notes_come_back_with_the_table_for_their_writer_alone(chat, ann):
    turn = await started(ann)
    for _ in range(2):
        await ann.slash("game note", text="12 coins, **3 camels** @everyone")
    await ann.slash("game note", photo=("side.jpg", photograph()))
    await chat.restart()
    await chat.wait(hours=7 * 24)
    await ann.press("Show the table", on=turn)
    table = ann.last
    assert table.private
    assert table.text.count(r"12 coins, \*\*3 camels\*\*") == 1
    assert table.alts[-1] == "Your photograph, note 2"
    assert b"Ann's phone" not in chat.download(table.files[-1])
    assert not any("12 coins," in message for message in ann.messages if not message.private)
    assert "12 coins" not in await ann.choose("Note 1")


async def test_a_note_that_isnt_a_picture_is_refused_and_notes_go_with_their_writer(chat, ann):
    await started(ann)
    assert "isn't a JPEG" in await ann.slash("game note", photo=("side.jpg", b"text"))
    await ann.slash("game note", text="7 silk", photo=("side.jpg", photograph()))
    await ann.slash("privacy")
    await ann.press("Download my data")
    files = [file for message in ann.messages if message.private for file in message.files]
    data = {file.filename.rpartition(".")[2]: chat.download(file) for file in files}
    assert json.loads(data["json"])["game_notes"][0]["text"] == "7 silk"
    assert "pictures/note-1.jpg" in zipfile.ZipFile(BytesIO(data["zip"])).namelist()
    await ann.slash("privacy")
    await ann.press("Delete my data…")
    await ann.press("Delete everything")
    assert chat.sql("SELECT * FROM game_notes") == []


async def test_conceding_is_a_loss_that_cant_be_reopened(chat, ann, tmp_path):
    await started(ann)
    asking = await ann.slash("game concede")
    assert chat.sql("SELECT status FROM matches") == [("open",)]
    assert "Ann conceded" in await ann.press("Concede", on=asking)
    assert not any("Other action" in message.buttons for message in ann.messages)
    assert "1 lost" in await ann.slash("stats")
    assert "was conceded" in await ann.slash("game undo")
    assert "was conceded" in await ann.slash("marcopolo move", move="other")
    assert "Play again" in (await ann.slash("game status")).buttons
    chat.sql("VACUUM INTO ?", str(tmp_path / "copy.db"))
    assert verify(tmp_path / "copy.db").damaged == []


async def test_play_again_keeps_the_options_and_starts_once(chat, ann):
    end = await finished(ann)
    for _ in range(2):
        assert "game 2" in await ann.press("Play again", on=end)
    first, second = chat.sql("SELECT options, pack, seed FROM matches")
    assert first[:2] == second[:2]
    assert first[2] != second[2]


async def test_the_end_offers_a_summary_and_the_play_log(chat, ann):
    end = await finished(ann)
    ((result,),) = chat.sql("SELECT result FROM matches")
    summary = await ann.press("Summary picture", on=end)
    assert f"Ann {json.loads(result)['scores'][0]}:" in summary.alts[0]
    assert "⚠️" not in await ann.press("Log the play", on=end)


@pytest.mark.parametrize("game", catalogue.games().values(), ids=lambda game: game.id)
async def test_help_says_what_each_game_is_and_starts_it(chat, ann, game):
    shown = await ann.slash("help")
    assert len(ann.messages) == 1
    assert catalogue.presenter(game.id).about
    assert f"**{game.title}**\n{catalogue.presenter(game.id).about}" in shown
    assert shown.text.count("No box is needed") == 1
    if f"Start {game.title}" in shown.buttons:
        await ann.press(f"Start {game.title}")
    else:
        await ann.choose("Maracaibo")
    assert chat.sql("SELECT game, announced = entries FROM matches") == [(game.id, 1)]


async def exported_and_forgotten(chat, person):
    """The game's zip, and the pictures that the bot held before it lost everything."""
    faces = chat.sql("SELECT * FROM faces ORDER BY hash")
    await person.slash("game export")
    carried = chat.download((await person.press("With its pictures, for another bot")).files[0])
    tables = ("face_uploads", "face_uses", "faces", "pinned_packs", "seats", "log", "matches")
    for table in tables:
        chat.sql(f"DELETE FROM {table}")
    return carried, faces


async def test_a_photograph_sent_with_a_move_survives_a_zip_that_was_made_again(chat, ann):
    await ann.slash("tianxia solo")
    await ann.press("End my turn")
    await name_card(ann, photo=("card.jpg", photograph()))
    carried, faces = await exported_and_forgotten(chat, ann)
    with zipfile.ZipFile(BytesIO(carried)) as archive:
        members = {f"Game/{name}": archive.read(name) for name in archive.namelist()}
    respaced = json.dumps(json.loads(members["Game/game.json"]), separators=(",", " : "))
    members |= {"Game/game.json": respaced.encode("utf-16"), "__MACOSX/._game.json": b"\0"}
    await ann.slash("game import", file=("Game.ZIP", zipped(members)))
    assert len(faces) == 1
    assert chat.sql("SELECT * FROM faces") == faces
    assert chat.sql("SELECT count(*) FROM face_uses JOIN matches ON id = match_id") == [(1,)]


async def test_an_export_can_carry_its_pictures_to_another_bot(chat, ann):
    pack = BytesIO()
    with zipfile.ZipFile(pack, "w") as archive:
        rows = "".join(f"Card {n},prestige 1,{n}.jpg\n" for n in range(9))
        archive.writestr("cards.csv", f"name,steps,picture\n{rows}")
        for n in range(9):
            archive.writestr(f"{n}.jpg", photograph((20 * n, 90, 90)))
    await ann.slash("pack import", file=("mine.zip", pack.getvalue()), game="li-mu")
    await ann.slash("tianxia solo", pack="cards")
    carried, faces = await exported_and_forgotten(chat, ann)
    assert "Li Mu" in await ann.slash("game import", file=("game.zip", carried))
    assert len(faces) == 9
    assert chat.sql("SELECT * FROM faces ORDER BY hash") == faces
    assert "isn't an exported game" in await ann.slash(
        "game import", file=("a.zip", pack.getvalue())
    )
