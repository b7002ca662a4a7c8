"""What `caravan simulate` reports of a pack."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean, median

from games.marco_polo import moves
from games.marco_polo.events import CardDrawn, Event, GameScored, PostPlaced, Reported, TableSet


def taps(move: moves.Move) -> int:
    """Presses from the turn's message: a panel or a list costs one more than a button."""
    listed = moves.Khan | moves.Travel | moves.TakeSlots | moves.BonusPost | moves.NameContract
    return 2 if isinstance(move, listed) else 1


def _turns(events: Sequence[Event]) -> list[tuple[int, int]]:
    """The taps of each of the player's turns: its main action, then all since the last one."""
    turns, since = [], 0
    for event in events:
        if isinstance(event, Reported) and not isinstance(event.move, moves.Begin):
            since += taps(event.move)
            if isinstance(event.move, moves.MainAction):
                turns.append((taps(event.move), since))
                since = 0
    return turns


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
