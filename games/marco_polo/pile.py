"""The automa's pile of contracts."""

from games.core.table import Ask
from games.marco_polo import events as ev
from games.marco_polo.contracts import best_slots
from games.marco_polo.deduction import possible_tops
from games.marco_polo.dice import gain_black_die
from games.marco_polo.events import MarcoPoloTable
from games.marco_polo.questions import AskContract
from games.marco_polo.state import Taking


def take_contracts(table: MarcoPoloTable, count: int) -> None:
    # Without the offer, the player picks them out. Most are never completed, so the bot asks
    # about one only when it is.
    state = table.state
    known = best_slots(state.known_offer, count, state.level.takes_worst)
    slots = known or range(1, len(state.offer) + 1)[:count]
    taken = tuple(state.offer[slot - 1] for slot in slots)
    table.emit(ev.ContractsTaken(taken, known))
    table.set(offer=state.offer_without(slots), pile=state.pile + taken)
    if not known:
        held, among = len(state.completed + state.pile), len(state.offer)
        new = {held + n: Taking(state.round, among - n) for n in range(len(taken))}
        table.set(takings=state.takings | new)


def win_contract(table: MarcoPoloTable, source: ev.Source) -> None:
    special = table.state.special
    table.emit(ev.ContractWon(source, bool(special), *special[:1]))
    table.set(pile=table.state.pile + special[:1], special=special[1:])


def complete_contract(table: MarcoPoloTable) -> None:
    state = table.state
    if not state.pile:
        table.emit(ev.ContractCompleted(None))
        return
    contract = state.pile[0]
    if contract is None:
        contract, *others = possible_tops(state)
        if others or not state.rules.skips_settled_questions:
            raise Ask(AskContract(not state.completed, (contract, *others)))
    table.emit(ev.ContractCompleted(contract))
    table.set(
        pile=state.pile[1:],
        completed=(*state.completed, contract),
        contract_vp=state.contract_vp + contract.vp,
    )
    if contract.reward == "black-die":
        gain_black_die(table, "contract")
    elif contract.reward == "contract":
        win_contract(table, "contract")
