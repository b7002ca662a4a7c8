"""A log that is safe to paste in public: no token, and no secret of a game.

An exception's message can quote anything, such as a hand in a `KeyError` or a seed in a state's
repr, and no pattern could find those. So the log has an exception's type and stack, and its
message only where that comes from SQLite, the system or Discord.
"""

import logging
import re
import sqlite3
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from copy import copy

import discord

log = logging.getLogger(__name__)

_TOKENS = re.compile(
    r"[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}"  # a bot's
    r"|(?P<before>/(?:webhooks|interactions)/\d+/)[^/\s?]+"  # an interaction's, in an address
)


def described(error: BaseException) -> str:
    """An exception's type, and as much of its message as can hold no secret."""
    name = type(error).__name__
    if isinstance(error, discord.HTTPException):
        # Only a complaint about a request's body can quote the body.
        reason = "" if error.status == 400 else f" {error.text[:80]!r}"
        fields = "".join(re.findall(r"(?m)^In( [\w.]+):", error.text))
        return f"{name}: HTTP {error.status}, code {error.code}{reason}{fields}"
    if isinstance(error, sqlite3.Error) and hasattr(error, "sqlite_errorcode"):
        return f"{name}: {error}"
    if isinstance(error, OSError) and error.strerror:
        return f"{name}: {error.strerror}"
    if isinstance(error, AttributeError | NameError | ImportError) and error.name:
        return f"{name}: {error.name}"
    return name


def _stacks(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (earlier, *members):
        if cause is not None and id(cause) not in seen:
            yield from _stacks(cause, seen)
            yield "\nwhich led to:\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield described(error)


class RedactingFormatter(logging.Formatter):
    """Formats records with no tokens, and with exceptions as `described` gives them."""

    def __init__(self, token: str = "") -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        def safe(value: object) -> object:
            return described(value) if isinstance(value, BaseException) else value

        error = record.exc_info[1] if record.exc_info else None
        record = copy(record)  # other handlers share it
        record.exc_info, record.msg = None, safe(record.msg)
        record.exc_text = "".join(_stacks(error, set())) if error else None
        if isinstance(record.args, tuple):
            record.args = tuple(map(safe, record.args))
        if record.name == "asyncio":  # it goes on to quote a task's result or a call's arguments
            record.msg, record.args = re.split(r"[\n(<]", record.getMessage())[0], ()
        text = _TOKENS.sub(r"\g<before>[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def _uncaught(error: BaseException | None) -> None:
    log.critical("Uncaught error", exc_info=error)


def start_logging(level: str, token: str = "") -> None:
    """To standard error, which is where systemd and Docker collect it."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # At DEBUG, libraries log whole payloads, with hands and tokens in them.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(level)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # it would print a bad record's arguments
    sys.excepthook = lambda kind, error, stack: _uncaught(error)
    sys.unraisablehook = lambda failure: _uncaught(failure.exc_value)
    threading.excepthook = lambda failure: _uncaught(failure.exc_value)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
