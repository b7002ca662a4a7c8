"""The reports and answers that can be typed: "khan 3", "travel Anxi", "contracts 2"."""

from collections.abc import Iterator
from itertools import combinations

from games.core.typed import Offer, Phrase, whole_number
from games.marco_polo import moves
from games.marco_polo.board import BEIJING, place_named, places_in
from games.marco_polo.contracts import codes_in
from games.marco_polo.levels import LEVELS
from games.marco_polo.questions import AskContract, AskOutpost, AskTown
from games.marco_polo.view import View

# These are read even when they are illegal, so that the rules can say why.
PHRASES = (
    Phrase("begin", moves.Begin),
    Phrase("deal [the] [table] [for] [me]", moves.DealTable),
    Phrase("other [action]", moves.Other),
    Phrase("pass", moves.Pass),
    Phrase("other [action] [and] contract [done]", lambda: moves.OtherWith("contract done")),
    Phrase("other [action] [and] black die", lambda: moves.OtherWith("black die")),
    Phrase("khan", moves.Khan),
    Phrase("khan #", moves.Khan),
    Phrase("travel", moves.Travel),
    Phrase("travel [to] *", lambda text: moves.Travel(places_in(text))),
    Phrase("to *", lambda text: moves.Travel(places_in(text))),
    Phrase("contracts|contract #", moves.TakeContracts),
    Phrase("took # [contracts|contract]", moves.TakeContracts),
    Phrase("slots|slot *", lambda text: moves.TakeSlots(_slots(text))),
    Phrase("black die", moves.GainBlackDie),
    Phrase("contract done", moves.CompleteContract),
    Phrase("draw [a] contract", moves.DrawContract),
    Phrase("[bonus] post *", lambda text: moves.BonusPost(place_named(text))),
    Phrase("lift *", lambda text: moves.LiftPost(place_named(text))),
    Phrase("tile black die", lambda: moves.NameOutpost("black-die")),
    Phrase("tile contract", lambda: moves.NameOutpost("contract")),
    Phrase("tile step", lambda: moves.NameOutpost("step")),
    Phrase("tile other", lambda: moves.NameOutpost("other")),
    Phrase("tile gone", lambda: moves.NameOutpost("gone")),
    Phrase("town *", lambda text: moves.NameTown(place_named(text))),
    Phrase("top none", lambda: moves.NameContract(None)),
    Phrase("top *", lambda text: moves.NameContract(" ".join(codes_in(text)))),
)
TILE_ANSWERS = {
    "other": "Something else",
    "black-die": "A black die",
    "contract": "A contract",
    "step": "One step",
    "gone": "None: I was there first",
}


def _slots(text: str) -> tuple[int, ...]:
    return tuple(whole_number("A slot", word) for word in text.split() if word != "and")


def answers(view: View) -> Iterator[Offer]:
    """To the automa's open question. Each one's note is its button's label."""
    match view.question:
        case AskOutpost(tiles=tiles):
            gone = [] if view.all_posts_out else [moves.NameOutpost("gone")]
            for answer in (*map(moves.NameOutpost, tiles), *gone):
                label = TILE_ANSWERS[answer.tile]
                yield Offer(f"tile {answer.tile}", answer, label, (label,))
        case AskTown(towns):
            yield from (Offer(f"town {t}", moves.NameTown(t), t, (t,)) for t in towns)
        case AskContract(contracts=contracts):
            for each in contracts:
                move = moves.NameContract(each.code)
                yield Offer(
                    f"top {each.code}", move, each.label, (each.label, each.code, each.short)
                )
            yield Offer("top none", moves.NameContract(None), "Its pile is empty")


def _main_actions(view: View) -> Iterator[Offer]:
    yield Offer("other", moves.Other(), "any space that has no word of its own")
    yield Offer("other and contract done", moves.OtherWith("contract done"), in_full=True)
    if view.black_supply:
        yield Offer("other and black die", moves.OtherWith("black die"), in_full=True)
    yield Offer("pass", moves.Pass(), "you are out for the round")
    if view.khan_dice:
        yield Offer("khan", moves.Khan())
    yield from (Offer(f"khan {die}", moves.Khan(die)) for die in view.khan_dice)
    for size in (1, 2)[: len(view.offer)]:
        if not view.known_offer:
            yield Offer(f"contracts {size}", moves.TakeContracts(size))
        for slots in combinations(range(1, len(view.known_offer) + 1), size):
            yield Offer(f"slots {' '.join(map(str, slots))}", moves.TakeSlots(slots))
    yield Offer("travel", moves.Travel(), "with no post")
    yield from (Offer(f"travel {place}", moves.Travel((place,))) for place in view.free_places)


def offers(view: View) -> Iterator[Offer]:
    """Every legal report and answer, the likeliest first."""
    yield from answers(view)
    if view.phase == "setup":
        yield Offer("begin", moves.Begin())
        if view.rules.has_levels and not view.options.in_challenge:
            yield from (Offer(f"level {n}", moves.SetLevel(n)) for n in LEVELS)
    yield Offer("contract done", moves.CompleteContract(), "you completed one")
    if view.black_supply and view.phase != "scoring":
        yield Offer("black die", moves.GainBlackDie(), "you gained one")
    if view.special_pile and view.phase != "scoring":
        yield Offer("draw contract", moves.DrawContract(), "from the special pile")
    if view.phase == "play" and not view.question:
        yield from _main_actions(view)
    yield from (Offer(f"post {p}", moves.BonusPost(p), "by a bonus step") for p in view.free_places)
    if view.all_posts_out and view.phase != "scoring":
        movable = (post for post in view.player_posts if post != BEIJING)
        yield from (Offer(f"lift {post}", moves.LiftPost(post), "to move it") for post in movable)
