"""Refusals. Their messages are written for players, as plain text, and name the cause."""


class Refusal(Exception):
    """Something that was asked for can't be done, and nothing has changed."""


class IllegalMove(Refusal):
    """The rules don't allow this move now."""


class BadRecord(Refusal):
    """A stored or exported game doesn't replay."""


class BadPack(Refusal):
    """A pack can't be read or played."""


def require(condition: object, reason: str) -> None:
    """Refuse the move, with that reason, unless the condition holds."""
    if not condition:
        raise IllegalMove(reason)


def require_range(what: str, value: int, low: int, high: int) -> None:
    """Refuse a number that is outside a range. `what` begins the sentence."""
    require(low <= value <= high, f"{what} must be from {low} to {high}, not {value}.")
