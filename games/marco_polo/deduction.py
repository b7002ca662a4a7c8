"""Which contracts the top of the automa's pile can be, from all that the bot has been told."""

from collections import Counter
from collections.abc import Iterable

from games.marco_polo.contracts import REGULAR, STARTING, Contract, preference, stock
from games.marco_polo.state import State, Taking


def _counted(contracts: Iterable[Contract | None]) -> Counter[Contract]:
    return Counter(Contract(each.vp, each.reward) for each in contracts if each)


def _from_offer(state: State, taking: Taking) -> list[Contract]:
    """What a taken contract can be: its first choice of that offer, and one not seen elsewhere."""

    def rank(contract: Contract) -> tuple[int, int]:
        return preference(contract, state.level.takes_worst)

    held = [*enumerate(state.completed + state.pile)][1:]
    named = [(state.takings[n].round, each) for n, each in held if each and n in state.takings]
    # One that was known when it was gained may be among those that the player entered.
    elsewhere = _counted(each for n, each in held if n not in state.takings)
    elsewhere |= _counted(each for offer in state.entered.values() for each in offer)
    left = stock(REGULAR) - elsewhere - _counted(each for _, each in named)
    before = [rank(each) for number, each in named if number == taking.round]
    passed_over = [rank(each) for each in state.entered.get(taking.round, ())]
    ranks = {each: rank(each) for each in left}
    may_have_lain = [*(ranks[each] for each in left.elements()), *passed_over]
    return [
        each
        for each, own in ranks.items()
        if all(other <= own for other in before)
        and all(own <= other for other in passed_over)
        and sum(own <= other for other in may_have_lain) >= taking.among
    ]


def possible_tops(state: State) -> tuple[Contract, ...]:
    """The result is never empty: if the reports contradict each other, it has every contract."""
    if not state.completed:
        return tuple(stock(STARTING))
    taking = state.takings.get(len(state.completed))
    unplaced = stock(REGULAR) - _counted(state.completed[1:] + state.pile + state.offer)
    return tuple((taking and _from_offer(state, taking)) or unplaced or stock(REGULAR))
