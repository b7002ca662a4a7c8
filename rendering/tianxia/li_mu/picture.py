"""Li Mu's side of the table: the die and the three places, then his tracks, Jade and Prestige."""

from msgspec.structs import replace

from games.tianxia.cards import Card
from games.tianxia.li_mu.events import CardTurn
from games.tianxia.li_mu.pack import PLACES, Place
from games.tianxia.li_mu.view import LiMuView, Marker
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.core.words import counted
from rendering.tianxia import art
from rendering.tianxia.li_mu.words import (
    PLACE_WORDS,
    both_prestige,
    die_words,
    faces_of,
    jade_words,
    marker_words,
)
from rendering.tianxia.steps import card_text, card_words, detail_height, draw_detail

_HEADINGS = ("First", "Second", "Deck")
_ROLL, _PLACES, _PICK, _BOARD = 104, 296, 250, 334
_TRACK_COLOURS = theme.PIECES | {"pink": (226, 122, 164)}


def shows_display(view: LiMuView) -> bool:
    """Whether the bot has open cards that he may still take."""
    return any(view.display or ()) and view.phase in ("preparation", "action")


class SoloScene(Scene, frozen=True):
    view: LiMuView
    turn: CardTurn | None = None  # without one, the open cards as they lie now
    photos: dict[str, bytes] = {}  # noqa: RUF012
    board: bool = True  # with his tracks, his Jade and both scores

    colours = (art.JADE, _TRACK_COLOURS["pink"])
    name = "li-mu"

    @property
    def size(self) -> Size:
        return theme.WIDTH, self._board_top + (_BOARD if self.board else 8)

    @property
    def _detail_top(self) -> int:
        if self.turn:
            return parts.BAND + (_ROLL + _PLACES if self.turn.display else _PICK)
        return parts.BAND + 16 + (_PLACES if shows_display(self.view) else 0)

    @property
    def _enlarged(self) -> Card | None:
        """His card, for its photograph alone: the message has just listed its steps."""
        return replace(self.turn.card, steps=()) if self.turn and self.turn.card else None

    @property
    def _board_top(self) -> int:
        return self._detail_top + detail_height(self._enlarged, self.photos)

    @property
    def _note(self) -> str:
        return f"card {self.turn.number} of 4" if self.turn else self.view.difficulty.title()

    def describe(self) -> str:
        view, turn, words = self.view, self.turn, []
        if turn:
            card = f": {card_words(turn.card)}" if turn.card else ""
            words.append(f"The die shows {turn.die}. Li Mu takes {PLACE_WORDS[turn.taken]}{card}.")
        words.append(f"Round {view.round}, {self._note}.")
        if self.board:
            tracks = ", ".join(map(marker_words, view.tracks))
            words.append(f"{both_prestige(view)} His Palace markers: {tracks}.")
            words.append(f"His Jade: {jade_words(view)}.")
        shown = turn or view
        if shown.display and (turn or shows_display(view)):
            cards = " and ".join(card_words(card) for card in shown.display if card) or "none"
            words.append(f"His die picks: {die_words(shown.faces)}.")
            words.append(f"His deck has {counted(shown.deck or 0, 'card')}. Open cards: {cards}.")
        return " ".join(words)

    def draw(self, canvas: Canvas) -> None:
        view, turn = self.view, self.turn
        canvas.backdrop(parts.page, "Li Mu")
        if view.house:
            parts.badge(canvas, (160, 33), "House pack", theme.GOLD, align="left")
        parts.band_note(canvas, f"Round {view.round} · {self._note}", 360)
        if turn and turn.display:
            self._roll(canvas, turn)
            self._places(canvas, parts.BAND + _ROLL)
        elif turn:
            canvas.stamp(Box(0, parts.BAND, theme.WIDTH, _PICK), _pick, turn.die, turn.taken)
        elif shows_display(view):
            self._places(canvas, parts.BAND + 16)
        if card := self._enlarged:
            draw_detail(canvas, self._detail_top, card, self.photos)
        if self.board:
            self._board(canvas, self._board_top)

    def _roll(self, canvas: Canvas, turn: CardTurn) -> None:
        canvas.icon((66, 122), 84, parts.die, theme.WHITE, turn.die)
        words = PLACE_WORDS[turn.taken].capitalize()
        fit(canvas, Box(126, 82, 570, 46), words, theme.serif(38))
        note = "House mapping of the die" if turn.house_faces else "Your mapping of the die"
        if turn.faces[turn.die - 1] != turn.taken:
            note = "The die's place was empty"
        canvas.text((127, 146), note, theme.regular(24), theme.FADED)

    def _places(self, canvas: Canvas, top: int) -> None:
        turn, shown = self.turn, self.turn or self.view
        cards = (*(shown.display or (None, None)), None)
        columns = Box(16, top, 688, _PLACES - 14).columns(3, 4)
        for index, (place, column) in enumerate(zip(PLACES, columns, strict=True)):
            chosen = turn is not None and turn.taken == place
            heading = f"{_HEADINGS[index]} · {faces_of(shown.faces, place)}"
            card = turn.card if turn and chosen else cards[index]
            with art.card_place(canvas, column, heading, chosen) as box:
                if card:
                    art.face(canvas, box, card, card_text(card), self.photos)
                elif place == "deck" and shown.deck:
                    canvas.stamp(box, art.card_back, f"{shown.deck} left")
                else:
                    canvas.stamp(box, art.empty_place, "Empty")

    def _board(self, canvas: Canvas, top: int) -> None:
        view = self.view
        canvas.stamp(Box(20, top, 680, _BOARD - 22), _board_frame)
        for marker, row in zip(view.tracks, Box(34, top + 52, 452, 168).rows(4), strict=True):
            canvas.stamp(row, _track, marker)
        for side, tally in enumerate(view.prestige):
            y, number = top + 30 + 108 * side, tally.total
            heading = ("Your Prestige", "His Prestige")[side]
            if number is None:
                change = "lost" if tally.gained < 0 else "gained"
                heading, number = f"{('You', 'He')[side]} {change}", abs(tally.gained)
            canvas.text((606, y), heading, theme.serif(26), align="centre")
            fit(canvas, Box(522, y + 22, 168, 56), str(number), theme.heavy(52), align="centre")
        for (name, count), cell in zip(
            view.figurines, Box(110, top + 228, 584, 80).columns(6), strict=True
        ):
            x = cell.centre[0]
            canvas.icon((x, cell.y + 27), 44, art.figurine, count > 0)
            label = Box(cell.x + 2, cell.y + 50, cell.width - 4, 28)
            fit(canvas, label, name, theme.bold(24), theme.INK if count else theme.FADED, "centre")
            if count > 1:
                parts.badge(canvas, (x + 28, cell.y + 20), str(count), size=22)


def _pick(canvas: Canvas, die: int, taken: Place) -> None:
    """With the table deck: the die, and the place that it picks standing out of the three."""
    canvas.icon((112, 124), 168, parts.die, theme.WHITE, die)
    canvas.polygon([(212, 100), (246, 124), (212, 148)], theme.INK)
    left = 266
    for place, heading in zip(PLACES, ("1st", "2nd", "Deck"), strict=True):
        width, height = (176, 222) if place == taken else (110, 140)
        box = Box(left, 124 - height / 2, width, height)
        left += width + 16
        if place != taken:
            canvas.stamp(box, art.empty_place, heading)
        elif place == "deck":
            canvas.stamp(box, art.card_back, "Top card")
        else:
            parts.panel(canvas, box, theme.GLOW, theme.INK, 5)
            canvas.text((box.centre[0], 100), heading, theme.heavy(76), align="centre")
            canvas.text((box.centre[0], 166), "open card", theme.bold(28), align="centre")


def _board_frame(canvas: Canvas) -> None:
    parts.panel(canvas, canvas.box)
    canvas.text((16, 30), "His Palace tracks", theme.serif(28))
    canvas.line([(490, 14), (490, 214)], theme.SAND, 3)
    canvas.line([(14, 226), (666, 226)], theme.SAND, 3)
    canvas.text((16, 266), "Jade", theme.serif(28))


def _track(canvas: Canvas, marker: Marker) -> None:
    """A track of unknown length trails off in dots."""
    y, colour = canvas.box.centre[1], _TRACK_COLOURS.get(marker.name.lower(), theme.BROWN)
    fit(canvas, Box(2, 0, 104, canvas.box.height), marker.name, theme.bold(26))
    steps = marker.top or max(4, marker.step + 1)
    left, right = 128, canvas.box.width - (20 if marker.top else 60)
    stops = [left + (right - left) * step / steps for step in range(steps + 1)]
    canvas.line([(left, y), (right, y)], theme.SAND, 6)
    canvas.line([(left, y), (stops[marker.step], y)], colour, 6)
    for step, x in enumerate(stops):
        canvas.disc((x, y), 6, colour if step <= marker.step else theme.RULE)
    if marker.top:
        canvas.rect(Box(right - 3, y - 13, 6, 26), theme.INK)
    else:
        for dot in (20, 34, 48):
            canvas.disc((right + dot, y), 3, theme.RULE)
    ink = theme.ink_on(colour)
    canvas.disc((stops[marker.step], y), 19, colour, theme.INK, 3)
    canvas.text((stops[marker.step], y), str(marker.step), theme.heavy(24), ink, "centre")
