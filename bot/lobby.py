"""Gathering people and computer players for a game that has `seating`."""

from collections.abc import AsyncIterator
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


class Lobby:
    """Who is waiting to play. Nothing is stored until `Lobbies.save`."""

    def __init__(self, lobby_id: int, game: AnyGame, seats: list[Seat], pack: Any) -> None:
        assert game.seating
        self.id, self.seats, self.pack = lobby_id, seats, pack
        self.game, self.seating = game, game.seating

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    def admit(self, user_id: int) -> None:
        require(user_id in self.people, "You aren't in this game. Press Join first.")

    def add(self, seat: Seat) -> None:
        require(seat.user_id not in self.people, "You are already in this game.")
        require(len(self.seats) < self.seating.most, f"All {self.seating.most} seats are taken.")
        self.seats.append(named_apart(seat, self.seats))

    def leave(self, user_id: int) -> None:
        self.seats = [seat for seat in self.seats if seat.user_id != user_id]

    def add_computer(self, level: str) -> None:
        require(level in self.game.computer_levels, f"{self.game.title} has no such level.")
        taken = {seat.name.title() for seat in self.seats}
        name = next((name for name in self.seating.names if name not in taken), "Computer")
        self.add(Seat(None, name, level))

    def remove_computer(self, name: str) -> None:
        kept = [seat for seat in self.seats if not seat.computer or seat.name != name]
        require(kept != self.seats, f"That {self.seating.noun} has already gone.")
        self.seats = kept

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
        number = await self._db.write(lobbies.create, game.id, host, msgspec.json.encode(pack), at)
        return Lobby(number, game, [host], pack)

    @asynccontextmanager
    async def hold(self, lobby_id: int) -> AsyncIterator[Lobby]:
        """Lock a lobby. Edit its message before letting go, so that the last edit is up to date."""
        async with self._locks[lobby_id]:
            if (stored := await self._db.read(lobbies.load, lobby_id)) is None:
                raise Refusal("That lobby has closed. /game list shows your games.")
            game_id, pack, seats = stored
            game = catalogue.game(game_id)
            yield Lobby(lobby_id, game, seats, msgspec.json.decode(pack, type=game.pack_type))

    async def save(self, lobby: Lobby) -> None:
        """Store its seats, or close it if no person is left."""
        if lobby.people:
            await self._db.write(lobbies.seat, lobby.id, lobby.seats)
        else:
            await self._db.write(lobbies.close, lobby.id)
