import asyncio
import os
import threading
import time
from concurrent.futures import BrokenExecutor

import pytest
from msgspec.structs import replace

from bot import drawing
from bot.bench.scripts import scripted
from games.marco_polo.view import view_of
from rendering.core.cache import SPRITES
from rendering.core.scene import render
from rendering.marco_polo.pictures import scenes


@pytest.fixture(scope="module")
def cards():
    steps = scripted(1).steps[1:]
    return [scene for step in steps for scene in scenes(view_of(step.state), step.events)][:12]


async def become_busy(scene):
    for _ in range(drawing.BUSY):
        await drawing.png(scene)
    await asyncio.wrap_future(drawing._THREAD.submit(lambda: drawing._DRAWER.warm.result(60)))


@pytest.fixture(autouse=True)
async def busy(cards):
    await become_busy(cards[0])


@pytest.fixture
def no_rush(monkeypatch):
    monkeypatch.setattr(drawing._DRAWER, "_rush_until", 0)
    drawing.DRAWN.clear()


async def in_a_rush(pictures):
    """None of their parts is cached, and all of them queue while the thread is busy."""
    drawing.DRAWN.clear()
    SPRITES.clear()
    go_on = threading.Event()
    drawing._THREAD.submit(go_on.wait, 30)
    drawn = asyncio.gather(*map(drawing.png, pictures), return_exceptions=True)
    await asyncio.sleep(0)
    go_on.set()
    return await drawn


async def test_in_a_rush_a_worker_draws_the_same_pictures(cards, monkeypatch):
    monkeypatch.setattr(drawing, "render", lambda scene: b"drawn here")
    assert await in_a_rush(cards) == [render(scene) for scene in cards]
    monkeypatch.setattr(drawing, "monotonic", lambda: time.monotonic() + drawing.RUSH_SECONDS)
    assert await in_a_rush(cards[:2]) == [b"drawn here"] * 2


async def test_a_picture_that_fails_in_a_rush_fails_alone(cards):
    broken = type(cards[0])(**dict.fromkeys(cards[0].__struct_fields__))
    failed, *drawn = await in_a_rush([broken, *cards])
    assert isinstance(failed, Exception)
    assert drawn == [render(scene) for scene in cards]


async def test_a_worker_that_died_costs_no_picture_and_is_replaced(cards, caplog, monkeypatch):
    with pytest.raises(BrokenExecutor):
        drawing._DRAWER.worker.submit(os._exit, 1).result(60)
    expected = [render(scene) for scene in cards]
    assert await in_a_rush(cards) == expected
    assert "will be replaced" in caplog.text
    await become_busy(cards[0])
    monkeypatch.setattr(drawing, "render", lambda scene: b"drawn here")
    assert await in_a_rush(cards) == expected


def test_a_quiet_bot_starts_no_worker(cards, monkeypatch):
    drawer, seconds = drawing._Drawer(), 0
    monkeypatch.setattr(drawing, "monotonic", lambda: seconds)
    for seconds in range(3 * drawing.BUSY):  # noqa: B007 - the clock reads it
        drawer.note(cards[0])
    drawing._THREAD.submit(lambda: None).result(60)
    assert drawer.worker is None


async def test_pictures_are_drawn_where_no_process_can_be_started(cards, caplog, monkeypatch):
    def refused(count):
        raise PermissionError("no processes here")

    monkeypatch.setattr(drawing, "Workers", refused)
    monkeypatch.setattr(drawing._DRAWER, "worker", None)
    await become_busy(cards[0])
    assert await in_a_rush(cards) == [render(scene) for scene in cards]
    assert "no processes here" in caplog.text


async def test_a_card_whose_parts_are_cached_needs_no_thread(cards, no_rush, monkeypatch):
    expected = render(cards[0])
    monkeypatch.setattr(drawing, "render", lambda scene: b"drawn on the thread")
    assert await drawing.png(cards[0]) == expected


async def test_a_new_part_is_never_drawn_on_the_event_loop(cards, no_rush, monkeypatch):
    render(cards[0])
    monkeypatch.setattr(drawing, "render", lambda scene: b"drawn on the thread")
    richer = replace(cards[0], holdings=replace(cards[0].holdings, vp=987))
    assert await drawing.png(richer) == b"drawn on the thread"
