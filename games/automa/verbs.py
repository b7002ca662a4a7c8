"""What each verb does. A verb returns the tasks that come next, or raises Ask or a Mistake."""

from collections.abc import Callable, Iterable, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from games.automa import events as ev
from games.automa import limits
from games.automa.counters import change, put, triggers
from games.automa.evaluator import cards_in
from games.automa.formula import Formula
from games.automa.program import DECK, DISCARDS, DRAWN
from games.automa.state import Loop, Phase, Question, Return, Run, Task
from games.automa.steps import Step
from games.automa.table import AutomaTable, written
from games.automa.values import (
    CardRef,
    Datum,
    Mistake,
    did_you_mean,
    item,
    items,
    key_of,
    kind_of,
    label_of,
    number,
)
from games.core.chance import below
from games.core.table import Ask

Tasks = Sequence[Task] | None
MOST_SHOWING = 12
NONE_OF_THESE = "None of these"


def _body(at: Run | Loop, *branch: int) -> Run:
    return Run(at.script, (*at.place, *branch, 0))


def _stream(table: AutomaTable, purpose: str) -> str:
    """Counted by round and script, so that one extra shuffle doesn't change all that follow."""
    uses = table.state.chances.get(purpose, 0)
    table.set(chances=table.state.chances | {purpose: uses + 1})
    return f"round {table.state.round} {purpose} {uses}"


def _place(table: AutomaTable, cards: Sequence[int], pile: str, end: str = "") -> None:
    """Put cards on top of a pile, or at the end of a row, unless told which end."""
    table.spend(len(table.program.cards) * (4 + len(cards)) // 40)
    top = end == "top" if end else pile != DRAWN and pile not in table.program.rows
    table.set(deck=table.state.deck.move(cards, pile, top=top))


def _face(table: AutomaTable, index: int, role: str = "", *, back: bool = False) -> ev.Face:
    """One side of a card. Fields whose names start with "back" are on its back."""
    program, card = table.program, table.program.cards[index]
    table.spend(2 * len(card.listed))
    side = [key for key in card.listed if (key.split("_")[0] == "back") == back]
    listed = [
        (label_of(key.removeprefix("back_")), written(program, card.fields[key])[: limits.LINE])
        for key in side
        if card.fields[key] is not None and card.fields[key] is not False
        if not {key, key.rpartition("_")[0]} & program.said_fields
    ]
    picture = card.own("back_picture" if back else "picture")
    # A player who reads the back from their own deck has to be told which card to look at.
    name = "" if back and (side or picture) else card.own("name")
    return ev.Face(name, role, tuple(listed[: limits.ENTRIES]), picture, back)


def _turn_up(table: AutomaTable, index: int, role: str, *, back: bool = False) -> None:
    face = _face(table, index, "" if role == "card" else label_of(role), back=back)
    table.emit(ev.Shown(face))
    table.set(showing=(*table.state.showing, face)[-MOST_SHOWING:])
    if not back:
        values = table.state.values
        table.set(values=values | {"card": CardRef(index)})  # for the formulas in its text
        for line in table.program.texts.get(table.program.cards[index].entry, ()):
            _tell(table, table.text(line))
        table.set(values=values)


def _tell(table: AutomaTable, text: str, reason: str = "") -> None:
    if text:
        table.emit(ev.Said(text, reason))
        if table.state.stage == "setup":
            table.set(set_up=(*table.state.set_up, text)[: limits.ENTRIES])


def _draw(table: AutomaTable, step: Step, at: Run) -> Tasks:
    source, target = step.piles
    if not (pile := table.state.deck.pile(source)):
        if source == DECK and not at.again:
            return Run("when_empty"), Return(), replace(at, again=True)
        cure = "Refill it in when_empty" if source == DECK else "Shuffle cards into it first"
        raise Mistake(f"The pile {source} has run dry.", f"{cure}, or test it: if {source}: …")
    _place(table, pile[:1], target, "" if target in (DECK, DISCARDS) else "bottom")
    put(table, step.name, CardRef(pile[0]))
    if step.manner == "unseen":
        table.emit(ev.Moved(label_of(target), 1))
    else:
        _turn_up(table, pile[0], step.name)
    return None


def _show(table: AutomaTable, step: Step, at: Run) -> None:
    (cards,) = step.values
    role = cards.name if cards.kind == "name" and cards.name != DRAWN else ""
    for card in cards_in(table.value(cards)):
        _turn_up(table, card.index, role, back=step.manner == "back")


def _move(table: AutomaTable, step: Step, at: Run) -> None:
    source, *amount = step.values
    cards = list(dict.fromkeys(card.index for card in cards_in(table.value(source))))
    if amount:
        if (wanted := max(0, number(table.value(amount[0])))) > len(cards):
            what = f"The pile {source.text} has run dry: {wanted} wanted, and {len(cards)} left."
            raise Mistake(what, "Test it first with if, or put more cards in it.")
        del cards[wanted:]
    if cards:
        _place(table, cards, step.piles[0], step.manner)
        table.emit(ev.Moved(label_of(step.piles[0]), len(cards)))


def _shuffle(table: AutomaTable, step: Step, at: Run) -> None:
    *others, pile = step.piles
    count = sum(len(table.state.deck.pile(each)) for each in step.piles)
    table.spend(count * (2 + len(table.program.cards) // 40))
    stream = _stream(table, f"{at.script} shuffle {pile}")
    table.set(deck=table.state.deck.shuffle(table.state.seed, stream, *others, into=pile))
    if table.state.stage != "setup":
        table.set(reshuffles=table.state.reshuffles + bool(pile == DECK and others))
        table.emit(ev.Shuffled(label_of(pile), count))


def _roll(table: AutomaTable, step: Step, at: Run) -> Tasks:
    rolled = []
    for die in step.values:
        if not (faces := items(table.value(die))):
            raise Mistake("This die has no faces.", "Write it like this: roll 1 to 6")
        stream = _stream(table, f"{at.script} roll {step.name}")
        rolled.append(item(faces[below(len(faces), table.state.seed, stream)]))
    shown = tuple(written(table.program, face) or "none" for face in rolled)
    table.emit(ev.Rolled("" if step.name == "roll" else label_of(step.name), shown))
    return put(table, step.name, rolled[0] if len(rolled) == 1 else sum(map(number, rolled)))


def _score(table: AutomaTable, step: Step, at: Run) -> Tasks:
    points, score = number(table.value(step.values[0])), table.state.score
    label = label_of(table.text(step.text)[: limits.NAME]) or "During play"
    if label not in score and len(score) >= limits.ENTRIES:
        raise Mistake(f"A score has at most {limits.ENTRIES} lines.", "Give some the same name.")
    if points:
        number(sum(score.values()) + points)
        table.set(score=score | {label: score.get(label, 0) + points})
        table.emit(ev.Scored(points, label))
    return triggers(table)


def _decide(table: AutomaTable, condition: Formula, reason: str = "") -> bool:
    table.seen.clear()
    held = bool(table.value(condition))
    facts = tuple(
        (text, written(table.program, value)[: 2 * limits.NAME] or "nothing")
        for text, value in table.seen.items()
        if isinstance(value, int | str | None) and text != condition.text
        if key_of(text) != key_of(str(value))  # a word without quotes is its own value
    )
    table.emit(ev.Decided(condition.text, held, facts[:4], reason))
    return held


def _applies(table: AutomaTable, branch: Step) -> bool:
    try:
        return all(_decide(table, condition, branch.reason) for condition in branch.values)
    except Mistake as mistake:
        mistake.line = branch.line
        raise


def _if(table: AutomaTable, step: Step, at: Run) -> Tasks:
    for index, branch in enumerate(step.body):
        if _applies(table, branch):
            return (_body(at, index),)
    return None


def _when(table: AutomaTable, step: Step, at: Run) -> Tasks:
    if at.script in table.state.fired or not table.value(step.values[0]):
        return None
    _decide(table, step.values[0])
    table.set(fired=(*table.state.fired, at.script))
    return _body(at), Return()


def _reply(table: AutomaTable, question: Question, *, pause: bool = False) -> int:
    """The player's answer. A question with only one isn't asked, unless it is a pause."""
    if not question.answers:
        raise Mistake("This question has no answers to choose from.", "Test for that with if.")
    if len(question.answers) == 1 and not pause:
        return question.answers[0]
    reply, table.reply = table.reply, None
    if reply is None or reply not in question.answers:
        raise Ask(question)
    return reply


def _ask(table: AutomaTable, step: Step, at: Run) -> Tasks:
    question, values = table.question(step)
    if step.manner == "option" and table.state.standard and question.answers:
        # Yes is the first answer to a plain question, but the standard game leaves extras out.
        reply = question.answers[0 if step.values else -1]
        table.emit(ev.Answered(question.text, question.shown(reply)))
    else:
        reply = _reply(table, question)
    return put(table, step.name, values[reply] if values else reply)


def _choose(table: AutomaTable, step: Step, at: Run) -> Tasks:
    """An `ask` with its answers under it, or a `try`, which is only asked if the answer matters."""
    possible = [(n, answer) for n, answer in enumerate(step.body) if _applies(table, answer)]
    if not possible:
        return None
    words = tuple(NONE_OF_THESE if a.manner else table.text(a.text) or "…" for _, a in possible)
    text, ordered = table.text(step.text), step.verb == "try"
    if ordered and len(words) > 1 and not any(answer.body for _, answer in possible):
        table.emit(ev.Said(text, step.reason, words))
        return None
    pause = not ordered and len(step.body) == 1
    reply = _reply(table, Question(text, words, ordered=ordered), pause=pause)
    if ordered and len(words) == 1 and not possible[0][1].manner:
        _tell(table, words[0], step.reason)
    return (_body(at, possible[reply][0]),)


def _call(table: AutomaTable, target: Datum) -> Iterable[Task]:
    program = table.program
    if isinstance(target, CardRef):
        script = f"card {program.cards[target.index].entry}"
        if script in program.scripts:
            yield from (Return(True, target), Run(script), Return(True, table.state.values["card"]))
    elif isinstance(target, str) and f"do {key_of(target)}" in program.scripts:
        yield from (Run(f"do {key_of(target)}"), Return())
    elif target is not None:
        cure = did_you_mean(str(target), program.definition.steps, "Add them under [steps].")
        raise Mistake(f"There are no steps called {kind_of(target)}.", cure)


def _do(table: AutomaTable, step: Step, at: Run) -> Tasks:
    if script := table.program.called(step.values[0]):
        return Run(script), Return()
    tasks = [task for each in items(table.value(step.values[0])) for task in _call(table, each)]
    table.spend(limits.STEP * len(tasks))
    return tasks


def _repeat(table: AutomaTable, step: Step, at: Run) -> Tasks:
    loop = Loop(at.script, at.place)
    match step.manner:
        case "each":
            return (replace(loop, items=tuple(map(item, items(table.value(step.values[0]))))),)
        case "until":
            return _body(at), loop
        case "while":
            return (loop,)
    return (replace(loop, left=number(table.value(step.values[0]))),)


def go_round(table: AutomaTable, step: Step, loop: Loop) -> Tasks:
    """The loop's body once more, and the loop after it, if that is due."""
    if step.manner in ("until", "while"):
        due = _decide(table, step.values[0], step.reason) == (step.manner == "while")
        return (_body(loop), loop) if due else None
    if loop.items:
        return (
            *put(table, step.name, loop.items[0]),
            _body(loop),
            replace(loop, items=loop.items[1:]),
        )
    return (_body(loop), replace(loop, left=loop.left - 1)) if loop.left > 0 else None


def _stop(table: AutomaTable, step: Step, at: Run) -> None:
    rest = tuple(dropwhile(lambda task: isinstance(task, Run), table.state.agenda))
    table.set(agenda=rest[1:] if rest and isinstance(rest[0], Loop) else rest)


def _drop_steps(table: AutomaTable) -> None:
    """Leave the steps that are under way, and go on with the game's flow."""
    table.set(agenda=tuple(dropwhile(lambda t: not isinstance(t, Phase), table.state.agenda)))


def _end(table: AutomaTable, step: Step, at: Run) -> None:
    _drop_steps(table)
    state = table.state
    if step.manner in ("win", "lose"):
        table.set(won=step.manner == "win")
    if step.manner == "turn" or state.stage == "scoring":
        return
    if step.manner != "round":
        table.emit(ev.PlayEnded(step.reason))
        table.set(agenda=(Phase("tidy"), Phase("end game")))
    elif state.stage == "play" and Phase("next round") not in state.agenda:
        table.set(agenda=(Phase("tidy"), Phase("end round")))


def _pass(table: AutomaTable, step: Step, at: Run) -> None:
    _drop_steps(table)
    table.set(passed=True)
    table.emit(ev.Passed(step.reason))


def _change(table: AutomaTable, step: Step, at: Run) -> Tasks:
    return change(table, step, table.value(step.values[0]))


VERBS: dict[str, Callable[[AutomaTable, Step, Run], Tasks]] = {
    "draw": _draw,
    "show": _show,
    "say": lambda table, step, at: _tell(table, table.text(step.text), step.reason),
    "move": _move,
    "shuffle": _shuffle,
    "roll": _roll,
    "set": _change,
    "add": _change,
    "take": _change,
    "score": _score,
    "if": _if,
    "when": _when,
    "ask": _ask,
    "menu": _choose,
    "try": _choose,
    "do": _do,
    "repeat": _repeat,
    "stop": _stop,
    "end": _end,
    "pass": _pass,
}
