"""A game against any automa, in chat."""

from collections.abc import Iterable, Sequence

from games.automa import events as ev
from games.automa.view import AutomaView, PileView
from games.core.score import ScoreLine, ScoreSheet, SideScore
from rendering.automa import controls, narration
from rendering.automa.picture import MOST_CARDS, TurnScene
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import UNDO, WHY, Block, Form, Row, Screen
from rendering.core.words import capital, counted, escape, small

AutomaSight = Sight[AutomaView, ev.Event]
ACCENT = 0x186E68


class AutomaPresenter(Presenter[AutomaView, ev.Event]):
    """It has no words for any one automa. They all come from the definition."""

    about = "The card-driven automa of any other game: a preset, or your own from `/automa new`."

    def screen(self, sight: AutomaSight) -> Screen:
        view, news = sight.view, sight.news
        blocks: list[Block] = [narration.instructions(view, news)]
        footer = [WHY] * any(isinstance(event, ev.TurnBegan | ev.Decided) for event in news)
        footer += [UNDO] * (not news or not isinstance(news[0], ev.SetUp) or _answered(news))
        if view.result:
            sheet = self.score_sheet(sight)
            blocks += score_blocks(sheet) if sheet else [f"## {_verdict(view)}"]
            return Screen([*blocks, Row(footer)], ACCENT)
        blocks += [*_cards(sight), small(_standing(view))]
        if view.question:
            blocks += controls.question_blocks(view.question)
        elif view.stage == "scoring":
            blocks += controls.result_blocks(view)
        else:
            blocks += controls.turn_blocks(view)
            footer += [controls.END_GAME] * (view.rounds is None and view.turn > 0)
        return Screen([*blocks, Row([*footer, controls.MORE])], ACCENT)

    def is_news(self, news: Sequence[ev.Event]) -> bool:
        """A turn is, and so are cards that a new round or a button turns up. An answer never is."""
        kinds = ev.TurnBegan | ev.SetUp | ev.Shown
        return not _answered(news) and any(isinstance(each, kinds) for each in news)

    def table(self, sight: AutomaSight) -> list[Block]:
        view = sight.view
        lines = [f"### {narration.title(view)}", *(f"- {escape(text)}" for text in view.set_up)]
        lines += (f"- {escape(label)}: **{escape(value)}**" for label, value in view.options)
        lines.append(f"**{_progress(view)}**")
        lines += (f"- {escape(label)}: **{escape(value)}**" for label, value in view.counters)
        lines += (f"- {_pile(pile, whole=True)}" for pile in view.piles)
        if view.showing:
            lines += ["**Its latest cards**", *map(narration.face_line, view.showing)]
        return ["\n".join(lines), narration.provenance(view.about)]

    def history(self, sight: AutomaSight) -> list[str]:
        return narration.history(sight.view, sight.news)

    def summary(self, sight: AutomaSight) -> str:
        view = sight.view
        return f"{view.about.name}, {(_verdict if view.result else _progress)(view).lower()}"

    def why(self, sight: AutomaSight) -> Why:
        return Why(narration.reasons(sight.view, sight.news), ())

    def score_sheet(self, sight: AutomaSight) -> ScoreSheet | None:
        view, result = sight.view, sight.view.result
        opponent = capital(view.about.opponent)
        lines = [ScoreLine(*each) for each in view.score.items()]
        if result is None or not result.scores:
            title = _verdict(view) if result else "The score so far"
            return ScoreSheet(title, (SideScore(opponent, tuple(lines)),)) if lines else None
        sides = [
            SideScore("You", (ScoreLine("As entered", result.scores[0]),), bool(result.winners))
        ]
        if result.opponent is not None:
            if view.scoring != "points":
                lines = [ScoreLine("As entered", result.opponent)]
            sides.append(SideScore(opponent, tuple(lines), not result.winners and not result.draw))
        return ScoreSheet(_verdict(view), tuple(sides))

    def panel(self, name: str, sight: AutomaSight) -> Screen | Form:
        view = sight.view
        match name.partition("."):
            case "more", _, _ if not view.result:
                buttons = controls.more_buttons(view, correctable=bool(sight.tracked))
                return Screen([f"**{escape(view.about.name)}**", buttons])
            case "answer", _, _ if view.question:
                return controls.answer_form(view.question)
            case "finish", _, won:
                return controls.result_form(view, won)
            case "score", _, _ if not self.score_sheet(sight):
                return Screen(["The bot has no points to show for this automa."])
        return super().panel(name, sight)

    def faces(self, sight: AutomaSight) -> Iterable[str]:
        return {face.picture for face in sight.view.showing if face.picture}


PRESENTER = AutomaPresenter()


def _answered(news: Sequence[ev.Event]) -> bool:
    return any(isinstance(event, ev.Answered) for event in news)


def _verdict(view: AutomaView) -> str:
    assert view.result
    return "You win" if view.result.winners else "A draw" if view.result.draw else "You lose"


def _progress(view: AutomaView) -> str:
    if view.stage == "scoring":
        return "Final scoring"
    if view.round:
        return narration.round_of(view, view.round)
    return f"{counted(view.turn, 'turn')} taken"


def _pile(pile: PileView, *, whole: bool = False) -> str:
    """A long row or the discards are only counted, unless they are wanted whole."""
    named = pile.names and (whole or (pile.is_row and pile.size <= 8))
    cards = "; ".join(pile.names) if named else counted(pile.size, "card")
    return escape(f"{pile.label}: {cards}")


def _standing(view: AutomaView) -> str:
    if view.stage == "setup":
        return ""
    counters = [escape(f"{label}: {value}") for label, value in view.counters]
    piles = [_pile(pile) for pile in view.piles if pile.is_row or not pile.names]
    return " · ".join([_progress(view)] * bool(view.round) + counters + piles)


def _cards(sight: AutomaSight) -> list[Block]:
    """The picture, when cards are turned up, and when the player comes back to the game."""
    view, news = sight.view, sight.news
    shown = any(isinstance(event, ev.Shown) for event in news)
    if not view.showing or not (shown or sight.recap):
        return []
    turns = [place for place, event in enumerate(news) if isinstance(event, ev.TurnBegan)]
    this_turn = news[max(turns, default=0) :]
    steps = tuple(narration.said(event) for event in this_turn if isinstance(event, ev.Said))
    note = f"Turn {view.turn}" if view.turn else "Setup"
    # A photograph may be all that says what its card does, so none is left out.
    *earlier, last = (
        view.showing[n : n + MOST_CARDS] for n in range(0, len(view.showing), MOST_CARDS)
    )
    title, photos = view.about.name, dict(sight.faces)
    scenes: list[Block] = [TurnScene(title, note, faces, photos, (), ()) for faces in earlier]
    scenes.append(TurnScene(title, note, last, photos, view.counters, steps))
    return scenes if shown else ["\n".join(map(narration.face_line, view.showing)), *scenes]
