"""What a solo game says about itself, so that a group can play it as a challenge."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, cast

from games.core.game import AnyGame, MoveT, OptionsT, PackT, Result, StateT, Value

ENTRANT = 0  # the seat


class Outcome(Value, frozen=True):
    """How an entrant's game ended."""

    score: int
    margin: int | None  # over the opponent; None if the game was lost before it could be scored


class Contest(Generic[OptionsT, PackT, StateT, MoveT]):
    """`contest = Contest()` in a game's class offers its `levels`. Subclass it to say more."""

    difficulties: ClassVar[tuple[str, ...]] = ()  # a host's choices. Default: the game's levels
    former_difficulties: ClassVar[tuple[str, ...]] = ()  # still taken, but not suggested
    usual: ClassVar[str] = ""  # the default difficulty. Empty: that of the default options
    verified: ClassVar[bool] = False  # the bot sees every point, so nothing is taken on trust
    has_forecast: ClassVar[bool] = False
    needs_pack: ClassVar[bool] = False  # its packs are different games, so a host must name one
    is_default: ClassVar[bool] = False  # the game of a challenge that names none

    def __set_name__(self, game: type[AnyGame], name: str) -> None:
        self._game = game

    def levels(self, pack: PackT) -> tuple[str, ...]:
        """The difficulties that a host can choose with this pack."""
        return self.difficulties or self._game.levels or ("standard",)

    def usual_level(self, pack: PackT) -> str:
        """The difficulty of a challenge that names none."""
        levels, default = self.levels(pack), self._game.options_type()
        matching = (each for each in levels if self.options(each, forecast=False) == default)
        return self.usual or next(matching, levels[0])

    def options(self, difficulty: str, *, forecast: bool) -> OptionsT:
        """What every entrant plays with."""
        game = self._game()
        return cast(OptionsT, game.at_level(difficulty) if game.levels else game.options_type())

    def shared(self, options: OptionsT, pack: PackT) -> str:
        """For the announcement: which luck is the same for everybody, and which isn't."""
        return "All that the bot draws and rolls. You set up the table yourself."

    def personal(self, options: OptionsT, pack: PackT, remembered: Mapping[str, Any]) -> OptionsT:
        """The options with what is known of one entrant's box. It must not change their luck."""
        return options

    def computers(self, options: OptionsT) -> tuple[tuple[str, str], ...]:
        """The name and level of each seat after the entrant's."""
        return ()

    def objection(self, state: StateT, move: MoveT) -> str | None:
        """Why a move that would choose the entrant's own luck or difficulty isn't allowed."""
        return None

    def outcome(self, state: StateT, result: Result) -> Outcome:
        """Against the automa, or the best other seat, or 0. A loss with no score has no margin."""
        if not result.scores:
            return Outcome(0, 0 if ENTRANT in result.winners else None)
        score, *others = result.scores
        return Outcome(score, score - max(others, default=result.opponent or 0))


AnyContest = Contest[Any, Any, Any, Any]
