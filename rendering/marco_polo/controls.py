"""What the player can press: under the message, and in the panels that open from it."""

from collections.abc import Callable, Collection, Iterator

from games.core.errors import Refusal, require
from games.marco_polo import moves
from games.marco_polo import questions as asks
from games.marco_polo.board import BEIJING, PLACES
from games.marco_polo.characters import RUBRUK
from games.marco_polo.contracts import REGULAR, SIGNS, STARTING, stock
from games.marco_polo.objectives import OBJECTIVES, Objective
from games.marco_polo.typed import answers
from games.marco_polo.view import NEXT_PLACES, View
from rendering.core.fields import number_field
from rendering.core.screen import (
    UNDO,
    WHY,
    Block,
    Button,
    Choice,
    Field,
    Form,
    Open,
    Pick,
    Row,
    Screen,
)
from rendering.core.words import listed, small
from rendering.marco_polo import levels, terms

OFFER = Button("Enter the offer…", Open("offer"))
DEAL = Button("Deal the table for me", moves.DealTable())
CHARACTER = Button("My character…", Open("fix.your-character"))
LIFT = Button("Move a post…", Open("lift"))
MAP = Button("Map", Open("map", lasting=True))
ROW = 4  # short buttons that fit across a phone


def _turn(view: View) -> Iterator[Block]:
    alone = "automa" in view.passed
    yield "**Play on alone**, then pass." if alone else "**Your turn.** What did you do?"
    both = Button("Other + contract done", moves.OtherWith("contract done"), "primary")
    yield Row([Button("Other action", moves.Other(), "primary"), both])
    with_die = Button("Other + black die", moves.OtherWith("black die"), "primary")
    khan = [Button("Khan", moves.Khan(), "primary")] if view.khan_dice else []
    travel = Button("Travel…", Open("travel"), "primary")
    yield Row([with_die, *khan, travel] if view.black_supply else [*khan, travel])
    # A second journey in a round needs two black dice, so it is left to the panel.
    places = [] if view.player_travelled else view.free_places[:NEXT_PLACES]
    yield Row([Button(f"To {place}", moves.Travel((place,)), "primary") for place in places])
    if view.known_offer:
        takings = [Button("Contracts…", Open("contracts"), "primary")]
    else:
        labels = enumerate(("Took 1 contract", "Took 2")[: len(view.offer)], 1)
        takings = [Button(label, moves.TakeContracts(n), "primary") for n, label in labels]
    yield Row([*takings, Button("Pass", moves.Pass(), "danger")])
    black = [Button("+ Black die", moves.GainBlackDie())] if view.black_supply else []
    yield Row([*black, Button("Contract done", moves.CompleteContract()), UNDO])


def _which_contract(question: asks.AskContract) -> Iterator[Block]:
    kinds = list(SIGNS)
    buttons = [
        Button(each.short, moves.NameContract(each.code), "primary")
        for each in sorted(question.contracts, key=lambda each: kinds.index(each.reward))
    ]
    buttons.append(Button("None of these…", Open("top")))
    which = "starting contract" if question.starting else "top contract"
    yield f"It completes its {which}. **Which one is that?**"
    yield small("VP, with 📜 new contract or 🎲 black die.")
    yield from (Row(buttons[start : start + ROW]) for start in range(0, len(buttons), ROW))


def _top(view: View) -> Screen:
    """For a pile that isn't as the bot expects."""
    question = view.question
    if not isinstance(question, asks.AskContract):
        raise Refusal("The bot isn't asking that now.")
    others = (
        c for c in stock(STARTING if question.starting else REGULAR) if c not in question.contracts
    )
    buttons = [Button(each.label, moves.NameContract(each.code)) for each in others]
    empty = Button("Its pile is empty", moves.NameContract(None))
    return Screen(["**The table wins.** What is on top of its pile?", Row([*buttons, empty])])


def _objectives(
    placeholder: str,
    move: type[moves.NameObjectives | moves.SetAside],
    size: int,
    taken: Collection[Objective],
) -> Pick:
    free = (card for card in OBJECTIVES if card not in taken)
    cards = [Choice(c.title, c.name, f"{c.vp} VP") for c in free]
    return Pick(placeholder, move, cards, size, size)


def _question(view: View, question: asks.Question) -> Iterator[Block]:
    buttons = Row([Button(each.note, each.move, "primary") for each in answers(view)])
    match question:
        case asks.AskOutpost(city):
            yield f"**What does the outpost tile in {city} show?**"
            yield buttons
        case asks.AskTown(_, tile):
            yield f"**Which town has the {tile} tile?**"
            yield buttons
        case asks.AskContract():
            yield from _which_contract(question)
        case asks.AskScore("objectives"):
            yield "**First, which two objectives do you hold?**"
            yield _objectives("Choose your two cards…", moves.NameObjectives, 2, view.set_aside)
        case asks.AskScore("count"):
            yield f"**Last step: count up.** Your posts: {listed(view.player_posts) or 'none'}."
            places = [Choice(place, place, chosen=place in view.player_posts) for place in PLACES]
            yield Pick("Correct your posts…", moves.ConfirmPosts, places, 0, len(places))
            count = Button("Count up…", Open("count"), "primary")
            aside = Button("I set 4 cards aside for it…", Open("aside"))
            yield Row([count] if view.layout else [count, aside])
        case asks.AskScore("camels", total):
            yield f"It's a tie at {total} VP, so camels decide (our ruling). **Do you have any?**"
            yes = Button("At least one", moves.CountCamels(1), "primary")
            yield Row([yes, Button("None", moves.CountCamels(0), "primary")])


def prompt(view: View) -> Iterator[Block]:
    if view.question:
        yield from _question(view, view.question)
    elif view.phase == "setup":
        begin = Button("Begin", moves.Begin(), "success")
        yield from levels.choice(view)
        yield Row([begin] if view.layout else [begin, DEAL, CHARACTER, OFFER])
    elif view.phase == "play":
        yield from _turn(view)


def last_row(view: View, why: bool) -> Row:
    """The rarer controls. On the player's turn, Undo is beside the side events."""
    looks = [WHY, MAP] if why else [MAP]
    if view.phase != "play" or view.question:
        return Row([UNDO, *looks])
    post = LIFT if view.all_posts_out else Button("Bonus post…", Open("post"))
    draw = [Button("Draw a contract", moves.DrawContract())] if view.layout else []
    return Row([*draw, post, *looks])


def _lift(view: View) -> Screen:
    text = "**All your posts are out. Which one do you move?** Then report where it goes."
    posts = [Button(p, moves.LiftPost(p)) for p in view.player_posts if p != BEIJING]
    return Screen([text, Row(posts)])


def _travel(view: View) -> Screen:
    if view.all_posts_out:
        return Screen([*_lift(view).blocks, Row([Button("No post", moves.Travel(), "primary")])])
    places = view.free_places
    nearest = [Button(place, moves.Travel((place,)), "primary") for place in places[:ROW]]
    others = [Choice(place, place) for place in sorted(places)]
    return Screen(
        [
            "**You took the Travel action. Where did you place a post?**",
            Row([*nearest, Button("No post", moves.Travel())]),
            Pick("Somewhere else, or several…", moves.Travel, others, 1, len(others)),
        ]
    )


def _khan(view: View) -> Screen:
    dice = [Button(str(die), moves.Khan(die), "primary") for die in view.khan_dice]
    return Screen(["**Which die did you place at the Khan?**", Row(dice[:3]), Row(dice[3:])])


def _contracts(view: View) -> Screen:
    slots = [
        Choice(f"Slot {n}: {each.label}", n, "" if each.tile is None else terms.contract(each))
        for n, each in enumerate(view.offer, 1)
        if each
    ]
    pick = Pick("Choose one or two…", moves.TakeSlots, slots, 1, 2)
    return Screen(["**Which contracts did you take?** Slots count from the left.", pick])


def _post(view: View) -> Screen:
    text = "**Where did a bonus step let you place a post?**\n" + small("It stays your turn.")
    places = [Button(place, moves.BonusPost(place)) for place in view.free_places]
    return Screen([text, Row(places)])


def _offer(view: View) -> Form:
    require(not view.layout, "In this game the bot deals the offer.")
    require(view.offer and view.phase != "scoring", "There are no contracts left on offer.")
    hint = "Each one's VP, with c for a new contract or d for a black die: 9 7c 5d 5 4 3"
    known = " ".join(each.code for each in view.offer if each)
    field = Field("contracts", f"The {len(view.offer)} contracts, from the left", known, hint)
    return Form("The contracts on offer", moves.EnterOffer, [field])


def _count(view: View) -> Form:
    track = "With your 8th and 9th post. Leave out Beijing, objectives, coins and most contracts."
    if view.options.character == RUBRUK:
        track = "With your 8th and 9th post. Leave out Beijing, Rubruk's 10 and all final scoring."
    fields = [
        number_field("vp", "Your VP on the score track", hint=track),
        number_field("coins", "Your coins"),
        number_field("contracts", "Contracts that you completed", view.player_completed),
    ]
    if BEIJING in view.player_posts:
        fields.append(
            number_field("goods", "Your pepper, silk and gold", hint="Camels aren't goods.")
        )
    return Form("Count up your side", moves.CountUp, fields)


def _aside(view: View) -> Screen:
    text = "**Which four objectives did you set aside for the automa?**\n"
    text += small("If you name none, the bot draws four that you don't hold.")
    cards = _objectives("Choose its four cards…", moves.SetAside, 4, view.player_objectives)
    return Screen([text, cards])


PANELS: dict[str, Callable[[View], Screen | Form]] = {
    "travel": _travel,
    "khan": _khan,  # opened by buttons that release 0.1.0 posted
    "top": _top,
    "contracts": _contracts,
    "post": _post,
    "lift": _lift,
    "offer": _offer,
    "count": _count,
    "aside": _aside,
}
