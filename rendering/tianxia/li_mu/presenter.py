"""A game against Li Mu, in chat."""

from collections.abc import Iterable, Sequence

from games.core.game import Tagged
from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.tianxia.li_mu import events as ev
from games.tianxia.li_mu.moves import Answer, Finish, MapDie, Prestige
from games.tianxia.li_mu.pack import PLACES, Place
from games.tianxia.li_mu.state import YOU
from games.tianxia.li_mu.view import LiMuView
from rendering.core.presenter import Sight
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import Block, Field, Form, Screen
from rendering.core.words import capital, escape, small
from rendering.tianxia import forms
from rendering.tianxia.base import TianxiaPresenter
from rendering.tianxia.li_mu import controls, narration
from rendering.tianxia.li_mu.narration import NAMES
from rendering.tianxia.li_mu.picture import PLACE_WORDS, SoloScene, both_prestige, faces_of
from rendering.tianxia.narration import Narration

SoloSight = Sight[LiMuView, Tagged]

_SOURCES = {
    "play": "Reported in play",
    "cards": "His cards",
    "palace": "Blue Palace track",
    "barges": "Workers off barges",
    "battles": "Battles",
    "raids": "His governors raided",
    "jade": "Jade figurines",
    "final": "Your final scoring",
    "corrections": "Corrections",
}


class SoloPresenter(TianxiaPresenter[LiMuView]):
    setup_event = ev.SetUp
    news_events = (ev.CardTurn, ev.RoundBegan)

    def names(self, sight: SoloSight) -> Sequence[str]:
        return NAMES

    def narrate(self, sight: SoloSight) -> list[Narration]:
        return [narration.narrate(event) for event in sight.news]

    def position(self, sight: SoloSight) -> list[Block]:
        view = sight.view
        if view.ending:
            return score_blocks(self.score_sheet(sight))
        if view.question:
            return _picture(sight) + controls.question_controls(view, view.question)
        if view.battle:
            return forms.pending_battle(view.battle, NAMES, view)
        shown = (
            score_blocks(self.score_sheet(sight)) if view.phase == "scoring" else _picture(sight)
        )
        note = _legend(view) if self.is_setup(sight) else _standing(view)
        return [*shown, small(note), *controls.controls(view)]

    def summary(self, sight: SoloSight) -> str:
        view = sight.view
        if view.ending:
            return f"{'won' if view.ending.won else 'lost'} on {view.difficulty.title()}"
        return f"{view.difficulty.title()}, round {view.round} of 4"

    def score_sheet(self, sight: SoloSight) -> ScoreSheet:
        view, ending, sides = sight.view, sight.view.ending, []
        for side, tally in enumerate(view.prestige):
            gains = (ScoreLine(_SOURCES[source], points) for source, points in tally.items)
            won = ending is not None and ending.won == (side == YOU)
            sides.append(
                SideScore(NAMES[side], (ScoreLine("At the start", tally.start), *gains), won)
            )
        title = ("You win" if ending.won else "Li Mu wins") if ending else "The score"
        early = view.phase not in ("scoring", "over")
        return ScoreSheet(title, tuple(sides), ("His figurines count in final scoring.",) * early)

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
            case ["prestige", side]:
                field = forms.number("change", "The change, such as 12 or -3")
                return Form(f"Prestige: {NAMES[int(side)]}", Prestige, [field], given=(int(side),))
            case ["answer"] if view.question:
                field = forms.number("value", "The number", hint=view.question.label)
                return Form("From your table", Answer, [field])
            case ["finish"]:
                return Form("Final scoring", Finish, [forms.number("total", "Your final Prestige")])
            case ["die"]:
                return Form("His die", MapDie, [_die_field(view, place) for place in PLACES])
        return super().panel(name, sight)


PRESENTER = SoloPresenter()


def _turn(sight: SoloSight) -> ev.CardTurn | None:
    played = any(isinstance(event, ev.CardTurn) for event in sight.news)
    return sight.view.last if played or sight.recap else None


def _picture(sight: SoloSight) -> list[Block]:
    turn, shows = _turn(sight), ev.Dealt | ev.Stepped | ev.JadeTaken
    changed = any(isinstance(event, shows) for event in sight.news) and not sight.view.question
    wanted = turn or changed or sight.recap
    return [SoloScene(sight.view, turn, dict(sight.faces))] if wanted else []


def _legend(view: LiMuView) -> str:
    notes = []
    if [marker.name for marker in view.tracks[1:]] == ["A", "B", "C"]:
        notes.append("The Palace tracks are Blue, and then A, B and C in the board's order.")
    if view.house_faces:
        faces = ", ".join(f"{faces_of(view.faces, place)} {place}" for place in PLACES)
        notes.append(f"His die has a house mapping: {faces}. If yours differs, see More…")
    return "\n".join(notes)


def _standing(view: LiMuView) -> str:
    tracks = ", ".join(f"{escape(marker.name)} {marker.step}" for marker in view.tracks)
    jade = sum(held for _, held in view.figurines)
    return f"Round {view.round} · {both_prestige(view)}\nPalace: {tracks} · Jade {jade}"


def _die_field(view: LiMuView, place: Place) -> Field:
    hint, now = "The faces that pick it, from your solo board: 1 2", faces_of(view.faces, place)
    return Field(place, capital(PLACE_WORDS[place]), now, hint, required=False, most=30)
