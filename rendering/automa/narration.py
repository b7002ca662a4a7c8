"""Events in words: what to do now, what was done, and why. Authors' texts are always escaped."""

from collections.abc import Iterator, Sequence
from itertools import count

from games.automa import events as ev
from games.automa.view import About, AutomaView
from games.core.tracked import Corrected
from rendering.core.corrections import corrected
from rendering.core.words import capital, counted, escape, small

_MARKS = {
    "rule": "By its author's word, these are the published rules.",
    "reported": "**Reported**: not checked against the rulebook.",
    "house": "**House**: not a publisher's automa.",
}


def level_name(level: str) -> str:
    """A level as a heading has it: "Level 3", or "Hard"."""
    return f"Level {level}" if level.isdigit() else capital(level)


def title(view: AutomaView) -> str:
    """The automa's name and its level, escaped."""
    return escape(" · ".join(filter(None, (view.about.name, level_name(view.level)))))


def round_of(view: AutomaView, number: int) -> str:
    """Such as "Round 2 of 6", or "Round 2" where there is no last round."""
    return f"Round {number}" + f" of {view.rounds}" * bool(view.rounds)


def face_title(face: ev.Face) -> str:
    """What a side of a card is called, in plain text."""
    name = face.name
    if face.back:
        name = f"the back of {name}" if name else "a card's back"
    return f"{face.role}: {name}" if face.role else capital(name)


def face_fields(face: ev.Face) -> list[str]:
    """A card's fields, in plain text."""
    return [label if value == "yes" else f"{label}: {value}" for label, value in face.fields]


def face_line(face: ev.Face) -> str:
    """A card and its fields, on one line."""
    return " · ".join([f"**{escape(face_title(face))}**", *map(escape, face_fields(face))])


def provenance(about: About) -> str:
    """Where a definition comes from and what it leaves out, in small print."""
    source = f"Source: {escape(about.source)}" * bool(about.source)
    mark = " ".join(filter(None, (_MARKS.get(about.status or ""), source)))
    left_out = f"Left out: {escape(about.leaves_out)}" * bool(about.leaves_out)
    return small("\n".join(filter(None, (escape(about.about), mark, left_out))))


def first_of(text: str) -> str:
    """The words above such choices, in plain text."""
    return text or "It does the first of these that it can:"


def said(event: ev.Said) -> str:
    """An instruction and its choices, as one line of plain text."""
    return f"{first_of(event.text)} {'; '.join(event.choices)}".strip()


def _points(event: ev.Scored) -> str:
    verb = "scores" if event.points > 0 else "loses"
    return f"{verb} {counted(abs(event.points), 'point')} ({escape(event.label)})"


def _note(event: ev.Event) -> str:
    """What the bot did by itself, which the player needn't copy."""
    match event:
        case ev.Rolled(label, faces):
            return f"{escape(label or 'Roll')}: {escape(' + '.join(faces))}, at random."
        case ev.Changed(label, before, after, reason):
            return f"{escape(label)}: {escape(before)} → {escape(after)}. {escape(reason)}".strip()
        case ev.Shuffled(pile, cards):
            return f"The bot shuffled its {escape(pile.lower())}: {counted(cards, 'card')}."
        case ev.Answered(question, answer, remembered):
            kept = " The bot will remember that." * remembered
            return f"{escape(question or 'Its choice:')} **{escape(capital(answer))}**.{kept}"
        case ev.Passed(reason) | ev.PlayEnded(reason):
            return escape(reason)
    return ""


def _line(event: ev.Event, view: AutomaView) -> str:
    opponent = escape(capital(view.about.opponent))
    match event:
        case ev.SetUp():
            return f"## {title(view)}\n{provenance(view.about)}".strip()
        case ev.TurnBegan(turn, number):
            return f"### {opponent}'s turn {turn}" + f" · round {number}" * bool(number)
        case ev.Pressed(label):
            return f"**{escape(label.removesuffix('…'))}**"
        case ev.Shown(face):
            return face_line(face)
        case ev.Scored():
            return f"{opponent} {_points(event)}."
        case ev.Passed():
            return f"**{opponent} passes.**"
        case ev.RoundBegan(number):
            return f"**{round_of(view, number)}**"
        case ev.RoundEnded(number):
            return f"**End of round {number}**"
        case ev.PlayEnded():
            return "### Final scoring"
        case ev.Failed(_, _, where, what, cure):
            fault = small(escape(f"For its author, at {where}: {what} {cure}"))
            return f"⚠️ The bot had to skip a step of this automa. Settle it at your table.\n{fault}"
        case Corrected():
            return corrected(event)
    return ""


def told(news: Sequence[ev.Event]) -> Iterator[ev.Event]:
    """Without what only Why? tells, and without a round's end that has nothing in it."""
    events = [event for event in news if not isinstance(event, ev.Moved | ev.Decided)]
    for event, after in zip(events, [*events[1:], None], strict=False):
        if not (isinstance(event, ev.RoundEnded) and isinstance(after, ev.RoundBegan)):
            yield event


def instructions(view: AutomaView, news: Sequence[ev.Event]) -> str:
    """The news as the player acts on it. Several instructions are numbered."""
    numbers, lines = count(1), []
    several = sum(isinstance(event, ev.Said) for event in news) > 1
    for event in told(news):
        if isinstance(event, ev.Said):
            text = escape(first_of(event.text) if event.choices else event.text)
            lines += [
                f"**{next(numbers)}.** {text}" if several else text,
                *(f"- {escape(c)}" for c in event.choices),
            ]
            lines.append(small(escape(event.reason)))
        else:
            lines += [_line(event, view), small(_note(event))]
    return "\n".join(filter(None, lines))


def history(view: AutomaView, news: Sequence[ev.Event]) -> list[str]:
    """One move, briefly. The first line names it."""
    lines = []
    for event in told(news):
        match event:
            case ev.SetUp():
                lines.append(f"A game of {escape(view.about.name)} was set up.")
            case ev.Said():
                lines.append(escape(said(event)))
            case ev.Finished():
                lines.append("You gave the result.")
            case _:
                text = _line(event, view).removeprefix("### ") or _note(event)
                lines.append(text.replace("**", ""))
    return [line for line in lines if line] or ["The round ended."]


def reasons(view: AutomaView, news: Sequence[ev.Event]) -> list[str]:
    """Each test that the definition made, with the values that it read, and what came of it."""
    lines = []
    for event in news:
        match event:
            case ev.Decided(condition, held, facts, reason):
                values = ", ".join(f"{name} is {value}" for name, value in facts)
                verdict = "**Yes**" if held else "**No**"
                lines.append(
                    f"- {escape(condition)}? {verdict}{f': {escape(values)}' * bool(values)}."
                )
                lines.append(small(escape(reason)))
            case ev.Moved(pile, cards):
                lines.append(f"- {capital(counted(cards, 'card'))} went to: {escape(pile)}.")
            case ev.Said(text, reason):
                lines.append(f"- {escape(first_of(text))}\n{small(escape(reason))}".strip())
            case ev.Shown(face):
                lines.append(f"- The bot turned up {escape(face_title(face))}.")
            case ev.TurnBegan() | ev.RoundBegan():
                lines.append(_line(event, view))
            case ev.SetUp() | ev.PlayEnded() | ev.Finished():
                pass
            case _:
                lines.append(f"- {_line(event, view) or _note(event)}")
    return [line for line in (*lines, provenance(view.about)) if line]
