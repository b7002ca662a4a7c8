"""A turn as a picture: its cards, the counters beside them, and the instructions in order."""

from games.automa.events import Face
from rendering.automa.narration import face_fields, face_title
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.photo import aspect_of
from rendering.core.scene import Scene
from rendering.core.text import fit, lay_out, wrap

MOST_CARDS, MOST_COUNTERS, MOST_STEPS, MOST_FIELDS = 6, 6, 8, 8

_MARGIN, _GAP = 20, 14
_INNER = theme.WIDTH - 2 * _MARGIN
_TOP = parts.BAND + 18
_SIDE = 256  # the width of the counters beside a lone card
_COUNTER, _ROLE, _HEAD, _LINE = 88, 36, 76, 35  # heights
_TALLEST_PHOTO = 620
_STEP_FONT, _FIELD_FONT = theme.regular(28), theme.regular(27)
_STEP_WIDTH = _INNER - 84


def _lines(text: str, font: theme.Font, width: float) -> int:
    return len(lay_out(text, font, width, 4 * _LINE)[0])


class TurnScene(Scene, frozen=True):
    """Up to six cards. One without a photograph is drawn from its fields."""

    title: str
    note: str
    faces: tuple[Face, ...]
    photos: dict[str, bytes]
    counters: tuple[tuple[str, str], ...]
    steps: tuple[str, ...]

    name = "turn"

    def describe(self) -> str:
        cards = ("; ".join([face_title(face), *face_fields(face)]) + "." for face in self.faces)
        counters = (f"{label}: {value}." for label, value in self.counters)
        return " ".join([f"{self.title}, {self.note}.", *cards, *self.steps, *counters])

    @property
    def _beside(self) -> bool:
        return len(self.faces) == 1 and bool(self.counters)

    def _height(self, face: Face, width: float) -> float:
        if photo := self.photos.get(face.picture):
            return _ROLE + min(_TALLEST_PHOTO, width * aspect_of(photo))
        fields = face_fields(face)[:MOST_FIELDS]
        text = sum(_lines(field, _FIELD_FONT, width - 32) for field in fields) * _LINE
        return _ROLE * any(f.role for f in self.faces) + (_HEAD + text + 28 if fields else 170)

    def _card_boxes(self) -> list[Box]:
        faces = self.faces
        across = 2 if len(faces) == 4 else min(len(faces), 3)
        area = Box(_MARGIN, _TOP, _INNER - (_SIDE + _GAP) * self._beside, 0)
        boxes: list[Box] = []
        for start in range(0, len(faces), across):
            row, columns = faces[start : start + across], area.columns(across, _GAP)
            height = max(self._height(face, columns[0].width) for face in row)
            if self._beside:
                height = max(height, self._counter_boxes(_TOP)[-1].bottom - _TOP)
            boxes += (column._replace(height=height) for column in columns[: len(row)])
            area = area.moved(0, height + _GAP)
        return boxes

    def _counter_boxes(self, top: float) -> list[Box]:
        count = len(self.counters[:MOST_COUNTERS])
        if self._beside:
            column = Box(theme.WIDTH - _MARGIN - _SIDE, _TOP, _SIDE, _COUNTER)
            return [column.moved(0, n * (_COUNTER + _GAP)) for n in range(count)]
        row = Box(_MARGIN, top, _INNER, _COUNTER).columns(min(count, 3) or 1, _GAP)
        return [row[n % 3].moved(0, n // 3 * (_COUNTER + _GAP)) for n in range(count)]

    @property
    def _steps(self) -> tuple[str, ...]:
        if len(self.steps) <= MOST_STEPS:
            return self.steps
        return (*self.steps[: MOST_STEPS - 1], "The message has the rest.")

    def _layout(self) -> tuple[list[Box], list[Box], list[Box]]:
        cards = self._card_boxes()
        counters = self._counter_boxes(cards[-1].bottom + _GAP + 4)
        top = max(box.bottom for box in (*cards, *counters)) + _GAP + 4
        steps = []
        for text in self._steps:
            height = _lines(text, _STEP_FONT, _STEP_WIDTH) * _LINE + 18
            steps.append(Box(_MARGIN, top, _INNER, height))
            top += height
        return cards, counters, steps

    @property
    def size(self) -> Size:
        return theme.WIDTH, round(max(b.bottom for boxes in self._layout() for b in boxes)) + 24

    def draw(self, canvas: Canvas) -> None:
        cards, counters, steps = self._layout()
        canvas.backdrop(parts.banded_page)
        parts.band_title(canvas, self.title, 430)
        parts.band_note(canvas, self.note, 235)
        for face, box in zip(self.faces, cards, strict=True):
            self._card(canvas, box, face)
        for (label, value), box in zip(self.counters, counters, strict=False):
            parts.panel(canvas, box)
            top, bottom = box.inset(10, 6).rows(2)
            fit(canvas, top, label, theme.bold(24), theme.FADED, "centre")
            fit(canvas, bottom, value, theme.heavy(38), align="centre")
        for number, (text, box) in enumerate(zip(self._steps, steps, strict=True), 1):
            parts.badge(canvas, (box.x + 30, box.centre[1]), str(number), theme.TEAL, 26)
            wrap(canvas, Box(box.x + 68, box.y, _STEP_WIDTH, box.height), text, _STEP_FONT)

    def _card(self, canvas: Canvas, box: Box, face: Face) -> None:
        photo = self.photos.get(face.picture)
        if photo or any(each.role for each in self.faces):
            caption = face_title(face) if photo else face.role
            fit(canvas, box._replace(height=_ROLE - 6), caption, theme.bold(26), align="centre")
            box = Box(box.x, box.y + _ROLE, box.width, box.height - _ROLE)
        if photo:
            canvas.photo(box, photo)
        else:
            _drawn_card(canvas, box, face)


def _drawn_card(canvas: Canvas, box: Box, face: Face) -> None:
    """A field that names a colour tints the card, and is still written out on it."""
    words = [value.lower() for _, value in face.fields]
    words += face.name.lower().replace(",", " ").split()
    plain = theme.BROWN if face.back else theme.NIGHT
    fill = next((theme.PIECES[word] for word in words if word in theme.PIECES), plain)
    fields = face_fields(face)[:MOST_FIELDS]
    name = "\n".join([face.name, "(back)" * face.back]).strip()
    parts.panel(canvas, box, outline=theme.INK, width=3)
    head = box.inset(9)._replace(height=_HEAD - 9) if fields else box.inset(9)
    canvas.rect(head, fill, radius=8)
    font = theme.serif(36 if fields else 54 if box.width > 300 else 44)
    wrap(canvas, head.inset(8, 2), name, font, theme.ink_on(fill), "centre")
    top = head.bottom + 14
    for field in fields:
        height = _lines(field, _FIELD_FONT, box.width - 32) * _LINE
        wrap(canvas, Box(box.x + 16, top, box.width - 32, height), field, _FIELD_FONT)
        top += height
