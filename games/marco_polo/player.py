"""The player's reports and answers. The bot checks only what it can know of their side."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.core.errors import IllegalMove, require, require_range
from games.marco_polo import moves
from games.marco_polo.board import BEIJING, TOWNS, place_named
from games.marco_polo.characters import most_posts
from games.marco_polo.contracts import (
    REGULAR,
    STARTING,
    TILES,
    codes_in,
    contract_coded,
    offer_coded,
)
from games.marco_polo.events import ContractDrawn, Event
from games.marco_polo.pile import known_offer, offer_without
from games.marco_polo.state import KHAN_SPACES, State
from games.marco_polo.travel import possible_tiles, settle_beijing, settle_towns

MAX_COMPLETED = len(TILES)
_TABLE_WINS = "If your table differs, correct it with /marcopolo fix."


def place_posts(state: State, names: Sequence[str]) -> State:
    for name in names:
        place = place_named(name)
        require(place not in state.player_posts, f"You already have a post in {place}.")
        state = replace(state, player_posts=(*state.player_posts, place))
    return settle_beijing(state)


def _favor_of_the_khan(state: State, die: int) -> State:
    require(len(state.khan) < KHAN_SPACES, f"The Khan has no free space. {_TABLE_WINS}")
    require_range("A die", die, 1, 6)
    last = state.khan[-1]
    require(die >= last, f"The Khan's last die shows {last}, so yours must show at least {last}.")
    return replace(state, khan=(*state.khan, die))


def _require_on_offer(state: State, count: int) -> None:
    require_range("The number of contracts taken", count, 1, 2)
    left = len(state.offer)
    require(count <= left, f"The offer has {left or 'none'} left. {_TABLE_WINS}")


def main_action(state: State, move: moves.MainAction) -> State:
    match move:
        case moves.Khan(die):
            state = _favor_of_the_khan(state, die)
        case moves.Travel(posts):
            state = replace(place_posts(state, posts), starter="player")
        case moves.TakeContracts(count):
            _require_on_offer(state, count)
            require(
                not (state.layout and known_offer(state)),
                "The bot dealt this offer, so say which slots you took, as in “slots 1 4”.",
            )
            # Without the slots, the bot no longer knows which contracts are left.
            state = replace(state, offer=(None,) * (len(state.offer) - count))
        case moves.TakeSlots(slots):
            _require_on_offer(state, len(slots))
            require(len(set(slots)) == len(slots), "Name two different slots.")
            for slot in slots:
                require_range("A slot", slot, 1, len(state.offer))
            state = replace(state, offer=offer_without(state, slots))
        case moves.Pass():
            state = replace(state, passed=(*state.passed, "player"))
    return replace(state, to_move="automa")


def side_event(state: State, move: moves.SideEvent, events: list[Event]) -> State:
    match move:
        case moves.GainBlackDie():
            require(state.black_supply, f"The supply has no black dice left. {_TABLE_WINS}")
            return replace(state, black_supply=state.black_supply - 1)
        case moves.CompleteContract():
            require(state.player_completed < MAX_COMPLETED, "The game has no more contracts.")
            return replace(state, player_completed=state.player_completed + 1)
        case moves.DrawContract():
            require(state.special, "The special pile is empty, so the reward is lost (our ruling).")
            if state.special[0]:
                events.append(ContractDrawn(state.special[0]))
            return replace(state, special=state.special[1:])
        case moves.BonusPost(place):
            return place_posts(state, [place])
        case moves.LiftPost(place):
            most, posts = most_posts(state.options.character), state.player_posts
            require(len(posts) >= most, f"You can move a post only once all {most} are out.")
            require(place in posts, f"You have no post in {place}.")
            require(place != BEIJING, "A post in Beijing stays there (our ruling).")
            kept = tuple(post for post in posts if post != place)
            return replace(state, player_posts=kept, lifted_posts=(*state.lifted_posts, place))
        case moves.EnterOffer(contracts):
            require(not state.layout, "In this game the bot deals the offer.")
            offer = offer_coded(codes_in(contracts))
            require(
                len(offer) == len(state.offer),
                f"The offer should have {len(state.offer)} contracts now, and you gave "
                f"{len(offer)}. {_TABLE_WINS}",
            )
            require(offer != known_offer(state), "The bot already has that offer.")
            return replace(state, offer=offer)


def answer(state: State, move: moves.Answer) -> State:
    task = state.agenda[0] if state.agenda else None
    match move:
        case moves.NameOutpost(tile) if task and task.kind == "outpost":
            if tile == "gone":
                return place_posts(state, [task.place])
            require(
                tile in possible_tiles(state, task.place),
                f"That tile exists once, and it lay in another city. {_TABLE_WINS}",
            )
            return replace(state, outposts=(*state.outposts, (task.place, tile)))
        case moves.NameTown(town) if task and task.kind == "town":
            town = place_named(town, TOWNS)
            if state.vp_town is None:
                return settle_towns(replace(state, vp_town=town))
            require(town != state.vp_town, f"{town} has the 3 VP tile. {_TABLE_WINS}")
            return settle_towns(replace(state, copy_town=town))
        case moves.NameContract(code) if task and task.kind == "complete-contract":
            if code is None:
                return replace(state, pile=())
            contract = contract_coded(code, REGULAR if state.completed else STARTING)
            return replace(state, pile=(contract, *state.pile[1:]))
    raise IllegalMove("The bot isn't asking that now.")
