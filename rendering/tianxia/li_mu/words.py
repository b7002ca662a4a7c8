"""The words that Li Mu's messages and his picture share."""

from games.tianxia.li_mu.pack import Place
from games.tianxia.li_mu.prestige import Tally
from games.tianxia.li_mu.view import LiMuView, Marker

PLACE_WORDS: dict[Place, str] = {
    "first": "the first open card",
    "second": "the second open card",
    "deck": "the top card of his deck",
}


def both_prestige(view: LiMuView) -> str:
    """Until a side's starting Prestige is known, only its change since then is."""
    you, he = view.prestige
    if you.total is not None and he.total is not None:
        return f"Prestige: you {you.total}, Li Mu {he.total}."
    if you.total is None and he.total is None and you.gained >= 0:
        return f"Prestige gained: you {you.gained}, Li Mu {he.gained}."
    return f"{_side_words('You have', you)} {_side_words('Li Mu has', he)}"


def _side_words(subject: str, tally: Tally) -> str:
    if tally.total is not None:
        return f"{subject} {tally.total} Prestige."
    change = "lost" if tally.gained < 0 else "gained"
    return f"{subject} {change} {abs(tally.gained)} Prestige so far."


def die_words(faces: tuple[Place, ...]) -> str:
    """What each face picks."""
    return "; ".join(f"{faces_of(faces, place)}, {words}" for place, words in PLACE_WORDS.items())


def faces_of(faces: tuple[Place, ...], place: Place) -> str:
    picking = [face for face, picks in enumerate(faces, 1) if picks == place]
    if len(picking) > 1 and picking[-1] - picking[0] == len(picking) - 1:
        return f"{picking[0]}–{picking[-1]}"
    return ", ".join(map(str, picking)) or "never"


def marker_words(marker: Marker) -> str:
    """Where one of his Palace markers is, not yet escaped."""
    return f"{marker.name} on step {marker.step}" + f" of {marker.top}" * bool(marker.top)


def jade_words(view: LiMuView) -> str:
    """His figurines, not yet escaped."""
    return ", ".join(f"{count} of {name}" for name, count in view.figurines if count) or "none"
