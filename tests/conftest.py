import gc
import logging
from random import Random

import pytest
import simcord
from hypothesis import settings

pytest.register_assert_rewrite("tests.limits")

from tests.limits import checked  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
# The simulator polls for work on the store's threads, by default only every 50 ms.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002
# Games keep every position, so at Python's default of 700 the collector runs often for nothing.
gc.set_threshold(20_000)


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: a sweep of many games, which `make quick` leaves out")


def pytest_collection_finish():
    # All that has been imported stays, so the garbage collector needn't keep visiting it.
    gc.freeze()


@pytest.fixture(autouse=True)
def requests_made():
    """Checks every request to Discord, whether or not it is the `chat` fixture's bot that asks."""
    with checked() as requests:
        yield requests


@pytest.fixture
def no_system_fonts(monkeypatch):
    """A machine with only the bundled fonts."""
    from rendering.core import fonts, text
    from rendering.core.cache import SPRITES

    def forget():
        for cached in (fonts._unshaped, fonts._source, fonts.runs, fonts.text_width, text.lay_out):
            cached.cache_clear()
        SPRITES.clear()

    monkeypatch.setattr(fonts, "installed", lambda file: None)
    forget()
    yield
    forget()


@pytest.fixture(autouse=True)
def same_deals(request, monkeypatch):
    """A game started with no seed differs from test to test, but not from run to run."""
    monkeypatch.setattr("secrets.randbelow", Random(request.node.nodeid).randrange)


@pytest.fixture
async def chat(tmp_path, caplog):
    """The real bot on a real SQLite file. A test that expects a logged error clears `caplog`."""
    # The bot is slow to import, and neither the rules' tests nor xdist's main process need it.
    from bot.client import create_bot
    from tests.chat import Chat

    database = tmp_path / "caravanserai.db"
    env = simcord.Env(create_bot(database), settle_timeout=30)
    await env.start()
    yield Chat(env, database)
    await env.shutdown()
    env.bot.release()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, [logging.Formatter().format(record) for record in errors]


@pytest.fixture
def ann(chat):
    return chat.person("Ann")


@pytest.fixture
def bob(chat):
    return chat.person("Bob")
