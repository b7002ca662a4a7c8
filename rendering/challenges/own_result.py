"""An entrant's private page, where they complete, confirm and follow their result."""

from collections.abc import Sequence

from games.core.design import MARGIN, OPPONENT, SCORE, Condition
from rendering.challenges import notices, words
from rendering.challenges.views import ChallengeView, Placing
from rendering.core.fields import number_field
from rendering.core.screen import Block, Button, Call, Field, Form, Row, Screen
from rendering.core.words import capital, clipped, escape, small

_STATES = {
    "unconfirmed": "It doesn't stand until you confirm it.",
    "missed": "It misses a condition, so it has no place.",
    "out": "The game was lost before it could be scored, so it has no place.",
    "conceded": "You conceded, so it has no place.",
    "unranked": "You went on unranked.",
}


def _state(view: ChallengeView, own: Placing) -> str:
    if own.place:
        return f"It stands, in {words.place(own.place, own.shared)} place."
    if own.exclusion == "struck":
        return f"A host struck it: {escape(own.struck or '')}"
    if view.closed and own.exclusion == "unconfirmed":
        return "The challenge closed before you confirmed it. A host can still let it stand."
    return _STATES[own.exclusion or ""]


def _tick(view: ChallengeView, own: Placing, index: int, each: Condition) -> Button:
    met = each.is_met(own.values)
    label = f"{'Untick' if met else 'Tick'}: {clipped(each.text, 60)}"
    return Button(label, Call("challenge-tick", f"{view.id}:{index}:{int(not met)}"))


def page(view: ChallengeView, own: Placing, typed: Sequence[str], match_id: int | None) -> Screen:
    """`typed` are the numbers that rest on the player's word."""
    design, number = view.design, str(view.id)
    names = []
    if view.deal:
        names = [SCORE, *[OPPONENT] * (OPPONENT in typed), *[MARGIN] * view.deal.has_margin]
    lines = [f"### Your result: {view.title}", _state(view, own)]
    scored = own.exclusion not in ("out", "conceded", "unranked")
    for name in dict.fromkeys(names + [each.name for each in design.measures]) if scored else ():
        value = words.number(name, own.values[name]) if name in own.values else "not given yet"
        lines.append(f"- {capital(escape(name))}: **{value}**")
    for each in design.conditions if scored else ():
        unmet = "❌" if each.bounds else "⬜"  # an empty box invites a tick
        lines.append(f"- {'✅' if each.is_met(own.values) else unmet} {words.condition(each)}")
    if design.proof and scored:
        lines.append(f"- Photograph: **{'sent' if own.has_proof else 'still needed'}**")
    lines += [small(f"Amended: {words.change(c, design, secret=False)}") for c in own.changes]
    blocks: list[Block] = ["\n".join(lines)]
    buttons = [notices.leaderboard(view.id)]
    if own.exclusion == "unconfirmed" and not view.closed:
        blocks.append(Row([_tick(view, own, *each) for each in enumerate(design.ticked)]))
        buttons = [Button("Confirm", Call("challenge-confirm", f"{number}:seen"), "success")]
        if typed or design.proof:
            label = "Numbers and photograph…" if design.proof else "Change my numbers…"
            buttons.append(Button(label, Call("challenge-report", number)))
    elif scored:
        buttons.append(Button("Ask for an amendment…", Call("challenge-ask", number)))
    if match_id:
        buttons.append(Button("My game", Call("status", str(match_id))))
    if match_id and not view.closed and own.exclusion != "unconfirmed":
        buttons.append(Button("Practise", Call("challenge-practise", number)))
        blocks.append(small("Playing again is unranked practice."))
    return Screen([*blocks, Row(buttons)], notices.ACCENT)


def form(view: ChallengeView, own: Placing | None, typed: Sequence[str]) -> Form:
    """For the numbers that rest on the player's word, and for the proof."""
    values = own.values if own else {}
    fields = [number_field(name, capital(name), values.get(name, "")) for name in typed]
    if view.design.proof:
        hint, needed = "Nobody sees it until the close", not (own and own.has_proof)
        fields.append(Field("proof.", "A photograph of your table", "", hint, needed, files=1))
    return Form(
        f"Your result in challenge {view.id}", Call("challenge-reported", str(view.id)), fields
    )


def doubt(view: ChallengeView, own: Placing, names: Sequence[str], mark: str) -> Screen:
    """Asks again about numbers that are far outside the usual range."""
    told = " and your ".join(f"{escape(n)} of **{words.number(n, own.values[n])}**" for n in names)
    buttons = [
        Button("No, change it…", Call("challenge-report", str(view.id)), "primary"),
        Button("Yes, it is right", Call("challenge-confirm", f"{view.id}:{mark}")),
    ]
    verb = "is" if len(names) == 1 else "are"
    return Screen([f"Your {told} {verb} far outside the usual range. Is it right?", Row(buttons)])
