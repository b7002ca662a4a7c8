"""Reading formulas, such as `count(discards where colour = blue) >= 3`, and texts that hold them.

Python's parser works out the precedence, but sees none of the author's text: each name, number
and quotation is replaced by a placeholder. Only the shapes in `_Reader.formula` are taken back.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.automa import limits
from games.automa.values import CONSTANTS, Item, Mistake, did_you_mean, quoted, read_cell, span

FUNCTIONS = ("count", "sum", "min", "max", "first", "last", "abs")
QUOTATION = r""""[^"]*"|“[^“”]*”|(?<!\w)'[^']*'"""

_TOKEN = re.compile(rf"{QUOTATION}|[0-9]+|\w+|[<>!=]=|<>|\S")
_SIGNS = {"=": "==", "is": "==", "<>": "!=", "≠": "!=", "≥": ">=", "≤": "<=", "×": "*", "−": "-"}
_SIGNS |= {"–": "-", "to": "|", "where": "for _ in _ if"}
_KEPT = {"and", "or", "not", "in", "if", "else", "==", "!=", "<=", ">=", *"<>+-*/%()[].,"}
RESERVED = frozenset(word for word in (*_SIGNS, *_KEPT, *CONSTANTS, "empty") if word.isalpha())
_WIDTH = 16  # of each token as Python sees it, so that a column tells the token

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Mod: "%",
    ast.BitOr: "to",
    ast.Eq: "=",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.And: "and",
    ast.Or: "or",
}


@dataclass(frozen=True, slots=True)
class Formula:
    """An operator, a function, "value", "name", "field", "item", "list", "if" or "where"."""

    kind: str
    text: str  # as it was written
    parts: tuple["Formula", ...] = ()
    name: str = ""  # of a name or a field
    value: Item = None

    def walk(self) -> Iterator["Formula"]:
        """This formula, and every one inside it."""
        yield self
        for part in self.parts:
            yield from part.walk()


Template = tuple[str | Formula, ...]


def _unreadable(text: str) -> Mistake:
    return Mistake(
        f"{quoted(text)} can't be read as a formula.",
        "Look for a missing bracket or sign, a text that needs quotes, or two tests with no and.",
    )


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, list(_TOKEN.finditer(text))

    def python(self) -> str:
        words = [token[0].casefold() for token in self.tokens]
        code = []
        for word, before, after in zip(words, ["", *words], [*words[1:], ""], strict=False):
            if before == "." and word[0].isalpha():
                code.append("x")
            elif word == "is" and after in ("not", "in"):
                code.append("")
            elif (before, word) == ("is", "not") and after != "in":
                code.append("!=")
            elif word in _SIGNS or word in _KEPT:
                code.append(_SIGNS.get(word, word))
            elif len(word) > 1 or word.isalnum():
                code.append("x")
            else:
                raise _unreadable(self.text)
        return "(" + "".join(each.ljust(_WIDTH) for each in code) + ")"

    def _token(self, column: int | None) -> re.Match[str]:
        return self.tokens[max(0, min(((column or 0) - 1) // _WIDTH, len(self.tokens) - 1))]

    def _word(self, text: str) -> Formula:
        if text[0] in "\"“'":
            return Formula("value", text, value=read_cell(text[1:-1]))
        if text.isascii() and text.isdigit():
            if int(text) > limits.NUMBER:
                raise Mistake(f"{quoted(text)} is over {limits.NUMBER:,}.", "Use a smaller number.")
            return Formula("value", text, value=int(text))
        if text.casefold() == "empty":
            return Formula("list", text)
        if text.casefold() in CONSTANTS:
            return Formula("value", text, value=CONSTANTS[text.casefold()])
        return Formula("name", text, name=text.casefold())

    def formula(self, node: ast.expr, depth: int = 0) -> Formula:
        first, last = self._token(node.col_offset), self._token(node.end_col_offset)
        text = self.text[first.start() : last.end()]
        if depth > limits.DEPTH:
            raise Mistake("This formula has too many parts.", "Work some out first, with set.")

        def of(kind: str, *parts: ast.expr, name: str = "") -> Formula:
            return Formula(kind, text, tuple(self.formula(p, depth + 1) for p in parts), name)

        match node:
            case ast.Name():
                return self._word(text)
            case ast.Attribute(owner):
                return of("field", owner, name=last[0].casefold())
            case ast.Subscript(owner, key):
                return of("item", owner, key)
            case ast.Tuple(parts) | ast.List(parts):
                return of("list", *parts)
            case ast.UnaryOp(sign, part):
                return of({ast.Not: "not", ast.USub: "minus"}.get(type(sign), "sum"), part)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                is_range = span(text) and " " not in text  # nobody who writes 1-6 means -5
                return of("to" if is_range else _OPERATORS[type(sign)], left, right)
            case ast.BoolOp(word, parts):
                return of(_OPERATORS[type(word)], *parts)
            case ast.Compare(left, [test], [right]):
                compared = of(_OPERATORS[type(test)], left, right)
                ranges = {"=": "in", "!=": "not in"} if compared.parts[1].kind == "to" else {}
                return replace(compared, kind=ranges.get(compared.kind, compared.kind))
            case ast.IfExp(condition, then, otherwise):
                return of("if", condition, then, otherwise)
            case ast.GeneratorExp(cards, [ast.comprehension(ifs=[condition])]):
                return of("where", cards, condition)
            case ast.Call(ast.Name(), parts, []) if parts:
                return of(_function(first[0]), *parts)
        raise _unreadable(self.text)


def _function(word: str) -> str:
    if word.casefold() not in FUNCTIONS:
        cure = did_you_mean(word, FUNCTIONS, f"The functions are: {', '.join(FUNCTIONS)}.")
        raise Mistake(f"There is no function {quoted(word)}.", cure)
    return word.casefold()


def read_formula(text: str) -> Formula:
    """The formula that some text spells, or a Mistake."""
    if not text.strip():
        raise Mistake("A value is missing here.", "Give a number, a name or a formula.")
    if len(text) > limits.LINE:
        raise Mistake(f"A formula has at most {limits.LINE} characters.", "Split it, with set.")
    if fraction := re.search(r"\b[0-9]+\.[0-9]+", re.sub(QUOTATION, "", text)):
        raise Mistake(f"{quoted(fraction[0])} isn't a whole number.", "For a half, divide by 2.")
    reader = _Reader(text)
    try:
        tree = ast.parse(reader.python(), mode="eval")
    except (SyntaxError, MemoryError, RecursionError) as error:  # all three mean deep brackets too
        raise _unreadable(text) from error
    return reader.formula(tree.body)


def read_template(text: str) -> Template:
    """Text with formulas in braces: "Move {steps + 1} spaces."."""
    pieces = re.split(r"\{([^{}]*)\}", text)
    if any("{" in piece or "}" in piece for piece in pieces[::2]):
        raise Mistake("A brace has no partner.", "Write a formula as {gold}, or remove the brace.")
    return tuple(read_formula(p) if n % 2 else p for n, p in enumerate(pieces) if p or n % 2)
