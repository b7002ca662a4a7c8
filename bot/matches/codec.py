"""Between a game's own types and the bytes that the store keeps."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import json

from bot import catalogue
from bot.store.matches import Deal, Match, Progress
from bot.store.plays import Finished
from games.core.errors import BadRecord, Refusal
from games.core.game import AnyGame, Result
from games.core.notation import typed_entry
from games.core.timeline import LogEntry, Timeline

_ENTRY = json.Decoder(LogEntry)


def deal_of(timeline: Timeline) -> Deal:
    game, options, pack = timeline.game, json.encode(timeline.options), json.encode(timeline.pack)
    return Deal(game.id, game.rules_version, options, pack, timeline.seed)


def progress_of(game: AnyGame, state: Any, entries: Sequence[LogEntry], public: int) -> Progress:
    result = game.result(state)
    return Progress(
        [json.encode(entry) for entry in entries],
        public,
        json.encode(state),
        None if result is None else json.encode(result),
        game.waiting(state),
    )


def snapshot_of(match: Match | Finished) -> Any | None:
    """None if it can't be read, as after an upgrade. The log can then stand in for it."""
    game = catalogue.game(match.game, match.rules_version)
    try:
        return json.decode(match.snapshot, type=game.state_type)
    except (msgspec.DecodeError, UnicodeError):
        return None


def result_of(match: Match) -> Result | None:
    return None if match.result is None else json.decode(match.result, type=Result)


def timeline_of(deal: Deal, log: Sequence[bytes]) -> Timeline:
    game = catalogue.game(deal.game, deal.rules_version)
    try:
        options = json.decode(deal.options, type=game.options_type)
        timeline = Timeline(game, options, json.decode(deal.pack, type=game.pack_type), deal.seed)
        for entry in log:
            timeline.enter(typed_entry(game, _ENTRY.decode(entry)))
    except (msgspec.DecodeError, UnicodeError, Refusal) as error:
        raise BadRecord(
            f"This game's stored record is damaged ({error}). /game abandon closes it, and the "
            "bot's host can restore it from a backup."
        ) from error
    return timeline
