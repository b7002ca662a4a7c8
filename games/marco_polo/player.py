"""The player's reports and answers. The bot checks only what it can know of their side."""

from collections.abc import Sequence

from games.core.errors import IllegalMove, require, require_range
from games.marco_polo import moves
from games.marco_polo.board import BEIJING, PLACES
from games.marco_polo.characters import most_posts
from games.marco_polo.contracts import REGULAR, STARTING, TILES, contract_coded, offer_coded
from games.marco_polo.events import ContractDrawn, MarcoPoloTable
from games.marco_polo.questions import AskContract, AskOutpost, AskTown
from games.marco_polo.state import KHAN_SPACES, UNTOLD_DIE, State
from games.marco_polo.travel import settle_beijing, settle_towns

MAX_COMPLETED = len(TILES)
_TABLE_WINS = "If your table differs, correct it with /marcopolo fix."


def place_posts(table: MarcoPoloTable, places: Sequence[str]) -> None:
    for place in places:
        require(place in PLACES, f"A post can't stand in “{place}”.")
        require(place not in table.state.player_posts, f"You already have a post in {place}.")
        table.set(player_posts=(*table.state.player_posts, place))
    settle_beijing(table)


def draw_contract(table: MarcoPoloTable, *, by_matteo: bool = False) -> None:
    """Give the player the top of the special pile, which isn't empty."""
    state, top = table.state, table.state.special[0]
    if top or by_matteo:
        table.emit(ContractDrawn(top, by_matteo))
    table.set(special=state.special[1:])
    if top:
        table.set(player_contracts=(*state.player_contracts, top))


def _require_on_offer(state: State, count: int) -> None:
    require_range("The number of contracts taken", count, 1, 2)
    left = len(state.offer)
    require(count <= left, f"The offer has {left or 'none'} left. {_TABLE_WINS}")


def main_action(table: MarcoPoloTable, move: moves.MainAction) -> None:
    state = table.state
    match move:
        case moves.OtherWith(event):
            side_event(table, moves.SIDE_EVENTS[event])
        case moves.Khan(die):
            last = state.khan[-1]
            require(len(state.khan) < KHAN_SPACES, f"The Khan has no free space. {_TABLE_WINS}")
            if die is not None:
                require_range("A die", die, 1, 6)
                too_low = f"The Khan's last die shows {last}, so yours needs at least {last}."
                require(die >= last, too_low)
            table.set(khan=(*state.khan, die or UNTOLD_DIE))
        case moves.Travel(posts):
            place_posts(table, posts)
            table.set(starter="player", player_travelled=True)
        case moves.TakeContracts(count):
            _require_on_offer(state, count)
            require(
                not (state.layout and state.known_offer),
                "The bot dealt this offer, so say which slots you took, as in “slots 1 4”.",
            )
            # Without the slots, the bot no longer knows which contracts are left.
            table.set(offer=(None,) * (len(state.offer) - count))
            table.set(entered=state.entered | {state.round: ()})
        case moves.TakeSlots(slots):
            _require_on_offer(state, len(slots))
            require(len(set(slots)) == len(slots), "Name two different slots.")
            for slot in slots:
                require_range("A slot", slot, 1, len(state.offer))
            taken = filter(None, (state.offer[slot - 1] for slot in slots))
            table.set(offer=state.offer_without(slots))
            table.set(player_contracts=(*state.player_contracts, *taken))
        case moves.Pass():
            table.set(passed=(*state.passed, "player"))
    table.set(to_move="automa")


def side_event(table: MarcoPoloTable, move: moves.SideEvent) -> None:
    state = table.state
    match move:
        case moves.GainBlackDie():
            require(state.black_supply, f"The supply has no black dice left. {_TABLE_WINS}")
            table.set(black_supply=state.black_supply - 1)
        case moves.CompleteContract():
            require(state.player_completed < MAX_COMPLETED, "The game has no more contracts.")
            table.set(player_completed=state.player_completed + 1)
        case moves.DrawContract():
            require(state.special, "The special pile is empty, so the reward is lost (our ruling).")
            draw_contract(table)
        case moves.BonusPost(place):
            place_posts(table, [place])
        case moves.LiftPost(place):
            most = most_posts(state.options.character)
            require(state.all_posts_out, f"You can move a post only once all {most} are out.")
            require(place in state.player_posts, f"You have no post in {place}.")
            require(place != BEIJING, "A post in Beijing stays there (our ruling).")
            kept = tuple(post for post in state.player_posts if post != place)
            table.set(player_posts=kept, lifted_posts=(*state.lifted_posts, place))
        case moves.EnterOffer(codes):
            require(not state.layout, "In this game the bot deals the offer.")
            offer = offer_coded(codes)
            require(
                len(offer) == len(state.offer),
                f"The offer should have {len(state.offer)} contracts now, and you gave "
                f"{len(offer)}. {_TABLE_WINS}",
            )
            require(offer != state.known_offer, "The bot already has that offer.")
            table.set(offer=offer, entered=state.entered | {state.round: offer})


def answer(table: MarcoPoloTable, move: moves.Answer) -> None:
    state = table.state
    match move, state.question:
        case moves.NameOutpost("gone"), AskOutpost(city):
            place_posts(table, [city])
        case moves.NameOutpost(tile), AskOutpost(city, tiles):
            require(tile in tiles, f"That tile exists once, and lay in another city. {_TABLE_WINS}")
            table.set(outposts=(*state.outposts, (city, tile)))
        case moves.NameTown(town), AskTown(towns, asked):
            require(town in towns, f"“{town}” isn't one of these: {', '.join(towns)}.")
            table.set(**{"copy_town" if asked == "copy" else "vp_town": town})
            settle_towns(table)
        case moves.NameContract(None), AskContract():
            table.set(pile=(), takings={})
        case moves.NameContract(str(code)), AskContract(starting):
            contract = contract_coded(code, STARTING if starting else REGULAR)
            table.set(pile=(contract, *state.pile[1:]))
        case _:
            raise IllegalMove("The bot isn't asking that now.")
