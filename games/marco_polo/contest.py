"""Marco Polo as a challenge: always a dealt game, so that the table is shared luck too."""

from typing import cast, get_args

from games.core.contest import Contest
from games.marco_polo import moves, scoring
from games.marco_polo.pack import Pack
from games.marco_polo.state import Compensation, Options, State


class MarcoPoloContest(Contest[Options, Pack, State, moves.Move]):
    difficulties = get_args(Compensation)
    usual = "rolled"
    has_forecast = True

    def options(self, difficulty: str, *, forecast: bool) -> Options:
        return Options(cast(Compensation, difficulty), dealt=True, forecast=forecast)

    def shared(self, options: Options, pack: Pack) -> str:
        return (
            "The automa's cards, rolls and route, and the table, which the bot deals: tiles, "
            "objectives and contracts. Your own dice, character and city cards are up to you."
        )

    def objection(self, state: State, move: moves.Move) -> str | None:
        if isinstance(move, moves.Fix) and move.what == "round":
            return "Everybody in a challenge plays the same five rounds, so the round stands."
        # A tie is the one time that a player sees both totals before the game has ended.
        if scoring.columns(state) and not isinstance(move, moves.CountCamels):
            return "Both totals are in, and in a challenge they stand. Only the camels are left."
        return None


CONTEST = MarcoPoloContest()
