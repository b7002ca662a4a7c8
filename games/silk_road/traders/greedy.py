"""The one-step player: a baseline, and what the searching traders expect of everybody.

It reads only the mover's own silver and cubes and what is public.
"""

from math import inf

from games.silk_road.traders.gains import (
    best_exchange,
    best_summons,
    best_swap,
    swap_of_size,
    tile_gain,
)
from games.silk_road.traders.playout import Luck, whole_swap
from games.silk_road.traders.position import (
    BID,
    NAME,
    NONE,
    PRINTED,
    SETTLE,
    SWAP,
    TAKE,
    THIEF,
    TRAVEL,
    USE,
    VIZIER,
    Position,
)
from games.silk_road.traders.steps import (
    Step,
    exchange,
    left_out,
    may_go_next,
    plain,
    swap_size,
    tiles_left,
)
from games.silk_road.traders.valuation import Road, Valuation, purse

# The lead is worth less than it gains: a rival gets its price, and being left out earns an auction.
LEAD_SHARE = 0.6


def greedy(p: Position, road: Road, luck: Luck, rough: bool = False) -> Step:
    """`rough` is for playouts. People don't price the lead or pick a friend so predictably."""
    if p.phase == USE:
        return _use(p, road[p.city], luck)
    if p.phase <= SETTLE:
        keenness = 0.6 + 0.8 * luck.random() if rough else 1.0
        return plain(_auction(p, keenness * _survey(p, road)[0]))
    if p.phase == TRAVEL:
        exits = p.exits[p.city]
        return plain(exits[0] if exits[1] == NONE else _survey(p, road)[1])
    if p.phase == TAKE or (p.phase == NAME and p.may_barter):
        worth, best, most = road[p.city], NONE, -inf
        only = p.phase == TAKE and tiles_left(p) == 1
        for place in range(PRINTED):
            if not p.taken[place]:
                gain = 0.0 if only else tile_gain(p, worth, p.city, place)
                if gain > most:
                    best, most = place, gain
        if p.phase == TAKE:
            return plain(best)
        if most >= worth.barterer:
            return plain(NONE)
    return plain(_name(p, luck, rough))


def roughly_greedy(p: Position, road: Road, luck: Luck) -> Step:
    return greedy(p, road, luck, True)


def swaps(p: Position, road: Road) -> list[Step]:
    """The best Swap of each size."""
    sizes = range(2, swap_size(p, p.turn, p.place) + 1, 2)
    return [whole_swap(*swap_of_size(p, road[p.city], size)[1:]) for size in sizes]


def _survey(p: Position, road: Road) -> tuple[float, int]:
    """What the lead is worth in silver, and the city that the mover would lead the caravan to."""
    exits, silver = p.exits[p.city], p.silver[p.turn]
    forks, best, most, following = 1 if exits[1] == NONE else 2, NONE, -inf, 0.0
    for fork in range(forks):
        city, leading, printed, total, tiles = exits[fork], 0.0, 0.0, 0.0, 0
        worth = road[city]
        for place in range(PRINTED + 1):
            if p.tiles[city][place][0] != NONE:
                gain = tile_gain(p, worth, city, place)
                if place == PRINTED:
                    printed = gain
                else:
                    leading, total, tiles = max(leading, gain), total + gain, tiles + 1
        leading += printed
        if tiles >= p.seats:  # three players, where the leader usually acts again
            leading += total / tiles * 0.8
        if leading > most:
            best, most = city, leading
        following += total / p.seats
    coin = purse(road[exits[0]], silver + 1) - purse(road[exits[0]], silver)
    return LEAD_SHARE * (most - following / forks) / coin, best


def _auction(p: Position, lead: float) -> int:
    silver = p.silver[p.turn]
    if p.phase != BID:
        return int(p.bid <= silver and lead > 2 * p.bid)
    # At half its worth, the bidder does as well whether the auctioneer sells or pays.
    bid = max(p.bid + 1, min(silver, round(lead / 2)))
    return bid if bid <= silver and bid < lead else 0


def _use(p: Position, worth: Valuation, luck: Luck) -> Step:
    tile = p.tiles[p.city][p.place]
    if tile[0] == THIEF:
        victim, most, luckiest = NONE, 0, 0.0
        for seat in range(p.seats):
            if seat != p.turn:
                held, chance = p.held[seat], luck.random()
                if held > most or (held == most and chance >= luckiest):
                    victim, most, luckiest = seat, held, chance
        return plain(victim if most else NONE)
    if tile[0] == VIZIER:
        return plain(best_summons(p, p.place)[1])
    if tile[0] == SWAP:
        _, gave, got = best_swap(p, worth, p.place)
        return whole_swap(gave, got) if gave else plain(NONE)
    _, count, (good, first, second) = best_exchange(p, worth, p.city, p.place)
    crook = int(good != tile[1] or first != tile[2] or second != tile[3])
    return exchange(tile[0], count, good, first, second, crook) if count else plain(NONE)


def _name(p: Position, luck: Luck, rough: bool) -> int:
    """Whoever holds the fewest cubes, unless the mover can hold the auction itself."""
    seats = may_go_next(p) if p.phase == NAME else left_out(p)
    if p.phase != NAME and seats >> p.turn & 1:
        return p.turn
    poorest, unluckiest, count = NONE, 0.0, 0
    for seat in range(p.seats):
        if seats >> seat & 1:
            more, chance = p.held[seat] - p.held[poorest] if count else -1, luck.random()
            if more < 0 or (more == 0 and chance < unluckiest):
                poorest, unluckiest = seat, chance
            count += 1
    chance = luck.random() if rough and p.phase == NAME else 1.0
    if chance < 0.5:
        skipped = int(2 * chance * count)
        for seat in range(p.seats):
            skipped -= seats >> seat & 1
            if skipped < 0:
                return seat
    return poorest
