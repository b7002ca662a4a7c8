"""His deck, his two open cards and the die that picks among them."""

from msgspec.structs import replace

from games.core.chance import roll, shuffled
from games.core.deck import DISCARDS, DRAW, Deck
from games.core.table import Ask
from games.tianxia.cards import (
    LEVELS,
    Card,
    GainPrestige,
    Level,
    PalaceSteps,
    TakeJade,
    card_at,
    effects,
)
from games.tianxia.li_mu import printed
from games.tianxia.li_mu import state as st
from games.tianxia.li_mu.events import CardTurn, Dealt, Display, HePassed, ReadOut, Refilled
from games.tianxia.li_mu.pack import Place, mix_for
from games.tianxia.li_mu.palace import ANY_TRACK, advances

_PILES: dict[Place, str] = {"first": "first", "second": "second", "deck": DRAW}
_OPEN = ("first", "second")


def deal(table: st.SoloTable) -> None:
    """Build and shuffle his deck for the round, and turn up two cards."""
    state = table.state
    basic, advanced = counts = [_share(state, level) for level in LEVELS]
    chosen: list[int] = []
    for level, count in zip(LEVELS, counts, strict=True):
        cards = (index for index, card in enumerate(state.pack.cards) if card.level == level)
        chosen += shuffled(cards, state.seed, f"{level} cards, round {state.round}")[:count]
    table.set(deck=Deck.of(chosen, state.seed, f"deck, round {state.round}"))
    _refill(table)
    table.emit(Dealt(basic, advanced, open_cards(table.state)))


def _share(state: st.LiMuState, level: Level) -> int:
    if mix := mix_for(state.pack, state.difficulty, state.round):
        return mix.basic if level == "basic" else mix.advanced
    likely = printed.deck_share(state, level, state.round - 1).value
    return printed.deck_share(state, level, state.round).need(likely)


def open_cards(state: st.LiMuState) -> Display:
    piles = map(state.deck.pile, _OPEN)
    first, second = (_card(state, pile[0]) if pile else None for pile in piles)
    return first, second


def play_card(table: st.SoloTable, reported: int) -> tuple[st.Task, ...]:
    """Roll and take a card. Returns the tasks that it brings."""
    state = table.state
    there = [place for place, pile in _PILES.items() if state.deck.pile(pile)]
    if state.pack.cards and not there:
        he_passes(table, HePassed("no cards"))
        return ()
    if state.known.get("real-die") and not reported:
        raise Ask(st.Question("roll", "His die", 1, 6))
    number = state.played + 1
    die = reported or roll(state.seed, f"die, round {state.round}", number)
    faces, slide = printed.die_faces(state), bool(state.known.get("slide"))
    turn = CardTurn(number, die, faces, printed.house_die(state), faces[die - 1], slide)
    if there:
        place = turn.taken if turn.taken in there else there[0]
        index, deck = state.deck.draw(DISCARDS, _PILES[place])
        card, left = _card(state, index), len(state.deck.pile())
        turn = replace(turn, taken=place, card=card, display=open_cards(state), deck=left)
        table.set(deck=deck)
    table.set(played=number, last=turn, tapped=())
    table.emit(turn)
    return (*(tasks_of(state, turn.card) if turn.card else ()), st.Discard())


def discard(table: st.SoloTable) -> None:
    """End his turn."""
    if table.state.pack.cards:
        hidden = table.state.deck.pile()
        _refill(table)
        table.emit(Refilled(open_cards(table.state), turned=table.state.deck.pile() != hidden))
    if table.state.played >= st.CARD_TURNS:
        he_passes(table, HePassed("four cards"))


def he_passes(table: st.SoloTable, event: HePassed) -> None:
    if st.LI_MU not in table.state.passed:
        table.set(passed=(*table.state.passed, st.LI_MU))
        table.emit(event)


def _refill(table: st.SoloTable) -> None:
    deck = table.state.deck
    if table.state.known.get("slide") and not deck.pile("first"):
        deck = deck.move(deck.pile("second"), "first")
    for place in _OPEN:
        if not deck.pile(place):
            deck = deck.move(deck.pile()[:1], place)
    table.set(deck=deck)


def named(state: st.LiMuState, card: Card) -> st.NamedCard | None:
    """What was reported for a card earlier in this game."""
    same = (n for n in state.named if (n.card.name, n.card.picture) == (card.name, card.picture))
    return next(same, None)


def _card(state: st.LiMuState, index: int) -> Card:
    card = card_at(state.pack.cards, index)
    earlier = None if card.steps else named(state, card)
    return with_colours(state, earlier.card if earlier else card)


def with_colours(state: st.LiMuState, card: Card) -> Card:
    """The card, with the tracks in its steps as this game calls them."""
    names, steps = printed.track_names(state), list(card.steps)
    for place, effect in enumerate(effects(card)):
        if isinstance(effect, PalaceSteps) and effect.tracks and not state.pack.tracks:
            tracks = " or ".join(names[track] for track in _choice(state, effect))
            steps[place] = f"palace {tracks} {effect.steps}"
    return replace(card, steps=tuple(steps))


def _choice(state: st.LiMuState, effect: PalaceSteps) -> tuple[int, ...]:
    listed = {printed.track_called(state, name) for name in effect.tracks}
    return tuple(track for track in ANY_TRACK if track in listed) or ANY_TRACK


def tasks_of(state: st.LiMuState, card: Card) -> tuple[st.Task, ...]:
    """What a card's steps bring, in order."""
    tasks: list[st.Task] = []
    for effect in effects(card):
        if isinstance(effect, PalaceSteps):
            tasks += advances(state, effect.steps, _choice(state, effect))
        elif state.light and isinstance(effect, GainPrestige | TakeJade):
            tasks.append(ReadOut(effect))
        else:
            tasks.append(effect)
    return tuple(tasks)
