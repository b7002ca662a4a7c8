"""Who is ahead when a playout stops, in points."""

from math import exp, inf, log, sqrt

from games.silk_road.traders.position import GOOD_COUNT, OVER, Position
from games.silk_road.traders.steps import score
from games.silk_road.traders.valuation import Road, purse

AUCTIONEER = 1.5  # for being about to hold an auction


def judge(p: Position, road: Road, points: list[float]) -> float:
    """Write what each seat has in `points`, and return the uncertainty of a lead."""
    if p.phase == OVER:
        for seat in range(p.seats):
            points[seat] = score(p, seat)
        return 1.0
    worth = road[p.city]
    for seat in range(p.seats):
        cubes = 0.0
        for good in range(GOOD_COUNT):
            cubes += worth.cubes[good][p.cubes[seat][good]]
        points[seat] = (
            purse(worth, p.silver[seat])
            + cubes
            + worth.crook * p.crooks[seat]
            + worth.barterer * p.barterers[seat]
        )
    points[p.auctioneer] += AUCTIONEER
    return 1 + sqrt(worth.markets)


def margin(p: Position, points: list[float], doubt: float, me: int) -> float:
    """A seat's lead over its strongest rivals."""
    top, weight = -inf, 0.0
    for seat in range(p.seats):
        if seat != me:
            top = max(top, points[seat])
    for seat in range(p.seats):
        if seat != me:
            weight += exp((points[seat] - top) / doubt)
    return points[me] - (top + doubt * log(weight))
