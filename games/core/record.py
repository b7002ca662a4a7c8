"""The export format: all that a game needs to be replayed anywhere."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from games.core.chance import MAX_SEED
from games.core.errors import BadRecord, Refusal
from games.core.game import AnyGame, Result, Value
from games.core.text import decode
from games.core.timeline import LogEntry, Played, Timeline, replay

FORMAT = 2
MAX_BYTES = 2 * 2**20
# Several times the longest game.
MAX_ENTRIES = 3_000
# No pack, options or move that the bot made goes beyond these.
MAX_TEXT, MAX_ITEMS = 4_000, 500


class Record(Value, frozen=True, kw_only=True):
    """An exported game. Its options, pack and moves are plain data until it is rebuilt."""

    format: int
    game: str
    rules_version: int
    options: Any
    pack: Any
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    computers: tuple[str | None, ...] = ()  # by seat: a level, or None for a person
    moves: Annotated[tuple[LogEntry, ...], Meta(max_length=MAX_ENTRIES)]
    result: Result | None


def record_of(timeline: Timeline, computers: Sequence[str | None] = ()) -> Record:
    """A game as it is exported."""
    return Record(
        format=FORMAT,
        game=timeline.game.id,
        rules_version=timeline.game.rules_version,
        options=timeline.options,
        pack=timeline.pack,
        seed=timeline.seed,
        computers=tuple(computers),
        moves=tuple(timeline.game.exported_log(timeline)),
        result=timeline.result,
    )


def write(record: Record) -> bytes:
    """The file for a record."""
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def require_size(size: int) -> None:
    """Refuse a file that is too large, before it is downloaded."""
    if size > MAX_BYTES:
        raise BadRecord(f"That file is over {MAX_BYTES // 2**20} MiB, too large to be a game.")


def read(file: bytes) -> Record:
    """The record in a file of any released format."""
    require_size(len(file))
    try:
        plain = msgspec.json.decode(decode(file))
        version = plain.get("format") if isinstance(plain, dict) else None
        if not isinstance(version, int) or version <= FORMAT:
            return msgspec.convert(plain, Record)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadRecord(f"That file isn't an exported game, or is damaged: {error}") from error
    raise BadRecord(f"That file is in format {version}, from a newer release. Upgrade the bot.")


def _require_small(*parts: Any) -> None:
    """Texts go into messages, and a pack's lists into every position."""
    unread = list(parts)
    while unread:
        part = unread.pop()
        if isinstance(part, str) and len(part) > MAX_TEXT:
            raise BadRecord(f"That game is damaged: it has a text of over {MAX_TEXT:,} characters.")
        if isinstance(part, dict | list):
            if len(part) > MAX_ITEMS:
                raise BadRecord(f"That game is damaged: it has a list of over {MAX_ITEMS} items.")
            unread += [*part, *part.values()] if isinstance(part, dict) else part


def rebuild(record: Record, find: Callable[[str, int], AnyGame]) -> Timeline:
    """Replay a record, trusting nothing in it. `find` gives a game by id and rules version."""
    game = find(record.game, record.rules_version)
    moves = (entry.move for entry in record.moves if isinstance(entry, Played))
    _require_small(record.options, record.pack, *moves)
    try:
        pack = msgspec.convert(record.pack, game.pack_type)
    except msgspec.ValidationError as error:
        raise BadRecord(f"That game is damaged: {error}") from error
    if problems := game.check_pack(pack):
        raise BadRecord(f"That game's pack is damaged at {problems[0].where}: {problems[0].what}")
    try:
        old = record.format == 1
        timeline = replay(game, record.options, pack, record.seed, record.moves, old=old)
    except (Refusal, msgspec.ValidationError) as error:
        raise BadRecord(f"That game is damaged. {error}") from error
    if timeline.result != record.result:
        raise BadRecord("That game is damaged: its moves don't lead to the result that it states.")
    unknown_levels = set(record.computers) - {None, *game.computer_levels}
    if unknown_levels or len(record.computers) not in (0, game.seats(timeline.options)):
        raise BadRecord("That game is damaged: its computer players don't fit its seats.")
    return timeline
