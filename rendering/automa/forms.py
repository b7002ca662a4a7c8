"""The forms in which an owner makes an automa and describes it."""

from collections.abc import Mapping

from games.automa import editing, limits
from games.automa.definition import Definition
from games.core.cells import MAX_NAME
from games.core.errors import Refusal
from rendering.core.screen import Block, Button, Call, Field, File, Form, Row, Screen
from rendering.core.words import escape, small, unlinked

TITLES = {
    "steps": "Turn and setup",
    "settings": "Levels and rounds",
    "values": "Counters and tables",
    "text": "The whole text",
}
# Each form's fields, by their keys in the definition: a label and a hint.
FIELDS = {
    "steps": {
        "turn": ("The automa's turn", "A step to a line, such as: draw"),
        "setup": ("Setup", "Such as: if level = hard: move card 7 to box"),
        "round_start": ("At each round's start", "Such as: say The automa goes first."),
        "round_end": ("At each round's end", "Such as: reshuffle"),
        "end": ("Final scoring", "Such as: score gold / 2 for Gold"),
    },
    "settings": {
        "levels": ("Levels", "Such as: easy, normal, hard. Or: 1-5"),
        "rounds": ("Rounds", "A number, or: any"),
        "turns": ("Its turns in a round", "A number, or: until it passes"),
        "piles": ("More face-down piles", "Such as: reserve"),
        "opponent": ("What to call the automa", ""),
    },
    "values": {
        "counters": ("Counters", "One to a line, such as: gold = 2"),
        "tables": ("Tables", "Such as: bonus = { easy = 1, hard = 3 }"),
        "buttons": ("Buttons", 'Such as: "It gains gold" = "add 1 to gold"'),
        "fields": ("Questions about cards", 'Such as: cost = "What does it cost? 0 to 9"'),
    },
    "text": {"text": ("The definition, in TOML", "")},
}
_EXAMPLE_STEPS = (
    "Steps: draw · say Move {card.steps} spaces. · add 2 to gold · score 5 for Quests · "
    "roll d6 · ask How many? 0 to 9 · if gold > 3: … · try: … · move card to box · reshuffle · "
    "pass · end round"
)


def new_form(target: Call, copy_name: str | None) -> Form:
    """For the simplest automa. A preset's copy needs only a name and photographs."""
    name = Field("name", "Its name", copy_name or "", "Such as its game's", most=MAX_NAME)
    order = (
        "In the order of the preset's cards"
        if copy_name
        else "One card each, or many to a photograph"
    )
    fields = [
        name,
        Field("files", "Photographs of its cards", hint=order, required=False, files=10),
    ]
    if not copy_name:
        cards = "How many there are, or what each one says, a line each"
        rounds = "If it reshuffles each round: how many, or “any”. Empty: when the deck runs out"
        fields += [
            Field(
                "cards", "Or, without photographs", "", cards, False, long=True, most=limits.TEXT
            ),
            Field("each_turn", "Cards each turn", "1", required=False, most=2),
            Field("rounds", "Rounds", "", rounds, required=False, most=3),
        ]
    return Form("A new automa", target, fields)


def _shown(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value).strip()


def values(kind: str, text: str, document: Mapping[str, object]) -> dict[str, str]:
    """What a form's fields hold when it opens."""
    if kind == "text":
        return {"text": text}
    if kind == "values":
        return {heading: editing.section(text, heading) for heading in FIELDS[kind]}
    usual = {"turn": Definition().turn}
    return {key: _shown(document.get(key, usual.get(key, ""))) for key in FIELDS[kind]}


def edit_form(kind: str, target: Call, filled: Mapping[str, str]) -> Form:
    """One of `TITLES`."""
    if any(len(text) > limits.TEXT for text in filled.values()):
        raise Refusal("That is too long for a form. /pack export gives a file to edit and import.")
    long = kind != "settings"
    fields = [
        Field(key, label, filled[key], hint, False, long, most=limits.TEXT if long else 300)
        for key, (label, hint) in FIELDS[kind].items()
    ]
    return Form(TITLES[kind], target, fields)


def describing(name: str, text: str, pack_id: str, *, mine: bool) -> Screen:
    """A definition as it is written, with the forms that change it for its owner."""
    blocks: list[Block] = [f"## {escape(name)}"]
    if len(text) > 1500 or "`" in text or unlinked(text) != text:
        blocks.append(File("definition.toml", text.encode()))
    else:
        blocks.append(f"```toml\n{text}```" if text.strip() else "It draws one card each turn.")
    buttons = [Button(f"{t}…", Call("automa-form", f"{pack_id}:{k}")) for k, t in TITLES.items()]
    back = Button("Back", Call("pack", pack_id))
    return Screen([*blocks, small(escape(_EXAMPLE_STEPS)) * mine, Row([*buttons * mine, back])])
