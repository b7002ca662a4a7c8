"""From what a seat knows to the expert's move."""

from collections.abc import Sequence
from dataclasses import replace

from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.exchanges import terms_of
from games.silk_road.goods import GOODS, INDEX, spell
from games.silk_road.setup import STARTING_CUBES
from games.silk_road.state import Board, View
from games.silk_road.traders.beliefs import purses
from games.silk_road.traders.expert.following import follow, settle_traces, trace, trace_theft
from games.silk_road.traders.expert.habits import note_bid, note_naming, note_settling, note_theft
from games.silk_road.traders.expert.knowledge import WHOLE, Knowledge, knowledge_of
from games.silk_road.traders.expert.network import opinion
from games.silk_road.traders.position import NONE, position_of
from games.silk_road.traders.steps import Step, plain, steps
from games.silk_road.traders.translation import move_of, step_of


def known(view: View, history: Sequence[e.Event]) -> Knowledge:
    """The position as a seat knows it: every purse, its own cubes, and traces of the others'."""
    assert view.hand
    assert view.seat is not None
    p = knowledge_of(position_of(view.board))
    past = replace(p, held=[STARTING_CUBES] * p.seats, acted=[0] * p.seats)
    for event in history:
        _follow_habits(past, event)
        _follow_cubes(past, event)
    p.silver[: p.seats] = purses(p.seats, history)
    p.silver[view.seat], p.cubes[view.seat] = view.hand.silver, list(view.hand.cubes)
    p.traced, p.habits = past.traced, past.habits
    return p


def _follow_habits(p: Knowledge, event: e.Event) -> None:
    match event:
        case e.AuctionOpened():
            p.bid = 0
        case e.Passed(seat):
            note_bid(p, seat, 0, p.bid)
        case e.BidMade(seat, silver):
            note_bid(p, seat, silver, p.bid)
            p.bid = silver
        case e.LeadSettled(seat, leader, _, silver) if silver:
            note_settling(p, seat, leader == seat)
        case e.Travelled(leader):
            p.acted = [int(seat == leader) for seat in range(p.seats)]
        case e.Named(seat, named, False):
            note_naming(p, seat, named)
            p.acted[named] += 1
        case e.Stole(thief, victim):
            note_theft(p, thief, victim)


def _follow_cubes(p: Knowledge, event: e.Event) -> None:
    match event:
        case e.Exchanged(seat, _, gave, got):
            for good in range(len(GOODS)):
                trace(p, seat, good, got[good] - gave[good])
            p.held[seat] += sum(got) - sum(gave)
            settle_traces(p, seat, NONE)
        case e.Summoned(_, named, shown):
            for seat, count in enumerate(shown):
                p.traced[seat][INDEX[named]] = count * WHOLE
                settle_traces(p, seat, INDEX[named])
        case e.Stole(thief, victim, stolen):
            if stolen is None:
                trace_theft(p, thief, victim)
            p.held[thief] += 1
            p.held[victim] -= 1
            if stolen:
                trace(p, thief, INDEX[stolen], 1)
                trace(p, victim, INDEX[stolen], -1)
                settle_traces(p, victim, NONE)


def choose(view: View, history: Sequence[e.Event]) -> m.Move:
    p, board = known(view, history), view.board
    step = opinion(p, steps(p)).best
    if not (board.tile and board.tile.kind == "swap"):
        return move_of(board, step)
    before = list(p.cubes[p.turn])
    while step.number != NONE:
        follow(p, step, 0)
        step = opinion(p, steps(p)).best
    return _swap(before, p.cubes[p.turn])


def _swap(before: Sequence[int], after: Sequence[int]) -> m.Move:
    gave = [max(0, old - new) for old, new in zip(before, after, strict=True)]
    got = [max(0, new - old) for old, new in zip(before, after, strict=True)]
    if sum(gave) % 2:  # a Swap is of two or four, so one more cube is given and taken back
        spare = next(good for good, count in enumerate(before) if count > gave[good])
        gave[spare] += 1
        got[spare] += 1
    return m.Swap(spell(tuple(gave)), spell(tuple(got))) if any(gave) else m.Discard()


def steps_of(board: Board, move: m.Move) -> list[Step]:
    """The expert makes a Swap one cube at a time."""
    if not isinstance(move, m.Swap):
        return [step_of(board, move)]
    changes = terms_of(move).changes
    given = [good for good, change in changes for _ in range(-change)]
    taken = [good for good, change in changes for _ in range(change)]
    pairs = zip(given, taken, strict=True)
    return [*(Step(1, gave, got, NONE, 0, 0) for gave, got in pairs), plain(NONE)]
