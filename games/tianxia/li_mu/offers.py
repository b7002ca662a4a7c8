"""What the solo player can type: moves, and the faces of his die."""

import re
from collections.abc import Iterator, Sequence

from games.core.errors import IllegalMove, require, require_range
from games.core.typed import Offer, Phrase, words_of
from games.tianxia.li_mu import moves
from games.tianxia.li_mu.state import LI_MU, YOU
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.turns import OFFERS, EndTurn, Starts


def offers(view: LiMuView) -> Iterator[Offer | Phrase]:
    """Every report, even one that is illegal now, so that the rules can say why."""
    tracks, kinds = choices(view, "palace"), choices(view, "jade")
    yield from OFFERS
    yield Offer("swap", Starts(1 - view.starter))
    yield Offer("his-turn", moves.HisTurn())
    yield Offer("he-passes", moves.HePasses())
    yield Offer("light", moves.ChooseWay(light=True))
    yield Offer("full", moves.ChooseWay(light=False))
    for words, report in (("palace", moves.Palace), ("barge", moves.Barge), ("raid", moves.Raid)):
        yield Offer(words, report())
    yield Phrase("end turn #", lambda die: EndTurn(_face(die)))
    yield Phrase("his turn #", lambda die: moves.HisTurn(_face(die)))
    yield Phrase("palace #", lambda steps: moves.Palace((), steps))
    yield Phrase("palace from *", lambda which: moves.Palace(_places(which, tracks, "abc")))
    yield Phrase("palace # from *", lambda n, which: moves.Palace(_places(which, tracks, "abc"), n))
    yield Phrase("jade from *", lambda which: moves.Jade(_places(which, kinds)))
    yield Phrase("barge #", moves.Barge)
    yield Phrase("raid #", moves.Raid)
    yield Phrase("prestige #", lambda change: moves.Prestige(YOU, change))
    yield Phrase("his prestige #", lambda change: moves.Prestige(LI_MU, change))
    yield Phrase("answer #", moves.Answer)
    yield Phrase("jade", lambda: require(False, "Give the kinds of Jade on offer, under which."))
    for words in ("prestige", "his prestige", "answer"):
        yield Phrase(words, lambda: require(False, "Give the amount too."))


def choices(view: LiMuView, what: str) -> list[str]:
    """The names that a report can choose among. One with no letter or digit goes by its place."""
    names = {"palace": [m.name for m in view.tracks], "jade": [n for n, _ in view.figurines]}
    return [name if words_of(name) else str(n) for n, name in enumerate(names.get(what, ()), 1)]


def read_faces(text: str) -> tuple[int, ...]:
    """Faces of the die, typed as "1 2", "1-3" or "never"."""
    spans = re.findall(r"(\d)(?: ?(?:[-–—]|to) ?(\d))?", " ".join(text.split()))
    return tuple(face for low, high in spans for face in range(int(low), int(high or low) + 1))


def _face(die: int) -> int:
    require_range("The die", die, 1, 6)
    return die


def _places(which: str, names: Sequence[str], letters: str = "") -> tuple[int, ...]:
    """Each is a name, its place in the list from 1, or a letter for the second and later.

    The longest name that fits is taken.
    """
    known = {str(place): place for place in range(1, len(names) + 1)}
    known |= {letter: place for place, letter in enumerate(letters, 2)}
    known |= {" ".join(words_of(name)): place for place, name in enumerate(names, 1)}
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    words = re.findall(rf"(?:{longest_first})(?!\S)|\S+", which)
    if unknown := [word for word in words if word not in (*known, "or", "and")]:
        raise IllegalMove(f"There is no “{unknown[0]}”. Choose from: {', '.join(names)}.")
    return tuple(known[word] for word in words if word in known)
