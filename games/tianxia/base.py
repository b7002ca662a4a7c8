"""What the two Tianxia games declare alike."""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from games.core.errors import require
from games.core.game import Game, OptionsT, PackT, Plain, Tagged, ViewT
from games.core.table import Table
from games.core.tracked import Fix, correct
from games.tianxia import battle, notation, old_moves
from games.tianxia.position import SETTINGS, CardPack, Position

StateT = TypeVar("StateT", bound=Position)
_REMEMBERED = "tianxia."


def recalled(facts: Mapping[str, Any]) -> dict[str, int]:
    """Tianxia's part of all that is remembered for a player."""
    ours = (key for key in sorted(facts) if key.startswith(_REMEMBERED))
    return {key.removeprefix(_REMEMBERED): facts[key] for key in ours}


class TianxiaGame(Game[OptionsT, PackT, StateT, Tagged, Tagged, ViewT]):
    """Battles, corrections and remembered numbers."""

    default_pack = "table"
    latest_rules = 2
    sides: ClassVar[int]  # the people, and then their opponent

    def opening(self, pack: CardPack, known: dict[str, int]) -> Plain:
        """The fields that every first position has. `known` is what the player has given."""
        named = {"pack_name": pack.name, "house": pack.house}
        return named | {"old_rules": self.rules_version == 1, "known": known, "answers": known}

    def check(self, state: StateT, move: Tagged, seat: int = 0) -> None:
        if isinstance(move, battle.ReportBattle | battle.Strength | battle.BattleResult):
            require(
                not state.old_rules or move.section not in state.fought,
                f"Section {move.section} has scored this round. Undo that, or use /tianxia fix.",
            )

    def read_field(self, view: ViewT, move: type[Tagged], name: str, text: str) -> object:
        return notation.read_pieces(text, name, self.sides) if name in battle.PIECES else text

    def upgrade_move(self, state: StateT, move: Plain) -> Plain:
        return old_moves.upgraded(move, self.sides)

    def remembered(self, state: StateT) -> dict[str, int]:
        # A number given for a made-up pack says nothing about the player's box.
        true = (key for key in state.answers if not state.house or key in SETTINGS)
        return {_REMEMBERED + key: state.answers[key] for key in true}

    def fix(self, table: Table[StateT, Tagged], move: Fix) -> None:
        """Make a correction. It may change what towers and walls do in a waiting battle."""
        correct(table, self.tracked, move)
        table.set(battle=battle.reworked(table.state.battle, self.sides, table.state.known))

    def fight(self, table: Table[StateT, Tagged], move: battle.BattleMove) -> tuple[int, int]:
        """Take a battle one step on, and return the change in the first two sides' points."""
        state = table.state
        event = battle.fight(state.battle, move, self.sides, state.known)
        table.set(battle=event.working if isinstance(event, battle.BattleWorked) else None)
        table.emit(event)
        if not isinstance(event, battle.BattleScored):
            return 0, 0
        table.set(fought=state.fought | {event.section: event.points})
        if not state.old_rules and (old := state.fought.get(event.section)):
            table.emit(battle.BattleReplaced(event.section, old))
            return event.points[0] - old[0], event.points[1] - old[1]
        return event.points
