"""Giving a person their data, and deleting it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from bot.client import Caravanserai
from bot.hosting import deletions
from bot.store import challenge_photos, notes, packs, personal, rulebooks, timers
from bot.when.durations import DAY, HOUR
from games.core.errors import Refusal
from rendering.core.screen import File

log = logging.getLogger(__name__)

REWRITE_TIMER = "rewrite"
REWRITE_AT = 4 * HOUR  # UTC
# A rewrite holds up every move, so a larger database waits for the night.
REWRITE_AT_ONCE = 16 * 2**20
PART = 8 * 2**20  # Discord takes 10 MiB

ABOUT = (
    "All that this Caravanserai bot stores about you, by table. Times are Unix seconds. The ZIP "
    "has your moves, your pictures, and your games as files for /game import, except those whose "
    "deal is still secret."
)


def _json(value: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value))


async def _pictures(
    bot: Caravanserai, user_id: int, records: dict[str, list[dict[str, Any]]]
) -> AsyncIterator[File]:
    for upload in records["face_uploads"]:
        for face, image in (await bot.db.read(packs.faces, [upload["face"]])).items():
            yield File(f"pictures/{face}.{'png' if image[1:4] == b'PNG' else 'jpg'}", image)
    for photo in records["challenge_photos"]:
        if proof := await bot.db.read(challenge_photos.by_id, photo["id"]):
            yield File(f"pictures/challenge-{photo['id']}.jpg", proof)
    for match_id in {note["match_id"] for note in records["game_notes"]}:
        for note in await bot.db.read(notes.of_player, match_id, user_id):
            if note.photo:
                yield File(f"pictures/note-{note.id}.jpg", note.photo)


async def _files(
    bot: Caravanserai, user_id: int, records: dict[str, list[dict[str, Any]]]
) -> AsyncIterator[File]:
    for match in records["matches"]:
        name = f"{match['game']}-{match['id']}.json"
        if moves := await bot.db.read(personal.moves, match["id"], user_id):
            yield File(f"my-moves/{name}", _json(moves))
        game = None
        with suppress(Refusal):  # it is secret still, or damaged
            async with bot.matches.referee(match["id"]) as referee:
                referee.seat_of(user_id)
                game = await bot.matches.export(referee)
        if game:
            yield File(f"games/{name}", game)
    async for file in _pictures(bot, user_id, records):
        yield file
    for book in records["rulebooks"]:
        passages = await bot.db.read(rulebooks.passages, book["id"])
        text = [{"page": each.page, "text": each.text} for each in passages]
        yield File(f"rulebooks/{book['id']}/text.json", _json(text))
        for number in range(len(passages)):
            if passage := await bot.db.read(rulebooks.passage, book["id"], number):
                yield File(f"rulebooks/{book['id']}/{number}.webp", passage.picture)


def _zipped(number: int, files: list[File]) -> File:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.data)
    return File(f"my-files-{number}.zip", buffer.getvalue())


async def export(bot: Caravanserai, user_id: int) -> AsyncIterator[list[File]]:
    """The files of one message at a time, so that no size of collection is too large."""
    records = await bot.db.read(personal.records, user_id)
    summary = File("my-data.json", _json({"about": ABOUT, "user_id": user_id} | records))
    lead, batch = ([summary], []) if len(summary.data) < PART else ([], [summary])
    size, number = len(summary.data), 1
    async for file in _files(bot, user_id, records):
        if batch and size + len(file.data) > PART:
            yield [*lead, await asyncio.to_thread(_zipped, number, batch)]
            lead, batch, size, number = [], [], 0, number + 1
        batch.append(file)
        size += len(file.data)
    yield [*lead, await asyncio.to_thread(_zipped, number, batch)] if batch else lead


async def erase(bot: Caravanserai, user_id: int) -> None:
    """Delete a person's data from the database and its free pages, and list the deletion."""
    now = bot.now()

    def change(db: sqlite3.Connection) -> bool:
        if not any(personal.counts(db, user_id).values()):
            return False
        timers.schedule(db, REWRITE_TIMER, "", now + DAY - (now - REWRITE_AT) % DAY)
        personal.erase(db, user_id, now)
        deletions.record(db, bot.db.path, user_id)
        return True

    # Whatever has one of these in memory would write the person back.
    async with AsyncExitStack() as held:
        for lobby_id in await bot.db.read(personal.lobby_ids, user_id):
            with suppress(Refusal):  # it has just closed
                await held.enter_async_context(bot.lobbies.hold(lobby_id))
        for match_id in await bot.db.read(personal.match_ids, user_id):
            with suppress(Refusal):  # a damaged game must not stop a deletion
                referee = await held.enter_async_context(bot.matches.referee(match_id))
                if len(referee.match.people) > 1:
                    await referee.cancel_orders(user_id)
        erased = await bot.db.write(change)
    if erased:
        try:
            await bot.db.rewrite(up_to=REWRITE_AT_ONCE)
        except sqlite3.Error as error:
            log.warning("The database will be rewritten at 04:00 UTC instead: %s", error)
