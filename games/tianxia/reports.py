"""Moves as they are typed in `/tianxia move`: what happened, how many, and which."""

import re
from collections.abc import Sequence

from games.core.errors import IllegalMove, require
from games.tianxia.duo import state as duo
from games.tianxia.li_mu import moves as solo
from games.tianxia.li_mu.state import LI_MU, YOU
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.turns import EndRound, EndTurn, Pass

REPORTS = {
    "end-turn": "End my turn (amount: his real die, if you rolled it)",
    "pass": "Pass",
    "end-round": "End the round",
    "swap": "The other one starts this round",
    "his-turn": "Li Mu plays a card (amount: his real die, if you rolled it)",
    "he-passes": "Li Mu passes early",
    "palace": "Li Mu takes Palace steps (amount: steps; which: tracks to choose from)",
    "jade": "Li Mu takes Jade (which: the kinds on offer)",
    "barge": "His workers are pushed off a barge (amount: workers)",
    "raid": "His governors are raided (amount: governors)",
    "prestige": "My Prestige changes (amount: such as 4 or -2)",
    "his-prestige": "Li Mu gains Prestige (amount: points)",
    "answer": "Answer the bot's question (amount: the number)",
}


def duo_move(what: str, amount: int | None, which: str) -> duo.Move:
    moves: dict[str, duo.Move] = {
        "end-turn": EndTurn(),
        "pass": Pass(),
        "end-round": EndRound(),
        "swap": duo.Swap(),
    }
    require(what in moves, "That report is for Li Mu. The two-player bot needs only your turns.")
    require(amount is None and not which, "That move takes no amount and no choice.")
    return moves[what]


def solo_move(view: LiMuView, what: str, amount: int | None, which: str) -> solo.Move:
    require(not which or options_for(view, what), "Only Palace steps and Jade take a choice.")
    chosen = _numbers(which, options_for(view, what))
    bare: dict[str, solo.Move] = {
        "pass": Pass(),
        "end-round": EndRound(),
        "swap": solo.Starts(1 - view.starter),
        "he-passes": solo.HePasses(),
        "jade": solo.Jade(chosen),
    }
    if what in bare:
        require(amount is None, "That move takes no amount.")
        require(chosen or what != "jade", "Give the kinds of Jade on offer, under which.")
        return bare[what]
    if what in ("end-turn", "his-turn"):
        require(amount != 0, "The die must be from 1 to 6, not 0.")
        return EndTurn(amount or 0) if what == "end-turn" else solo.HisTurn(amount or 0)
    require(amount is not None or what in ("palace", "barge", "raid"), "Give the amount too.")
    count = 1 if amount is None else amount
    counted: dict[str, solo.Move] = {
        "palace": solo.Palace(chosen, count),
        "barge": solo.Barge(count),
        "raid": solo.Raid(count),
        "prestige": solo.Prestige(YOU, count),
        "his-prestige": solo.Prestige(LI_MU, count),
        "answer": solo.Answer(count),
    }
    require(what in counted, "Pick a move from the list.")
    return counted[what]


def options_for(view: LiMuView, what: str) -> list[str]:
    if what == "palace":
        return [marker.name for marker in view.tracks]
    return [name for name, _ in view.figurines] if what == "jade" else []


def _numbers(which: str, names: Sequence[str]) -> tuple[int, ...]:
    """Each is a name or its place in the list, from 1."""
    known = {str(number): number for number in range(1, len(names) + 1)}
    known |= {name.casefold(): number for number, name in enumerate(names, 1)}
    found = []
    for part in re.split(r",|/|\bor\b|\band\b", " ".join(which.casefold().split())):
        for word in [part.strip()] if part.strip() in known else part.split():
            if word not in known:
                raise IllegalMove(f"I don't know “{word}”. Choose from: {', '.join(names)}.")
            found.append(known[word])
    return tuple(found)
