import asyncio
import gc
import logging
import sqlite3
from types import SimpleNamespace

import discord
import pytest

from bot.hosting.logs import RedactingFormatter
from bot.stand_in.payloads import TOKEN
from games.core.errors import IllegalMove

log = logging.getLogger("cogs.test")
HAND = "3 jade"


@pytest.fixture
def written(caplog):
    return lambda: "\n".join(map(RedactingFormatter("odd-token").format, caplog.records))


def test_no_exception_in_a_chain_or_group_gives_its_message(written):
    try:
        try:
            raise ExceptionGroup(HAND, [KeyError(HAND), OSError(HAND)])
        except ExceptionGroup as error:
            error.add_note(HAND)
            raise IllegalMove(HAND) from error
    except IllegalMove as error:
        log.exception("Failed: %s, %r", error, error)
        log.warning(error)
    assert HAND not in written()
    for kept in ("KeyError", "ExceptionGroup", "Failed: IllegalMove", "test_logs.py"):
        assert kept in written()


def test_what_a_host_can_mend_is_kept(written):
    def refusal(status, **body):
        return discord.HTTPException(SimpleNamespace(status=status, reason=""), body)

    with pytest.raises(sqlite3.Error) as failure:
        sqlite3.connect("no/such/folder.db")
    complaint = {"components": {"_errors": [{"message": HAND}]}}
    log.warning("%s %s", failure.value, OSError(28, "No space left on device"))
    log.warning("%s", refusal(403, code=50013, message="Missing Permissions"))
    log.warning("%s", refusal(400, code=50035, message="Invalid Form Body", errors=complaint))
    for kept in ("unable to open", "No space left", "Missing Permissions", "50035 components"):
        assert kept in written()
    assert HAND not in written()


def test_tokens_are_blanked_wherever_they_appear(written):
    log.warning("%s, odd-token, /api/v10/webhooks/12/aW50ZXJh/messages/@original", TOKEN)
    assert written().endswith("[token], [token], /api/v10/webhooks/12/[token]/messages/@original")


async def test_asyncio_quotes_neither_a_lost_error_nor_a_callbacks_arguments(written):
    async def fail():
        raise KeyError(HAND)

    asyncio.create_task(fail())  # noqa: RUF006
    asyncio.get_running_loop().call_soon(int, HAND)
    await asyncio.sleep(0.01)
    gc.collect()
    assert "never retrieved" in written()
    assert "Exception in callback" in written()
    assert HAND not in written()
