"""Cutting the cards out of one picture, from the top left, a row at a time."""

from itertools import product
from math import dist, log
from statistics import median

from PIL import Image, ImageStat

from bot.packs.files import Grid
from bot.packs.outlines import Outline, find_outlines
from games.core.errors import BadPack

_SMALLEST_CARD = 24  # pixels
_CONSIDERED = 200  # outlines, the largest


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
    return [group[len(group) // 3] for group in groups[:_CONSIDERED]]


def _alike(outlines: list[Outline], frame: Outline) -> list[Outline]:
    """The set of look-alikes that is most likely the cards, and not their art or the clutter."""

    def like(model: Outline) -> list[Outline]:
        members: list[Outline] = []
        for each in sorted(outlines, key=lambda each: abs(each.area / model.area - 1.1)):
            turned = (each.height > each.width) != (model.height > model.width) and each.shape > 1.1
            similar = each.resembles(model, 0.15 if turned else 0.7)
            if similar and not any(m.holds(each) or each.holds(m) for m in members):
                members.append(each)
        return members

    def weight(members: list[Outline]) -> float:
        areas, count = [each.area for each in members], len(members)
        # Square or tiny things are keys and tiles more often than cards.
        if median(each.shape for each in members) < 1.15 or median(areas) < frame.area / 150:
            return float(median(areas) * min(count, 6) ** 1.6 / 3)
        # Two or three things can be alike by chance, so they must be much alike.
        likeness = (min(areas) / max(areas)) ** 3 if count < 4 else 1
        upright = 3 if _is_card(members[0]) else 1
        return float(median(areas) * count**1.6 * likeness * upright)

    kinds = {(round(8 * log(o.area)), round(8 * o.width / o.height)): o for o in outlines}
    sets = [found for each in kinds.values() if each.shape < 2.1 and len(found := like(each)) > 1]
    return max(sets, key=weight, default=[])


def _with_faded(cards: list[Outline], outlines: list[Outline]) -> list[Outline]:
    """The cards, and any whose edge is lost in glare, found by a panel that the others have too."""
    panels = [(c, o) for c in cards for o in outlines if c.holds(o) and 0.2 < o.area / c.area < 0.6]
    cards = list(cards)
    for loose in outlines:
        if any(card.holds(loose) for card in cards):
            continue
        if len(models := [each for each in panels if each[1].resembles(loose, 0.25)]) > 1:
            card, panel = min(models, key=lambda model: dist(model[1].centre, loose.centre))
            faded = card.moved(panel, loose)
            # A key among keys has look-alikes closer than a card's panels can be.
            close = (o for o in outlines if dist(o.centre, loose.centre) < 0.9 * card.width)
            crowded = any(o.resembles(loose, 0.5) and not o.holds(loose) for o in close)
            if dist(card.centre, faded.centre) < 2 * card.height and not crowded:
                cards.append(faded)
    return cards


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
    return 1.2 < outline.shape < 2 and outline.height > outline.width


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
    found = _with_faded(_alike(outlines, frame), outlines) if cells != 1 else []
    if found and (grid or len(found) > 3 or all(map(_is_card, found))):
        rows = _in_rows(found)
        layout = grid or Grid(len(rows), max(map(len, rows)))
        for block in [*reversed(outlines), frame]:
            if _is_even(block, found, layout) and (grid or not all(map(_is_card, found))):
                return _even(block.straightened(image), layout)
        # Cards seen at a slant look square, but so do the icons on a single card.
        oblong = median(each.shape for each in found) > 1.2
        icons = not oblong and any(
            _is_card(o) and all(map(o.holds, found)) for o in [*outlines, frame]
        )
        if len(found) <= cells or not (grid or icons):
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
