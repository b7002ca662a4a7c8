"""The child process that reads uploads."""

import asyncio
import os
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.uploads import read_uploads
from games.core.errors import Refusal
from tests.packs.test_playing import imported


def attached(data):
    async def read():
        return data

    return [SimpleNamespace(filename="a", size=len(data), read=read)]


def meet(uploads, mine, theirs):
    """Returns only if another reader runs at the same time."""
    Path(mine).touch()
    while not Path(theirs).exists():
        time.sleep(0.01)
    return os.getpid(), uploads[0].data


def greedy(uploads):
    return len(bytearray(2**30))


async def test_two_peoples_uploads_are_read_side_by_side_in_other_processes(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    (one, first), (other, second) = await asyncio.gather(
        read_uploads(1, attached(b"x"), meet, a, b), read_uploads(2, attached(b"y"), meet, b, a)
    )
    assert (first, second, len({one, other, os.getpid()})) == (b"x", b"y", 3)


async def test_a_reader_that_takes_too_much_memory_is_refused():
    with pytest.raises(Refusal, match="too much time or memory"):
        await read_uploads(1, attached(b""), greedy)


async def test_a_table_and_its_problems_come_back_from_the_child(ann):
    assert "Ready to play" in await imported(ann)
    assert "Did you mean silk?" in await imported(ann, b"first,second\nslik,gold")
