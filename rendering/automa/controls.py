"""The buttons and forms under an automa's messages."""

from games.automa.moves import Answer, EndGame, EndRound, Finish, Press, TakeTurn
from games.automa.state import Question
from games.automa.view import AutomaView
from rendering.automa.narration import first_of
from rendering.core.corrections import CORRECT
from rendering.core.fields import number_field
from rendering.core.screen import Block, Button, Form, Menu, Open, Option, Row
from rendering.core.words import capital, clipped, escape, numbered, small

MORE = Button("More…", Open("more"))
END_GAME = Button("End the game", EndGame())
_MOST_BUTTONS, _MOST_OPTIONS = 11, 25


def question_blocks(question: Question) -> list[Block]:
    """The question, and its answers as buttons, a list or a form, by how many there are."""
    answers, lines = question.answers, [f"**{escape(question.text)}**"]
    labels = [capital(question.shown(value)) for value in answers[:_MOST_OPTIONS]]
    if question.ordered:
        lines = [
            escape(first_of(question.text)),
            numbered(map(escape, labels)),
            "**Which did it do?**",
        ]
        labels = [clipped(f"{number}. {label}", 28) for number, label in enumerate(labels, 1)]
    if question.fact:
        lines.append(
            small("Read it from your card. The bot asks once, and remembers for next time.")
        )
    text = "\n".join(line for line in lines if line != "****") or "**Which is it?**"
    pairs = [(label, Answer(value)) for label, value in zip(labels, answers, strict=False)]
    if len(answers) <= _MOST_BUTTONS:
        return [text, Row([Button(*pair, "primary") for pair in pairs])]
    if len(answers) <= _MOST_OPTIONS:
        return [text, Menu("Choose…", [Option(*pair) for pair in pairs])]
    return [text, Row([Button("Enter the number…", Open("answer"), "primary")])]


def answer_form(question: Question) -> Form:
    """For a number with too many possible values to list."""
    label = f"A number from {question.low} to {question.high}"
    return Form("From your table", Answer, [number_field("value", label, hint=question.text)])


def turn_blocks(view: AutomaView) -> list[Block]:
    """Between the automa's turns. The first button is the usual tap."""
    buttons = []
    if not view.passed:
        buttons.append(Button(f"{capital(view.about.opponent)}'s turn", TakeTurn(), "primary"))
    if view.can_end_round:
        label = "End the last round" if view.round == view.rounds else "End the round"
        buttons.append(Button(label, EndRound(), "primary" if view.passed else "secondary"))
    if len(view.buttons) <= 8:
        return [Row(buttons), Row([Button(label, Press(place)) for place, label in view.buttons])]
    return [Row(buttons), Menu("Report…", [Option(text, Press(n)) for n, text in view.buttons])]


def result_blocks(view: AutomaView) -> list[Block]:
    """After final scoring."""
    if view.scoring == "your score":
        buttons = [Button("Won…", Open("finish.1"), "success"), Button("Lost…", Open("finish.0"))]
        return ["**Did you win?**", Row(buttons)]
    label = "Enter your score…" if view.scoring == "points" else "Enter the scores…"
    return [Row([Button(label, Open("finish"), "primary")])]


def result_form(view: AutomaView, won: str) -> Form:
    """Asks for the scores that the bot doesn't have. `won` is "1", "0" or empty."""
    fields = [number_field("your_score", "Your final score", required=not won)]
    if view.scoring == "both scores":
        fields.append(number_field("automa_score", f"{capital(view.about.opponent)}'s score"))
    return Form("The result", Finish, fields, given=(int(won == "1"),) if won else ())


def more_buttons(view: AutomaView, *, correctable: bool) -> Row:
    """What is needed less often."""
    buttons = [CORRECT] * correctable + [Button("Score", Open("score"))] * bool(view.score)
    return Row(buttons + [END_GAME] * (view.stage != "scoring"))
