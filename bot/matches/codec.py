"""Between a game's own types and the bytes that the store keeps."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import json

from bot import catalogue
from bot.store.matches import Deal, Match, Progress
from games.core.errors import BadRecord, Refusal
from games.core.game import AnyGame, Result
from games.core.timeline import LogEntry, Timeline, replay

_ENTRY = json.Decoder(LogEntry)


def deal_of(timeline: Timeline) -> Deal:
    """What a match starts from, as the store keeps it."""
    game, options, pack = timeline.game, json.encode(timeline.options), json.encode(timeline.pack)
    return Deal(game.id, game.rules_version, options, pack, timeline.seed)


def progress_of(
    game: AnyGame,
    options: Any,
    state: Any,
    entries: Sequence[LogEntry],
    public: int,
    restored: int = 0,
) -> Progress:
    """New log entries, and the state that they lead to, as the store keeps them."""
    result = game.result(state)
    return Progress(
        [json.encode(entry) for entry in entries],
        public,
        json.encode(state),
        None if result is None else json.encode(result),
        game.waiting(state),
        game.difficulty(options, state),
        restored,
    )


def options_of(match: Match) -> Any:
    """What the match was started with."""
    return json.decode(match.options, type=catalogue.game(match.game).options_type)


def snapshot_of(match: Match) -> Any | None:
    """None if it can't be read, as after an upgrade. The log can then stand in for it."""
    game = catalogue.game(match.game, match.rules_version)
    try:
        return json.decode(match.snapshot, type=game.state_type)
    except (msgspec.DecodeError, UnicodeError):
        return None


def result_of(match: Match) -> Result | None:
    """None until the match has ended."""
    return None if match.result is None else json.decode(match.result, type=Result)


def timeline_of(deal: Deal, log: Sequence[bytes]) -> Timeline:
    """The whole match, replayed. It takes time, so keep it off the event loop."""
    game = catalogue.game(deal.game, deal.rules_version)
    try:
        options, pack = json.decode(deal.options), json.decode(deal.pack)
        return replay(game, options, pack, deal.seed, map(_ENTRY.decode, log))
    except (msgspec.DecodeError, UnicodeError, Refusal) as error:
        raise BadRecord(
            f"This game's stored record is damaged ({error}). /game abandon closes it, and the "
            "bot's host can restore it from a backup."
        ) from error
