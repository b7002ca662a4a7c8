"""Reading steps: one to a line, a verb first, with what belongs to it indented underneath."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from games.automa import limits
from games.automa.formula import QUOTATION, Formula, Template, read_formula, read_template
from games.automa.values import Mistake, did_you_mean, key_of, quoted, read_cell

_ENDINGS = {
    **{word: word for word in ("turn", "round", "game")},
    "game_you_win": "win",
    "game_you_lose": "lose",
}
_SPELLINGS = {"otherwise": "else", "subtract": "take", "deal": "draw"}
_AMOUNTS = {"": "1", "a": "1", "one": "1", "the top": "1", "two": "2", "three": "3", "four": "4"}
_OTHER_VERBS = {
    "elif": "Write else if.",
    "remove": "Write it like this: move card to box",
    **dict.fromkeys(("gain", "get"), "Write it like this: add 2 to gold"),
    **dict.fromkeys(("lose", "pay", "spend"), "Write it like this: take 2 from gold"),
}


@dataclass(frozen=True, slots=True)
class Step:
    """One line. The body of an `if` is its branches, and that of `ask` or `try` its answers."""

    verb: str
    line: int = 0  # in its own text, from 1
    text: Template = ()
    values: tuple[Formula, ...] = ()  # for a branch or an answer: the conditions on it
    name: str = ""  # that it gives a value to
    piles: tuple[str, ...] = ()  # those that it takes from, and last the one that it adds to
    manner: str = ""  # "unseen", "back", "bottom", "until"
    reason: str = ""  # the comment after it
    body: tuple["Step", ...] = ()

    def walk(self) -> Iterator["Step"]:
        """This step, and every one under it."""
        yield self
        for step in self.body:
            yield from step.walk()


class Steps(NamedTuple):
    """What could be read of a text, and the mistakes in the rest, each with its line."""

    steps: tuple[Step, ...]
    mistakes: tuple[tuple[int, Mistake], ...]


@dataclass
class _Line:
    number: int
    indent: int
    text: str
    reason: str = ""
    under: list["_Line"] = field(default_factory=list)

    @property
    def words(self) -> tuple[str, str]:
        """The verb, and the rest."""
        verb = re.match(r"\w*", self.text)
        assert verb
        word = verb[0].casefold()
        return _SPELLINGS.get(word, word), self.text[verb.end() :].strip()


def _cut(text: str, word: str, *, last: bool = False) -> tuple[str, str | None]:
    """The text before and after a word or a sign that is outside quotes and braces."""
    masked = re.sub(rf"{QUOTATION}|\{{[^{{}}]*\}}", lambda found: "_" * len(found[0]), text)
    found = list(re.finditer(rf"(?i)\b{word}\b" if word.isalpha() else re.escape(word), masked))
    if not found:
        return text, None
    place = found[-1 if last else 0]
    return text[: place.start()].strip(), text[place.end() :].strip()


def _both(text: str, word: str, example: str, *, last: bool = False) -> tuple[str, str]:
    before, after = _cut(text, word, last=last)
    if not before or not after:
        raise Mistake("Part of this step is missing.", f"Write it like this: {example}")
    return before, after


def _name(text: str) -> str:
    word = text.casefold().removeprefix("the ")
    if not re.fullmatch(rf"[^\W\d_]\w{{0,{limits.NAME - 1}}}", word):
        raise Mistake(f"{quoted(text)} isn't a name.", "A name is one word, such as spare_cards.")
    return word


def _named(text: str, default: str) -> tuple[str, str]:
    """The text without its ending "as NAME", and that name."""
    found = re.search(r"(?i)(?:^| )as (\w+)$", text)
    return (text[: found.start()], _name(found[1])) if found else (text, default)


def _amount(text: str) -> Formula:
    """A number of cards: "2", "a card", "level + 1 cards", or nothing for one."""
    words = re.sub(r"(?i)(?:^| )cards?$", "", text)
    return read_formula(_AMOUNTS.get(words.casefold(), words))


def _draw(rest: str) -> Step:
    given = {"from": "deck", "to": "drawn", "as": "card", "unseen": ""}
    while found := re.search(r"(?i)(?:^| )(?:(from|to|as) (?:the )?(\w+)|unseen)$", rest):
        given[(found[1] or "unseen").casefold()] = _name(found[2] or "unseen")
        rest = rest[: found.start()]
    piles, amount = (given["from"], given["to"]), _amount(rest)
    draw = Step("draw", name=given["as"], piles=piles, manner=given["unseen"])
    return draw if amount.value == 1 else Step("repeat", values=(amount,), body=(draw,))


def _move(rest: str) -> Step:
    what, where = _both(rest, "to", "move card to box", last=True)
    end, pile = _cut(where, "of")
    ends = {"top": "top", "front": "top", "bottom": "bottom", "end": "bottom"}
    manner = ends.get(_name(end), "") if pile else ""
    target = _name(pile if pile and manner else where)
    amount, source = _cut(what, "from")
    if source is not None:
        values = (read_formula(re.sub(r"(?i)^the ", "", source)), _amount(amount))
        return Step("move", values=values, piles=(target,), manner=manner)
    what = re.sub(r"(?i)^the ", "", what)
    if numbered := re.fullmatch(r"(?i)cards? ([0-9].*)", what):
        numbers = re.sub(r"(?i),? and ", ", ", numbered[1]).replace("-", " to ")
        what = f"cards where it.number in ({numbers})"
    return Step("move", values=(read_formula(what),), piles=(target,), manner=manner)


def _discard(rest: str) -> Step:
    """Both "discard 2" and "discard the top card" draw unseen, so they refill an empty deck."""
    if re.fullmatch(r"(?i)(a|the top|[0-9]+)( cards?)?", rest):
        return _draw(f"{rest} to discards as discarded unseen")
    return _move(f"{rest or 'card'} to discards")


def _shuffle(rest: str) -> Step:
    piles = re.split(r"(?i), and |, ?| and | into ", rest or "deck")
    if len(piles) > 1 and _cut(rest, "into")[1] is None:
        raise Mistake("It doesn't say where the cards go.", "Add this to its end: into deck")
    return Step("shuffle", piles=tuple(dict.fromkeys(map(_name, piles[::-1])))[::-1])


def _roll(rest: str) -> Step:
    faces, name = _named(rest, "roll")
    faces = "d6" if faces.casefold() in ("", "a die", "the die") else faces
    if dice := re.fullmatch(r"(?i)(?:a )?([1-9]?)d([1-9][0-9]{0,2})", faces):
        return Step(
            "roll", values=(read_formula(f"1 to {dice[2]}"),) * int(dice[1] or 1), name=name
        )
    if re.fullmatch(r"(?i)[0-9]+( dice)?|[0-9]*d[0-9]+.*", faces):
        cure = "Write roll d6 or roll 2d6, and do any sums in the next step: add roll + 1 to gold"
        raise Mistake(f"The bot can't roll {quoted(faces)}.", cure)
    return Step("roll", values=(read_formula(faces),), name=name)


def _set(rest: str) -> Step:
    sign = "=" if re.match(r"\w+ ?=", rest) else "to"
    name, value = _both(rest, sign, "set gold to 3")
    return Step("set", values=(read_formula(value),), name=_name(name))


def _add(rest: str) -> Step:
    value, name = _both(rest, "to", "add 2 to gold", last=True)
    if _name(name) == "points":
        return _score(value)
    return Step("add", values=(read_formula(value),), name=_name(name))


def _take(rest: str) -> Step:
    value, name = _both(rest, "from", "take 2 from gold", last=True)
    if _name(name) == "points":
        return _score(f"-({value})")
    return Step("take", values=(read_formula(value),), name=_name(name))


def _score(rest: str) -> Step:
    value, label = _cut(rest, "for")
    points = read_formula(re.sub(r"(?i)(?<=[\w)\]]) (points?|vp)$", "", value))
    return Step("score", text=read_template(label or "During play"), values=(points,))


def _say(rest: str) -> Step:
    text = rest.removeprefix(":").strip()
    return Step("say", text=read_template(text[1:-1] if re.fullmatch(QUOTATION, text) else text))


def _show(rest: str) -> Step:
    back = re.match(r"(?i)(?:the )?back of ", rest)
    cards = read_formula(rest[back.end() :] if back else rest or "card")
    return Step("show", values=(cards,), manner="back" if back else "")


def _end(rest: str) -> Step:
    ending = _ENDINGS.get(key_of(rest).removeprefix("the_"))
    if ending is None:
        cure = "Write end turn, end round, end game, or end game, you win (or you lose)."
        raise Mistake(f"The bot can't end {quoted(rest)}.", cure)
    return Step("end", manner=ending)


def answers_in(question: str, answers: str) -> list[str]:
    """The answers that are written out after a question: "red, blue or green", or "yes/no"."""
    if not answers and re.match(r"(?i)(how many|how much|which|what)\b", question):
        cure = "Put its answers after the question mark: How many? 0 to 9, or Which? red, blue"
        raise Mistake("Yes or no can't answer this question.", cure)
    *words, last = answers.split(",")
    if re.fullmatch(r"[\w ]+|\w+(/\w+)+", last) and not re.search(r"(?i) (where|if|to) ", last):
        return [word.strip() for word in (*words, *re.split(r"(?i) or |/", last))]
    return [word.strip() for word in (*words, last)]


def _test(text: str, cure: str = "After a question, write if answer: or if not answer:") -> Formula:
    formula = read_formula(text)
    if formula.kind == "value":
        raise Mistake(f"{quoted(text)} tests nothing, so it always comes out the same.", cure)
    return formula


def read_question(text: str) -> Step:
    """A question, and after its "?" what can be answered: nothing for yes or no."""
    question, mark, rest = text.rpartition("?")
    if not question.strip():
        raise Mistake("A question needs words and a question mark.", "Like this: How many? 0 to 9")
    answers, name = _named(rest.strip(), "answer")
    words = answers_in(question.strip(), answers)
    values: tuple[Formula, ...] = ()
    if len(words) > 1 and not re.search(r"""[(\["“]""", answers):
        plain = tuple(Formula("value", word, value=read_cell(word)) for word in words if word)
        values = (Formula("list", answers, plain),)
    elif answers:
        values = (read_formula(answers),)
    return Step("ask", text=read_template(question + mark), values=values, name=name)


def _alone(step: Step, *implied: str) -> Callable[[str], Step]:
    def read(rest: str) -> Step:
        if rest and rest.casefold() not in implied:
            raise Mistake(f"Nothing can follow this verb, but {quoted(rest)} does.", "Remove it.")
        return step

    return read


_SIMPLE: dict[str, Callable[[str], Step]] = {
    "draw": _draw,
    "show": _show,
    "say": _say,
    "move": _move,
    "discard": _discard,
    "shuffle": _shuffle,
    "reshuffle": _alone(Step("shuffle", piles=("drawn", "discards", "deck")), "deck", "the deck"),
    "roll": _roll,
    "set": _set,
    "add": _add,
    "take": _take,
    "score": _score,
    "ask": read_question,
    "do": lambda rest: Step("do", values=(read_formula(rest),)),
    "end": _end,
    "pass": _alone(Step("pass")),
    "stop": _alone(Step("stop")),
}
VERBS = (*_SIMPLE, "if", "else", "try", "repeat", "for")


def _loop(verb: str, head: str) -> Step:
    if verb == "for":
        name, row = _both(re.sub(r"(?i)^each ", "", head), "in", "for each card in row:")
        return Step("repeat", values=(read_formula(row),), name=_name(name), manner="each")
    word, _, condition = (head or "until no").partition(" ")
    if word.casefold() in ("until", "while"):
        return Step("repeat", values=(read_formula(condition),), manner=word.casefold())
    return Step("repeat", values=(read_formula(re.sub(r"(?i) times?$", "", head)),))


def _verb_meant(verb: str, rest: str) -> str:
    if re.match(r"[+-]?=", rest):
        return f"Write it like this: set {verb} to 3, or add 1 to {verb}"
    if not verb or verb.isdigit():
        return "Start the line with its verb, and no bullet or number."
    telling = "To tell the player something, put say before it."
    return _OTHER_VERBS.get(verb) or did_you_mean(verb, VERBS, telling)


class _Reader:
    def __init__(self) -> None:
        self.mistakes: list[tuple[int, Mistake]] = []

    def block(self, lines: Sequence[_Line], depth: int) -> tuple[Step, ...]:
        steps: list[Step] = []
        for line in lines:
            try:
                if depth > limits.DEPTH:
                    raise Mistake("This is nested too deeply.", "Give it a name under [steps].")
                if line.words[0] == "else":
                    steps[-1:] = [self._with_else(steps[-1:], line, depth)]
                else:
                    steps.append(_placed(self._step(line, depth), line))
            except Mistake as mistake:
                self.mistakes.append((line.number, mistake))
                if line.words[0] == "if":  # so that its else isn't reported too
                    steps.append(Step("if"))
        return tuple(steps)

    def _with_else(self, before: Sequence[Step], line: _Line, depth: int) -> Step:
        if not before or before[0].verb != "if" or not all(b.values for b in before[0].body):
            raise Mistake("This else has no if above it.", "Indent it exactly as its if.")
        head, body = self._opened(line, depth)
        if head and not re.match(r"(?i)if\b", head):
            raise Mistake(f"{quoted(head)} can't follow else.", "Write else: or else if …:")
        values = (_test(head[2:].strip()),) if head else ()
        branch = Step("branch", line.number, values=values, reason=line.reason, body=body)
        return replace(before[0], body=(*before[0].body, branch))

    def _opened(self, line: _Line, depth: int) -> tuple[str, tuple[Step, ...]]:
        """What stands between the verb and the colon, and the steps after the colon or below."""
        head, inline = _cut(line.words[1], ":")
        head = re.sub(r"(?i),? then$", "", head)
        if not inline and not line.under:
            raise Mistake("No steps belong to this line.", "Indent them under it.")
        return head, self.block([replace(line, text=inline)] if inline else line.under, depth + 1)

    def _step(self, line: _Line, depth: int) -> Step:
        verb, rest = line.words
        if verb == "if":
            head, body = self._opened(line, depth)
            branch = Step("branch", values=(_test(head),), reason=line.reason, body=body)
            return Step("if", body=(replace(branch, line=line.number),))
        if verb in ("repeat", "for"):
            head, body = self._opened(line, depth)
            return replace(_loop(verb, head), body=body)
        if verb == "try" or (verb == "ask" and line.under):
            answers = tuple(self._answers(line.under, (), depth + 1))
            if not 0 < len(answers) <= limits.ENTRIES:
                cure = "Indent one to a line under it."
                raise Mistake(f"It needs 1 to {limits.ENTRIES} choices.", cure)
            text = read_template(rest.strip(": "))
            return Step("try" if verb == "try" else "menu", text=text, body=answers)
        if verb not in _SIMPLE:
            what = f"{quoted(verb or line.text)} isn't a verb that the bot knows."
            raise Mistake(what, _verb_meant(verb, rest))
        if line.under:
            raise Mistake("The next line is indented under this one.", "Line the two up.")
        return _SIMPLE[verb](rest if verb == "say" else rest.removesuffix("."))

    def _answers(
        self, lines: Sequence[_Line], conditions: tuple[Formula, ...], depth: int
    ) -> Iterator[Step]:
        """Each is "Its words", "Its words: a step" or has steps below. An `if` may guard it."""
        for line in lines:
            try:
                head, inline = _cut(line.text, ":")
                under = [replace(line, text=inline)] if inline else line.under
                if depth > limits.DEPTH:
                    raise Mistake("This is nested too deeply.", "Join the conditions with and.")
                # "If it has a coin, build" is an answer's own words, so only a small "if" guards.
                if head.startswith("if ") and under:
                    guard = _test(head[3:], "Write the answer by itself, with no if: Yes:")
                    yield from self._answers(under, (*conditions, guard), depth + 1)
                    continue
                manner = "otherwise" if key_of(head) in ("otherwise", "else") else ""
                text, body = read_template(head), self.block(under, depth + 1)
                yield Step("answer", line.number, text, conditions, manner=manner, body=body)
            except Mistake as mistake:
                self.mistakes.append((line.number, mistake))


def _placed(step: Step, line: _Line) -> Step:
    body = tuple(each if each.line else _placed(each, line) for each in step.body)
    return replace(step, line=line.number, reason=line.reason, body=body)


@lru_cache(maxsize=256)
def read_steps(text: str) -> Steps:
    """The steps in a text. A line that starts with # is a comment, and so is what follows " # "."""
    reader, open_lines = _Reader(), [_Line(0, -1, "")]
    for number, written in enumerate(text.expandtabs(4).split("\n"), 1):
        words, _, reason = " ".join(written.split()).partition(" # ")
        if len(written.strip()) > limits.LINE:
            too_long = Mistake(f"A step has at most {limits.LINE} characters.", "Split it in two.")
            reader.mistakes.append((number, too_long))
        elif words and not words.startswith("#"):
            line = _Line(number, len(written) - len(written.lstrip()), words, reason)
            while open_lines[-1].indent >= line.indent:
                open_lines.pop()
            open_lines[-1].under.append(line)
            open_lines.append(line)
    return Steps(reader.block(open_lines[0].under, 0), tuple(reader.mistakes))
