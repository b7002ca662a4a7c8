"""Setup, whose turn it is, and the change of rounds."""

from msgspec.structs import replace

from games.core.chance import below, shuffled
from games.core.errors import Refusal
from games.marco_polo import turn
from games.marco_polo.board import BEIJING, STANDARD_VP_TOWN
from games.marco_polo.contracts import OFFER_SIZE
from games.marco_polo.deal import offer_for
from games.marco_polo.events import Event, OfferDealt, Reshuffled, RoundBegan, Scored, ScoringBegan
from games.marco_polo.pack import Pack, Route, trace
from games.marco_polo.state import BLACK_DICE, DICE, NEUTRAL_KHAN, ROUNDS, TOWN_VP, Options, State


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


def set_up(options: Options, pack: Pack, seed: int) -> State:
    route = _travel_card(options.route, pack, seed)
    return State(
        options=options,
        pack=pack,
        seed=seed,
        route=replace(route, path=trace(route.path)),
        deck=_whole_deck(pack, seed, 1),
        vp_town=None if options.shuffled_towns else STANDARD_VP_TOWN,
        player_posts=(BEIJING,) if options.kubilai_khan else (),
        first_in_beijing="player" if options.kubilai_khan else None,
    )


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
        dice=DICE,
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
    if state.vp_town is not None and state.vp_town in state.posts:
        events.append(Scored("income", TOWN_VP, state.vp_town))
        state = replace(state, town_vp=state.town_vp + TOWN_VP)
    return state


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
