"""What the player may see, and do next."""

from games.automa import fixes
from games.automa.definition import ANY_NUMBER, Scoring, Status
from games.automa.program import BOX, DECK, DISCARDS, DRAWN
from games.automa.state import AutomaState, Public
from games.automa.table import AutomaTable, written
from games.automa.values import key_of, label_of
from games.core.game import Value, public


class About(Value, frozen=True):
    """What a definition says of itself."""

    name: str
    opponent: str
    about: str
    status: Status | None
    source: str
    leaves_out: str


class PileView(Value, frozen=True):
    """A pile's size, and its cards if they are face up."""

    label: str
    size: int
    names: tuple[str, ...] = ()
    is_row: bool = False


class AutomaView(Public, frozen=True):
    """Everything but the order of the face-down piles."""

    about: About
    options: tuple[tuple[str, str], ...]
    counters: tuple[tuple[str, str], ...]
    piles: tuple[PileView, ...]
    buttons: tuple[tuple[int, str], ...]  # those that can be pressed, with their places
    can_end_round: bool
    scoring: Scoring


def can_end_round(state: AutomaState) -> bool:
    """Where the definition counts the automa's turns, it must have had them all."""
    return bool(state.round) and (state.passed or state.pack.turns in (None, ANY_NUMBER))


def offered_buttons(table: AutomaTable) -> dict[int, str]:
    """The labels of the definition's own buttons whose conditions hold, by their places."""
    formulas = table.program.formulas
    return {
        place: label
        for place, label in enumerate(table.program.buttons)
        if (when := formulas.get(("buttons", label, "when"))) is None or table.holds(when)
    }


def view_of(state: AutomaState) -> AutomaView:
    """The same for the player and for anybody watching."""
    table, pack = AutomaTable(state), state.pack
    program = table.program
    piles = []
    for pile in program.piles:
        cards, is_row = state.deck.pile(pile), pile in program.rows
        names = [program.cards[card].own("name") for card in cards if is_row or pile == DISCARDS]
        if pile not in (DRAWN, BOX) and (cards or (pile == DECK and not program.rows)):
            piles.append(PileView(label_of(pile), len(cards), tuple(names), is_row))
    chosen = (key for key in map(key_of, pack.options) if key in state.values)
    return AutomaView(
        About(pack.name, pack.opponent, pack.about, pack.status, pack.source, pack.leaves_out),
        tuple((label_of(key), written(program, state.values[key]) or "none") for key in chosen),
        tuple((each.label, each.shown) for each in fixes.counters_of(state)),
        tuple(piles),
        tuple(offered_buttons(table).items()),
        can_end_round(state),
        program.scoring,
        **public(state, Public),
    )
