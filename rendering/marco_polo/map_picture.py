"""The map, with the automa's route and figure, and both sides' trading posts."""

import math
from itertools import pairwise

from games.marco_polo.board import BEIJING, LINKS, TOWNS, VENICE, is_oasis, spoken
from games.marco_polo.pack import posts_along
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.fonts import text_width
from rendering.core.geometry import Box, Point, between, polar
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.marco_polo import icons
from rendering.marco_polo.terrain import COAST, SHALLOWS, terrain

SPOTS: dict[str, Point] = {
    "Venice": (76, 296),
    "oasis-moscow": (66, 160),
    "Moscow": (214, 170),
    "Anxi": (388, 176),
    "Karakorum": (574, 168),
    "oasis-karakorum": (732, 176),
    "oasis-north-coast": (806, 116),
    "oasis-lan-zhou": (752, 262),
    "Beijing": (878, 262),
    "oasis-samarcanda": (186, 372),
    "Samarcanda": (308, 296),
    "oasis-kashgar": (410, 376),
    "Kashgar": (500, 294),
    "Lan-Zhou": (664, 358),
    "Xian": (818, 458),
    "oasis-sumatra": (920, 530),
    "Sumatra": (862, 662),
    "Alexandria": (110, 512),
    "oasis-ormuz": (266, 470),
    "Ormuz": (398, 506),
    "Karachi": (572, 506),
    "oasis-karachi": (716, 534),
    "oasis-adana": (176, 618),
    "Adana": (320, 650),
    "Kochi": (630, 656),
}
_LANDMARKS = {VENICE: icons.campanile, BEIJING: icons.pagoda}
_NAME = theme.bold(32)
_LEGEND = Box(0, 704, 960, 60)
_SHOULDER = 50  # from a place's middle to the post at either side


def _plate(place: str) -> Box:
    return Box.around(SPOTS[place], max(108, round(text_width(place, _NAME)) + 24), 44)


def _above(place: str, across: float = 0) -> Point:
    x, y = SPOTS[place]
    return x + across, y - 46


class MapScene(Scene, frozen=True, kw_only=True):
    route_name: str
    house: bool
    path: tuple[str, ...]
    position: int
    colour: str
    posts: tuple[str, ...]
    player_posts: tuple[str, ...]
    placed: tuple[str, ...]  # the automa's new posts

    name = "map"
    size = (960, 764)
    colours = (SHALLOWS, COAST)

    def describe(self) -> str:
        ahead = [place for place in posts_along(self.path) if place not in self.posts]
        lists = (
            ("New posts", self.placed),
            ("Its posts", self.posts),
            ("Your posts", self.player_posts),
            ("Ahead on its route", ahead),
        )
        return " ".join(
            (
                f"Map. The automa's {self.colour} figure is at {spoken(self.path[self.position])},",
                f"step {self.position} of {len(self.path) - 1}.",
                *(f"{label}: {', '.join(places) or 'none'}." for label, places in lists),
                f"{self._route_label}.",
            )
        )

    @property
    def _route_label(self) -> str:
        if self.house:
            return f"House route: {self.route_name}"
        return (
            self.route_name if "route" in self.route_name.lower() else f"Route: {self.route_name}"
        )

    def draw(self, canvas: Canvas) -> None:
        piece = theme.PIECES[self.colour]
        canvas.backdrop(_route, self.path)
        fit(canvas, Box(24, 2, 660, 64), self._route_label, theme.serif(42), theme.PAPER)
        step = f"Step {self.position} of {len(self.path) - 1}"
        canvas.text((936, 35), step, theme.bold(34), theme.GLOW, "right")
        for place in self.placed:
            canvas.icon(_above(place, -_SHOULDER), 104, _burst)
            canvas.stamp(_plate(place), _new_plate, place)
        for place in self.player_posts:
            canvas.icon(_above(place, _SHOULDER), 50, icons.your_post)
        here = self.path[self.position]
        x, y = SPOTS[here]
        canvas.icon((x, y - 4) if is_oasis(here) else (x, y - 56), 72, icons.figure, piece)
        for place in self.posts:
            canvas.icon(_above(place, -_SHOULDER), 50, icons.post, piece)
        canvas.stamp(_LEGEND, _legend, piece)


def _burst(canvas: Canvas) -> None:
    rays = [polar((50, 50), 33 if n % 2 else 46, 15 * n) for n in range(24)]
    canvas.polygon(rays, theme.GLOW, theme.CRIMSON, 3.5)


def _new_plate(canvas: Canvas, place: str) -> None:
    canvas.rect(canvas.box.inset(-4), theme.GLOW, theme.CRIMSON, 6, 14)
    canvas.text(canvas.box.centre, place, _NAME, align="centre")


def _legend(canvas: Canvas, piece: theme.Colour) -> None:
    y, font = 28, theme.bold(30)
    canvas.icon((40, y), 42, icons.figure, piece)
    canvas.icon((240, y), 40, icons.post, piece)
    canvas.icon((430, y), 54, _burst)
    canvas.icon((584, y), 40, icons.your_post)
    _waypoint(canvas, (790, y), "1")
    for x, word in ((70, "Automa"), (270, "Its post"), (464, "New"), (614, "Your post")):
        canvas.text((x, y), word, font)
    canvas.text((818, y), "To come", font)


def _waypoint(canvas: Canvas, at: Point, text: str) -> None:
    canvas.disc(at, 20, theme.PAPER, theme.NIGHT, 3)
    canvas.text(at, text, theme.heavy(29), theme.NIGHT, "centre")


def _land(canvas: Canvas) -> None:
    terrain(canvas)
    for start, end in LINKS:
        dots = round(math.dist(SPOTS[start], SPOTS[end]) / 13)
        for dot in range(dots):
            x, y = between(SPOTS[start], SPOTS[end], dot / dots)
            canvas.disc((round(x), round(y)), 3, theme.FADED)
    canvas.rect(_LEGEND, theme.PAPER)
    canvas.rect(Box(0, _LEGEND.y - 2, _LEGEND.width, 2), theme.RULE)
    parts.band(canvas)
    parts.frame(canvas)


def _route(canvas: Canvas, path: tuple[str, ...]) -> None:
    canvas.backdrop(_land)
    for start, end in pairwise(path):
        canvas.line([SPOTS[start], SPOTS[end]], theme.NIGHT, 7)
    order = posts_along(path)
    for space in SPOTS:
        _space(canvas, space, space in path)
    for start, end in dict.fromkeys(pairwise(path)):
        _arrow(canvas, start, end, (end, start) in pairwise(path))
    for number, place in enumerate(order, 1):
        x, y = _above(place, -_SHOULDER)
        _waypoint(canvas, (x, y + 3), str(number))


def _space(canvas: Canvas, space: str, on_route: bool) -> None:
    if is_oasis(space):
        canvas.icon(SPOTS[space], 44, icons.oasis)
        return
    x, y = SPOTS[space]
    art = _LANDMARKS.get(space, icons.town if space in TOWNS else icons.city)
    canvas.icon((x, y - 50), 60, art)
    dark = space in _LANDMARKS
    edge = theme.INK if on_route else theme.RULE
    canvas.rect(_plate(space), theme.NIGHT if dark else theme.PAPER, edge, 3 if on_route else 2, 10)
    canvas.text((x, y), space, _NAME, theme.PAPER if dark else theme.INK, "centre")


def _covers(space: str, point: Point) -> bool:
    if is_oasis(space):
        return math.dist(SPOTS[space], point) < 22
    plate = _plate(space)
    return plate.x < point[0] < plate.right and plate.y - 40 < point[1] < plate.bottom


def _arrow(canvas: Canvas, start: str, end: str, both_ways: bool) -> None:
    """An arrowhead in the middle of the stretch of road that nothing hides."""
    (x, y), (to_x, to_y) = SPOTS[start], SPOTS[end]
    road = (between((x, y), (to_x, to_y), step / 50) for step in range(51))
    bare = [point for point in road if not _covers(start, point) and not _covers(end, point)]
    heading = math.degrees(math.atan2(to_y - y, to_x - x))
    middle = polar(bare[len(bare) // 2], 10 if both_ways else -1, heading)
    corners = ((15, 0), (17, 128), (4, 180), (17, 232))
    canvas.polygon([polar(middle, reach, heading + turn) for reach, turn in corners], theme.NIGHT)
