"""Li Mu as a challenge. The bot can share only what it rolls and shuffles itself."""

from collections.abc import Mapping
from typing import Any, cast

from games.core.contest import Contest, Outcome
from games.core.game import Result
from games.tianxia.box import ROUNDS, Fix, recalled
from games.tianxia.li_mu.moves import HisTurn, MapDie, Move
from games.tianxia.li_mu.pack import DIFFICULTIES, Difficulty, LiMuPack, mix_for
from games.tianxia.li_mu.state import LiMuOptions, LiMuState
from games.tianxia.turns import EndTurn


def _steers_luck(key: str, pack: LiMuPack) -> bool:
    """With the bot's deck, the die's faces and the way that cards slide decide which is drawn."""
    return key == "real-die" or bool(pack.cards and key.split(".")[0] in ("die", "slide"))


def _deals_ahead(state: LiMuState, round: int) -> bool:
    return bool(state.pack.cards) and state.phase == "preparation" and round > state.round


class LiMuContest(Contest[LiMuOptions, LiMuPack, LiMuState, Move]):
    difficulties = DIFFICULTIES
    usual = "normal"

    def options(self, difficulty: str, *, forecast: bool) -> LiMuOptions:
        return LiMuOptions(cast(Difficulty, difficulty))

    def shared(self, options: LiMuOptions, pack: LiMuPack) -> str:
        if pack.cards:
            listed = all(mix_for(pack, options.difficulty, n + 1) for n in range(ROUNDS))
            deck = "his deck" if listed else "his deck, if you all give the booklet's mix of cards"
            return f"Li Mu's die and {deck}. You set up the rest of the table yourself."
        return "Li Mu's die only. You shuffle his cards and set up the table, so those will differ."

    def personal(
        self, options: LiMuOptions, pack: LiMuPack, remembered: Mapping[str, Any]
    ) -> LiMuOptions:
        known = {key: n for key, n in recalled(remembered).items() if not _steers_luck(key, pack)}
        return LiMuOptions(options.difficulty, known)

    def objection(self, state: LiMuState, move: Move) -> str | None:
        if isinstance(move, EndTurn | HisTurn) and move.die:
            return "In a challenge the bot rolls Li Mu's die, so that everybody meets the same."
        if isinstance(move, Fix) and move.what == "difficulty":
            return "A challenge's difficulty is the same for everybody."
        if isinstance(move, Fix) and move.what == "round" and _deals_ahead(state, move.value):
            return "That would show his cards for a later round. Play this one out instead."
        key = move.what if isinstance(move, Fix) else "die" if isinstance(move, MapDie) else ""
        if _steers_luck(key, state.pack):
            return "That would change Li Mu's luck, which is the same for everybody in a challenge."
        return None

    def outcome(self, state: LiMuState, result: Result) -> Outcome:
        # Falling to 0 early, while he has few points, must not outrank a game played to its end.
        if state.ending and state.ending.at_zero:
            return Outcome(0, None)
        return super().outcome(state, result)


CONTEST = LiMuContest()
