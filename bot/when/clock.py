"""A time of day. dateutil reads it, and this keeps both meanings of an hour with no am or pm."""

import re
from datetime import time

from dateutil import parser

from games.core.errors import Refusal

# Finds one among other words. A bare hour counts after "at", since it could be a date otherwise.
CLOCK = re.compile(
    r"(?<![\d:./])(?:(?:0?[1-9]|1[0-2])(?:[:.]\d\d)? ?[ap]\.?m\b\.?"
    r"|\d\d?[:h]\d\d(?::\d\d)?)"
    r"|(?<=\bat )\d\d?(?:\.\d\d)?(?![\w./:-])|\b(?:noon|midday|midnight)\b"
)
_WORDS = {"noon": "12pm", "midday": "12pm", "midnight": "12am", "24:00": "12am"}


def readings(text: str) -> list[time]:
    """What "22", "22:30" or "10pm" means. For "10" that is 10:00, and then 22:00."""
    plain = text.strip().casefold()
    try:
        if not CLOCK.fullmatch(f"at {plain}", 3):
            raise ValueError
        plain = re.sub(r"(?<=\d)\.(?=\d)", ":", f"{plain}:00" if plain.isdigit() else plain)
        clock = parser.parse(_WORDS.get(plain, plain)).time().replace(second=0)
    except ValueError:
        raise Refusal(f"“{text.strip()}” isn't a time of day. Try “22:00” or “10pm”.") from None
    if re.fullmatch(r"([1-9]|1[0-2]):\d\d", plain):
        return [clock, clock.replace(hour=(clock.hour + 12) % 24)]
    return [clock]
