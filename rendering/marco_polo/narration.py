"""Events as instructions for the table, with the reasons in small print."""

from collections.abc import Iterator, Sequence

from games.core.tracked import Corrected
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.board import spoken
from games.marco_polo.characters import BERKE, MERCATOR
from games.marco_polo.contracts import GOODS, Contract
from games.marco_polo.state import ROUNDS
from games.marco_polo.view import View
from rendering.core.corrections import corrected
from rendering.core.words import capital, counted, listed, ordinal, small
from rendering.marco_polo import terms

_MERCATOR_GAINS = {"camels": "camel", "khan": "camel"} | {good: good for good in GOODS}


def _upkeep(event: ev.RoundBegan, view: View) -> str:
    heading = f"## Round {event.round} of {ROUNDS}"
    if event.round == 1:
        return heading
    starts = "You start" if event.starter == "player" else "The automa starts"
    return (
        f"{heading}\n"
        f"- Take back your dice and its {view.level.dice} {view.options.colour} ones. Black dice "
        "return to the supply; neutral dice stay.\n"
        "- Put the contracts left on offer under the special pile, and deal 6 new ones.\n"
        f"- Take your own round bonuses, and roll. **{starts}.**"
    )


def offer_lines(offer: Sequence[Contract | None]) -> str:
    # Not a Markdown list, which would be renumbered: these numbers name the slots.
    slots = (f"`{n}` {terms.contract(each)}" for n, each in enumerate(offer, 1) if each)
    return small("\n".join(slots))


def _cost(event: ev.DicePlaced, view: View) -> str:
    """What the block means for the player."""
    if event.player_passed:
        return ""
    if event.fills_khan:
        return "The Khan is now full for this round."
    if event.shows:
        return f"Your die there must now show {event.shows} or more."
    if view.options.character == BERKE:
        return "As Berke Khan, you still pay nothing there."
    return "You'd pay your lowest die in coins there."


def _dice_placed(event: ev.DicePlaced, view: View) -> str:
    dice = terms.dice(event.own, event.black, view.options.colour)
    shows = event.shows or "one more than yours (at most 6)"
    lines = [
        f"- Put **{dice}** on the **Khan**'s next space, showing **{shows}**."
        if event.space == "khan"
        else f"- Put **{dice}** on **{terms.action_name(event.space)}**.",
        small(_cost(event, view)),
    ]
    if view.options.character == MERCATOR and event.space in _MERCATOR_GAINS:
        lines.append(f"- As Mercator, **take 1 {_MERCATOR_GAINS[event.space]}** (our ruling).")
    return "\n".join(filter(None, lines))


def _compensated(event: ev.Compensated, view: View) -> str:
    die = terms.dice(int(not event.black), int(event.black), view.options.colour)
    how = f"it rolled a {event.roll}" if event.roll else f"less luck, {view.options.compensation}"
    return f"- Compensation: set **{die}** aside. It scores **{event.vp} VP** ({how})."


def _contracts_taken(event: ev.ContractsTaken, view: View) -> str:
    if event.slots:
        pairs = zip(event.slots, event.contracts, strict=True)
        named = ", then ".join(f"**slot {slot}** ({each.label})" for slot, each in pairs if each)
        return f"- Put {named} under its pile, and slide the rest left."
    vp, first = ("fewest", "lower") if view.level.takes_worst else ("most", "better")
    take = (
        f"- Put **the contract with the {vp} VP** under its pile."
        if len(event.contracts) == 1
        else f"- Put **the 2 contracts with the {vp} VP** under its pile, the {first} one first."
    )
    ties = "Ties: new contract, black die, then leftmost."
    return f"{take}\n{small(ties)}"


def _journey(leg: Sequence[ev.Stepped | ev.PostPlaced]) -> str:
    end = [event.to for event in leg if isinstance(event, ev.Stepped)][-1]
    posts = [event.place for event in leg if isinstance(event, ev.PostPlaced)]
    move = f"- Move its figure to **{spoken(end)}**"
    if posts == [end]:
        return f"{move} and place a post there."
    if posts:
        return f"{move}, and place {'posts' if posts[1:] else 'a post'} in **{listed(posts)}**."
    return f"{move}."


def score_reason(event: ev.Scored) -> str:
    return {
        "post": f"its {'8th' if event.vp == 5 else '9th'} post",
        "beijing": f"the {ordinal(1 if event.vp == 10 else 2)} post in Beijing",
        "town": f"the town tile in {event.place}",
        "income": f"its post in {event.place}, as each round starts",
    }[event.source]


def _gain(event: ev.Event) -> str:
    match event:
        case ev.OutpostTaken(city, tile):
            step = " It gives one more step." if tile == "step" else ""
            return f"- Take {city}'s outpost tile out of the game.{step}"
        case ev.Scored(vp=vp):
            return f"- It scores **{vp} VP** for {score_reason(event)}."
        case ev.BlackDieGained(gained=True):
            return "- Give it **a black die** from the supply."
        case ev.BlackDieGained():
            return small("It would gain a black die, but the supply is empty.")
        case ev.ContractWon(contract=contract) if contract:
            return (
                f"- Move this from the special pile to under its pile: {terms.contract(contract)}."
            )
        case ev.ContractWon(gained=True):
            return "- Put **the special pile's top contract** under its pile."
        case ev.ContractWon():
            return small("It would gain a contract, but the special pile is empty (our ruling).")
        case ev.ContractCompleted(contract) if contract:
            return f"- Set **its top contract** aside, completed. It scores **{contract.vp} VP**."
        case ev.ContractCompleted():
            return small("It would complete a contract, but its pile is empty (our ruling).")
    return ""


def _instruction(event: ev.Event, view: View) -> str:
    match event:
        case ev.Reported(moves.Begin() | moves.NameContract(str())):
            return ""  # what follows says it
        case ev.Reported(move):
            return small(f"{terms.report(move)}.")
        case Corrected():
            return _headline(event)
        case ev.RoundBegan():
            return _upkeep(event, view)
        case ev.OfferDealt(number, contracts) if number > 1:
            return f"**The new offer**, from the left:\n{offer_lines(contracts)}"
        case ev.ContractDrawn(contract, by_matteo):
            which = terms.contract(contract) if contract else "its top contract"
            take = "As Matteo, take the white die, and this" if by_matteo else "Take this"
            return f"{take} from the special pile: **{which}**."
        case ev.Reshuffled():
            return small("The bot has shuffled the discarded Action cards back into its deck.")
        case ev.CardDrawn(turn=turn, skipped=skipped):
            skips = (f"{terms.printed(s.action)} skipped: {terms.obstacle(s)}." for s in skipped)
            return f"### The automa's {ordinal(turn)} turn\n{small(' '.join(skips))}".strip()
        case ev.DicePlaced():
            return _dice_placed(event, view)
        case ev.Compensated():
            return _compensated(event, view)
        case ev.ContractsTaken():
            return _contracts_taken(event, view)
        case ev.AutomaPassed():
            return "**The automa passes:** it has no dice left."
        case ev.ScoringBegan():
            return "## Final scoring"
    return _gain(event)


def instructions(view: View, events: Sequence[ev.Event]) -> Iterator[str]:
    leg: list[ev.Stepped | ev.PostPlaced] = []  # steps in a row read as one move of the figure
    for event in (*events, None):
        if isinstance(event, ev.Stepped | ev.PostPlaced):
            leg.append(event)
            continue
        if leg:
            yield _journey(leg)
            leg = []
        if event and (line := _instruction(event, view)):
            yield line


def _past_action(event: ev.Event) -> str:
    match event:
        case ev.DicePlaced(space, own, black, shows):
            dice = counted(own + black, "die", "dice") + (f" ({black} black)" if black else "")
            return f"put {dice} on {terms.action_name(space)}" + (f", a {shows}" if shows else "")
        case ev.Compensated(roll, _, vp):
            return f"took {vp} VP compensation" + (f" on a {roll}" if roll else "")
        case ev.ContractsTaken(contracts):
            return f"took {counted(len(contracts), 'contract')}"
        case ev.Stepped(to):
            return f"stepped to {spoken(to)}"
        case ev.PostPlaced(number=number):
            return f"placed its {ordinal(number)} post"
        case ev.OutpostTaken():
            return "took the outpost tile"
        case ev.Scored(vp=vp):
            return f"scored {vp} VP for {score_reason(event)}"
        case ev.BlackDieGained(gained=True):
            return "gained a black die"
        case ev.ContractWon(gained=True):
            return "gained a contract"
        case ev.ContractCompleted(contract) if contract:
            return f"completed a contract for {contract.vp} VP"
        case ev.AutomaPassed():
            return "passed"
    return ""


def _headline(event: ev.Event) -> str:
    match event:
        case ev.Reported(move):
            return f"{terms.report(move)}."
        case Corrected():
            return f"✏️ {corrected(event)}"
        case ev.RoundBegan(number, starter):
            return f"**Round {number}.** {capital(terms.SIDES[starter])} started."
        case ev.ContractDrawn(contract) if contract:
            return f"You drew: {terms.contract(contract)}."
        case ev.GameScored(player, automa):
            return f"**Final score:** you {player}, the automa {automa}."
    return ""


def history(events: Sequence[ev.Event]) -> list[str]:
    """The same events in the past tense: a line for each report, and for each automa turn."""
    lines: list[str] = []
    actions: list[str] = []
    for event in (*events, None):
        headline = _headline(event) if event else ""
        if actions and (headline or isinstance(event, ev.CardDrawn | ev.TurnEnded | None)):
            lines.append(f"The automa {listed(actions)}.")
            actions = []
        if headline:
            lines.append(headline)
        elif event and (action := _past_action(event)):
            actions.append(action)
    return lines
