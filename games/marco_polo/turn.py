"""The automa's turn: a card, its action or compensation, then its additional action."""

from msgspec.structs import replace

from games.core.chance import roll, shuffled
from games.marco_polo import travel
from games.marco_polo.dice import gain_black_die, place_dice, skip_for, space_of
from games.marco_polo.events import (
    AutomaPassed,
    CardDrawn,
    Compensated,
    Event,
    Reshuffled,
    Skip,
    TurnEnded,
    holdings,
)
from games.marco_polo.pack import Action, Card, amount
from games.marco_polo.pile import complete_contract, take_contracts
from games.marco_polo.state import ROUNDS, State, Task

LESS_LUCK_VP = {"easy": 1, "normal": 2, "hard": 3}


def choose(state: State, card: Card) -> tuple[tuple[Skip, ...], Action | None]:
    skipped: list[Skip] = []
    for action in (card.first, card.second):
        skip = skip_for(state, action)
        if skip is None:
            return tuple(skipped), action
        skipped.append(skip)
    return tuple(skipped), None


def _refill(state: State, events: list[Event]) -> State:
    events.append(Reshuffled("deck-empty"))
    stream = f"deck, round {ROUNDS if state.round == ROUNDS else 1}, refill {state.refills + 1}"
    deck = shuffled(sorted(state.discards), state.seed, stream)
    return replace(state, deck=deck, discards=(), refills=state.refills + 1)


def _compensate(state: State, events: list[Event]) -> State:
    die = None
    vp = LESS_LUCK_VP.get(state.options.compensation)
    if vp is None:
        die = roll(state.seed, f"die, round {state.round}", state.turns)
        vp = (die + 1) // 2
    black = state.dice == 0
    events.append(Compensated(die, black, vp))
    return replace(
        state,
        dice=state.dice - (not black),
        black=state.black - black,
        compensation_vp=state.compensation_vp + vp,
    )


def begin_turn(state: State, events: list[Event]) -> State:
    if state.dice + state.black == 0:
        events.append(AutomaPassed())
        return replace(state, passed=(*state.passed, "automa"), to_move="player")
    if not state.deck:
        state = _refill(state, events)
    drawn = state.deck[0]
    card = state.pack.cards[drawn]
    state = replace(
        state, deck=state.deck[1:], discards=(*state.discards, drawn), turns=state.turns + 1
    )
    skipped, action = choose(state, card)
    number = card.number or drawn + 1
    events.append(CardDrawn(state.round, state.turns, number, card, skipped, action))
    agenda = (Task(card.additional), Task("end")) if card.additional else (Task("end"),)
    state = replace(state, agenda=agenda)
    if action is None:
        return _compensate(state, events)
    space = space_of(action)
    state = place_dice(state, space, events)
    if space == "contracts":
        return take_contracts(state, amount(action), events)
    if space == "travel":
        steps = (Task("step"),) * state.level.steps(action)
        return replace(state, starter="automa", agenda=steps + state.agenda)
    return state


def lacks_a_fact(state: State) -> bool:
    """Whether the next task depends on something that only the table shows."""
    task = state.agenda[0]
    if task.kind == "outpost":
        return len(travel.possible_tiles(state, task.place)) > 1
    if task.kind == "town":
        return travel.unknown_tile(state, task.place) is not None
    return task.kind == "complete-contract" and state.pile[:1] == (None,)


def do_next_task(state: State, events: list[Event]) -> State:
    task = state.agenda[0]
    state = replace(state, agenda=state.agenda[1:])
    match task.kind:
        case "step":
            return travel.step(state, events)
        case "outpost":
            return travel.take_outpost(state, task.place, events)
        case "town":
            return travel.town_bonus(state, task.place, events)
        case "black-die":
            return gain_black_die(state, "card", events)
        case "complete-contract":
            return complete_contract(state, events)
        case "end":
            events.append(TurnEnded(holdings(state)))
            return replace(state, to_move="player")
