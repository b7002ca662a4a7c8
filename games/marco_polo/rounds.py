"""Setup, whose turn it is, and the change of rounds."""

from msgspec.structs import replace

from games.core.chance import below, shuffled
from games.core.errors import Refusal, require
from games.marco_polo import moves, turn
from games.marco_polo.board import BEIJING, STANDARD_COPY_TOWN, STANDARD_VP_TOWN
from games.marco_polo.characters import KUBILAI, MATTEO
from games.marco_polo.contracts import OFFER_SIZE
from games.marco_polo.deal import deal, offer_for
from games.marco_polo.events import (
    ContractDrawn,
    Event,
    OfferDealt,
    Reshuffled,
    RoundBegan,
    Scored,
    ScoringBegan,
    TableSet,
)
from games.marco_polo.levels import LEVELS
from games.marco_polo.pack import Pack, Route, trace
from games.marco_polo.state import (
    BLACK_DICE,
    NEUTRAL_KHAN,
    ROUNDS,
    TOWN_VP,
    Options,
    Rules,
    State,
)

SAME_FOR_EVERYBODY = "Everybody in a challenge plays the same level, on the same table."


def _travel_card(wanted: str | None, pack: Pack, seed: int) -> Route:
    if wanted is None:
        return pack.routes[below(len(pack.routes), seed, "route")]
    for number, route in enumerate(pack.routes, 1):
        if wanted.strip().casefold() in (str(number), route.name.casefold()):
            return route
    names = ", ".join(route.name for route in pack.routes)
    raise Refusal(f"There is no route “{wanted}”. This pack has: {names}.")


def _whole_deck(pack: Pack, seed: int, round_number: int) -> tuple[int, ...]:
    return shuffled(range(len(pack.cards)), seed, f"deck, round {round_number}")


def set_up(rules: Rules, options: Options, pack: Pack, seed: int, events: list[Event]) -> State:
    route = _travel_card(options.route, pack, seed)
    state = State(
        rules=rules,
        options=options,
        pack=pack,
        seed=seed,
        route=replace(route, path=trace(route.path)),
        deck=_whole_deck(pack, seed, 1),
        dice=LEVELS[options.level].dice,
        vp_town=None if options.shuffled_towns else STANDARD_VP_TOWN,
        copy_town=None if options.shuffled_towns else STANDARD_COPY_TOWN,
    )
    events.append(TableSet(route.name))
    if options.dealt:
        state = deal(state)
        events.append(OfferDealt(1, offer_for(seed, 1)))
    if state.options.character == KUBILAI:
        return replace(state, player_posts=(BEIJING,), first_in_beijing="player")
    return state


def _matteos_contract(state: State, events: list[Event]) -> State:
    if state.options.character != MATTEO or not state.special:
        return state
    events.append(ContractDrawn(state.special[0], by_matteo=True))
    return replace(state, special=state.special[1:])


def arrange(state: State, move: moves.Setup, events: list[Event]) -> State:
    """A move on the setup message."""
    require(state.phase == "setup", "The game has already begun.")
    if isinstance(move, moves.Begin):
        events.append(RoundBegan(1, "automa"))
        return _matteos_contract(replace(state, phase="play"), events)
    require(not state.options.in_challenge, SAME_FOR_EVERYBODY)
    if isinstance(move, moves.SetLevel):
        require(state.rules.has_levels, "This game was started before there were levels.")
        options = replace(state.options, level=move.level)
        return replace(state, options=options, dice=LEVELS[move.level].dice)
    require(not state.layout, "The bot has already dealt this table.")
    return set_up(state.rules, replace(state.options, dealt=True), state.pack, state.seed, events)


def _end_round(state: State, events: list[Event]) -> State:
    if state.round == ROUNDS:
        events.append(ScoringBegan())
        return replace(state, phase="scoring")
    state = replace(
        state,
        round=state.round + 1,
        to_move=state.starter,
        passed=(),
        turns=0,
        dice=state.level.dice,
        black=0,
        black_supply=BLACK_DICE,
        visited=(),
        khan=NEUTRAL_KHAN,
        offer=(None,) * OFFER_SIZE,
        # Unless the bot deals, the player draws from this pile unseen, so its order is unknown.
        special=state.special + (state.offer if state.layout else (None,) * len(state.offer)),
    )
    events.append(RoundBegan(state.round, state.starter))
    if state.layout:
        offer = offer_for(state.seed, state.round)
        events.append(OfferDealt(state.round, offer))
        state = replace(state, offer=offer)
    if state.round == ROUNDS:
        events.append(Reshuffled("round-5"))
        deck = _whole_deck(state.pack, state.seed, ROUNDS)
        state = replace(state, deck=deck, discards=(), refills=0)
    for town in state.paying_towns:
        events.append(Scored("income", TOWN_VP, town))
        state = replace(state, town_vp=state.town_vp + TOWN_VP)
    return _matteos_contract(state, events)


def advance(state: State, events: list[Event]) -> State:
    """Play on until the player must act or answer."""
    while state.phase == "play":
        if state.agenda:
            if turn.lacks_a_fact(state):
                break
            state = turn.do_next_task(state, events)
        elif len(state.passed) == 2:
            state = _end_round(state, events)
        elif "automa" not in state.passed and (state.to_move == "automa" or state.passed):
            state = turn.begin_turn(state, events)
        else:
            return replace(state, to_move="player")
    return state
