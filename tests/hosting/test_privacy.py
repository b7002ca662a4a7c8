import asyncio
import json
import random
import re
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import discord
import pytest

from bot import catalogue, privacy, settings
from bot.hosting import backup
from bot.matches.handover import computer_for
from bot.store import (
    challenge_photos,
    challenges,
    forms,
    notes,
    packs,
    personal,
    remembered,
    rulings,
    schema,
    upkeep,
    user_packs,
)
from games.core import record
from games.core.errors import Refusal
from games.core.timeline import Played
from tests.challenges import entrants
from tests.cogs.marco_polo_player import started
from tests.cogs.silk_road_player import begun, fixed_deal, mover, play_until
from tests.real_clock import live

__all__ = ["fixed_deal", "live"]

NAME, PICTURE = "Zenobia", b"a picture of a card"
# Ids and names that aren't a person's. Any other must be in a table that /privacy knows.
IMPERSONAL = "guild channel parent message match lobby challenge pack draft book request"
MAY_BE_PERSONAL = re.compile(r".*_id|.*_by|.*(user|name|handle|author|owner|person|player|host).*")


def unknown_to_privacy(db):
    columns = upkeep.columns(db)
    assert {table for table, column in columns if column == "user_id"} >= set(personal.TABLES)

    def known(table, column):
        erasure = personal.TABLES.get(table, "")
        by_id = column == "user_id" or column in ("name", "handle")
        return by_id and (erasure.startswith("DELETE") or f" {column} = " in erasure)

    return [
        f"{table}.{column}"
        for table, column in sorted(columns)
        if MAY_BE_PERSONAL.fullmatch(column)
        and column.removesuffix("_id") not in IMPERSONAL.split()
        and not known(table, column)
    ]


def test_export_and_delete_know_every_column_that_could_hold_a_person(tmp_path):
    with closing(sqlite3.connect(":memory:")) as db:
        schema.migrate(db, tmp_path)
        assert unknown_to_privacy(db) == [], "teach bot/store/personal.py and docs/privacy.md"
        db.execute("CREATE TABLE medals (user_id, name)")
        db.execute("ALTER TABLE seats ADD COLUMN invited_by")
        assert unknown_to_privacy(db) == ["medals.name", "medals.user_id", "seats.invited_by"]


async def deleted(person):
    await person.slash("privacy")
    await person.press("Delete my data…")
    await person.press("Delete everything")
    assert any(each.private and "Your data is deleted" in each for each in person.messages)


async def exported(person):
    seen = (await person.slash("privacy")).id
    await person.press("Download my data")
    while "Download the rest" in person.last.buttons:
        await person.press("Download the rest")
    answers = [each for each in person.messages if each.id > seen]
    assert all(each.private for each in answers)
    files = {f.filename: person.chat.download(f) for each in answers for f in each.files}
    for name in [name for name in files if name.endswith(".zip")]:
        archive = ZipFile(BytesIO(files.pop(name)))
        files |= {each: archive.read(each) for each in archive.namelist()}
    return files


def on_disk(chat):
    return b"".join(file.read_bytes() for file in chat.database.parent.glob("caravanserai.db*"))


@pytest.fixture
def zen(chat):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    return chat.person(NAME, roles=[role])


@pytest.fixture
async def everywhere(chat, zen, ann, bob, fixed_deal):
    """Zenobia, with a row in every table that can have one."""
    await started(zen)
    await zen.duo_with(bob)
    await zen.press("End turn")
    await zen.slash("game replace", player=zen.actor)
    await ann.press("Take the seat", on=await zen.press("A volunteer"))
    await bob.duo_with(zen)
    await bob.press("End turn")
    await zen.slash("game replace", player=zen.actor)
    await zen.press("A volunteer")
    await zen.slash("game pause")
    fixed_deal(918273645546372)
    asker = (await begun(chat, zen, bob))[1]
    await asker.slash("game replace", player=zen.actor)
    await asker.press("A volunteer")
    await zen.slash("silkroad start")
    await entrants.finished(zen, await zen.slash("challenge create"), vp=50)

    def fill(db):
        body = json.dumps({"name": NAME, "picture": packs.add_face(db, PICTURE)})
        user_packs.add_faces(db, zen.id, [PICTURE])
        pack_id = user_packs.save(db, None, zen.id, "li-mu", NAME, body.replace(" ", "").encode())
        user_packs.share(db, pack_id, chat.guild.id, True)
        user_packs.add_draft(db, zen.id, body.encode(), 0)
        remembered.remember(db, zen.id, {"box": "second edition"})
        db.execute(
            "INSERT INTO rulebooks VALUES (1, ?, NULL, 'chess', ?, 1, '', 0)", (zen.id, NAME)
        )
        db.execute("INSERT INTO rulebook_passages VALUES (1, 0, 1, ?, '', ?)", (NAME, PICTURE))
        challenge_photos.add(db, zen.id, 1, PICTURE)
        db.execute("INSERT INTO challenge_drafts VALUES (1, ?, '{}')", (zen.id,))
        db.execute("INSERT INTO challenge_notices VALUES (1, 1, ?, 1, ?, '', '')", (zen.id, NAME))
        challenges.set_role_holder(db, 5, zen.id, True)
        rulings.add(db, rulings.Ruling(1, zen.id, "amend", NAME, 0, "score", 1, 2, True))
        notes.add(db, 1, zen.id, 0, NAME, PICTURE)
        forms.keep(db, zen.id, b"{}", 0)
        personal.scheduling.change_settings(db, zen.id, 0, zone="Asia/Damascus")

    await chat.bot.db.write(fill)
    assert all((await chat.bot.db.read(personal.counts, zen.id)).values())


@pytest.mark.usefixtures("everywhere")
async def test_an_export_has_all_of_theirs_and_nobodys_secrets(chat, zen, bob, monkeypatch):
    files = await exported(zen)
    data = json.loads(files["my-data.json"])
    assert all(data[table] for table in personal.TABLES if table != "log")
    assert data["person_settings"][0]["zone"] == "Asia/Damascus"
    assert json.loads(files["my-moves/tianxia-duo-2.json"])
    assert PICTURE in files.values()
    assert record.rebuild(record.read(files["games/marco-polo-1.json"]), catalogue.game).log
    assert not {"games/silk-road-4.json", "games/marco-polo-5.json"} & set(files)
    ((seed,),) = chat.sql("SELECT seed FROM challenges")
    for secret in (seed, bob.id, "Bob"):
        assert str(secret).encode() not in b"".join(files.values())
    monkeypatch.setattr(privacy, "PART", 1000)
    assert await exported(zen) == files
    assert "More of your data" in zen.last


@pytest.mark.usefixtures("everywhere")
async def test_deleting_leaves_no_byte_of_them_and_all_of_the_others(chat, zen, bob):
    traces = (NAME.encode(), zen.id.to_bytes(8), str(zen.id).encode(), PICTURE, b"Damascus")
    await zen.slash("privacy")
    await zen.press("Delete my data…")
    await zen.press("Keep it")
    assert [trace for trace in traces if trace not in on_disk(chat)] == []
    bobs = await chat.bot.db.read(personal.records, bob.id)
    await deleted(zen)
    assert [trace for trace in traces if trace in on_disk(chat)] == []
    about_her = dict.fromkeys(("notices", "requests", "consents"))
    assert await chat.bot.db.read(personal.records, bob.id) | about_her == bobs | about_her
    assert chat.sql("SELECT id FROM matches") == [(2,), (3,), (4,)]
    assert chat.sql("SELECT * FROM lobbies") == chat.sql("PRAGMA foreign_key_check") == []
    assert "**Stored now:** nothing" in await zen.slash("privacy")
    await deleted(zen)
    assert list(await exported(zen)) == ["my-data.json"]


async def test_a_large_database_is_rewritten_within_a_day(chat, zen, monkeypatch):
    monkeypatch.setattr(privacy, "REWRITE_AT_ONCE", 0)
    for _ in range(9):
        await zen.slash("marcopolo start")
    await deleted(zen)
    assert chat.sql("PRAGMA freelist_count") != [(0,)]
    await chat.restart()
    await chat.wait(hours=24)
    assert chat.sql("PRAGMA freelist_count") == [(0,)]


@pytest.mark.parametrize("heir", ["volunteer", "computer"])
async def test_the_game_goes_on_when_the_player_to_move_is_deleted(chat, ann, bob, heir):
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    leaver, name = mover(people), mover(people).actor.name
    first, second = (each for each in people if each is not leaver)
    await deleted(leaver)
    advert = first.last_public
    assert re.search(r"Former player \d's seat is open", advert.text)
    assert name not in await first.slash("game status")
    assert chat.sql("SELECT * FROM notices WHERE user_id < 0") == []
    if heir == "volunteer":
        newcomer = chat.person("Dee").in_channel(first.channel)
        await newcomer.press("Take the seat", on=advert)
        people = [first, second, newcomer]
    else:
        await first.press("Give it to a computer", on=advert)
        people = [first, second]
    assert any("takes over from Former player" in m and not m.private for m in first.messages)
    turns = iter(range(6, -1, -1))
    assert await play_until(people, random.Random(1), lambda message: not next(turns))


async def test_a_deleted_player_holds_up_no_request_and_the_last_takes_the_game(chat, ann, bob):
    await ann.duo_with(bob)
    await ann.press("End turn")
    await ann.slash("game replace", player=bob.actor)
    await ann.press("A volunteer")
    await deleted(bob)
    assert str(bob.id).encode() not in on_disk(chat)
    await chat.wait(hours=30)
    assert not any("<@-" in message for message in ann.messages)
    await ann.slash("game pause")
    await ann.slash("game resume")
    assert "The game goes on" in ann.last_public
    await ann.slash("game abandon")
    assert "was abandoned" in await ann.press("Abandon")
    await deleted(ann)
    assert chat.sql("SELECT * FROM matches") == chat.sql("SELECT * FROM pinned_packs") == []


async def test_deleting_waits_for_a_move_in_flight(chat, ann, bob):
    await ann.duo_with(bob)
    async with chat.bot.matches.referee(1) as referee:
        erasing = asyncio.create_task(privacy.erase(chat.bot, ann.id))
        await asyncio.wait([erasing], timeout=0.1)
        assert (await chat.bot.db.read(personal.counts, ann.id))["seats"]
        await referee.set_status("open", ann.id)
    await erasing
    assert not any((await chat.bot.db.read(personal.counts, ann.id)).values())


async def test_a_challenge_keeps_its_places_and_gives_no_second_ranked_try(chat, zen, ann):
    announcement = await zen.slash("challenge create")
    await entrants.crowd(chat, 1, [(ann.id, "Ann", 9), (zen.id, NAME, 5), (7, "Cyd", 1)])
    await deleted(ann)
    again = await entrants.begun(ann, announcement)
    await entrants.played_out(again)
    assert "Confirm my result" not in (await entrants.counted_up(again, vp=200)).buttons
    assert chat.sql("SELECT status FROM matches WHERE id = (SELECT max(id) FROM matches)") == [
        ("finished",)
    ]
    board = (await zen.slash("challenge leaderboard")).text
    assert board.index("Former player") < board.index(NAME) < board.index("Cyd")
    assert "Ann" not in board
    await chat.wait(hours=24 * 8)
    assert chat.sql("SELECT * FROM challenge_leavers") == []
    season = (await zen.slash("challenge season")).text
    await deleted(zen)
    after = (await ann.slash("challenge season")).text
    assert re.findall(r"(\d+) points", after) == re.findall(r"(\d+) points", season) != []
    assert NAME not in after


async def test_an_undo_doesnt_put_another_players_order_in_the_download(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    first = mover(people)
    auctioneer = people[people.index(first) - 1]
    await first.slash("silkroad move", move="bid 2")
    await auctioneer.slash("silkroad move", move="sell at 9")
    await first.slash("game undo")
    await first.press("Take back")
    assert "sell at 9" in await auctioneer.slash("silkroad hand")
    assert b"sell-at" not in b"".join((await exported(first)).values())
    assert b"sell-at" in (await exported(auctioneer))["my-moves/silk-road-1.json"]


@pytest.fixture
async def standing_order(chat, ann, bob):
    """The next to bid, and an auctioneer who has told the bot to sell at 9."""
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    first = mover(people)
    auctioneer = people[people.index(first) - 1]
    await auctioneer.slash("silkroad move", move="sell at 9")
    return first, auctioneer


async def orders_of(chat, seat):
    async with chat.bot.matches.referee(1) as referee:
        return referee.game.parting(await referee.view(seat))


async def test_a_deleted_players_standing_order_is_cancelled(chat, standing_order):
    [(seat,)] = chat.sql("SELECT seat FROM seats WHERE user_id = ?", standing_order[1].id)
    assert await orders_of(chat, seat)
    await deleted(standing_order[1])
    assert not await orders_of(chat, seat)


async def test_a_finished_games_download_has_no_other_players_order(chat, standing_order):
    first, auctioneer = standing_order
    async with chat.bot.matches.referee(1) as referee:
        while referee.match.status == "open":
            seat = referee.game.waiting(await referee.state())[0]
            move = referee.game.think("greedy", await referee.view(seat), (), 0)
            await referee.play_for([Played(seat, move)])
    files = await exported(first)
    assert "games/silk-road-1.json" in files
    assert b"sell-at" not in b"".join(files.values())
    assert b"sell-at" in (await exported(auctioneer))["my-moves/silk-road-1.json"]


async def test_a_vote_about_somebody_doesnt_put_their_id_in_the_download(chat, ann, bob):
    await ann.duo_with(bob)
    await ann.slash("game replace", player=bob.actor)
    await ann.press("A volunteer")
    data = (await exported(ann))["my-data.json"]
    assert json.loads(data)["consents"]
    assert str(bob.id).encode() not in data


async def test_a_large_download_arrives_whole_in_a_user_install(live, monkeypatch):
    monkeypatch.setattr(privacy, "PART", 1)
    ann = live.person("Ann", user_install=True)
    for _ in range(8):
        await ann.slash("marcopolo start")
    await ann.slash("privacy")
    await ann.press("Download my data")
    while "Download the rest" in ann.last.buttons:
        await ann.press("Download the rest")
    names = [file.filename for each in ann.messages if each.private for file in each.files]
    assert names == [f"my-files-{number}.zip" for number in range(1, 10)]  # the summary, 8 games


@pytest.mark.parametrize("lost", ["nothing", "the data folder"])
async def test_a_restore_erases_again_whoever_has_left_since(
    chat, zen, ann, standing_order, caravan, tmp_path, lost
):
    _, leaver = standing_order
    [(seat,)] = chat.sql("SELECT seat FROM seats WHERE user_id = ?", leaver.id)
    await started(leaver.in_channel(chat.channel))
    await zen.slash("settings", timezone="Damascus")
    await deleted(zen)
    await zen.slash("settings", timezone="Paris")  # she came back before the backup
    saved = Path(caravan("backup")[0].strip())
    await deleted(leaver)
    restored = tmp_path / "new" / "caravanserai.db"
    restored.parent.mkdir()
    if lost == "nothing":
        shutil.copy(f"{chat.database}.deletions", restored.parent)
    else:
        backup.tidy(chat.database, settings.backups())  # as the bot does each minute
    report = json.loads(caravan("restore", saved, "--database", restored, "--json")[0])
    assert report["erased"] == 1
    chat.database = restored
    assert leaver.id.to_bytes(8) not in on_disk(chat)
    assert chat.sql("SELECT id FROM matches") == [(1,)]
    assert chat.sql("PRAGMA foreign_key_check") == []
    assert chat.sql("SELECT zone FROM person_settings") == [("Europe/Paris",)]
    chat.sql("UPDATE timers SET due = 0 WHERE kind = 'vacated'")  # the simulator's clock is behind
    await chat.restart()
    assert not await orders_of(chat, seat)


async def test_the_last_real_person_cant_leave_a_game_to_computers(chat, ann, bob):
    ann, bob, *_ = sorted(await begun(chat, ann, bob), key=lambda each: each.actor.name)
    await deleted(bob)
    async with chat.bot.matches.referee(1) as referee:
        with pytest.raises(Refusal, match="only computers"):
            computer_for(referee, ann.id, "easy")
        assert computer_for(referee, min(referee.match.people), "easy").computer == "easy"
