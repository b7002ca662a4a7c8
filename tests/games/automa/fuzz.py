"""Damages the presets at random, and plays whatever passes the check.

    python -m tests.games.automa.fuzz --seconds 60 --seed 0

Nothing may raise but a Refusal, cards are conserved, and a snapshot loses nothing.
"""

import re
from collections import Counter
from contextlib import suppress
from random import Random
from time import process_time

import msgspec
import typer

from bot import catalogue
from games.automa.assembly import OwnAutoma
from games.automa.definition import Definition
from games.automa.formula import FUNCTIONS, RESERVED
from games.automa.game import GAME
from games.automa.moves import Answer, EndGame, EndRound, Finish, Press, TakeTurn
from games.automa.program import FACTS, PILES, RESULTS, levels_of, program_of
from games.automa.state import AutomaOptions, AutomaState
from games.automa.steps import VERBS
from games.core.errors import Refusal
from rendering.automa.presenter import PRESENTER
from rendering.core.presenter import Sight
from rendering.core.scene import Scene
from tests.games.automa import test_other_shapes as shapes

TEXTS = [path.read_text("utf-8") for path in catalogue.pack_files("automa").values()]
TEXTS += [shapes.SHRINKING_ROUNDS, shapes.TWO_SCHEMES, shapes.PAIRED_TILES, shapes.TWO_RIVALS]
NAMES = [*FACTS, *PILES, *RESULTS, "0", "1", "2", "-1", "300", "999999", "yes", "none", "empty"]
WORDS = [*NAMES, *VERBS, *FUNCTIONS, *sorted(RESERVED), *'()[]{}.,:?#"=<*/%²\0', "__class__", "’"]
VALUES = [0, -1, 10**30, True, "", " ", "1-999999", "9-1", "{", "{card}", [], [[]], {}, {"": ""}]


def formula(chance, names, depth=3):
    if depth == 0 or chance.random() < 0.3:
        return chance.choice(names)
    shape = chance.choice(
        [
            "({} + {})",
            "({} * {})",
            "({} / {})",
            "({} = {})",
            "({} < {})",
            "({} in {})",
            "({} to {})",
            "({} where {})",
            "({} or {})",
            "({}, {})",
            "({})[{}]",
            "({}).number",
            "not {}",
            "({} if {} else {})",
            *(f"{name}({{}})" for name in FUNCTIONS),
        ]
    )
    return shape.format(*(formula(chance, names, depth - 1) for _ in range(3)))


def _step(chance, names):
    shape = chance.choice(
        [
            "say {{{0}}}",
            "set {1} to {0}",
            "add {0} to {1}",
            "take {0} from {1}",
            "score {0}",
            "move {0} to {2}",
            "move {0} from {2} to deck",
            "show {0}",
            "show back of {0}",
            "ask Which? {0}",
            "roll {0} as {1}",
            "do {0}",
            "draw {0} from {2}",
            "reshuffle",
            "repeat {0} times: do turn",
            "for each {1} in {0}: draw",
            "repeat while {0}: draw",
            "if {0}: end round",
            "if {0}: end game",
            "if {0}: stop",
            "if {0}: pass",
            "do setup",
        ]
    )
    return shape.format(formula(chance, names), chance.choice(names), chance.choice(PILES))


def _damaged_text(chance):
    lines = chance.choice(TEXTS).split("\n")
    names = NAMES + re.findall(r"(?m)^(?:\w+(?= = [0-9{\[]))|(?<=set )\w+", "\n".join(lines)) * 2
    for _ in range(chance.randint(1, 3)):
        place, kind = chance.randrange(len(lines)), chance.randrange(8)
        if kind == 0:
            lines[place] = chance.choice(lines)
        elif kind < 3:
            words = re.split(r"(\W)", lines[place])
            words[chance.randrange(len(words))] = chance.choice(WORDS + names)
            lines[place] = "".join(words)
        else:
            opening = [n for n, line in enumerate(lines) if line.endswith('= """')]
            lines.insert(chance.choice(opening or [0]) + 1, _step(chance, names))
    return "\n".join(lines)


def _damaged_export(chance):
    """As somebody might edit an export's pack."""
    plain = msgspec.json.decode(msgspec.json.encode(OwnAutoma("", chance.choice(TEXTS)).definition))
    holder, key = plain, chance.choice(Definition.__struct_fields__)
    while isinstance(
        inner := holder.get(key) if isinstance(holder, dict) else holder[key], dict | list
    ):
        if not inner or chance.random() < 0.2:
            break
        own = ["name", "number", "copies", "pile", "steps", "text", "start", "choices", "min"]
        keys = range(len(inner)) if isinstance(inner, list) else [*inner, *own]
        holder, key = inner, chance.choice(keys)
    holder[key] = chance.choice([*VALUES, *WORDS[:20], ["a", 1], {"a": [1]}])
    with suppress(msgspec.ValidationError):
        definition = msgspec.convert(plain, Definition)
        return None if GAME.check_pack(definition) else definition


def _move(chance, state, view, script):
    tracked = list(GAME.tracked(state))
    if tracked and chance.random() < 0.1:
        value = chance.choice(tracked)
        return value.read(chance.choice(["+1", *value.range.suggestions(value.value)]))
    if chance.random() < 0.1:
        odd = [TakeTurn(), EndRound(), Answer(-1), Answer(1), Press(-1), Press(0), Finish(1, 2)]
        return chance.choice(odd * 3 + [EndGame()])
    return script.move(0, view, ())


def _present(view, events, tracked):
    sight = Sight(view, events, ["Ann"], list_tracked=tracked.copy)
    for block in PRESENTER.screen(sight).blocks:
        assert not isinstance(block, Scene) or (block.alt and block.size[1] < 4000)
    assert PRESENTER.history(sight)
    PRESENTER.why(sight), PRESENTER.table(sight), PRESENTER.summary(sight)
    list(GAME.offers(view, ["Ann"]))


def attempt(seed, moves=25):
    """One damaged definition. It returns whether it was played, and its slowest move's time."""
    chance = Random(seed)
    if seed % 4:
        own = OwnAutoma("", _damaged_text(chance))
        definition = None if own.problems() else own.definition
    else:
        definition = _damaged_export(chance)
    if definition is None:
        return False, 0.0
    options = AutomaOptions(chance.choice(levels_of(definition) or [None]), standard=seed % 3 == 0)
    (state, events), slowest = GAME.setup(options, definition, seed), 0.0
    script = GAME.script(options, definition, seed)
    for _ in range(moves):
        assert msgspec.json.decode(msgspec.json.encode(state), type=AutomaState) == state
        cards = sorted(card for pile in state.deck.piles.values() for card in pile)
        assert cards == list(range(len(program_of(definition).cards)))
        view = GAME.view(state, 0)
        _present(view, events, list(GAME.tracked(state)))
        GAME.remembered(state)
        if state.result:
            break
        with suppress(Refusal):
            move, began = _move(chance, state, view, script), process_time()
            state, events = GAME.apply(state, move)
            slowest = max(slowest, process_time() - began)
    return True, slowest


def main(seconds: float = 60, seed: int = 0):
    tally, slowest, end = Counter(), (0.0, 0), process_time() + seconds
    while process_time() < end:
        try:
            played, took = attempt(seed)
            tally["played" if played else "refused"] += 1
            slowest = max(slowest, (took, seed))
        except Exception as error:
            tally["crashed"] += 1
            print(f"seed {seed}: {error!r:.200}")
        seed += 1
    print(dict(tally), f"slowest move: {slowest[0] * 1000:.0f} ms, seed {slowest[1]}")
    raise typer.Exit(bool(tally["crashed"]))


if __name__ == "__main__":
    typer.run(main)
