"""Gathering people and traders for a game of Silk Road."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import msgspec

from bot.store import lobbies
from bot.store.database import Database
from bot.store.matches import Seat, named_apart
from games.core.errors import Refusal, require
from games.silk_road.pack import Pack
from games.silk_road.state import LEVELS, MAX_SEATS, MIN_SEATS, Options

TRADER_NAMES = ("Nanai", "Wirkak", "Miwnay", "Shapur", "Maniakh", "Roxana")
FILLER = "normal"


class Lobby:
    """Nothing is stored until `Lobbies.save`."""

    def __init__(self, lobby_id: int, seats: list[Seat], pack: Pack) -> None:
        self.id, self.seats, self.pack = lobby_id, seats, pack

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    def admit(self, user_id: int) -> None:
        require(user_id in self.people, "You aren't in this game. Press Join first.")

    def join(self, person: Seat) -> None:
        require(person.user_id not in self.people, "You are already in this game.")
        self._add(named_apart(person, self.seats))

    def leave(self, user_id: int) -> None:
        self.admit(user_id)
        self.seats = [seat for seat in self.seats if seat.user_id != user_id]

    def add_trader(self, level: str) -> None:
        require(level in LEVELS, f"A trader is {', '.join(LEVELS)}.")
        taken = {seat.name.title() for seat in self.seats}
        name = next((name for name in TRADER_NAMES if name not in taken), "")
        self._add(Seat(None, name, level))

    def remove_trader(self, name: str) -> None:
        kept = [seat for seat in self.seats if not seat.computer or seat.name != name]
        require(kept != self.seats, "That trader has already gone.")
        self.seats = kept

    def fill(self) -> Options:
        while len(self.seats) < MIN_SEATS:
            self.add_trader(FILLER)
        return msgspec.convert({"seats": [s.computer or "person" for s in self.seats]}, Options)

    def _add(self, seat: Seat) -> None:
        require(len(self.seats) < MAX_SEATS, f"All {MAX_SEATS} seats are taken.")
        self.seats.append(seat)


class Lobbies:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def create(self, host: Seat, pack: Pack, at: float) -> Lobby:
        lobby_id = await self._db.write(lobbies.create, host, msgspec.json.encode(pack), at)
        return Lobby(lobby_id, [host], pack)

    @asynccontextmanager
    async def hold(self, lobby_id: int) -> AsyncIterator[Lobby]:
        """Hold it while its message is edited too, so that the last edit shows everybody."""
        async with self._locks.setdefault(lobby_id, asyncio.Lock()):
            stored = await self._db.read(lobbies.load, lobby_id)
            if stored is None:
                raise Refusal(
                    "That lobby has closed. /game list shows your games, and /silkroad start "
                    "opens another."
                )
            seats, pack = stored
            yield Lobby(lobby_id, seats, msgspec.json.decode(pack, type=Pack))

    async def save(self, lobby: Lobby) -> None:
        if lobby.people:
            await self._db.write(lobbies.seat, lobby.id, lobby.seats)
        else:
            await self._db.write(lobbies.close, lobby.id)
