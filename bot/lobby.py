"""Gathering people and computer players for a game that has `seating`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import msgspec

from bot import catalogue
from bot.locks import KeyedLocks
from bot.store import lobbies
from bot.store.database import Database
from bot.store.matches import Seat, named_apart
from games.core.errors import Refusal, require
from games.core.game import AnyGame
from games.core.seats import Seating


def computer_seat(seating: Seating, level: str, others: Sequence[Seat]) -> Seat:
    """A computer player, under the first of the game's names that nobody else has."""
    taken = {seat.name.title() for seat in others}
    name = next((name for name in seating.names if name not in taken), "Computer")
    return named_apart(Seat(None, name, level), others)


class Lobby:
    """Who is waiting to play. Nothing is stored until `Lobbies.save`."""

    def __init__(self, stored: lobbies.Stored) -> None:
        self.game = game = catalogue.game(stored.game)
        assert game.seating
        self.seating = game.seating
        self.stored, self.id, self.seats = stored, stored.id, stored.seats
        self.pack = msgspec.json.decode(stored.pack, type=game.pack_type)

    @property
    def people(self) -> list[int]:
        """The first is the opener, or whoever has waited longest since the opener left."""
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    def admit(self, user_id: int) -> None:
        require(user_id in self.people, "You aren't in this game. Press Join first.")

    def add(self, seat: Seat) -> None:
        require(seat.user_id not in self.people, "You are already in this game.")
        barred = any(seat.user_id == each.user_id for each in self.stored.removed)
        require(not barred, "You were removed from this lobby. You can open one of your own.")
        require(len(self.seats) < self.seating.most, f"All {self.seating.most} seats are taken.")
        self.seats.append(named_apart(seat, self.seats))

    def leave(self, user_id: int) -> None:
        self.seats[:] = [seat for seat in self.seats if seat.user_id != user_id]

    def remove_person(self, user_id: int, by: int) -> None:
        require(by == self.people[0], "Only the person who opened this lobby can remove somebody.")
        require(user_id in self.people[1:], "That person has already gone.")
        self.stored.removed += [seat for seat in self.seats if seat.user_id == user_id]
        self.leave(user_id)

    def add_computer(self, level: str) -> None:
        require(level in self.game.computer_levels, f"{self.game.title} has no such level.")
        self.add(computer_seat(self.seating, level, self.seats))

    def remove_computer(self, name: str) -> None:
        kept = [seat for seat in self.seats if not seat.computer or seat.name != name]
        require(kept != self.seats, f"That {self.seating.noun} has already gone.")
        self.seats[:] = kept

    def fill(self) -> Any:
        """Add computer players until there are enough, and return the game's options."""
        while len(self.seats) < self.seating.fewest:
            if self.seating.filler is None:
                raise Refusal(f"{self.game.title} needs at least {self.seating.fewest} players.")
            self.add_computer(self.seating.filler)
        return self.seating.options([seat.computer for seat in self.seats])


class Lobbies:
    """The stored lobbies."""

    def __init__(self, db: Database) -> None:
        self._db, self._locks = db, KeyedLocks()

    async def create(self, game: AnyGame, host: Seat, pack: Any, at: float) -> Lobby:
        encoded = msgspec.json.encode(pack)
        return Lobby(await self._db.write(lobbies.create, game.id, host, encoded, at))

    @asynccontextmanager
    async def hold(self, lobby_id: int) -> AsyncIterator[Lobby]:
        """Lock a lobby. Edit its message before letting go, so that the last edit is up to date."""
        async with self._locks[lobby_id]:
            if (stored := await self._db.read(lobbies.load, lobby_id)) is None:
                raise Refusal("That lobby has closed. /game list shows your games.")
            yield Lobby(stored)

    async def save(self, lobby: Lobby, at: float) -> None:
        """Store it, or close it if no person is left."""
        if lobby.people:
            await self._db.write(lobbies.save, lobby.stored, at)
        else:
            await self._db.write(lobbies.close, lobby.id)
