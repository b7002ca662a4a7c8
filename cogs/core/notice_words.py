"""Notices in words that a locked phone shows: which game, what happened and what is asked.

They hold nothing secret, and no formatting or timestamp, which a push notification leaves raw.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec import json

from bot import catalogue
from bot.matches import undo
from bot.matches.referee import Referee
from bot.store.matches import Match, is_former
from bot.store.notices import TURN, Notice
from bot.store.requests import Request
from bot.store.standing import Standing
from bot.when import durations
from bot.when.durations import DAY, HOUR
from cogs.core import match_screens
from games.core.errors import Refusal
from games.core.game import Result
from rendering.core.screen import Button, Call
from rendering.core.words import clipped, escape, listed

VOLUNTEER = "volunteer"
SNOOZES = {"Snooze 3 hours": 3 * HOUR, "Snooze a day": DAY}
UNFILLED = "The game needs somebody in that seat."
# Each of these asks for something, so it is a message of its own, with its own buttons.
ASKING = ("request", "ready", "vacant", "empty", "overdue")


@dataclass(frozen=True)
class Words:
    """A notice, to follow the mention of whoever gets it."""

    text: str
    buttons: tuple[Button, ...]


def _unformatted(markdown: str) -> str:
    return re.sub(r"(\\.)|\*\*|^-# |^- ", lambda found: found[1] or "", markdown)


def day_in(moment: float, zone: str) -> str:
    """As "Friday 8 January"."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return f"{local:%A} {local.day} {local:%B}"


def wish(match: Match, request: Request) -> str:
    """What a request is for, to follow "asks to"."""
    match request.kind, request.particulars:
        case "undo-to", [number]:
            return f"go back to before move {number}"
        case "move-to", [_, channel_id]:
            return f"move the game to <#{channel_id}>"
        case "replace", [person, heir]:
            seated = match.seats_of(int(person))
            name = escape(match.names[seated[0]]) if seated else "a player"
            to = "a volunteer" if heir == VOLUNTEER else f"a computer ({heir})"
            return f"give {name}'s seat to {to}"
    return f"{request.kind} the game"


def taken(match: Match, seat: int) -> str:
    """What became of the seat that the reader had."""
    heir = match.seats[seat]
    if is_former(heir.user_id or 0):
        return "You no longer have your seat"
    return f"{escape(heir.name)} has taken over your seat"


def answers(request: Request, yes: str = "Agree", no: str = "Refuse") -> tuple[Button, ...]:
    """A request's two buttons."""
    route, _, payload = request.proposal.partition(":")
    return (
        Button(yes, Call(route, payload), "primary"),
        Button(no, Call("decline", request.proposal)),
    )


def seat_buttons(match: Match, leaver: int, *, gone: bool) -> list[Button]:
    """The ways to fill a seat that is on offer, or to keep it."""
    which = f"{match.id}:{leaver}"
    buttons = [Button("Take the seat", Call("take-seat", which), "success")]
    if gone and catalogue.game(match.game).computer_levels:
        buttons.append(Button("Give it to a computer", Call("fill-seat", which), "primary"))
    if not is_former(leaver):
        buttons.append(Button("Keep my seat", Call("keep-seat", which)))
    return buttons


@dataclass(frozen=True)
class Wording:
    """Words one person's notices about one match."""

    referee: Referee
    standing: Standing
    zone: str
    now: float

    @property
    def _match(self) -> Match:
        return self.referee.match

    def _name(self, person: int) -> str:
        return escape(self._match.name_of(person))

    def _request(self, notice: Notice) -> Request:
        return next(each for each in self.standing.requests if each.id == notice.number)

    def _waited(self, since: float) -> str:
        seconds = int(self.now - since)
        unit = next((unit for unit in (DAY, HOUR) if seconds >= unit), 60)
        return durations.spoken(seconds - seconds % unit)

    async def _latest(self) -> str:
        """The last move, and what play waits for."""
        match = self._match
        with suppress(Refusal):  # a damaged game's notice still says which game it is
            step = await self.referee.last_public_step()
            lines = map(_unformatted, match_screens.history_lines(match, step))
            seen = match_screens.bare_sight(match, await self.referee.state())
            asked = _unformatted(catalogue.presenter(match.game).asked(seen))
            return f"{clipped(' '.join(lines), 200) or 'The game has begun.'}\n{asked}"
        return ""

    async def _undone(self, request: Request) -> str:
        timeline = await self.referee.timeline()
        step = timeline.steps[undo.public_moves(timeline)[int(request.particulars[0]) - 1]]
        return clipped(_unformatted(match_screens.history_lines(self._match, step)[0]), 200)

    def _result(self) -> str:
        match = self._match
        names, result = (
            list(map(escape, match.names)),
            json.decode(match.result or b"", type=Result),
        )
        if match.conceded is not None:
            return f"{names[match.conceded]} conceded, and the game is over."
        winners = listed(names[seat] for seat in result.winners) or "The automa"
        outcome = "It is a draw." if result.draw else f"{winners} won."
        scores = ", ".join(f"{n} {score}" for n, score in zip(names, result.scores, strict=False))
        return f"The game is over. {outcome}" + f" Scores: {scores}." * bool(scores)

    def _answer(self, notice: Notice) -> str:
        request = self._request(notice)
        asked = wish(self._match, request)
        if request.refusing_seat is not None:
            name = escape(self._match.names[request.refusing_seat])
            return f"{name} refused your request to {asked}."
        if request.outcome == "overtaken":
            return f"Your request to {asked} has ended, because the game has moved on."
        whose = "Your" if request.asker == notice.user_id else "The"
        return f"{whose} request to {asked} was carried out."

    def _news(self, notice: Notice) -> str:
        match notice.kind:
            case "finished":
                return self._result()
            case "answer":
                return self._answer(notice)
            case "away":
                until = day_in(int(notice.topic.rpartition(":")[2]), self.zone)
                return f"{escape(self._match.names[notice.number])} is away until {until}."
            case "unseated":
                return f"{taken(self._match, self.standing.unseated[notice.user_id])}."
            case "closed":
                reason = escape(self._match.closed_for or "")
                return f"A moderator closed the game. Reason: {reason}"
            case "reopened":
                return "A moderator has reopened the game."
            case "paused":
                return "The game is paused. /game resume goes on with it."
        return "The game was closed, with no result."

    def _show(self) -> Button:
        return Button("Show the game", Call("status", str(self._match.id)), "primary")

    async def news(self, notices: Sequence[Notice]) -> Words:
        """All that asks for nothing but a move, as one message."""
        title = match_screens.title(self._match)
        lines = [self._news(notice) for notice in notices if notice.topic != TURN]
        text = clipped("\n".join(lines), 1200)
        if len(lines) < len(notices):
            lines = [f"it's your turn in {title}.", text, await self._latest()]
            return Words("\n".join(filter(None, lines)), (self._show(),))
        seated = notices[0].user_id in self.standing.seats
        return Words(f"{title}: {text}", (self._show(),) * seated)

    async def reminder(self, turn: Notice) -> Words:
        title, which = match_screens.title(self._match), f"{turn.match_id}:{turn.user_id}"
        buttons = (
            self._show(),
            *(Button(label, Call("snooze", f"{which}:{wait}")) for label, wait in SNOOZES.items()),
            Button("Reminders off", Call("snooze", f"{which}:off")),
        )
        first = f"a reminder: {title} has been waiting for you for {self._waited(turn.since)}."
        return Words(f"{first}\n{await self._latest()}", buttons)

    def _vacant(self, notice: Notice, holder: int) -> tuple[str, Sequence[Button]]:
        gone, name = self.standing.vacant[holder], self._name(holder)
        buttons = seat_buttons(self._match, holder, gone=gone)
        if holder == notice.user_id:
            why = "You have left the game's server, so your" if gone else "Your"
            return f"{why} seat is on offer. Keep it, or anybody may take it.", buttons[-1:]
        if not gone:
            return f"{name}'s seat is on offer, and anybody may take it.", buttons[:1]
        left = "deleted their data" if is_former(holder) else "left the server"
        text = f"{name} has {left}. {UNFILLED}"
        return text, buttons if is_former(holder) else buttons[:-1]

    async def _asking(self, notice: Notice) -> tuple[str, Sequence[Button]]:
        if notice.kind in ("vacant", "empty", "overdue"):
            holder = self._match.seats[notice.number].user_id or 0
            if notice.kind == "vacant":
                return self._vacant(notice, holder)
            fill = Call("fill-seat", f"{notice.match_id}:{holder}")
            if notice.kind == "empty":
                text = f"A moderator has opened seat {notice.number + 1}. {UNFILLED}"
                return text, [Button("Fill the seat…", fill), self._show()]
            name, since = self._name(holder), self.standing.notices[holder, TURN].since
            text = f"{name} hasn't moved for {self._waited(since)}. You can wait, or replace them."
            return text, [Button("Replace them…", fill), self._show()]
        request = self._request(notice)
        asked = wish(self._match, request)
        if notice.kind == "ready":
            text = f"Your request to {asked} can go ahead, since the rest are absent."
            return text, answers(request, "Go ahead", "Withdraw it")
        detail = f" That move: {await self._undone(request)}" if request.kind == "undo-to" else ""
        text = f"{self._name(request.asker)} asks to {asked}.{detail}\nDo you agree?"
        return text, answers(request)

    async def question(self, notice: Notice) -> Words:
        """One of the kinds that are `ASKING`."""
        text, buttons = await self._asking(notice)
        return Words(f"{match_screens.title(self._match)}: {text}", tuple(buttons))
