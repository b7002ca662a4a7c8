"""The one place where identity, turn and position are checked, and a match changes."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from itertools import takewhile
from sqlite3 import Connection
from typing import Any

from msgspec import json

from bot import catalogue, learned_cards
from bot.challenges import fair_play
from bot.matches import codec
from bot.matches.receipts import Receipts
from bot.matches.recent import RecentSteps
from bot.store import matches, remembered, seating
from bot.store.database import Database
from bot.store.matches import Match, Place, Status, is_former
from bot.tasks import alongside
from games.core.errors import IllegalMove, Refusal
from games.core.game import AnyGame, Result
from games.core.record import MAX_ENTRIES
from games.core.timeline import LogEntry, Played, Step, Timeline, seen_by


class Stale(Refusal):
    """The control was made for an earlier position."""


@dataclass(frozen=True)
class News:
    """What the log entries from `first` to `last` did. LogEntry 0 is the setup."""

    first: int
    last: int
    steps: Sequence[Step]
    taken_back: Sequence[Step] = ()


class Referee:
    """Has a match to itself, for as long as `Matches.referee` holds the match's lock."""

    def __init__(
        self,
        match: Match,
        db: Database,
        receipts: Receipts,
        recent: RecentSteps,
        now: Callable[[], float],
    ) -> None:
        self.match = match
        # An earlier try at what is owed failed, or arrived just before a crash. Nobody knows which.
        self.overdue = match.owed and match.message_id is not None
        self.moved = False  # a person's move or undo has been committed
        self._db, self._receipts, self._recent, self._now = db, receipts, recent, now
        self._timeline: Timeline | None = None
        self._made = recent.of(match)  # the steps of the log's last entries, since any undo
        self._state: Any | None = self._made[-1].state if self._made else None

    @property
    def game(self) -> AnyGame:
        return catalogue.game(self.match.game, self.match.rules_version)

    async def timeline(self) -> Timeline:
        """The match replayed from its log, off the event loop."""
        if self._timeline is None:
            stored = await self._db.read(matches.deal_and_log, self.match.id)
            self._timeline = await asyncio.to_thread(codec.timeline_of, *stored)
        return self._timeline

    async def state(self) -> Any:
        if self._state is None:
            self._state = codec.snapshot_of(self.match)
        if self._state is None:
            self._state = (await self.timeline()).state
        return self._state

    async def view(self, viewer: int | None) -> Any:
        return self.game.view(await self.state(), viewer)

    def seat_of(self, user_id: int) -> int:
        """Of several seats that one person holds, the one that play is waiting for."""
        seats = self.match.seats_of(user_id)
        if not seats:
            names = ", ".join(dict.fromkeys(s.name for s in self.match.seats if s.user_id))
            raise Refusal(f"This game belongs to {names}. /help shows how to start your own.")
        return max(seats, key=lambda seat: self.match.seats[seat].waiting)

    def admit(self, user_id: int, position: int | None = None, *, playing: bool = True) -> int:
        """The person's seat, if they may act now from a control made at `position`.

        A pause stops play, but not the arranging of a game.
        """
        seat = self.seat_of(user_id)
        self.require_allowed()
        if self.match.status == "abandoned":
            raise Refusal("This game was abandoned. /game status shows whether it can go on.")
        if self.match.conceded is not None:
            raise Refusal("This game was conceded, and can't be reopened.")
        if self.match.paused and playing:
            raise Refusal("This game is paused. /game resume goes on with it.")
        if position not in (None, self.match.position):
            raise Stale("The game has moved on since that button was made, so it did nothing.")
        return seat

    def require_allowed(self) -> None:
        """That no moderator has closed it."""
        if self.match.closed_for is not None:
            raise Refusal(
                f"A moderator closed game {self.match.id}, and only a moderator can reopen it. "
                f"Reason: {self.match.closed_for}"
            )

    def require_open(self) -> None:
        self.require_allowed()
        if self.match.status != "open":
            raise Refusal(f"Game {self.match.id} is already {self.match.status}.")

    def require_movable(self) -> None:
        """To another channel, or another player."""
        self.require_open()
        if self.match.sealed:
            raise Refusal(
                "A challenge's game keeps its player and its place until the close. You can play "
                "it privately from any channel: choose it in /game list."
            )

    async def require_undoable(self, keep: int) -> None:
        fair_play.check_undo(self.match, await self.timeline(), keep)
        if keep < await self._db.read(seating.settled_moves, self.match.id):
            raise Refusal("A seat has changed hands since that move, so it can't be taken back.")

    async def play(
        self,
        user_id: int,
        moves: Sequence[Any],
        position: int | None = None,
        meanwhile: Callable[["Referee", list[Step]], Coroutine[None, None, None]] | None = None,
    ) -> list[Step]:
        """Make all of a person's moves, or none. `meanwhile` runs while they are being saved."""
        if position not in (None, self.match.position) and await self._still_apply(user_id, moves):
            position = None
        seat = self.admit(user_id, position)
        entries = [Played(seat, move) for move in moves]
        steps = await self._steps(entries, by_person=True)
        async with alongside(meanwhile(self, steps)) if meanwhile else nullcontext():
            await self._keep(entries, steps, user_id)
        return steps

    async def _still_apply(self, user_id: int, moves: Sequence[Any]) -> bool:
        """Whether moves from an old control count. A lasting one does, but not twice in a row.

        A standing order may have been carried out by then, and would be left again unasked.
        """
        if not all(isinstance(move, self.game.lasting_moves) for move in moves):
            return False
        seats, steps = self.match.seats_of(user_id), reversed((await self.timeline()).steps)
        return next((step.move for step in steps if step.seat in seats), None) not in moves

    async def play_for(self, entries: Sequence[Played]) -> None:
        """Moves that the bot makes for computers or on a person's behalf, in one commit."""
        await self._keep(entries, await self._steps(entries, by_person=False), None)

    async def cancel_orders(self, user_id: int) -> None:
        """Cancel whatever a person left to act for them."""
        for seat in self.match.seats_of(user_id) if self.match.status == "open" else ():
            if parting := self.game.parting(await self.view(seat)):
                await self.play_for([Played(seat, move) for move in parting])

    async def _steps(self, entries: Sequence[Played], *, by_person: bool) -> list[Step]:
        game, state, steps = self.game, await self.state(), list[Step]()
        for entry in entries:
            seat, move = entry.seat, entry.move
            if by_person:
                fair_play.check_move(self.match, state, move)
            game.check(state, move, seat)
            state, events = game.apply(state, move, seat)
            steps.append(Step(seat, move, events, state, self.match.entries + len(steps) + 1))
        return steps

    async def _keep(
        self, entries: Sequence[Played], steps: Sequence[Step], user_id: int | None
    ) -> None:
        state = steps[-1].state if steps else await self.state()
        public = sum(not self._is_quiet(step.events) for step in steps)
        # A quiet move leaves its button live, so this is what stops a second press from counting.
        if user_id is not None and not public and state == await self.state():
            return
        await self._commit(state, entries, public, user_id)
        self._made += steps
        self._recent.keep(self.match, self._made)

    async def undo(self, user_id: int, keep: int) -> None:
        """Go back to after `keep` moves. `bot.matches.undo` says when a person may."""
        seat, timeline = self.admit(user_id), await self.timeline()
        await self.require_undoable(keep)
        undos = fair_play.own_moves_after(timeline, keep)
        await self.state()  # the position before the undo, which changes the timeline
        self._timeline = None
        start = len(timeline.log)
        _, *later = timeline.undo(keep, seat)
        # Quiet moves since a lone public one stand: their makers would never learn of the loss.
        if all(self._is_quiet(step.events) for step in later):
            for step in later:
                assert step.seat is not None
                with suppress(IllegalMove):
                    if self._is_quiet(self.game.apply(timeline.state, step.move, step.seat)[1]):
                        timeline.play(step.move, step.seat)
        entries = timeline.log[start:]
        await self._commit(timeline.state, entries, 1, user_id, undos, len(entries) - 1)
        self._made = []

    def _is_quiet(self, events: Sequence[Any]) -> bool:
        return not seen_by(self.game, events, None)

    async def _commit(
        self,
        state: Any,
        entries: Sequence[LogEntry],
        public: int,
        user_id: int | None,
        undos: int = 0,
        restored: int = 0,
    ) -> None:
        if self.match.entries + len(entries) > MAX_ENTRIES:
            raise Refusal(f"A game holds at most {MAX_ENTRIES:,} moves and undos.")
        game, owner, at = self.game, self.match.seats[0].user_id, self._now()
        options = codec.options_of(self.match)
        progress = codec.progress_of(game, options, state, entries, public, restored)
        before, after = game.remembered(await self.state()), game.remembered(state)
        learned = game.learned(await self.state()), game.learned(state)
        facts = {
            key: after.get(key) for key in {*before, *after} if before.get(key) != after.get(key)
        }

        def change(db: Connection) -> Match:
            if owner is not None and not is_former(owner):
                remembered.remember(db, owner, facts)
                learned_cards.keep(db, owner, game.id, *learned)
            if self.match.sealed:
                fair_play.record(db, self.match, state, entries, undos, at)
            return matches.append(db, self.match, progress, user_id, at)

        self.match = await self._db.write_to_match(change)
        self._state, self._timeline = state, None
        self.moved |= user_id is not None

    async def last_public_step(self) -> Step:
        """The latest move that everybody saw, or else the setup."""
        made = [step for step in self._made if not self._is_quiet(step.events)]
        steps = reversed(made or (await self.timeline()).steps)
        return next(step for step in steps if not step.entry or not self._is_quiet(step.events))

    async def news(self, first: int, last: int) -> News:
        made = len(self._made)
        if last == self.match.entries and 0 < last - first + 1 <= made:
            return News(first, last, self._made[made - (last - first + 1) :])
        timeline = await self.timeline()
        steps = timeline.steps[:1] if first == 0 else []
        taken_back: list[Step] = []
        span = slice(max(first - 1, 0), last)
        for entry, changed in zip(timeline.log[span], timeline.changes[span], strict=True):
            if isinstance(entry, Played):
                steps += changed
            else:
                taken_back[:0] = changed
                del steps[max(0, len(steps) - len(changed)) :]
        return News(first, last, steps, taken_back)

    async def whole_turn(self, first: int, last: int) -> Sequence[Step]:
        """The steps of some log entries, from where the opponent's turn began."""
        steps = (await self.news(first, last)).steps
        timeline = await self.timeline()
        if not steps or steps[0].entry == 0:
            return steps
        stood = timeline.steps[:1]  # as they were when those entries were made
        for entry, changed in zip(
            timeline.log[: steps[0].entry - 1], timeline.changes, strict=False
        ):
            if isinstance(entry, Played):
                stood += changed
            else:
                del stood[entry.keep + 1 :]
        earlier = takewhile(lambda step: self.game.is_mid_turn(step.state), reversed(stood))
        return [*reversed(list(earlier)), *steps]

    async def owed(self) -> News:
        """All that has happened since the last announcement that arrived."""
        match = self.match
        if match.imported and match.entries and match.announced < 0:
            # Its moves were carried out long ago, so it opens with where things stand.
            return News(match.entries, match.entries, ())
        return await self.news(match.announced + 1, match.entries)

    async def announced(self, place: Place, message_id: int, live_from: int | None = None) -> None:
        """All that was owed is in that message, which tells of the log from `live_from` on."""
        self.match = await self._receipts.note(self.match, place, message_id, live_from)
        self.overdue = False

    async def owes_answer(self, user_id: int) -> bool:
        """Whether the person's own last move is among what is owed."""
        if not self.overdue:
            return False
        number, _ = await self._db.read(matches.last_act, self.match.id, user_id)
        return number > self.match.announced

    async def concede(self, seat: int) -> None:
        """End the match as a loss for a seat, and a win for its one rival if it has just one."""
        winners = (1 - seat,) if len(self.match.seats) == 2 else ()
        result = json.encode(Result((), None, winners))
        self.match = await self._db.write(matches.concede, self.match, seat, result, self._now())

    async def set_status(
        self, status: Status, by: int | None = None, *, paused: bool = False
    ) -> None:
        self.match = await self._db.write(
            matches.set_status, self.match.id, status, paused, by, self._now()
        )
