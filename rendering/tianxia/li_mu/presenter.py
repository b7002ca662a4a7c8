"""A game against Li Mu, in chat."""

from collections.abc import Iterable, Sequence

from games.core.game import Tagged
from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.tianxia.cards import PalaceSteps, TakeJade
from games.tianxia.li_mu import events as ev
from games.tianxia.li_mu.moves import Answer, ChooseWay, Finish, Prestige
from games.tianxia.li_mu.state import YOU
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.turns import Passed, ScoringBegan
from rendering.core.fields import number_field
from rendering.core.presenter import Sight
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import Block, Form, Screen
from rendering.core.words import counted, escape, listed, numbered, small
from rendering.tianxia import forms
from rendering.tianxia.base import TianxiaPresenter
from rendering.tianxia.li_mu import controls, narration, settings
from rendering.tianxia.li_mu.narration import NAMES
from rendering.tianxia.li_mu.picture import SoloScene, shows_display
from rendering.tianxia.li_mu.words import both_prestige, die_words, jade_words, marker_words
from rendering.tianxia.narration import Narration, battles_scored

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
    "floor": "Prestige stops at 0",
}


class SoloPresenter(TianxiaPresenter[LiMuView]):
    about = "The bot plays Li Mu, Tianxia's solo opponent, while you play on your own copy."
    news_events = (ev.CardTurn, ev.RoundBegan, ScoringBegan)

    def names(self, sight: SoloSight) -> Sequence[str]:
        return NAMES

    def narrate(self, sight: SoloSight) -> list[Narration]:
        return [narration.narrate(event) for event in sight.news]

    def closes(self, view: LiMuView, event: Tagged) -> bool:
        return event == Passed(YOU) or super().closes(view, event)

    def position(self, sight: SoloSight) -> list[Block]:
        view = sight.view
        if view.ending:
            told = view.light and view.ending in sight.news  # two totals need no sheet
            return [] if told else score_blocks(self.score_sheet(sight))
        if view.question:
            return _picture(sight) + controls.question_controls(view, view.question)
        if view.battle:
            return forms.pending_battle(view.battle, NAMES, view)
        if view.phase == "scoring":
            sheet = [] if view.light else score_blocks(self.score_sheet(sight))[:1]  # its picture
            return [*sheet, *controls.controls(view)]
        return [*_picture(sight), *_status(sight), *controls.controls(view)]

    def table(self, sight: SoloSight) -> list[Block]:
        view = sight.view
        tracks = ", ".join(escape(marker_words(marker)) for marker in view.tracks)
        his_side = [
            f"His Palace markers: **{tracks}**.",
            f"His Jade: **{escape(jade_words(view))}**.",
            both_prestige(view),
        ]
        steps = [narration.HIS_SETUP, *([] if view.light else his_side), *_this_round(view)]
        unknown = "his Palace tracks, his Jade, the scores or " * view.light
        note = f"The bot doesn't keep {unknown}the board."
        heading = f"## Li Mu on {view.difficulty.title()}, round {view.round} of 4"
        die = f"His die picks: {die_words(view.faces)}."
        picture = (
            [SoloScene(view, None, dict(sight.faces), not view.light)] if _has_picture(view) else []
        )
        return [f"{heading}\n{numbered(steps)}", small(f"{die}\n{note}"), *picture]

    def summary(self, sight: SoloSight) -> str:
        view = sight.view
        if view.ending:
            return f"{'won' if view.ending.won else 'lost'} on {view.difficulty.title()}"
        return f"{view.difficulty.title()}, round {view.round} of 4"

    def score_sheet(self, sight: SoloSight) -> ScoreSheet:
        view, ending, sides = sight.view, sight.view.ending, []
        for side, tally in enumerate(view.prestige):
            lines = [ScoreLine("At the start", tally.start)]
            lines += [ScoreLine(_SOURCES[source], points) for source, points in tally.items]
            if view.light:
                total = (ending.yours, ending.his)[side] if ending else None
                lines = [ScoreLine("At the table", total)]
            won = ending is not None and ending.won == (side == YOU)
            sides.append(SideScore(NAMES[side], tuple(lines), won))
        title = ("You win" if ending.won else "Li Mu wins") if ending else "The score"
        early = not view.light and view.phase not in ("scoring", "over")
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
            case ["jade"] if view.light:
                return Screen([narration.by_hand(TakeJade())])
            case ["palace"] if view.light:
                names = tuple(marker.name for marker in view.tracks)
                return Screen([narration.by_hand(PalaceSteps(1, names))])
            case ["jade"]:
                return Screen(controls.jade_controls(view))
            case ["palace"]:
                return Screen(controls.palace_controls(view))
            case ["board"]:  # a button of 0.1.0
                return Screen(self.table(sight))
            case ["colours", *chosen]:
                return settings.colour_panel(tuple(map(int, chosen)))
            case ["prestige", side]:
                field = number_field("change", "The change, such as 12 or -3")
                return Form(f"Prestige: {NAMES[int(side)]}", Prestige, [field], given=(int(side),))
            case ["answer"] if view.question:
                field = number_field("value", "The number", hint=view.question.label)
                return Form("From your table", Answer, [field])
            case ["finish"]:
                fields = [number_field("total", "Your final Prestige")]
                fields += [number_field("his", "Li Mu's final Prestige")] * view.light
                return Form("Final scoring", Finish, fields)
            case ["die"]:
                return settings.die_form(view)
        return super().panel(name, sight)


PRESENTER = SoloPresenter()


def _turn(sight: SoloSight) -> ev.CardTurn | None:
    played = any(isinstance(event, ev.CardTurn) for event in sight.news)
    return sight.view.last if played or sight.recap else None


def _has_picture(view: LiMuView) -> bool:
    """Between his turns, Light has only the bot's open cards to show."""
    return not view.light or shows_display(view)


def _picture(sight: SoloSight) -> list[Block]:
    """His board is drawn only when it has changed, since the status line has the same."""
    view, turn = sight.view, _turn(sight)
    news = () if view.question else sight.news
    moved = any(isinstance(event, ev.Stepped | ev.JadeTaken) for event in news)
    dealt = any(isinstance(event, ev.Dealt) for event in news)
    board = not view.light and (moved or sight.recap)
    wanted = turn or board or ((dealt or sight.recap) and shows_display(view))
    return [SoloScene(view, turn, dict(sight.faces), board)] if wanted else []


def _status(sight: SoloSight) -> list[Block]:
    """Where things stand, and before the first turn the choices of the setup."""
    view = sight.view
    tracks = ", ".join(f"{escape(marker.name)} {marker.step}" for marker in view.tracks)
    jade = sum(held for _, held in view.figurines)
    standing = f"Round {view.round} · {both_prestige(view)}"
    if his_side := jade or any(marker.step for marker in view.tracks):
        standing += f"\nPalace steps: {tracks} · Jade {jade}"
    if not view.begun:
        gained = any(tally.items for tally in view.prestige)
        changed = not view.light and (gained or his_side)
        return [small(standing) if changed else "", *settings.setup_controls(view)]
    if view.light:
        said = _turn(sight) or any(isinstance(event, ev.RoundBegan) for event in sight.news)
        return [] if said else [small(f"Round {view.round} of 4")]
    catch_up = "**Correct…**, under More…, brings his side and both scores up to date."
    return [small(standing), catch_up * (ChooseWay(light=False) in sight.news)]


def _this_round(view: LiMuView) -> list[str]:
    """The steps that put his cards and the turn back."""
    if view.phase in ("scoring", "over"):
        return ["The game is over." if view.ending else "Final scoring is next."]
    passed = listed(("you", "Li Mu")[side] for side in view.passed)
    order = passed and f"Passed, in order: **{passed}**."
    if view.phase == "attack":
        return [order, battles_scored(view), "The **Nomad Attack** is next."]
    played = f"He has played **{counted(view.played, 'card')}** of 4 this round."
    if view.display is None:
        source = narration.deck_source(view.difficulty, view.mix)
        deck = f"Build his deck from {source}, less those played. Shuffle it and turn up two."
    else:
        deck = f"The bot holds his deck. {narration.open_words(view.display)}"
    turn = "**Li Mu** plays next." if view.is_his_turn else "It is **your turn**."
    if view.question:
        turn = "The bot is waiting for **your answer**, in the game's message."
    return [f"{played} {deck}", order, battles_scored(view), turn]
