"""A game for two with the two-player bot, in chat."""

from collections.abc import Iterable

from games.core.game import Tagged
from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.tianxia.duo import state as ev
from games.tianxia.duo.state import PEOPLE, DuoView, Swap, Totals, Winner
from games.tianxia.turns import EndTurn, Pass, ScoringBegan
from rendering.core.corrections import CORRECT
from rendering.core.fields import number_field
from rendering.core.names import who_is_who
from rendering.core.photo_scenes import PhotoScene
from rendering.core.presenter import Sight
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import Block, Button, Call, Form, Open, Row, Screen
from rendering.core.words import escape, listed, numbered, small
from rendering.tianxia import forms
from rendering.tianxia.base import TianxiaPresenter
from rendering.tianxia.duo import narration
from rendering.tianxia.duo.picture import RowScene
from rendering.tianxia.narration import Narration, battles_scored

DuoSight = Sight[DuoView, Tagged]
_MOST_PHOTOS = 3  # on the live message


class DuoPresenter(TianxiaPresenter[DuoView]):
    about = "The bot plays Tianxia's third side for two people, at one table or on a copy each."
    news_events = (ev.BotTurn, ev.RowDealt, ScoringBegan, ev.Proposed)

    def names(self, sight: DuoSight) -> tuple[str, ...]:
        alike = len(set(sight.names)) < len(PEOPLE)
        return (*(("Player A", "Player B") if alike else sight.names), "Two-player bot")

    def narrate(self, sight: DuoSight) -> list[Narration]:
        return narration.narrate(sight.news, [*map(escape, self.names(sight))], sight.view)

    def closes(self, view: DuoView, event: Tagged) -> bool:
        # A partner who isn't there has yet to copy the cards and battles to their own table.
        return super().closes(view, event) and bool(view.battle or not view.partnered)

    def position(self, sight: DuoSight) -> list[Block]:
        view, names = sight.view, self.names(sight)
        if view.battle:
            return forms.pending_battle(view.battle, names, view)
        if view.proposed:
            return _proposal(view.proposed, names, standing=view.ending is not None)
        if view.ending:
            return score_blocks(self.score_sheet(sight))
        if view.phase == "scoring":
            return _scoring(view, names)
        controls = forms.attack_controls(view) if view.phase == "attack" else _turn(view, names)
        photos = [_photo(sight, names, number) for number in _fresh_photos(sight)]
        return [*photos, *_picture(sight, names), *controls]

    def asked(self, sight: DuoSight) -> str:
        view = sight.view
        if view.proposed:
            return "Confirm the final score, or say that it is wrong."
        if view.phase == "attack":
            return f"Fight round {view.round}'s battles, and end the round."
        if view.phase in ("scoring", "over"):
            return "The game is over." if view.ending else "Give the final score."
        return f"Take a turn in round {view.round}, or pass."

    def table(self, sight: DuoSight) -> list[Block]:
        view, names = sight.view, self.names(sight)
        escaped = [*map(escape, names)]
        passed = listed(escaped[side] for side in view.passed)
        playing = view.phase in ("preparation", "action")
        row = RowScene(view, names, (), dict(sight.faces))
        steps = [
            *narration.SETUP,
            narration.NUMBERING * view.by_number,
            f"Its row: {escape(row.cards_words())}",
            f"Turn order: **{narration.turn_order(view.first, escaped)}**.",
            passed and f"Passed, in order: **{passed}**.",
            battles_scored(view),
            f"**{escaped[view.turn]}** is to play." if playing else self.asked(sight),
        ]
        note = "The bot doesn't keep the board or your scores."
        heading = f"## Tianxia for two, round {view.round} of 4"
        photos = [Button("Photographs", Open(f"photo.{len(view.photos)}", lasting=True))]
        return [
            f"{heading}\n{numbered(steps)}",
            small(f"{note} {narration.seed_note(view.shown_seed)}"),
            row,
            Row(photos * bool(view.photos)),
        ]

    def summary(self, sight: DuoSight) -> str:
        return "finished" if sight.view.ending else f"round {sight.view.round} of 4"

    def score_sheet(self, sight: DuoSight) -> ScoreSheet:
        view, sides = sight.view, []
        for seat, points in enumerate(view.battle_points):
            rest = view.totals[seat] - points if view.totals else None
            lines = ScoreLine("Battles", points), ScoreLine("Everything else", rest)
            sides.append(SideScore(self.names(sight)[seat], lines, view.ending == ev.Ended(seat)))
        title = "You share the win" if view.ending else "The score"
        title = next((f"{side.name} wins" for side in sides if side.won), title)
        return ScoreSheet(title, tuple(sides), ("The two-player bot keeps no score.",))

    def faces(self, sight: DuoSight) -> Iterable[str]:
        photos = [picture for _, _, picture in sight.view.photos]
        if sight.news:  # a panel has none, and may show any photograph
            photos = [photos[number - 1] for number in _fresh_photos(sight)]
        return {*photos, *(card.picture for card in sight.view.row if card and card.picture)}

    def panel(self, name: str, sight: DuoSight) -> Screen | Form:
        names = self.names(sight)
        if name == "more":
            buttons = [Button("Score", Open("score", True)), CORRECT]
            key = small(f"Player A is {escape(names[0])}, and player B is {escape(names[1])}.")
            sections = forms.section_buttons(sight.view)
            return Screen([key, Row(buttons), "**Work out a battle**", *sections])
        if name.startswith("photo.") and (photos := sight.view.photos):
            number = max(1, min(int(name.removeprefix("photo.")), len(photos)))
            turning = [
                Button(label, Open(f"photo.{other}", lasting=True))
                for label, other in (("Earlier", number - 1), ("Later", number + 1))
                if 1 <= other <= len(photos)
            ]
            sender, round, _ = photos[number - 1]
            words = f"**{escape(names[sender])}, round {round}** · {number} of {len(photos)}"
            return Screen([words, _photo(sight, names, number), Row(turning)])
        if name == "totals":
            fields = [number_field("first", names[0]), number_field("second", names[1])]
            return Form("Final Prestige", Totals, fields)
        return super().panel(name, sight)


PRESENTER = DuoPresenter()


def _fresh_photos(sight: DuoSight) -> range:
    """The numbers, from 1, of the last few photographs in the news."""
    sent = sum(isinstance(event, ev.Noted) and bool(event.picture) for event in sight.news)
    count = len(sight.view.photos)
    return range(count - min(sent, count, _MOST_PHOTOS) + 1, count + 1)


def _photo(sight: DuoSight, names: tuple[str, ...], number: int) -> Block:
    sender, round, picture = sight.view.photos[number - 1]
    if picture not in sight.faces:
        return small("That photograph is no longer kept.")
    caption = f"A photograph that {names[sender]} sent in round {round}."
    return PhotoScene(sight.faces[picture], caption)


def _proposal(proposed: ev.Proposed, names: tuple[str, ...], standing: bool) -> list[Block]:
    escaped = [*map(escape, names)]
    words = (
        f"## Final score\n{escaped[proposed.side]} gave: "
        f"**{narration.score_words(proposed.score, escaped)}**.\n"
        f"{escaped[1 - proposed.side]}, is that right?"
    )
    buttons = [
        Button("Confirm the score", ev.Verdict(confirmed=True), "success"),
        Button("It's wrong", ev.Verdict(confirmed=False)),
    ]
    return [words, small("Until then, the earlier result stands.") * standing, Row(buttons)]


def _picture(sight: DuoSight, names: tuple[str, ...]) -> list[Block]:
    fresh: tuple[int, ...] = ()
    shown = sight.recap
    for event in sight.news:
        if isinstance(event, ev.BotTurn | ev.RowDealt):
            shown = True
            fresh = (*fresh, event.number - 1) if isinstance(event, ev.BotTurn) else ()
    return (
        [RowScene(sight.view, names, fresh, dict(sight.faces)), who_is_who(names)] if shown else []
    )


def _turn(view: DuoView, names: tuple[str, ...]) -> list[Block]:
    standing = f"Round {view.round} · Two-player bot: {view.played} of 3 played"
    if view.passed:
        standing += f"\n{escape(names[view.passed[0]])} has passed, and goes first next round."
    buttons = [Button("End turn", EndTurn(), "primary"), Button("Pass", Pass())]
    noted = [
        Button("End with note…", Call("duo-note", "turn", addressed=True)),
        Button("Pass with note…", Call("duo-note", "pass", addressed=True)),
    ]
    if view.phase == "preparation":
        buttons.append(Button("Change places", Swap()))
    return [
        f"{small(standing)}\n**{escape(names[view.turn])} to play.**",
        Row(buttons),
        Row(noted * view.partnered),
    ]


def _scoring(view: DuoView, names: tuple[str, ...]) -> list[Block]:
    winners = [Button(f"{names[seat]} won", Winner(seat)) for seat in PEOPLE]
    ask = "Do your final scoring, and give the totals or just the winner."
    if view.totals:
        ask = "You are level. Break the tie by your rulebook."
    return [
        f"## Final scoring\n{ask}",
        Row([Button("Type our totals", Open("totals"), "primary")]),
        Row([*winners, Button("Shared win", Winner(None))]),
    ]
