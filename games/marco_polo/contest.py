"""Marco Polo as a challenge: always a dealt game, so that the table is shared luck too."""

from typing import get_args

from msgspec.structs import replace

from games.core.contest import Contest
from games.marco_polo import moves, scoring
from games.marco_polo.levels import LEVELS, PRINTED
from games.marco_polo.pack import Pack
from games.marco_polo.state import Compensation, Options, State


class MarcoPoloContest(Contest[Options, Pack, State, moves.Move]):
    is_default = True
    difficulties = tuple(map(str, LEVELS))
    former_difficulties = get_args(Compensation)
    usual = str(PRINTED)
    has_forecast = True

    def options(self, difficulty: str, *, forecast: bool) -> Options:
        """A level, or a kind of compensation at the printed level."""
        table = Options(dealt=True, forecast=forecast, in_challenge=True)
        if difficulty in self.former_difficulties:
            return replace(table, compensation=difficulty)
        return replace(table, level=int(difficulty))

    def shared(self, options: Options, pack: Pack) -> str:
        dealt = "The automa's cards, rolls and route, and the table, which the bot deals: tiles, "
        if not options.in_challenge:  # stored by 0.1.0, whose rules deal less
            return dealt + (
                "objectives and contracts. Your own dice, character and city cards are up to you."
            )
        return dealt + "city cards, character, objectives and contracts. You roll your own dice."

    def objection(self, state: State, move: moves.Move) -> str | None:
        # A tie is the one time that a player sees both totals before the game has ended.
        if scoring.totals(state) and not isinstance(move, moves.CountCamels):
            return "Both totals are in, and in a challenge they stand. Only the camels are left."
        return None
