"""The speed of pictures, against drawing the same ones from nothing."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from statistics import fmean

from bot import catalogue
from games.core.game import Value
from games.core.playout import play_out
from games.core.timeline import seen_by
from rendering.core.cache import SPRITES
from rendering.core.presenter import Sight
from rendering.core.scene import Scene, render, render_plain
from rendering.core.screen import Screen

_NAMES = ("Niccolò", "Maffeo", "Rustichello", "Donata", "Fantina", "Moreta")
_MOST_GAMES = 200  # so that a game with few different pictures ends the search


class Timing(Value, frozen=True):
    kind: str
    warm_up: bool
    ms: float
    plain_ms: float
    kib: float
    plain_kib: float


class Kind(Value, frozen=True):
    pictures: int
    ratio: float
    ms: float
    plain_ms: float
    kib: float
    largest_kib: float
    plain_kib: float


class RenderReport(Value, frozen=True):
    ratio: float  # after the warm-up
    cold_ratio: float  # the warm-up included
    pictures: int
    warm_up_pictures: int
    slowest_ms: float  # these two include the warm-up
    largest_kib: float
    cache_mib: float
    kinds: dict[str, Kind]


def _shown(game_id: str, seed: int) -> Iterator[Scene]:
    """The pictures of one scripted game, as the channel and the first seat see them."""
    game, presenter = catalogue.game(game_id), catalogue.presenter(game_id)
    options = game.options_type()
    timeline = play_out(game, options, catalogue.sample_pack(game_id), seed)
    names = _NAMES[: game.seats(options)]
    for step in timeline.steps:
        for viewer in (None, 0):
            news = seen_by(game, step.events, viewer)
            sight = Sight(game.view(step.state, viewer), news, names, viewer)
            panels = () if viewer is None else presenter.pictured_panels
            for screen in (presenter.screen(sight), *(presenter.panel(p, sight) for p in panels)):
                blocks = screen.blocks if isinstance(screen, Screen) else ()
                yield from (block for block in blocks if isinstance(block, Scene))


def different_scenes(game_id: str, seed: int) -> Iterator[Scene]:
    """Pictures in the order of play, game after game, and none of them twice."""
    met: set[str] = set()
    for number in range(_MOST_GAMES):
        for scene in _shown(game_id, seed + number):
            if (key := repr(scene)) not in met:
                met.add(key)
                yield scene


def _timed(draw: Callable[[Scene], bytes], scene: Scene) -> tuple[float, float]:
    start = time.thread_time()
    png = draw(scene)
    return (time.thread_time() - start) * 1000, len(png) / 1024


def _ratio(timings: Sequence[Timing]) -> float:
    # Windows counts CPU time in ticks of 16 ms, so a short run can add up to nothing.
    fast = max(sum(each.ms for each in timings), 0.001)
    return round(sum(each.plain_ms for each in timings) / fast, 1)


def _kind(timings: Sequence[Timing]) -> Kind:
    return Kind(
        pictures=len(timings),
        ratio=_ratio(timings),
        ms=round(fmean(each.ms for each in timings), 1),
        plain_ms=round(fmean(each.plain_ms for each in timings), 1),
        kib=round(fmean(each.kib for each in timings), 1),
        largest_kib=round(max(each.kib for each in timings), 1),
        plain_kib=round(fmean(each.plain_kib for each in timings), 1),
    )


def bench_render(
    pictures: int, seed: int, watch: Callable[[list[Scene]], Iterable[Scene]] = iter
) -> RenderReport:
    """Draw so many pictures of every game both ways. The first half of each warms the cache."""
    SPRITES.clear()
    timings: list[Timing] = []
    for game_id in catalogue.games():
        scenes = list(islice(different_scenes(game_id, seed), pictures))
        for number, scene in enumerate(watch(scenes)):
            # The fast side goes first, so it pays for loading the fonts that both use.
            (ms, kib), (plain_ms, plain_kib) = _timed(render, scene), _timed(render_plain, scene)
            noun = type(scene).__name__.removesuffix("Scene").removesuffix("Picture")
            kind = f"{game_id} {noun.lower()}"
            timings.append(Timing(kind, number < len(scenes) // 2, ms, plain_ms, kib, plain_kib))
    warm = [each for each in timings if not each.warm_up]
    kinds = sorted({each.kind for each in warm})
    return RenderReport(
        ratio=_ratio(warm),
        cold_ratio=_ratio(timings),
        pictures=len(warm),
        warm_up_pictures=len(timings) - len(warm),
        slowest_ms=round(max(each.ms for each in timings), 1),
        largest_kib=round(max(each.kib for each in timings), 1),
        cache_mib=round(SPRITES.bytes / 2**20, 1),
        kinds={kind: _kind([each for each in warm if each.kind == kind]) for kind in kinds},
    )
