"""Building a pack during play: what the player reports for a card is kept as its steps."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from games.core.errors import IllegalMove, require
from games.core.game import LearnedCard, Tagged
from games.tianxia.cards import MAX_STEPS, Card, PalaceSteps, card_problems, effects
from games.tianxia.li_mu import deck, moves, printed
from games.tianxia.li_mu.events import CardNamed
from games.tianxia.li_mu.pack import UNNAMED_TRACKS, track_names
from games.tianxia.li_mu.state import LI_MU, LiMuState, NamedCard, SoloTable

PACK_NAME = "My Li Mu cards"
# The player reports only what the bot keeps, so the steps must not pass for the whole card.
REST = "Carry out what the real card shows on the board"


def name_card(table: SoloTable, move: moves.NameCard) -> None:
    """Say which real card he has just taken. One that has steps is played."""
    state, card = table.state, move.card
    if state.last is None or state.last.card or state.light:
        raise IllegalMove("There is no card to name now.")
    for problem in card_problems([card]):
        raise IllegalMove(f"{problem.what} {problem.suggestion}")
    require(
        not (card.steps and state.tapped),
        f"“{card.name}” is known already, and you have just reported it. Nothing more is needed.",
    )
    for effect in effects(card):
        for name in effect.tracks if isinstance(effect, PalaceSteps) else ():
            known = printed.track_called(state, name) is not None
            require(known, f"No Palace track is called “{name}”. /pack edit changes the card.")
    card = deck.with_colours(state, card)
    table.set(last=replace(state.last, card=card), agenda=deck.tasks_of(state, card))
    table.emit(CardNamed(card, move.known))
    if not card.steps:
        _keep(table, card, move.new)


def note_report(table: SoloTable, move: Tagged) -> None:
    """Count a report towards the card that he has just taken, if a card can give that."""
    state = table.state
    if state.last is None or not state.needs_report or (state.old_rules and state.pack.cards):
        return
    match move:
        case moves.Palace(tracks, steps):
            names = track_names(state.pack) if state.pack.cards else UNNAMED_TRACKS
            step = f"palace {' or '.join(names[track - 1] for track in tracks) or 'any'} {steps}"
        case moves.Prestige(side, points) if side == LI_MU:
            step = f"prestige {points}"
        case moves.Jade() | moves.HePasses():
            step = "jade" if isinstance(move, moves.Jade) else "pass"
        case _:
            return
    if len(state.tapped) + 1 < MAX_STEPS and not any(card_problems([Card(steps=(step,))])):
        table.set(tapped=(*state.tapped, step))
        if state.last.card:
            _keep(table, state.last.card)


def learned(state: LiMuState) -> Iterator[LearnedCard]:
    """Table cards go to a pack of their own, and a dealt card's steps to the pack it is in."""
    pack = state.pack.name if state.pack.cards else PACK_NAME
    for each in state.named:
        fields = {**asdict(each.card), "steps": list(each.card.steps)}
        yield LearnedCard(pack, {key: value for key, value in fields.items() if value}, each.new)


def _keep(table: SoloTable, card: Card, new: bool = False) -> None:
    state = table.state
    earlier = deck.named(state, card)
    steps = (REST, *state.tapped) if state.tapped else ()
    kept = NamedCard(replace(card, steps=steps), new or (earlier is not None and earlier.new))
    table.set(named=(*(each for each in state.named if each is not earlier), kept))
