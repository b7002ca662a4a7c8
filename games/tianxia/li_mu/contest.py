"""Li Mu as a challenge. The bot can share only what it rolls and shuffles itself."""

from collections.abc import Mapping
from typing import Any, cast

from games.core.contest import Contest, Outcome
from games.core.game import Result, Tagged
from games.tianxia.base import recalled
from games.tianxia.li_mu import printed
from games.tianxia.li_mu.moves import ChooseWay, Finish, HisTurn, MapDie, mapping
from games.tianxia.li_mu.pack import DIFFICULTIES, Difficulty, LiMuPack, mix_for
from games.tianxia.li_mu.state import LiMuOptions, LiMuState
from games.tianxia.position import ROUNDS
from games.tianxia.turns import EndTurn


def box_numbers(facts: Mapping[str, Any], pack: LiMuPack) -> dict[str, int]:
    """What is remembered of a player's box and holds for this pack."""
    numbers = {key.removesuffix(printed.deck_tag(pack)): n for key, n in recalled(facts).items()}
    return printed.without_short_decks({key: n for key, n in numbers.items() if "@" not in key})


class LiMuContest(Contest[LiMuOptions, LiMuPack, LiMuState, Tagged]):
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
        numbers = box_numbers(remembered, pack).items()
        known = {key: n for key, n in numbers if not printed.steers_luck(key, pack)}
        return LiMuOptions(options.difficulty, known)

    def objection(self, state: LiMuState, move: Tagged) -> str | None:
        if isinstance(move, EndTurn | HisTurn) and move.die:
            return "In a challenge the bot rolls Li Mu's die, so that everybody meets the same."
        if isinstance(move, ChooseWay) and state.begun and move.light != state.light:
            return "In a challenge, Light or Full is chosen before the first turn."
        if isinstance(move, Finish) and move.his is not None and not state.light:
            return "In a challenge, the bot's count of Li Mu's Prestige stands."
        remapped = isinstance(move, MapDie) and move != mapping(printed.die_faces(state))
        if remapped and state.pack.cards:
            return "That would change Li Mu's luck, which is the same for everybody in a challenge."
        return None

    def outcome(self, state: LiMuState, result: Result) -> Outcome:
        # Falling to 0 early, while he has few points, must not outrank a game played to its end.
        if state.ending and state.ending.at_zero:
            return Outcome(0, None)
        return super().outcome(state, result)
