"""The two-player bot's row of three cards, and the order of play."""

from collections.abc import Sequence

from games.tianxia.cards import Card
from games.tianxia.duo.state import BOT, FACE_UP, ROW, DuoView
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.names import labels
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.core.words import ordinal
from rendering.tianxia import art
from rendering.tianxia.steps import card_text, card_words, detail_height, draw_detail

_CARDS = parts.BAND + 312
_ORDER = 112


class RowScene(Scene, frozen=True):
    view: DuoView
    names: tuple[str, ...]  # by side
    fresh: tuple[int, ...] = ()  # the places that have just been played
    photos: dict[str, bytes] = {}  # noqa: RUF012

    name = "row"

    @property
    def size(self) -> Size:
        details = sum(detail_height(card, self.photos) for card in self._enlarged)
        return theme.WIDTH, _CARDS + details + _ORDER

    @property
    def _enlarged(self) -> list[Card]:
        """Every fresh photograph, but typed steps only where one card has the picture to itself."""
        cards = [card for place in self.fresh if (card := self.view.row[place])]
        return [card for card in cards if len(cards) == 1 or card.picture in self.photos]

    def _status(self, place: int) -> str:
        if place in self.fresh:
            return "Resolve"
        if place < self.view.played:
            return "Played"
        return "Face up" if place == FACE_UP else "Face down"

    def _standing(self, names: Sequence[str]) -> list[tuple[str, str]]:
        view, rows = self.view, []
        for side in (view.first, 1 - view.first, BOT):
            passed = view.played == ROW if side == BOT else side in view.passed
            rows.append((names[side], "passed" if passed else "to play" * (side == view.turn)))
        return rows

    def cards_words(self) -> str:
        """The three places of the row, not yet escaped."""
        return " ".join(
            f"{ordinal(place + 1)}, {self._status(place).lower()}"
            + (f": {card_words(card)}." if card else ".")
            for place, card in enumerate(self.view.row)
        )

    def describe(self) -> str:
        standing = self._standing(self.names)
        order = ", ".join(f"{name} ({now})" if now else name for name, now in standing)
        row = f"The two-player bot's row in round {self.view.round}."
        return f"{row} {self.cards_words()} Order: {order}."

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        canvas.backdrop(parts.page, "Two-player bot")
        if view.house:
            parts.badge(canvas, (330, 33), "House pack", theme.GOLD, align="left")
        parts.band_note(canvas, f"Round {view.round} of 4", 190)
        for place, column in enumerate(Box(16, parts.BAND + 14, 688, 284).columns(ROW, 4)):
            heading, fresh = f"{ordinal(place + 1)} · {self._status(place)}", place in self.fresh
            with art.card_place(canvas, column, heading, fresh) as box:
                if place < view.played and not fresh:
                    canvas.stamp(box, art.empty_place, "Discarded")
                elif card := view.row[place]:
                    art.face(canvas, box, card, card_text(card), self.photos)
                elif place == FACE_UP or fresh:
                    canvas.stamp(box, art.card_front, "Your copy", "")
                else:
                    canvas.stamp(box, art.card_back)
        top = _CARDS
        for card in self._enlarged:
            draw_detail(canvas, top, card, self.photos)
            top += detail_height(card, self.photos)
        boxes = Box(20, top, 680, _ORDER - 24).columns(3, 12)
        for place, (name, now) in enumerate(
            self._standing([*labels(self.names[:BOT]), self.names[BOT]])
        ):
            canvas.stamp(boxes[place], _seat, place, name, now)


def _seat(canvas: Canvas, place: int, name: str, now: str) -> None:
    box, playing = canvas.box, now == "to play"
    fill, edge = (theme.NIGHT, theme.INK) if playing else (theme.PAPER, theme.RULE)
    parts.panel(canvas, box, fill, edge)
    fit(canvas, Box(10, 8, box.width - 20, 40), name, theme.bold(30), theme.ink_on(fill), "centre")
    words = " · ".join(filter(None, (ordinal(place + 1), now)))
    ink = theme.GLOW if playing else theme.FADED
    canvas.text((box.centre[0], 64), words, theme.bold(24), ink, "centre")
