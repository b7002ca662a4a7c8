"""What `caravan simulate` reports of a pack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean, median

from games.marco_polo import moves
from games.marco_polo.board import nearest_free
from games.marco_polo.events import CardDrawn, Event, GameScored, PostPlaced, Reported, TableSet
from games.marco_polo.view import NEXT_PLACES


def taps(events: Sequence[Event]) -> Iterator[tuple[moves.Move, int]]:
    """Each of a scripted game's reports: 1 on a button of the message, and 2 in a panel."""
    posts: tuple[str, ...] = ()
    for move in (event.move for event in events if isinstance(event, Reported)):
        in_panel = isinstance(move, moves.TakeSlots | moves.BonusPost)
        if isinstance(move, moves.Travel):
            in_panel = move.posts not in [(place,) for place in nearest_free(posts)[:NEXT_PLACES]]
            posts += move.posts
        if not isinstance(move, moves.Setup | moves.Scoring):
            yield move, 1 + in_panel


def _turns(events: Sequence[Event]) -> Iterator[tuple[int, int]]:
    """The taps of each of the player's turns: its main action, then all since the last one."""
    since = 0
    for move, count in taps(events):
        since += count
        if isinstance(move, moves.MainAction):
            yield count, since
            since = 0


def figures(games: Sequence[Sequence[Event]]) -> dict[str, object]:
    by_route = defaultdict(list)
    for events in games:
        if isinstance(events[0], TableSet) and isinstance(events[-1], GameScored):
            by_route[events[0].route].append(events[-1].automa)
    scores = [score for route in by_route.values() for score in route]
    middle = median(scores)
    everything = [event for events in games for event in events]
    cards = [event for event in everything if isinstance(event, CardDrawn)]
    eighth = sum(isinstance(event, PostPlaced) and event.number == 8 for event in everything)
    main, whole = zip(*(turn for events in games for turn in _turns(events)), strict=True)
    return {
        "within_20_of_median": round(mean(abs(score - middle) <= 20 for score in scores), 3),
        "eighth_post": round(eighth / len(games), 3),
        "compensation_turns": round(mean(card.taken is None for card in cards), 3),
        "route_medians": {name: median(route) for name, route in sorted(by_route.items())},
        "median_taps_main_action": median(main),
        "median_taps_per_turn": median(whole),
        "mean_taps_per_turn": round(mean(whole), 2),
    }
