"""Laying sprites over a backdrop, which is already in the palette and mostly stays as it is."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from rendering.core.cache import SPRITES, Sprite
from rendering.core.palette import to_palette
from rendering.core.theme import Colour

Bounds = tuple[int, int, int, int]  # left, top, right, bottom

_MOST_LAYERS = 100  # with more, finding the patches costs more than converting the whole picture
_LARGEST_KEPT = 60_000  # pixels; a larger patch seldom recurs


class Layer(NamedTuple):
    sprite: Sprite
    bounds: Bounds
    ink: Colour | None  # if the sprite is a mask


def flatten(ground: Image.Image, layers: Sequence[Layer], left: int = 0, top: int = 0) -> None:
    """Paint onto an RGB or RGBA image whose corner lies at (left, top)."""
    for sprite, bounds, ink in layers:
        image, corner = sprite.image, (bounds[0] - left, bounds[1] - top)
        if ink:
            ground.paste(ink, corner, image)
        elif image.mode != "RGBA":
            ground.paste(image, corner)
        elif ground.mode == "RGBA":
            ground.alpha_composite(image, corner)
        else:
            ground.paste(image, corner, image)


def repainted(
    backdrop: Image.Image, layers: Sequence[Layer], colours: tuple[Colour, ...]
) -> Image.Image:
    """The whole picture, by way of RGB."""
    ground = backdrop.convert("RGB")
    flatten(ground, layers)
    photos = [layer.sprite.image for layer in layers if layer.sprite.image.mode == "P"]
    return to_palette(ground, colours, photos)


def patch_of(backdrop: Sprite, layers: Sequence[Layer], colours: tuple[Colour, ...]) -> Sprite:
    """The piece of the backdrop that some layers cover, with them on it."""
    lefts, tops, rights, bottoms = zip(*(layer.bounds for layer in layers), strict=True)
    left, top = min(lefts), min(tops)
    ground = backdrop.image.crop((left, top, max(rights), max(bottoms))).convert("RGB")
    flatten(ground, layers, left, top)
    return Sprite(to_palette(ground, colours), left, top)


def _with_patches(backdrop: Sprite, patches: Sequence[Sprite]) -> Image.Image:
    picture = backdrop.image.copy()
    for patch in patches:
        picture.paste(patch.image, (patch.left, patch.top))
    return picture


def patched(
    backdrop: Sprite, ready: Sequence[Sprite], layers: Sequence[Layer], colours: tuple[Colour, ...]
) -> Image.Image:
    """The same picture as `repainted`, converting only what the layers cover, and that once."""
    if len(layers) > _MOST_LAYERS or any(layer.sprite.image.mode == "P" for layer in layers):
        return repainted(_with_patches(backdrop, ready), layers, colours)
    patches = list(ready)
    for bounds, numbers in _piles(layers).items():
        pile = [layers[number] for number in sorted(numbers)]
        paint = partial(patch_of, backdrop, pile, colours)
        key = (backdrop.serial, *((each.sprite.serial, each.bounds, each.ink) for each in pile))
        large = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1]) > _LARGEST_KEPT
        patches.append(paint() if large else SPRITES.get(key, paint))
    return _with_patches(backdrop, patches)


def _piles(layers: Sequence[Layer]) -> dict[Bounds, list[int]]:
    """Boxes that don't overlap, each with the numbers of the layers inside it."""
    piles: dict[Bounds, list[int]] = {}
    for number, layer in enumerate(layers):
        left, top, right, bottom = layer.bounds
        numbers = [number]
        while touching := [
            box
            for box in piles
            if box[1] < bottom and top < box[3] and box[0] < right and left < box[2]
        ]:
            for box in touching:
                numbers += piles.pop(box)
                left, top = min(left, box[0]), min(top, box[1])
                right, bottom = max(right, box[2]), max(bottom, box[3])
        piles[left, top, right, bottom] = numbers
    return piles
