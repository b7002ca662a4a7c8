"""Cutting the cards out of one picture, from the top left, a row at a time."""

from itertools import product
from statistics import median

from PIL import Image, ImageStat

from bot.packs.files import Grid
from bot.packs.outlines import Outline, find_outlines
from games.core.errors import BadPack

_SMALLEST_CARD = 24  # pixels


def _even(image: Image.Image, grid: Grid) -> list[Image.Image]:
    width, height = image.width / grid.columns, image.height / grid.rows
    return [
        image.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
        for y, x in product(range(grid.rows), range(grid.columns))
    ]


def _is_flat(cell: Image.Image) -> bool:
    across, down = cell.width // 8, cell.height // 8
    stat = ImageStat.Stat(cell.crop((across, down, cell.width - across, cell.height - down)))
    return max(stat.stddev) < 8 and max(high - low for low, high in stat.extrema) < 64


def _without_blanks(cells: list[Image.Image]) -> list[Image.Image]:
    """Less bare paper, bare table and plain boxes, unless the cards are plain colours too."""
    return [cell for cell in cells if not _is_flat(cell)] or cells


def _distinct(outlines: list[Outline]) -> list[Outline]:
    """One outline for each thing. Of those found for it, the middle one is the safest."""
    groups: list[list[Outline]] = []
    for each in outlines:
        same = (g for g in groups if each.area > 0.8 * g[0].area and g[0].holds(each))
        if group := next(same, None):
            group.append(each)
        else:
            groups.append([each])
    return [group[len(group) // 3] for group in groups]


def _alike(outlines: list[Outline]) -> list[Outline]:
    """The set of look-alikes that is most likely the cards, and not their art or the clutter."""

    def like(model: Outline) -> list[Outline]:
        members: list[Outline] = []
        for each in sorted(outlines, key=lambda each: abs(each.area / model.area - 1.1)):
            similar = 0.55 < each.area / model.area < 1.7 and 0.8 < each.shape / model.shape < 1.25
            if similar and not any(m.holds(each) or each.holds(m) for m in members):
                members.append(each)
        return members

    def weight(members: list[Outline]) -> float:
        return float(median(each.area for each in members) * len(members) ** 1.6)

    sets = [members for each in outlines if each.shape < 2 and len(members := like(each)) > 1]
    return max(sets, key=weight, default=[])


def _in_rows(cards: list[Outline]) -> list[list[Outline]]:
    """From the left, each joins the row whose last card is level with it, so a slant is fine."""
    rows: list[list[Outline]] = []
    for card in sorted(cards, key=lambda card: card.centre):
        level = (r for r in rows if abs(r[-1].centre[1] - card.centre[1]) < card.height / 2)
        if row := next(level, None):
            row.append(card)
        else:
            rows.append([card])
    return sorted(rows, key=lambda row: row[0].centre[1])


def _is_even(block: Outline, found: list[Outline], grid: Grid) -> bool:
    """Whether the block is cards that touch: what was found sits alike in each cell of it."""
    share = median(each.area for each in found) * grid.rows * grid.columns / block.area
    across, down = zip(*map(block.position, found), strict=True)
    offsets = [x * grid.columns % 1 for x in across], [y * grid.rows % 1 for y in down]
    alike = all(max(each) - min(each) < 0.05 for each in offsets)
    return alike and all(map(block.holds, found)) and (share < 0.6 or 0.96 < share < 1.05)


def _is_card(outline: Outline) -> bool:
    """Whether it is shaped like an upright card. The panels printed on a card seldom are."""
    return 1.25 < outline.shape < 1.9 and outline.height > outline.width


def _lone_card(image: Image.Image, outlines: list[Outline]) -> Outline | None:
    """The one card on a table or on a bare page. A scan of one card has nothing to cut off."""
    frame, card = Outline.around(image), next(filter(_is_card, outlines), None)
    if card is None:
        return None
    marked = sum(image.convert("L").histogram()[:235])
    on_page = card.area < frame.area / 4 and marked < card.area + 0.02 * frame.area
    scanned = 1.36 < frame.shape < 1.76
    on_table = not scanned and card.holds(frame) and card.area > 0.1 * frame.area
    return card if on_page or on_table else None


def _cut(image: Image.Image, grid: Grid | None) -> list[Image.Image]:
    frame = Outline.around(image)
    outlines = [each for each in _distinct(find_outlines(image)) if each.area < 0.93 * frame.area]
    cells = grid.rows * grid.columns if grid else 0
    found = _alike(outlines) if cells != 1 else []
    if found and (grid or len(found) > 3 or all(map(_is_card, found))):
        rows = _in_rows(found)
        layout = grid or Grid(len(rows), max(map(len, rows)))
        for block in [*reversed(outlines), frame]:
            if _is_even(block, found, layout) and (grid or not all(map(_is_card, found))):
                return _even(block.straightened(image), layout)
        if len(found) <= cells or (not grid and median(each.shape for each in found) > 1.25):
            return [card.straightened(image) for row in rows for card in row]
    if grid is None:
        lone = _lone_card(image, outlines)
        return [lone.straightened(image) if lone else image]
    if outlines and outlines[0].area * cells < frame.area:
        return [outlines[0].straightened(image)]  # too small to be the whole grid
    return _even(outlines[0].straightened(image) if outlines else image, grid)


def sliced(image: Image.Image, grid: Grid | None) -> list[Image.Image]:
    """The cards in a picture, or else the picture. A grid helps with cards that touch."""
    if grid is None and min(image.size) < 2 * _SMALLEST_CARD:
        return [image]
    if grid and min(image.width / grid.columns, image.height / grid.rows) < _SMALLEST_CARD:
        raise BadPack(f"That picture is too small for {grid.rows} rows of {grid.columns} cards.")
    return _without_blanks(_even(image, grid) if grid and grid.even else _cut(image, grid))
