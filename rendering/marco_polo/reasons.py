"""The "Why?" button: each of the automa's decisions, from its events, with the rule behind it."""

from collections.abc import Iterator, Sequence

from games.marco_polo import events as ev
from games.marco_polo.dice import DICE_NEEDED, space_of
from games.marco_polo.levels import PRINTED
from games.marco_polo.view import View
from rendering.core.presenter import Why
from rendering.core.words import counted, escape, ordinal
from rendering.marco_polo import levels, terms
from rendering.marco_polo.narration import score_reason

Reason = tuple[str, str]  # a line, and its topic beneath marco-polo/

_OBSTACLE_TOPICS = {
    "khan-full": "khan",
    "offer-empty": "take-contracts",
    "route-ended": "travel",
}
_SCORE_TOPICS = {"beijing": "beijing", "income": "posts", "post": "posts", "town": "posts"}
_SOURCES = {
    "card": "The card's additional action",
    "outpost": "The outpost tile",
    "contract": "The completed contract",
}


def _card(event: ev.CardDrawn, view: View) -> Iterator[Reason]:
    yield f"### Round {event.round}, its {ordinal(event.turn)} turn", "turn"
    first, second = map(terms.printed, (event.card.first, event.card.second))
    pack = escape(view.pack_name) + (", a house pack" if view.house_cards else "")
    yield f"It drew card {event.number} ({pack}): **{first}**, or else **{second}**.", "turn"
    if view.options.level != PRINTED:
        yield levels.rule(view), "levels"
    for skip in event.skipped:
        line = f"{terms.printed(skip.action)} was impossible: {terms.obstacle(skip)}."
        yield line, _OBSTACLE_TOPICS.get(skip.obstacle, "dice")
    if event.taken:
        needs = counted(DICE_NEEDED[space_of(event.taken)], "die", "dice")
        yield f"{terms.printed(event.taken)} takes {needs}, which it had.", "dice"


def _placing(event: ev.DicePlaced) -> Iterator[Reason]:
    if event.own and event.black:
        yield "Its own colour goes first, and black dice made up the shortfall.", "dice"
    elif event.black:
        yield "Only black dice could go: its colour was used up, or had been there.", "dice"
    if event.space == "khan":
        yield "Its die shows one more than the die before; after a 6, a 6 (our ruling).", "khan"
    elif event.space == "travel":
        yield "It follows its route for free, and an oasis counts as a step.", "travel"
    elif event.space != "contracts":
        yield "It gains nothing at the market, but you must now pay to use that space.", "market"


def _outcome(event: ev.Event, view: View) -> Reason | None:
    match event:
        case ev.Compensated(roll, _, vp):
            how = f"a roll of {roll} scores" if roll else "with less luck it always scores"
            topic = "compensation" if roll else "less-luck"
            return f"With both actions impossible, {how} {vp} VP and spends a die.", topic
        case ev.ContractsTaken():
            end = "fewest" if view.level.takes_worst else "most"
            return f"Of the contracts on offer, it takes those with the {end} VP.", "take-contracts"
        case ev.PostPlaced(place):
            return f"{place} gets a post, as does every place that it passes.", "travel"
        case ev.OutpostTaken(city):
            return f"It was first into {city}, so it took the tile.", "posts/outpost-tiles"
        case ev.Scored(source, vp):
            return f"It scored {vp} VP for {score_reason(event)}.", _SCORE_TOPICS[source]
        case ev.BlackDieGained(source, gained):
            end = "which it can use from its next turn" if gained else "but the supply was empty"
            return f"{_SOURCES[source]} gives a black die, {end}.", "black-dice"
        case ev.ContractWon(source):
            line = f"{_SOURCES[source]} gives a contract from the special pile."
            return line, "setup/special-pile"
        case ev.ContractCompleted(contract):
            end = f"for {contract.vp} VP" if contract else "but its pile was empty"
            return f"{_SOURCES['card']} completes its top contract, {end}.", "complete-contract"
        case ev.AutomaPassed():
            return "With no dice of either kind, it passed.", "turn"
        case ev.RoundBegan(number, starter) if number > 1:
            who = terms.SIDES[starter]
            rule = "The last to take the Travel action starts, or else the start player stays"
            return f"{rule} (our ruling). In round {number} that is {who}.", "rounds"
        case ev.GameScored():
            return "Of its four objectives, the pair worth most scores.", "scoring"
    return None


def reasons(view: View, events: Sequence[ev.Event]) -> Iterator[Reason]:
    """Each decision of the automa's, and the rules entry behind it."""
    for event in events:
        if isinstance(event, ev.CardDrawn):
            yield from _card(event, view)
        elif isinstance(event, ev.DicePlaced):
            yield from _placing(event)
        elif reason := _outcome(event, view):
            yield reason


def why(view: View, events: Sequence[ev.Event]) -> Why:
    found = list(reasons(view, events))
    return Why([line for line, _ in found], [f"marco-polo/{topic}" for _, topic in found])
