"""TOML as people type and save it."""

import re
import tomllib

from games.core.errors import BadPack

KEY_PARTS = 16  # in a dotted key; tomllib's time and memory grow with their square
# A phone's keyboard curls quotes as they are typed.
STRAIGHT = str.maketrans("“”„\u00a0", '""" ')
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(f"(?:{_KEY_PART}){{{KEY_PARTS}}}")


class NotToml(BadPack):
    """A text isn't TOML. `error` is what the parser said."""

    def __init__(self, error: str) -> None:
        super().__init__(error)
        self.error = error

    def __str__(self) -> str:
        return f'That isn\'t valid TOML: {self.error}. Text needs "straight quotes" round it.'


def load(text: str) -> dict[str, object]:
    """A document's keys and values, or BadPack."""
    text, errors = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"), []
    for attempt in dict.fromkeys((text, text.translate(STRAIGHT))):
        if deep := _DEEP_KEY.search(attempt):
            line = attempt.count("\n", 0, deep.start()) + 1
            raise BadPack(f"Line {line} has a key of over {KEY_PARTS} dotted parts.")
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            errors.append(str(error)[:200])
    raise NotToml(errors[0])
