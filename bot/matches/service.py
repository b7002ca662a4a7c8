"""Starting, finding, importing and exporting matches."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from cachetools import LRUCache
from msgspec import json

from bot import catalogue
from bot.hosting import limits
from bot.locks import KeyedLocks
from bot.matches import codec
from bot.matches.computers import Computers
from bot.matches.receipts import Receipts
from bot.matches.recent import MATCHES, RecentSteps
from bot.matches.referee import Referee
from bot.packs import saved
from bot.store import finding, match_photos, matches, packs, remembered, user_packs
from bot.store.database import Database
from bot.store.matches import Deal, Match, Place, Seat, named_apart
from games.core import record
from games.core.chance import MAX_SEED
from games.core.errors import Refusal
from games.core.timeline import Timeline


def _with_log(db: Connection, match_id: int) -> tuple[Match, Deal, list[bytes]]:
    return matches.existing(db, match_id), *matches.deal_and_log(db, match_id)


class Matches:
    """The way to any stored match."""

    def __init__(
        self, db: Database, now: Callable[[], float], most_open: int | None = None
    ) -> None:
        self._db, self._now, self._most_open = db, now, most_open
        self.computers = Computers()
        self._receipts, self._recent = Receipts(db), RecentSteps(now)
        self._as_left: LRUCache[int, tuple[int, Match]] = LRUCache(MATCHES)  # by their referees
        self.locks = KeyedLocks()  # by id; whoever needs several takes them in that order
        self.thinking = KeyedLocks()  # held by the one task that makes a match's computers play

    async def require_room(self, *seats: Seat) -> None:
        await self._db.read(limits.require_room, seats, self._most_open)

    @asynccontextmanager
    async def referee(self, match_id: int) -> AsyncIterator[Referee]:
        """Hold it through the announcement too, so that messages arrive in order, and once."""
        async with self.locks[match_id]:
            version, match = self._as_left.pop(match_id, (-1, None))
            if version != self._db.version:
                version, match = self._db.version, await self._db.read(matches.load, match_id)
            if match is None:
                raise Refusal(f"There is no game {match_id}. /game list shows yours.")
            referee = self.read_only(await self._receipts.caught_up(match))
            yield referee
            # Not after an error, which may have come between a write and its result.
            self._as_left[match_id] = version, referee.match

    def read_only(self, match: Match) -> Referee:
        """A referee without the lock, for reading only."""
        return Referee(match, self._db, self._receipts, self._recent, self._now)

    async def play_computer(self, match_id: int) -> bool:
        """Make some computers' moves, and say whether more are due. They think with it unlocked."""
        match, deal, log = await self._db.read(_with_log, match_id)
        if not match.computers_due:
            return False
        played = await self.computers.moves(deal, log, [seat.computer for seat in match.seats])
        async with self.referee(match_id) as referee:
            # After anything else, such as an undo, the next call thinks again.
            now = referee.match
            if (now.entries, now.seats) == (match.entries, match.seats) and now.computers_due:
                await referee.play_for(played)
        return bool(played and referee.match.computers_due)

    async def start(
        self,
        game_id: str,
        options: Any,
        place: Place,
        seats: Sequence[Seat],
        *,
        pack: Any | None = None,
        seed: int | None = None,
        along: Callable[[Connection], None] | None = None,
    ) -> Match:
        """The setup is owed from here on: announce it. `along` is in the same transaction."""
        seed = secrets.randbelow(MAX_SEED + 1) if seed is None else seed
        if not 0 <= seed <= MAX_SEED:
            raise Refusal(f"A seed is a whole number from 0 to {MAX_SEED}.")
        game, pack = catalogue.game(game_id), pack or catalogue.builtin_pack(game_id)
        facts = await self._db.read(remembered.recall, seats[0].user_id or 0)
        timeline = Timeline(game, game.recall(options, pack, facts), pack, seed)
        return await self._create(timeline, place, seats, imported=False, along=along)

    async def import_(
        self, file: bytes, place: Place, person: Seat, faces: Sequence[bytes] = ()
    ) -> Match:
        """A new match from an export, with one person in every seat that a person had."""
        read = await asyncio.to_thread(record.read, file)
        timeline = await asyncio.to_thread(record.rebuild, read, catalogue.game)
        levels = read.computers or (None,) * timeline.game.seats(timeline.options)
        if all(levels):
            raise Refusal("Only computers played that game, so it has no seat for you.")
        seats: list[Seat] = []
        for number, level in enumerate(levels, 1):
            seat = Seat(None, f"Computer {number} ({level})", level) if level else person
            seats.append(named_apart(seat, seats))
        in_pack = packs.named_faces(json.encode(timeline.pack))
        in_moves = packs.named_faces(json.encode(timeline.log))
        by_hash = {sha256(face).hexdigest(): face for face in faces}
        faces = [by_hash[each] for each in by_hash.keys() & (in_pack | in_moves)]
        sent = [by_hash[each] for each in by_hash.keys() & in_moves]

        def keep_faces(db: Connection) -> None:
            user_packs.add_faces(db, person.user_id or 0, faces)
            saved.require_room(db, saved.Caller(person.user_id or 0, place.guild_id), faces)

        def keep_sent(db: Connection, match: Match) -> None:
            for face in sent:
                match_photos.add(db, match.id, person.user_id or 0, face)

        return await self._create(
            timeline, place, seats, imported=True, along=keep_faces, after=keep_sent
        )

    async def _create(
        self,
        timeline: Timeline,
        place: Place,
        seats: Sequence[Seat],
        *,
        imported: bool,
        along: Callable[[Connection], None] | None = None,
        after: Callable[[Connection, Match], None] | None = None,
    ) -> Match:
        assert len(seats) == timeline.game.seats(timeline.options)
        progress = codec.progress_of(
            timeline.game, timeline.options, timeline.state, timeline.log, len(timeline.log)
        )
        deal, at = codec.deal_of(timeline), self._now()

        def change(db: Connection) -> Match:
            limits.require_room(db, seats, self._most_open)
            if along:
                along(db)
            match = matches.create(db, deal, place, seats, progress, at, imported=imported)
            if after:
                after(db, match)
            return match

        return await self._db.write(change)

    async def export(self, referee: Referee) -> bytes:
        if referee.match.sealed:
            raise Refusal("An export shows the seed, so it waits until the challenge closes.")
        timeline = await referee.timeline()
        if timeline.result is None and timeline.game.keeps_secrets(timeline.options, timeline.pack):
            raise Refusal("An export shows the game's secrets, so it waits until the game ends.")
        computers = [seat.computer for seat in referee.match.seats]
        whole = record.record_of(timeline, computers if any(computers) else ())
        return await asyncio.to_thread(record.write, whole)

    async def current(
        self,
        user_id: int,
        channel_ids: Sequence[int],
        games: Sequence[str] = (),
        *,
        open_first: bool = True,
    ) -> Match:
        """The match that the person last played in the first channel, or else in the others."""
        found = await self._db.read(finding.last_played, user_id, channel_ids, games, open_first)
        if found:
            return found
        kind = f"{catalogue.game(games[0]).title} game" if len(games) == 1 else "game"
        raise Refusal(
            f"You have no {kind} in this channel. /game list shows your games, and /help shows "
            "how to start one."
        )

    async def of_person(self, user_id: int, limit: int) -> list[Match]:
        """Open matches first, and the latest first among them."""
        return await self._db.read(finding.of_person, user_id, limit)
