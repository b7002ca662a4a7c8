"""The automa's pile of contracts."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.marco_polo.contracts import Contract, best_slots
from games.marco_polo.dice import gain_black_die
from games.marco_polo.events import ContractCompleted, ContractsTaken, ContractWon, Event, Source
from games.marco_polo.state import State


def known_offer(state: State) -> tuple[Contract, ...]:
    return tuple(contract for contract in state.offer if contract is not None)


def offer_without(state: State, slots: Sequence[int]) -> tuple[Contract | None, ...]:
    return tuple(each for slot, each in enumerate(state.offer, 1) if slot not in slots)


def take_contracts(state: State, count: int, events: list[Event]) -> State:
    # Without the offer, the player moves the best two. Most are never completed, so the bot
    # asks about one only when it is.
    slots = best_slots(known_offer(state), count, state.level.takes_worst)
    taken = tuple(state.offer[slot - 1] for slot in slots) if slots else state.offer[:count]
    events.append(ContractsTaken(taken, slots))
    offer = offer_without(state, slots) if slots else state.offer[count:]
    return replace(state, offer=offer, pile=state.pile + taken)


def win_contract(state: State, source: Source, events: list[Event]) -> State:
    events.append(ContractWon(source, bool(state.special), *state.special[:1]))
    return replace(state, pile=state.pile + state.special[:1], special=state.special[1:])


def complete_contract(state: State, events: list[Event]) -> State:
    contract = state.pile[0] if state.pile else None
    events.append(ContractCompleted(contract))
    if contract is None:
        return state
    state = replace(
        state,
        pile=state.pile[1:],
        completed=(*state.completed, contract),
        contract_vp=state.contract_vp + contract.vp,
    )
    if contract.reward == "black-die":
        return gain_black_die(state, "contract", events)
    if contract.reward == "contract":
        return win_contract(state, "contract", events)
    return state
