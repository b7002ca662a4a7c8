"""A game against Li Mu, in chat."""

from collections.abc import Iterable

from games.tianxia.li_mu import events as ev
from games.tianxia.li_mu.moves import Answer, Finish, MapDie, Prestige
from games.tianxia.li_mu.pack import PLACES
from games.tianxia.li_mu.view import LiMuView
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.scene import Scene
from rendering.core.screen import UNDO, WHY, Block, Field, Form, Row, Screen
from rendering.core.words import capital, escape, small
from rendering.tianxia import forms, lines
from rendering.tianxia.li_mu import controls, narration
from rendering.tianxia.li_mu.narration import NAMES
from rendering.tianxia.li_mu.picture import PLACE_WORDS, SoloScene, both_prestige, faces_of
from rendering.tianxia.score_picture import ScoreScene, score_lines

SoloSight = Sight[LiMuView, ev.Event]


class SoloPresenter(Presenter[LiMuView, ev.Event]):
    def screen(self, sight: SoloSight) -> Screen:
        view, told = sight.view, narration.lines(sight.news)
        blocks: list[Block] = [lines.news(told, sight.recap)]
        setup = any(isinstance(event, ev.SetUp) for event in sight.news)
        footer = [WHY] if any(line.why for line in told) else []
        if not setup:
            footer.append(UNDO)
        if view.ending:
            blocks += _score(view)
        elif view.battle and not view.question:
            blocks += forms.pending_battle(view.battle, NAMES, view.fought)
        elif view.question:
            blocks += _picture(sight) + controls.question_controls(view, view.question)
        else:
            blocks += _score(view) if view.phase == "scoring" else _picture(sight)
            blocks += [
                small(_legend(view) if setup else _standing(view)),
                *controls.controls(view),
            ]
            footer.append(forms.MORE)
        return Screen([*blocks, Row(footer), lines.house_note(view.pack, view.house)], forms.ACCENT)

    def history(self, sight: SoloSight) -> list[str]:
        return lines.history(narration.lines(sight.news))

    def summary(self, sight: SoloSight) -> str:
        view = sight.view
        if view.ending:
            return f"{'won' if view.ending.won else 'lost'} on {view.difficulty.title()}"
        return f"{view.difficulty.title()}, round {view.round} of 4"

    def why(self, sight: SoloSight) -> Why:
        return lines.reasons(narration.lines(sight.news))

    def faces(self, sight: SoloSight) -> Iterable[str]:
        turn, cards = _turn(sight), [*(sight.view.display or ())]
        cards += [turn.card, *(turn.display or ())] if turn else []
        return {card.picture for card in cards if card and card.picture}

    def panel(self, name: str, sight: SoloSight) -> Screen | Form:
        view = sight.view
        match name.split("."):
            case ["more"]:
                return Screen(controls.more_controls(view))
            case ["jade"]:
                return Screen(controls.jade_controls(view))
            case ["palace"]:
                return Screen(controls.palace_controls(view))
            case ["board"]:
                return Screen([_standing(view), SoloScene(view, None, dict(sight.faces))])
            case ["score"]:
                return Screen(_score(view))
            case ["prestige", side]:
                field = Field("change", "The change, such as 12 or -3")
                return Form(f"Prestige: {NAMES[int(side)]}", Prestige, [field], given=(int(side),))
            case ["answer"] if view.question:
                field = Field("value", "The number", hint=view.question.number.label)
                return Form("From your table", Answer, [field])
            case ["finish"]:
                return Form("Final scoring", Finish, [Field("total", "Your final Prestige")])
            case ["die"]:
                return _die_form(view)
        shared = forms.shared_panel(name, view.numbers, view.battle, NAMES)
        return shared or super().panel(name, sight)


PRESENTER = SoloPresenter()


def _turn(sight: SoloSight) -> ev.CardTurn | None:
    turns = [event for event in sight.news if isinstance(event, ev.CardTurn)]
    return sight.view.last if turns or sight.recap else None


def _picture(sight: SoloSight) -> list[Block]:
    turn = _turn(sight)
    shows = ev.Dealt | ev.Stepped | ev.JadeTaken
    changed = any(isinstance(event, shows) for event in sight.news) and not sight.view.question
    scene: Scene = SoloScene(sight.view, turn, dict(sight.faces))
    return [scene] if turn or changed or sight.recap else []


def _legend(view: LiMuView) -> str:
    notes = []
    if [marker.name for marker in view.tracks[1:]] == ["A", "B", "C"]:
        notes.append(
            "I call the Palace tracks Blue, A, B and C, the last three in the board's order."
        )
    if view.house_faces:
        faces = ", ".join(f"{faces_of(view.faces, place)} {place}" for place in PLACES)
        notes.append(f"His die has a house mapping: {faces}. If yours differs, see More…")
    return "\n".join(notes)


def _standing(view: LiMuView) -> str:
    tracks = ", ".join(f"{escape(marker.name)} {marker.step}" for marker in view.tracks)
    jade = sum(held for _, held in view.figurines)
    return f"Round {view.round} · {both_prestige(view)}\nPalace: {tracks} · Jade {jade}"


def _score(view: LiMuView) -> list[Block]:
    text = "\n".join(score_lines(view))
    if view.phase not in ("scoring", "over"):
        text += "\nHis figurines are counted in final scoring."
    return [ScoreScene(view), small(text)]


def _die_form(view: LiMuView) -> Form:
    hint = "The faces that pick it, from your solo board. Such as: 1 2"
    fields = [
        Field(place, capital(PLACE_WORDS[place]), faces_of(view.faces, place), hint, required=False)
        for place in PLACES
    ]
    return Form("His die", MapDie, fields)
