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
from bot.store import packs, personal, timers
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
    for upload in records["face_uploads"]:
        for face, image in (await bot.db.read(packs.faces, [upload["face"]])).items():
            yield File(f"pictures/{face}.{'png' if image[1:4] == b'PNG' else 'jpg'}", image)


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


async def erase(bot: Caravanserai, user_id: int) -> list[tuple[int, int]]:
    """Returns each open match that goes on without them, with its stand-in's id."""
    tonight = bot.now() + DAY - (bot.now() - REWRITE_AT) % DAY

    def change(db: sqlite3.Connection) -> list[tuple[int, int]] | None:
        if not any(personal.counts(db, user_id).values()):
            return None
        timers.schedule(db, REWRITE_TIMER, "", tonight)
        return personal.erase(db, user_id)

    # Whatever has one of these in memory would write the person back.
    async with AsyncExitStack() as held:
        for lobby_id in await bot.db.read(personal.lobby_ids, user_id):
            with suppress(Refusal):  # it has just closed
                await held.enter_async_context(bot.lobbies.hold(lobby_id))
        for match_id in await bot.db.read(personal.match_ids, user_id):
            await held.enter_async_context(bot.matches.locks[match_id])
        vacated = await bot.db.write(change)
    if vacated is not None:
        try:
            await bot.db.rewrite(up_to=REWRITE_AT_ONCE)
        except sqlite3.Error as error:
            log.warning("The database will be rewritten at 04:00 UTC instead: %s", error)
    return vacated or []
