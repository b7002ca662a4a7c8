"""His deck, his two open cards and the die that picks among them."""

from msgspec.structs import replace

from games.core.chance import roll, shuffled
from games.tianxia.box import Number
from games.tianxia.cards import LEVELS, Effect, PalaceSteps, card_at, effects
from games.tianxia.li_mu import printed
from games.tianxia.li_mu.events import CardTurn, Dealt, Display, HePassed, Refilled
from games.tianxia.li_mu.pack import PLACES, Place, track_index
from games.tianxia.li_mu.palace import ANY_TRACK
from games.tianxia.li_mu.state import (
    CARD_TURNS,
    LI_MU,
    Ask,
    Discard,
    LiMuState,
    SoloTable,
    Step,
    Task,
)


def deal(table: SoloTable) -> None:
    state = table.state
    counts: list[int] = []
    chosen: list[int] = []
    for level in LEVELS:
        before = printed.deck_share(state, level, state.round - 1).value
        count = printed.need(printed.deck_share(state, level, state.round), before)
        cards = (index for index, card in enumerate(state.pack.cards) if card.level == level)
        chosen += shuffled(cards, state.seed, f"{level} cards, round {state.round}")[:count]
        counts.append(count)
    deck = shuffled(sorted(chosen), state.seed, f"deck, round {state.round}")
    table.set(deck=deck, display=(None, None), discards=())
    _refill(table)
    table.emit(Dealt(counts[0], counts[1], open_cards(table.state)))


def open_cards(state: LiMuState) -> Display:
    first, second = (
        None if index is None else card_at(state.pack.cards, index) for index in state.display
    )
    return first, second


def play_card(table: SoloTable, reported: int) -> tuple[Task, ...]:
    """Roll and take a card. Returns the steps that it brings."""
    state = table.state
    top = state.deck[0] if state.deck else None
    lying = dict(zip(PLACES, (*state.display, top), strict=True))
    there: dict[Place, int] = {place: card for place, card in lying.items() if card is not None}
    if state.pack.cards and not there:
        he_passes(table, HePassed("no cards"))
        return ()
    if printed.real_die(state) and not reported:
        raise Ask(Number("roll", "His die", 1, 6))
    number = state.played + 1
    die = reported or roll(state.seed, f"die, round {state.round}", number)
    faces, slide = printed.die_faces(state), printed.slides(state)
    place = faces[die - 1]
    turn = CardTurn(number, die, bool(reported), faces, printed.house_die(state), place, slide)
    steps: list[Task] = []
    if there:
        place = place if place in there else next(iter(there))
        card = card_at(state.pack.cards, there[place])
        turn = replace(
            turn, taken=place, card=card, display=open_cards(state), deck=len(state.deck)
        )
        table.set(
            deck=tuple(index for index in state.deck if index != there[place]),
            display=tuple(None if index == there[place] else index for index in state.display),
            discards=(*state.discards, there[place]),
        )
        steps = [task for effect in effects(card) for task in _tasks(state, effect)]
    table.set(played=number, last=turn)
    table.emit(turn)
    return (*steps, Discard())


def discard(table: SoloTable) -> None:
    if table.state.pack.cards:
        _refill(table)
        table.emit(Refilled(open_cards(table.state)))
    if table.state.played >= CARD_TURNS:
        he_passes(table, HePassed("four cards"))


def he_passes(table: SoloTable, event: HePassed) -> None:
    if LI_MU not in table.state.passed:
        table.set(passed=(*table.state.passed, LI_MU))
        table.emit(event)


def _refill(table: SoloTable) -> None:
    display, deck = list(table.state.display), list(table.state.deck)
    if printed.slides(table.state) and display[0] is None:
        display.reverse()
    for place, card in enumerate(display):
        if card is None and deck:
            display[place] = deck.pop(0)
    table.set(display=tuple(display), deck=tuple(deck))


def _tasks(state: LiMuState, effect: Effect) -> tuple[Task, ...]:
    if not isinstance(effect, PalaceSteps):
        return (effect,)
    named = {track_index(state.pack, name) for name in effect.tracks}
    choice = tuple(track for track in ANY_TRACK if track in named) or ANY_TRACK
    return (Step(choice),) * effect.steps
