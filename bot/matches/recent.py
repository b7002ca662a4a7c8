"""The latest steps of the matches being played, so that an edit needn't replay a whole log."""

from collections.abc import Callable, Sequence

from cachetools import TTLCache

from bot.store.matches import Match
from games.core.timeline import Step

MATCHES, STEPS, SECONDS = 512, 24, 15 * 60


def _version(match: Match) -> object:
    return match.entries, match.snapshot, match.seats


class RecentSteps:
    """Steps are given back only for a match that is stored just as it was when they were kept."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._kept: TTLCache[int, tuple[object, Sequence[Step]]] = TTLCache(MATCHES, SECONDS, now)

    def keep(self, match: Match, steps: Sequence[Step]) -> None:
        """The steps of the match's last log entries."""
        self._kept[match.id] = _version(match), steps[-STEPS:]

    def of(self, match: Match) -> list[Step]:
        """The steps of the match's last log entries, or none."""
        version, steps = self._kept.get(match.id, (None, ()))
        return list(steps) if version == _version(match) else []
