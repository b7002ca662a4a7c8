"""Trial games, for the mistakes that only show in play."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from games.automa import events as ev
from games.automa.definition import Definition, Flaw
from games.automa.game import GAME
from games.automa.moves import EndGame
from games.automa.program import DISCARDS, Program, levels_of, program_of
from games.automa.script import LONGEST_GAME, RandomPlayer
from games.automa.state import AutomaOptions, AutomaState
from games.automa.values import CardRef, Mistake

GAMES_EACH = 3  # at every level, and more while some card hasn't been drawn
MOST_GAMES_EACH = 20
MOST_MOVES = 1_500  # in one game: half of what the store keeps
MOST_WORK = 3_000_000  # after which each level gets only its first game
_MOVE = 100  # the work of a move, beyond its steps


@dataclass
class Trial:
    """What some games showed. A flaw stops the definition being played, and a doubt doesn't."""

    games: int = 0
    flaws: dict[object, Flaw] = field(default_factory=dict)  # one for each step that failed
    doubts: list[Flaw] = field(default_factory=list)


class _Games:
    def __init__(self, program: Program) -> None:
        self.program, self.trial = program, Trial()
        self.work, self.ended_itself = 0, False
        self.undrawn = {card.own("name") for card in program.cards}

    def _watch(self, state: AutomaState, events: tuple[ev.Event, ...]) -> None:
        program = self.program
        for event in events:
            if isinstance(event, ev.Shown):
                self.undrawn.discard(event.face.name)
            elif isinstance(event, ev.Failed):
                level = f" at level {state.level}" * bool(state.level)
                when = f"on turn {state.turn}" if state.turn else "before the first turn"
                what = f"{event.what} This happened {when} of a trial game{level}."
                path = program.paths.get(event.script, (event.script,))
                flaw = Flaw(path, Mistake(what, event.cure), event.line)
                self.trial.flaws.setdefault((event.script, event.line), flaw)
        if self.undrawn:
            held = (each.index for each in state.values.values() if isinstance(each, CardRef))
            face_up = (card for pile in (DISCARDS, *program.rows) for card in state.deck.pile(pile))
            self.undrawn -= {program.cards[card].own("name") for card in (*held, *face_up)}

    def play(self, level: str | None, seed: int) -> None:
        self.trial.games += 1
        player = RandomPlayer(self.program, seed)
        state, events = GAME.setup(AutomaOptions(level), self.program.definition, seed)
        gave_up = False
        for moves in count():
            self._watch(state, events)
            if state.result or self.trial.flaws or moves == MOST_MOVES:
                break
            move = player.move(0, GAME.view(state, 0), events)
            gave_up |= isinstance(move, EndGame)
            state, events = GAME.apply(state, move)
        self.work += state.work + moves * (_MOVE + len(self.program.cards))
        self.ended_itself |= not gave_up
        if not state.result and not self.trial.flaws:
            self.trial.flaws["endless"] = _endless(state)


def _endless(state: AutomaState) -> Flaw:
    what = f"A trial game never ended: it was stopped after {MOST_MOVES:,} moves."
    if state.turn_in_round > LONGEST_GAME:
        return Flaw(("turns",), Mistake(what, "The automa never passes. Add a step: pass"))
    if state.turn < LONGEST_GAME:
        return Flaw(("turn",), Mistake(what, "Look for a question in a repeat that never stops."))
    return Flaw(("rounds",), Mistake(what, 'Give it fewer rounds, or write rounds = "any".'))


def _never_ends(program: Program) -> Iterator[Flaw]:
    what = f"The game never ends here: no trial game reached this step in {LONGEST_GAME} turns."
    for path, step in program.endings:
        yield Flaw(path, Mistake(what, "Look at the condition above it."), step.line)


def trial_of(definition: Definition) -> Trial:
    """Play a checked definition at every level. It can take seconds, and is always the same."""
    program = program_of(definition)
    games = _Games(program)
    trial = games.trial
    for seed in range(MOST_GAMES_EACH):
        for number, level in enumerate(levels_of(definition) or (None,)):
            if not trial.flaws and games.work < MOST_WORK * (1 if seed else 3):
                games.play(level, 100 * seed + number)
        if seed + 1 >= GAMES_EACH and not games.undrawn:
            break
    if trial.flaws:
        return trial
    if program.endings and not games.ended_itself:
        # Random answers may miss an ending that a real game would reach.
        asks = program.verbs & {"ask", "menu", "try"}
        if asks or program.buttons or program.questions:
            trial.doubts += _never_ends(program)
        else:
            trial.flaws |= dict(enumerate(_never_ends(program)))
    cards = {card.own("name"): card for card in program.cards if card.own("name") in games.undrawn}
    if cards:
        names = ", ".join(list(cards)[:8]) + f" and {len(cards) - 8} more" * (len(cards) > 8)
        what = f"No trial game ever drew or showed: {names}."
        cure = "If that isn't meant, look at the pile that they start in, and at what setup moves."
        trial.doubts.append(Flaw(("cards", next(iter(cards.values())).entry), Mistake(what, cure)))
    return trial
