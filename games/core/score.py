"""An itemised score, which every game shows in the same way."""

from games.core.game import Value


class ScoreLine(Value, frozen=True):
    """One source of points."""

    label: str
    points: int | None  # None while it isn't known
    detail: str = ""


class SideScore(Value, frozen=True):
    """The points of one player or opponent."""

    name: str
    lines: tuple[ScoreLine, ...]
    won: bool = False
    seat: int | None = None  # needed only where the sides aren't in the order of their seats

    @property
    def total(self) -> int | None:
        """None while any line isn't known."""
        points = [line.points for line in self.lines if line.points is not None]
        return sum(points) if len(points) == len(self.lines) else None


class ScoreSheet(Value, frozen=True):
    """Every side's points. Lines with the same label share a row."""

    title: str  # "You win", "The score"
    sides: tuple[SideScore, ...]
    notes: tuple[str, ...] = ()

    @property
    def by_seat(self) -> list[SideScore]:
        """The sides, in the order of their seats."""
        return sorted(self.sides, key=lambda side: side.seat or 0)
