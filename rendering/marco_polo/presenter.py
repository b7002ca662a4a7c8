"""Marco Polo's messages: pictures, then what to do at the table, then the buttons."""

from collections.abc import Iterator, Sequence

from games.core.score import ScoreSheet, SideScore
from games.marco_polo import events as ev
from games.marco_polo.contracts import Contract
from games.marco_polo.scoring import earned_lines
from games.marco_polo.state import ROUNDS
from games.marco_polo.view import View
from rendering.core.corrections import CORRECT, status_table
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import Block, Form, Row, Screen
from rendering.core.words import small
from rendering.marco_polo import controls, laying_out, levels, narration, reasons, standing
from rendering.marco_polo.deal_picture import ContractsScene, LayoutScene
from rendering.marco_polo.pictures import map_scene, scenes

MarcoPoloSight = Sight[View, ev.Event]

ACCENTS = {"blue": 0x3B6EA8, "red": 0xB5402F, "green": 0x4A8049, "yellow": 0xD9A520}


def _offer(number: int, offer: Sequence[Contract | None]) -> Iterator[Block]:
    if dealt := tuple(each for each in offer if each and each.tile is not None):
        yield ContractsScene("Contracts on offer", f"round {number}", dealt, numbered=True)


def _dealt(view: View) -> Iterator[Block]:
    """What the bot has dealt."""
    if view.layout and view.phase == "setup":
        yield LayoutScene(view.layout)
        yield ContractsScene("The special pile", "in no order", view.special_contracts)
    if view.phase != "scoring":
        yield from _offer(view.round, view.offer)


def _status(sight: MarcoPoloSight) -> list[Block]:
    """Every tracked value, to check the table against."""
    view = sight.view
    return [status_table(sight.tracked), standing.posts(view), standing.outlook(view)]


def _recap(sight: MarcoPoloSight) -> Iterator[Block]:
    yield map_scene(sight.view)
    yield from _dealt(sight.view)
    if sight.view.phase != "setup" and not sight.view.sheet:
        yield from _status(sight)
        yield small("\n".join(["Last time:", *narration.history(sight.news)]))


def _news(sight: MarcoPoloSight) -> Iterator[Block]:
    yield from scenes(sight.view, sight.news, sight.faces)
    if any(isinstance(event, ev.TableSet) for event in sight.news):
        yield from _dealt(sight.view)
    for event in sight.news:
        if isinstance(event, ev.OfferDealt) and event.round > 1:
            yield from _offer(event.round, event.contracts)
        elif isinstance(event, ev.ContractDrawn) and event.contract:
            yield ContractsScene("Your new contract", "special pile", (event.contract,))
    yield "\n".join(narration.instructions(sight.view, sight.news))


class MarcoPoloPresenter(Presenter[View, ev.Event]):
    about = (
        "Travel and trade from Venice to Beijing on your own board, while the bot runs "
        "Orlando Sá's solo automa at one of five levels."
    )
    news_events = (ev.CardDrawn, ev.RoundBegan, ev.ScoringBegan)

    def screen(self, sight: MarcoPoloSight) -> Screen:
        view = sight.view
        blocks = list(_recap(sight) if sight.recap else _news(sight))
        if view.sheet:
            blocks += score_blocks(view.sheet)
            blocks.append(levels.suggestion(view, sight.results))
        elif view.phase == "setup":
            blocks.append(laying_out.checklist(view))
        elif not view.agenda:  # in mid-turn its numbers are about to change
            blocks.append(standing.brief(view))
        blocks += controls.prompt(view)
        if view.phase != "setup":
            blocks.append(controls.last_row(view, any(reasons.reasons(view, sight.news))))
        return Screen(blocks, ACCENTS[view.options.colour])

    def history(self, sight: MarcoPoloSight) -> list[str]:
        return narration.history(sight.news)

    def summary(self, sight: MarcoPoloSight) -> str:
        view = sight.view
        if view.sheet:
            return view.sheet.title
        playing = f"round {view.round} of {ROUNDS}, automa on {view.vp} VP"
        return {"setup": "setting up", "play": playing, "scoring": "final scoring"}[view.phase]

    def why(self, sight: MarcoPoloSight) -> Why:
        return reasons.why(sight.view, sight.news)

    def table(self, sight: MarcoPoloSight) -> list[Block]:
        view = sight.view
        steps = [laying_out.checklist(view)] if view.phase == "setup" else laying_out.again(view)
        return [map_scene(view), *steps]

    def score_sheet(self, sight: MarcoPoloSight) -> ScoreSheet:
        automa = SideScore("The automa", tuple(earned_lines(sight.view)))
        return sight.view.sheet or ScoreSheet("The score so far", (automa,))

    def panel(self, name: str, sight: MarcoPoloSight) -> Screen | Form:
        view = sight.view
        if name == "map":
            can_enter = view.phase == "play" and view.offer and not view.layout
            buttons = [CORRECT, controls.OFFER] if can_enter else [CORRECT]
            return Screen([map_scene(view), *_status(sight), Row(buttons)])
        if name in controls.PANELS:
            return controls.PANELS[name](view)
        return super().panel(name, sight)

    def faces(self, sight: MarcoPoloSight) -> list[str]:
        cards = (event.card for event in sight.news if isinstance(event, ev.CardDrawn))
        return [card.picture for card in cards if card.picture]


PRESENTER = MarcoPoloPresenter()
