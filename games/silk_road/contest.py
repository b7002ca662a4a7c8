"""Silk Road as a challenge: one person against the same two traders."""

from games.core.contest import Contest
from games.silk_road.moves import Move
from games.silk_road.pack import Pack
from games.silk_road.state import Options, State


class SilkRoadContest(Contest[Options, Pack, State, Move]):
    verified = True

    def shared(self, options: Options, pack: Pack) -> str:
        return (
            "The tiles in every city, the starting cubes, the first auctioneer and the two "
            "computer traders, who answer the same moves in the same way."
        )

    def computers(self, options: Options) -> tuple[tuple[str, str], ...]:
        return tuple((f"Trader {n} ({level})", level) for n, level in enumerate(options.seats) if n)
