"""The two-player bot's events in words."""

from collections.abc import Sequence

from games.core.game import Tagged
from games.tianxia.cards import Effect, GainPrestige, PalaceSteps, TakeJade, effects
from games.tianxia.duo import state as ev
from games.tianxia.turns import Passed, RoundEnded
from rendering.core.words import escape, numbered, ordinal, small
from rendering.tianxia.narration import Narration, shared_line
from rendering.tianxia.steps import step_words

SETUP = (
    "Set up for yourselves. The two-player bot takes no part in the starting draft.",
    "Give it **its board** and an unused **colour's pieces**, without the towers and special "
    "Palace tokens. Its Palace markers start at the beginning, and it is **third** in turn order.",
    "Below the turn order track, put **12 Regular Bonus tiles**, hidden, three to a stack.",
)
NUMBERING = (
    "**Number its nine cards 1 to 9**, alike on both copies: by any numbers printed on them, or "
    "else in an order that you agree. The bot deals them."
)
REMINDER = "Remove from the game any tile that it claims, Palace tiles too."
_IGNORES = (
    "It never pays, keeps no score, and ignores what buildings, ships, demands and tiles give."
)


def seed_note(seed: int | None) -> str:
    """Empty unless a player chose the seed."""
    if seed is None:
        return ""
    return f"The seed was chosen: **{seed}**. With it, anybody can work out the deal."


def score_words(score: ev.Totals | ev.Winner, names: Sequence[str]) -> str:
    """A final score as somebody gave it."""
    if isinstance(score, ev.Totals):
        return f"{score.first} for {names[0]} and {score.second} for {names[1]}"
    return "a shared win" if score.seat is None else f"a win for {names[score.seat]}"


def turn_order(first: int, names: Sequence[str]) -> str:
    """The three sides, from the person who is first."""
    return f"{names[first]}, {names[1 - first]}, then the two-player bot"


def narrate(events: Sequence[Tagged], names: Sequence[str], view: ev.DuoView) -> list[Narration]:
    """`names` is by side, and escaped."""
    told = [_line(event, names, view) for event in events]
    turns = [place for place, event in enumerate(events) if isinstance(event, ev.BotTurn)]
    if turns:
        ignores = f"\n{small(_IGNORES)}" * (view.round == 1)
        told.insert(turns[-1] + 1, Narration("", REMINDER + ignores))
    return told


def _line(event: Tagged, names: Sequence[str], view: ev.DuoView) -> Narration:
    match event:
        case ev.SetUp():
            seed = seed_note(view.shown_seed)
            steps = filter(None, ["## Tianxia for two", *SETUP, NUMBERING * view.by_number, seed])
            return Narration(f"A game began. {seed}".strip(), "\n- ".join(steps))
        case ev.Noted(side, remark, picture):
            said = f"{names[side]}: “{escape(remark)}”" * bool(remark)
            sent = f"{names[side]} sent a photograph"
            kept = f"📷 {sent}, kept under Show the table." * bool(picture)
            return Narration(f"{said}\n{kept}".strip(), said or f"{sent}.")
        case ev.CorrectedBy(side):
            return Narration(f"{names[side]} made a correction.")
        case ev.Proposed(side, score):
            words = f"{names[side]} gave the final score: {score_words(score, names)}."
            return Narration(words, "")
        case ev.Judged(side, confirmed):
            return Narration(f"{names[side]} {'confirmed' if confirmed else 'dropped'} the score.")
        case ev.RowDealt():
            return _row(event, names)
        case ev.BotTurn():
            return _bot_turn(event)
        case Passed(ev.BOT):
            now = "**The two-player bot passes**, and takes no tile for it."
            return Narration(
                "The two-player bot passed.", now, "It passes after its three cards.", "bot-turn"
            )
        case RoundEnded(round) if round < 4:
            return Narration(
                f"Round {round} ended.", f"## Round {round + 1}\n- Do round {round}'s **Cleanup**."
            )
        case ev.Totals(first, second):
            return Narration(f"{names[0]} finished on {first}, and {names[1]} on {second}.")
        case ev.Ended(None):
            return Narration("The win was shared.", "")
        case ev.Ended(int(winner)):
            return Narration(f"{names[winner]} won.", "")
    line = shared_line(event, names)
    assert line, f"{event} has no words"
    return line


def _row(event: ev.RowDealt, names: Sequence[str]) -> Narration:
    order = turn_order(event.first, names)
    past = f"Round {event.round} began: {order}."
    if event.showing:
        name = escape(event.showing.name)
        past += f" The row's second card was {name}."
        row = f"The bot has dealt its row. The second card, face up, is **{name}**."
    else:
        cards = "its **nine cards**" if event.round == 1 else "its **discards back in**"
        row = f"Shuffle {cards}. Lay **three in a row**, with only the second face up."
    steps = ("Do **Preparation** and **Income**.", row, f"Turn order: {order}.")
    return Narration(past, "\n".join(f"- {step}" for step in steps))


def _bot_turn(turn: ev.BotTurn) -> Narration:
    why = "On each of its three turns it resolves the leftmost card of its row."
    card, place = turn.card, ordinal(turn.number)
    if card is None:
        verb = "Take" if turn.number == ev.FACE_UP + 1 else "Turn over"
        now = (
            f"### The two-player bot plays its {place} card\n"
            f"{verb} the leftmost card, resolve it top to bottom, and discard it."
        )
        return Narration(f"The two-player bot played its {place} card.", now, why, "bot-turn")
    body = numbered(map(_step, effects(card))) or "Resolve it from top to bottom."
    name = escape(card.name)
    now = f"### The two-player bot's {place} card: {name}\n{body}"
    return Narration(f"The two-player bot played its {place} card, {name}.", now, why, "bot-turn")


def _step(effect: Effect) -> str:
    match effect:
        case GainPrestige():
            return "Skip the Prestige: it keeps no score."
        case TakeJade():
            return "**It claims Jade**: remove the tile from the game."
        case PalaceSteps():
            return f"**Move its marker {escape(step_words(effect))}**"
    return f"**{escape(step_words(effect))}**"
