"""The position in words, so that the text alone is enough to play. `names` are already escaped."""

from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.silk_road.goods import GOODS, tally
from games.silk_road.road import cities_ahead, sales_ahead
from games.silk_road.scoring import MAJORITY, winners
from games.silk_road.state import Board, Score, Theft, View
from games.silk_road.wording import cube_words
from rendering.core.words import counted, escape, listed, small
from rendering.silk_road import words

THEFTS_SHOWN = 3


def _kept(board: Board, seat: int) -> list[str]:
    return words.kept(board.crooks[seat], board.barterers[seat])


def you_have(view: View) -> str:
    assert view.hand
    assert view.seat is not None
    held = [f"**{view.hand.silver} silver**", cube_words(view.hand.cubes)]
    return f"You have {'; '.join(held + _kept(view.board, view.seat))}."


def theft(view: View, one: Theft, names: words.Names) -> str:
    city = escape(view.board.pack.cities[one.city].name)
    cube = cube_words(tally([one.good]))
    if one.thief == view.seat:
        return f"In {city} you stole **{cube}** from {names[one.victim]}."
    return f"In {city}, {names[one.thief]} stole **{cube}** from you."


def demand(board: Board) -> str:
    counts = zip(GOODS, sales_ahead(board, board.city), strict=True)
    some = ", ".join(f"{count} {good}" for good, count in counts if count)
    return f"Sell tiles ahead: {some or 'none'}"


def table(board: Board, names: words.Names) -> str:
    holdings = (
        f"{name}: {listed([counted(board.held[seat], 'cube'), *_kept(board, seat)])}"
        for seat, name in enumerate(names)
    )
    lines = ["; ".join(holdings), f"Supply: {cube_words(board.supply)}", demand(board)]
    if board.summoned:
        lines.append(f"Viziers have named {listed(board.summoned)}")
    return small("\n".join(lines))


def hand(view: View, names: words.Names) -> str:
    lines = [you_have(view), *(theft(view, one, names) for one in view.thefts[-THEFTS_SHOWN:])]
    if standing := words.orders(view.orders):
        lines.append(f"Standing order: {standing}.")
    return "\n".join([*lines, table(view.board, names)])


def road(board: Board) -> str:
    cities, ahead = board.pack.cities, [board.city, *sorted(cities_ahead(board, board.city))]
    lines = (
        f"**{escape(cities[city].name)}** (to {escape(listed(cities[city].exits, 'or'))}): "
        + words.market(board, city)
        for city in ahead
        if cities[city].exits
    )
    return "\n".join(lines) or "No markets lie ahead."


def score_sheet(scores: tuple[Score, ...], names: words.Names) -> ScoreSheet:
    """The winners first. These `names` are not escaped."""
    sides = []
    for seat, score in sorted(enumerate(scores), key=lambda each: -each[1].total):
        most = ScoreLine("Most", MAJORITY * len(score.majorities), listed(score.majorities))
        lines = ScoreLine("Silver", score.silver), ScoreLine("Cubes", sum(score.cubes)), most
        sides.append(SideScore(names[seat], lines, seat in winners(scores), seat))
    note = f"Most: {MAJORITY} for each good in which a player alone leads."
    return ScoreSheet(words.verdict(scores, names), tuple(sides), (note,))
