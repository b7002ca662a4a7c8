"""Li Mu's side of the table: the die and the three places, then his tracks, Jade and Prestige."""

from games.tianxia.li_mu.events import CardTurn
from games.tianxia.li_mu.pack import PLACES, Place
from games.tianxia.li_mu.prestige import Tally
from games.tianxia.li_mu.view import LiMuView, Marker
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.tianxia import art
from rendering.tianxia.steps import card_text, card_words, detail_height, draw_detail

PLACE_WORDS: dict[Place, str] = {
    "first": "the first open card",
    "second": "the second open card",
    "deck": "the top card of his deck",
}
_HEADINGS = ("First", "Second", "Deck")
_ROLL, _PLACES, _BOARD = 104, 296, 334


def prestige_words(tally: Tally) -> str:
    if tally.total is not None:
        return str(tally.total)
    return f"{tally.gained:+}".replace("-", "−")


def both_prestige(view: LiMuView) -> str:
    """Until a starting Prestige is known, only the change since then is."""
    you, he = map(prestige_words, view.prestige)
    unknown = any(tally.total is None for tally in view.prestige)
    return f"Prestige: you {you}, Li Mu {he}" + " (changes since the start)" * unknown


def faces_of(faces: tuple[Place, ...], place: Place) -> str:
    picking = [face for face, picks in enumerate(faces, 1) if picks == place]
    if len(picking) > 1 and picking[-1] - picking[0] == len(picking) - 1:
        return f"{picking[0]}–{picking[-1]}"
    return ", ".join(map(str, picking)) or "never"


class SoloScene(Scene, frozen=True):
    view: LiMuView
    turn: CardTurn | None = None  # without one, the open cards as they lie now
    photos: dict[str, bytes] = {}  # noqa: RUF012

    colours = (art.JADE,)
    name = "li-mu"

    @property
    def size(self) -> Size:
        return theme.WIDTH, self._board_top + _BOARD

    @property
    def _board_top(self) -> int:
        if self.turn:
            return parts.BAND + _ROLL + _PLACES + detail_height(self.turn.card, self.photos)
        return parts.BAND + 16 + (_PLACES if self._shows_display else 0)

    @property
    def _shows_display(self) -> bool:
        return any(self.view.display or ()) and self.view.phase in ("preparation", "action")

    def describe(self) -> str:
        view, turn, words = self.view, self.turn, []
        if turn:
            card = f": {card_words(turn.card)}" if turn.card else ""
            words.append(f"The die shows {turn.die}. Li Mu takes {PLACE_WORDS[turn.taken]}{card}.")
        tracks = ", ".join(f"{marker.name} {marker.step}" for marker in view.tracks)
        held = ", ".join(f"{count} of {name}" for name, count in view.figurines if count)
        words.append(f"Round {view.round}. {both_prestige(view)}.")
        words.append(f"His Palace tracks: {tracks}. His Jade: {held or 'none'}.")
        if not turn and self._shows_display:
            cards = " and ".join(card_words(card) for card in view.display or () if card)
            words.append(f"Open cards: {cards}.")
        return " ".join(words)

    def draw(self, canvas: Canvas) -> None:
        view, turn = self.view, self.turn
        canvas.backdrop(parts.page, "Li Mu")
        if view.house:
            parts.badge(canvas, (160, 33), "House pack", theme.GOLD, align="left")
        note = f"card {turn.number} of 4" if turn else view.difficulty.title()
        parts.band_note(canvas, f"Round {view.round} · {note}", 360)
        if turn:
            self._roll(canvas, turn)
            self._places(canvas, parts.BAND + _ROLL)
            if turn.card:
                draw_detail(canvas, parts.BAND + _ROLL + _PLACES, turn.card, self.photos)
        elif self._shows_display:
            self._places(canvas, parts.BAND + 16)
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
        view, turn = self.view, self.turn
        display, deck = (turn.display, turn.deck) if turn else (view.display, view.deck)
        columns = Box(16, top, 688, _PLACES - 14).columns(3, 4)
        for index, (place, column) in enumerate(zip(PLACES, columns, strict=True)):
            chosen = turn is not None and turn.taken == place
            heading = f"{_HEADINGS[index]} · {faces_of(turn.faces if turn else view.faces, place)}"
            card = turn.card if turn and chosen else (*(display or (None, None)), None)[index]
            with art.card_place(canvas, column, heading, chosen) as box:
                if card:
                    art.face(canvas, box, card, card_text(card), self.photos)
                elif place == "deck" and deck != 0:
                    canvas.stamp(box, art.card_back, f"{deck} left" if deck else "")
                elif display:
                    canvas.stamp(box, art.empty_place, "Empty")
                else:
                    canvas.stamp(box, art.card_front, "Open card", "")

    def _board(self, canvas: Canvas, top: int) -> None:
        view = self.view
        canvas.stamp(Box(20, top, 680, _BOARD - 22), _board_frame)
        for marker, row in zip(view.tracks, Box(34, top + 52, 452, 168).rows(4), strict=True):
            canvas.stamp(row, _track, marker, marker is view.tracks[0])
        for tally, y in zip(view.prestige, (top + 64, top + 172), strict=True):
            words = prestige_words(tally) + " so far" * (tally.total is None)
            font = theme.heavy(52 if tally.total is not None else 34)
            fit(canvas, Box(522, y - 12, 168, 56), words, font, align="centre")
        for (name, count), cell in zip(
            view.figurines, Box(110, top + 228, 584, 80).columns(6), strict=True
        ):
            x = cell.centre[0]
            canvas.icon((x, cell.y + 27), 44, art.figurine, count > 0)
            label = Box(cell.x + 2, cell.y + 50, cell.width - 4, 28)
            fit(canvas, label, name, theme.bold(24), theme.INK if count else theme.FADED, "centre")
            if count > 1:
                parts.badge(canvas, (x + 28, cell.y + 20), str(count), size=22)


def _board_frame(canvas: Canvas) -> None:
    parts.panel(canvas, canvas.box)
    canvas.text((16, 30), "His Palace tracks", theme.serif(28))
    canvas.line([(490, 14), (490, 214)], theme.SAND, 3)
    canvas.line([(14, 226), (666, 226)], theme.SAND, 3)
    for words, y in (("Your Prestige", 30), ("His Prestige", 138)):
        canvas.text((586, y), words, theme.serif(26), align="centre")
    canvas.text((16, 266), "Jade", theme.serif(28))


def _track(canvas: Canvas, marker: Marker, blue: bool) -> None:
    """A track of unknown length trails off in dots."""
    y, colour = canvas.box.centre[1], theme.BLUE if blue else theme.BROWN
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
    canvas.disc((stops[marker.step], y), 19, colour, theme.INK, 3)
    canvas.text((stops[marker.step], y), str(marker.step), theme.heavy(24), theme.WHITE, "centre")
