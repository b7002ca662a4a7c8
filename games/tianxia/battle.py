"""One section's battle against the nomads. These rules are reported, not from the rulebook.

Sides count from 0: the people by seat, then the opponent.
"""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec.structs import replace

from games.core.errors import require, require_range
from games.core.game import Tagged, Value

SECTIONS = 4
RANK_POINTS = (7, 4, 2)
TOWER_CONTRIBUTION = 2
Piece = Literal["towers", "walls", "soldiers", "governors"]
PIECES: tuple[Piece, ...] = get_args(Piece)
MAX_STRENGTH = 99
MAX_POINTS = 99
MAX_PIECES = 30
REMOVES = {"tower": 2, "wall": 1}  # our ruling: as much strength as each contributes


class ReportBattle(Tagged, frozen=True):
    """What stands at a section. Each piece is its owner's side, from the left."""

    section: int
    strength: int
    towers: tuple[int, ...] = ()
    walls: tuple[int, ...] = ()
    soldiers: tuple[int, ...] = ()
    governors: tuple[int, ...] = ()


class Strength(Tagged, frozen=True):
    """Begin a battle at an empty section, or change the strength of the one that is waiting."""

    section: int
    strength: int


class AddPiece(Tagged, frozen=True):
    """Put a piece to the right of the others of its kind."""

    kind: Piece
    side: int


class RemovePiece(Tagged, frozen=True):
    """Take off the rightmost piece of a kind."""

    kind: Piece


class SettleTie(Tagged, frozen=True):
    ahead: int


class ConfirmBattle(Tagged, frozen=True):
    """Score the battle that was worked out."""


class CancelBattle(Tagged, frozen=True):
    """Drop the battle that was worked out."""


class BattleResult(Tagged, frozen=True):
    """A battle worked out at the table: the points of the two sides that keep a score."""

    section: int
    first: int
    second: int


class Share(Value, frozen=True):
    """One side's part in a battle."""

    side: int
    contribution: int
    rank: int | None
    tie_break: str  # "soldier", "wall" or "choice" if that put it ahead of an equal side
    rank_points: int
    spent: int
    governor_points: int

    @property
    def points(self) -> int:
        return self.rank_points + self.spent + self.governor_points


class Working(Value, frozen=True):
    battle: ReportBattle
    shares: tuple[Share, ...]  # best first
    by_towers: int  # strength that they can remove
    by_walls: int
    spent: int
    left: int
    tied: tuple[int, ...]  # sides that only the players can put in order


class BattleWorked(Tagged, frozen=True):
    working: Working
    change: AddPiece | RemovePiece | None = None


class BattleReplaced(Tagged, frozen=True):
    section: int
    points: tuple[int, int]  # that no longer count


class BattleScored(Tagged, frozen=True):
    section: int
    points: tuple[int, int]
    working: Working | None  # None if the result was entered


Describing = ReportBattle | Strength | AddPiece | RemovePiece
BattleMove = Describing | SettleTie | ConfirmBattle | CancelBattle | BattleResult


def removes(piece: str, known: Mapping[str, int]) -> int:
    """The strength that a tower or a wall removes, by the player's setting or else our ruling."""
    return known[piece] if known.get(piece) in range(10) else REMOVES[piece]


def work_out(
    battle: ReportBattle, sides: int, known: Mapping[str, int], ahead: int | None = None
) -> Working:
    """Ranks, points and strength left. `ahead` is the side that the players put first in a tie."""
    _check(battle, sides)
    tower, wall = removes("tower", known), removes("wall", known)
    by_towers, by_walls = tower * len(battle.towers), wall * len(battle.walls)
    through = max(0, battle.strength - by_towers - by_walls)
    spent = battle.soldiers[:through]
    left = through - len(spent)

    claims = {side: _claim(battle, side) for side in range(sides)}
    order = sorted(claims, key=lambda side: (claims[side], side != ahead))
    shares, tied = [], []
    for place, side in enumerate(order):
        contribution = -claims[side][0]
        tie_break = ""
        if contribution and place + 1 < sides:
            tie_break = _tie_break(claims[side], claims[order[place + 1]])
        if tie_break == "choice" and ahead is None:
            tied += [side, order[place + 1]]
        top_of_a_win = contribution and place == 0 and not left
        shares.append(
            Share(
                side,
                contribution,
                rank=place + 1 if contribution else None,
                tie_break=tie_break,
                rank_points=RANK_POINTS[place] if contribution else 0,
                spent=spent.count(side),
                governor_points=len(battle.governors) if top_of_a_win else 0,
            )
        )
    return Working(battle, tuple(shares), by_towers, by_walls, len(spent), left, tuple(tied))


def fight(
    pending: Working | None, move: BattleMove, sides: int, known: Mapping[str, int]
) -> Tagged:
    """Take a battle one step on. Nothing scores until its working is confirmed."""
    if isinstance(move, Strength):
        same = pending and pending.battle.section == move.section
        before = pending.battle if pending and same else ReportBattle(move.section, 0)
        move = replace(before, strength=move.strength)
    if isinstance(move, ReportBattle):
        return BattleWorked(work_out(move, sides, known))
    if isinstance(move, BattleResult):
        require_range("The section", move.section, 1, SECTIONS)
        for points in (move.first, move.second):
            require_range("A side's points from a battle", points, 0, MAX_POINTS)
        return BattleScored(move.section, (move.first, move.second), None)
    require(pending, "No battle is waiting to be confirmed.")
    assert pending is not None
    if isinstance(move, CancelBattle):
        return move
    if isinstance(move, AddPiece | RemovePiece):
        pieces = getattr(pending.battle, move.kind)
        require(pieces or isinstance(move, AddPiece), f"The section has no {move.kind}.")
        pieces = (*pieces, move.side) if isinstance(move, AddPiece) else pieces[:-1]
        changed = replace(pending.battle, **{move.kind: pieces})
        return BattleWorked(work_out(changed, sides, known), move)
    if isinstance(move, SettleTie):
        require(move.ahead in pending.tied, "That side has no tie to settle.")
        return BattleWorked(work_out(pending.battle, sides, known, move.ahead))
    require(not pending.tied, "Settle the tie first.")
    by_side = {share.side: share.points for share in pending.shares}
    return BattleScored(pending.battle.section, (by_side[0], by_side[1]), pending)


def reworked(pending: Working | None, sides: int, known: Mapping[str, int]) -> Working | None:
    """A battle that awaits confirmation, once what towers and walls remove may have changed."""
    if pending is None:
        return None
    chosen = (share.side for share in pending.shares if share.tie_break == "choice")
    return work_out(pending.battle, sides, known, None if pending.tied else next(chosen, None))


def _check(battle: ReportBattle, sides: int) -> None:
    require_range("The section", battle.section, 1, SECTIONS)
    require_range("The nomads' strength", battle.strength, 0, MAX_STRENGTH)
    require(sides - 1 not in battle.towers, "Your opponent plays without towers.")
    for kind in PIECES:
        require_range(f"The number of {kind}", len(getattr(battle, kind)), 0, MAX_PIECES)
        require(
            set(getattr(battle, kind)) <= set(range(sides)), f"Each of the {kind} needs a side."
        )


def _claim(battle: ReportBattle, side: int) -> tuple[int, int, int]:
    """A side's claim to rank. The lowest is the best."""

    def leftmost(pieces: tuple[int, ...]) -> int:
        return pieces.index(side) if side in pieces else len(pieces)

    contribution = (
        TOWER_CONTRIBUTION * battle.towers.count(side)
        + battle.walls.count(side)
        + battle.soldiers.count(side)
    )
    return -contribution, leftmost(battle.soldiers), leftmost(battle.walls)


def _tie_break(ahead: tuple[int, int, int], behind: tuple[int, int, int]) -> str:
    reasons = zip(("", "soldier", "wall"), ahead, behind, strict=True)
    return next((reason for reason, a, b in reasons if a != b), "choice")
