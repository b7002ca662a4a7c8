"""Slicing one picture of cards in a grid, from the top left, a row at a time."""

from itertools import product
from typing import cast

from PIL import Image, ImageStat

from bot.packs.files import Grid
from bot.packs.shapes import Quad, Shape, centre, foreground, sides, straightened
from games.core.errors import BadPack

_SEARCHED_SIDE = 800
_SMALLEST_CARD = 24


def _even(image: Image.Image, rows: int, columns: int) -> list[Image.Image]:
    width, height = image.width / columns, image.height / rows
    return [
        image.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
        for y, x in product(range(rows), range(columns))
    ]


def _middle(cell: Image.Image) -> ImageStat.Stat:
    across, down = cell.width // 8, cell.height // 8
    return ImageStat.Stat(cell.crop((across, down, cell.width - across, cell.height - down)))


def _without_blanks(cells: list[Image.Image]) -> list[Image.Image]:
    """Less the last cells, where they are bare paper or bare table."""
    stats = [*map(_middle, cells)]
    flat = [max(stat.stddev) < 4 and max(b - a for a, b in stat.extrema) < 48 for stat in stats]
    count = len(cells)
    while count > 1 and flat[count - 1]:
        mean = stats[count - 1].mean
        if flat[0] and min(mean) < 235 and max(mean) > 20:
            break  # these cards are plain colours, and so is this one
        count -= 1
    return cells[:count]


def _in_rows(shapes: list[Shape]) -> list[list[Quad]]:
    """From the left, each joins the row whose last card is level with it, so a slant is fine."""
    rows: list[list[Quad]] = []
    for quad in sorted((shape.quad for shape in shapes), key=centre):
        level = (r for r in rows if abs(centre(r[-1])[1] - centre(quad)[1]) < sides(quad)[1] / 2)
        if row := next(level, None):
            row.append(quad)
        else:
            rows.append([quad])
    return sorted(rows, key=lambda row: centre(row[0])[1])


def _only_art(shapes: list[Shape], size: tuple[int, int], grid: Grid) -> bool:
    """Whether the "margin" is the cards' own paper: each shape sits alike in a cell of its own."""
    width, height = size[0] / grid.columns, size[1] / grid.rows
    alike = [centre(shape.quad) for shape in shapes if shape.area > shapes[0].area * 0.8]
    across, down = [x / width % 1 for x, _ in alike], [y / height % 1 for _, y in alike]
    drift = max(max(across) - min(across), max(down) - min(down))
    return len(alike) > 1 and drift < 0.06 and shapes[0].area < 0.6 * width * height


def _apart(shapes: list[Shape], size: tuple[int, int], grid: Grid) -> list[Quad] | None:
    """The cards, if there is a gap all round each."""
    cards = [shape for shape in shapes if shape.area > shapes[0].area * 0.45]
    if len(cards) > grid.rows * grid.columns or (len(cards) == 1 and grid[:2] != (1, 1)):
        return None
    rows, (width, height) = _in_rows(cards), sides(cards[0].quad)
    if width * grid.columns < size[0] / 3 and height * grid.rows < size[1] / 3:
        return None
    # Rows and columns are easily given the wrong way round.
    if len(rows[0]) not in grid[:2] or any(len(row) != len(rows[0]) for row in rows[:-1]):
        return None
    if not 0.45 < width / height < 2.2 or any(
        each.misfit(each.quad, size) > 0.15 for each in cards
    ):
        return None
    return [quad for row in rows for quad in row]


def _block(shapes: list[Shape], size: tuple[int, int]) -> Quad | None:
    """The corners of all the cards together."""
    whole = Shape(
        [run for shape in shapes if shape.area > shapes[0].area / 5 for run in shape.runs]
    )
    quad = whole.quad if whole.misfit(whole.quad, size) < 0.025 else whole.completed()
    width, height = sides(quad)
    solid = whole.area > max(width * height * 0.5, size[0] * size[1] * 0.12)
    return quad if solid else None


def _rows_printed(block: Quad, size: tuple[int, int], rows: int) -> int:
    """Fewer than the page has room for, if the space below the cards is whole rows deep."""
    height = sides(block)[1]
    spare = size[1] - block[3][1] - block[0][1]
    fitting = (n for n in range(1, rows) if abs(spare / (height / n) - (rows - n)) < 0.2)
    return next(fitting, rows)


def _search(image: Image.Image, grid: Grid, nested: bool = False) -> list[Image.Image] | None:
    small = image.copy()
    small.thumbnail((_SEARCHED_SIDE, _SEARCHED_SIDE), Image.Resampling.BOX)
    shapes = foreground(small) if min(small.size) >= _SMALLEST_CARD else []
    if not shapes or _only_art(shapes, small.size, grid):
        return None

    def cut(quad: Quad, inset: float = 0) -> Image.Image:
        (mx, my), scale = centre(quad), image.width / small.width
        corners = ((x + (mx - x) * inset, y + (my - y) * inset) for x, y in quad)
        return straightened(image, cast(Quad, tuple((x * scale, y * scale) for x, y in corners)))

    if cards := _apart(shapes, small.size, grid):
        return [*map(cut, cards)]
    block = _block(shapes, small.size)
    if block is None or (nested and len(shapes) > 1):
        return None
    # One shape may be a printed page on a table, with margins of its own.
    on_table = len(shapes) == 1 and not nested and not _is_paper(small)
    if on_table and (inner := _search(cut(block, 0.012), grid, True)):
        return inner
    rows = _rows_printed(block, small.size, grid.rows) if _is_paper(small) else grid.rows
    cells = _even(cut(block), rows, grid.columns)
    covered = sum(shape.area for shape in shapes) / (sides(block)[0] * sides(block)[1])
    if len(shapes) == 1:
        cells = cells[: max(len(cells) - grid.columns + 1, round(covered * len(cells)))]
    return cells


def _is_paper(image: Image.Image) -> bool:
    return min(ImageStat.Stat(image.crop((0, 0, image.width, 4))).mean) > 245


def sliced(image: Image.Image, grid: Grid) -> list[Image.Image]:
    if min(image.width / grid.columns, image.height / grid.rows) < _SMALLEST_CARD:
        raise BadPack(f"That picture is too small for {grid.rows} rows of {grid.columns} cards.")
    found = None if grid.even else _search(image, grid)
    return _without_blanks(found or _even(image, grid.rows, grid.columns))
