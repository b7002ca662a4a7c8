"""A promise, made before anybody plays, that the seed won't change."""

import secrets
from hashlib import sha256


def new_salt() -> str:
    """A seed has only 53 bits, and so could be found from its bare hash."""
    return secrets.token_hex(16)


def opening(seed: int, salt: str) -> str:
    return f"{seed}:{salt}"


def commitment(seed: int, salt: str) -> str:
    return sha256(opening(seed, salt).encode()).hexdigest()
