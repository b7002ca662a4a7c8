"""From RGB to 256 colours, by a fixed palette: choosing one per picture costs more than drawing."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from PIL import Image

from rendering.core.photo import PHOTO_COLOURS, colours_of
from rendering.core.theme import COLOURS, GLOW, INK, NIGHT, PAPER, PARCHMENT, SEA, Colour, mix

# Pillow looks colours up by their top 6 bits, so closer entries would steal each other's pixels.
_APART = 9


def _blends(colours: Sequence[Colour]) -> Iterator[Colour]:
    """The colours of anti-aliased edges, the commonest first."""
    yield from (mix(PAPER, INK, step / 12) for step in range(1, 12))
    yield from (mix(PAPER, NIGHT, step / 6) for step in range(1, 6))
    for shares, grounds in (
        ((0.5,), (PAPER, INK)),
        ((0.25, 0.75), (PAPER, INK)),
        ((0.33, 0.67), (GLOW, PARCHMENT, SEA, NIGHT)),
    ):
        yield from (mix(c, ground, s) for ground in grounds for s in shares for c in colours)


@lru_cache(maxsize=32)
def _entries(extra: tuple[Colour, ...]) -> tuple[Colour, ...]:
    chosen = list(dict.fromkeys((*COLOURS, *extra)))
    for blend in _blends(tuple(chosen)):
        if all(math.dist(blend, colour) >= _APART for colour in chosen):
            chosen.append(blend)
    return tuple(chosen[:256])


def _reference(entries: Sequence[Colour]) -> Image.Image:
    reference = Image.new("P", (1, 1))
    reference.putpalette(list(chain.from_iterable(entries)))
    # Pillow keeps its look-up table (512 KiB) on this image. Allocate it before threads share it.
    Image.new("RGB", (1, 1)).quantize(palette=reference, dither=Image.Dither.NONE)
    return reference


@lru_cache(maxsize=8)
def _themed(extra: tuple[Colour, ...]) -> Image.Image:
    return _reference(_entries(extra))


def to_palette(
    image: Image.Image, extra: tuple[Colour, ...], photos: Sequence[Image.Image] = ()
) -> Image.Image:
    """Photographs bring their own colours, in place of the rarest blends."""
    if not photos:
        return image.quantize(palette=_themed(extra), dither=Image.Dither.NONE)
    # One or two keep all of theirs. More must share, so their colours are chosen afresh.
    palettes = photos if len(photos) <= 2 else [colours_of(photos, 2 * PHOTO_COLOURS)]
    values = [value for each in palettes for value in each.getpalette() or []]
    theirs = list(zip(values[0::3], values[1::3], values[2::3], strict=True))
    entries = (*_entries(extra)[: 256 - len(theirs)], *theirs)
    return image.quantize(palette=_reference(entries), dither=Image.Dither.NONE)
