"""Li Mu's events in words."""

from games.core.game import Tagged
from games.tianxia.cards import GainPrestige, Instruction, PalaceSteps, TakeJade
from games.tianxia.li_mu import events as ev
from games.tianxia.li_mu.moves import ChooseWay
from games.tianxia.li_mu.pack import Difficulty, Mix
from games.tianxia.li_mu.state import LI_MU, YOU
from rendering.core.words import counted, escape, listed, small
from rendering.tianxia.li_mu.words import PLACE_WORDS, die_words, faces_of
from rendering.tianxia.narration import Narration, shared_line

NAMES = ("You", "Li Mu")

_YOUR_SETUP = (
    "Set up your game as usual. You go first, with **one of two starting buildings**, "
    "**1 rice, 1 stone, 1 wood** and **2 coins**."
)
HIS_SETUP = (
    "Give Li Mu the **solo board**, a colour's **walls, action markers, Palace markers and "
    "score marker**, and **9 meeples** of another colour. He gets nothing else but his cards."
)

_SHORT_PLACES = {
    "first": "first open card",
    "second": "second open card",
    "deck": "top of his deck",
}
_STEP_REASONS = {
    "named": "The card names this track.",
    "lowest": "With a choice, he advances his lowest track, and looks again after each step.",
    "blue first": "Ruling: of his equally low tracks, he takes blue.",
    "board order": "Ruling: of his equally low tracks, he takes the first in the board's order.",
}
_PASS_REASONS = {
    "four cards": "He passes after four cards.",
    "effect": "An effect made him pass early.",
    "no cards": "Ruling: with no card left to take, he passes.",
}
_SOURCES = {  # what it is for, the rule behind it and its topic
    "palace": (" from the blue track", "He gains printed points on blue only.", "palace"),
    "barges": (" for the barge", "He gains 3 for each worker pushed off.", "li-mu-effects"),
    "raids": (" for the raid", "You lose 3 for each of his governors raided.", "raids"),
    "cards": (" from the card", "", ""),
    "final": (" in final scoring", "", ""),
}


def narrate(event: Tagged) -> Narration:
    """An event in words."""
    return shared_line(event, NAMES) or _round(event) or _card(event) or _gain(event)


def _round(event: Tagged) -> Narration | None:
    match event:
        case ev.SetUp(difficulty):
            level = difficulty.title()
            steps = f"- {_YOUR_SETUP}\n- {HIS_SETUP}"
            return Narration(f"A game began on {level}.", f"## Li Mu on {level}\n{steps}")
        case ChooseWay(light):
            return Narration(f"You chose to play {'Light' if light else 'Full'}.", "")
        case ev.TracksNamed(names):
            return Narration(f"You named the Palace tracks {listed(names)}.", "")
        case ev.RoundBegan():
            return Narration(f"Round {event.round} began.", _preparation(event))
        case ev.Dealt(basic, advanced, display):
            deck = f"{basic} basic and {counted(advanced, 'advanced card')}"
            return Narration(
                f"His deck had {deck}. {open_words(display)}",
                f"- The bot has shuffled his deck of {deck}. {open_words(display)}",
            )
        case ev.Asked(label):
            return Narration(f"A report needed an answer first: {escape(label)}.", "")
        case ev.Learned(label, value):
            words = f"{escape(label)}: **{value}**."
            return Narration(words, small(words))
        case ev.DieMapped(faces):
            words = f"His die picks: {die_words(faces)}."
            return Narration(words, small(words))
        case ev.Ended():
            return _ended(event)
    return None


def deck_source(difficulty: Difficulty, mix: Mix | None) -> str:
    """What the player builds his deck from."""
    if mix is None:
        return f"the solo booklet's table for {difficulty.title()}"
    return f"{mix.basic} basic and {mix.advanced} advanced cards"


def by_hand(effect: PalaceSteps | GainPrestige | TakeJade) -> str:
    """An effect with the rule that decides it, for a player who keeps his side themselves."""
    match effect:
        case PalaceSteps(steps, (track,)):
            return f"Move his Palace marker on **{escape(track)}** up {counted(steps, 'step')}."
        case PalaceSteps(steps, tracks):
            return (
                f"He takes **{counted(steps, 'Palace step')}**, always on the lowest of "
                f"{listed(map(escape, tracks))}. Our ruling: of equals he takes the first in that "
                "order, and he skips a track at its top. He gains printed points on Blue only."
            )
        case GainPrestige(points):
            return f"Li Mu gains **{points} Prestige**."
    return (
        "He takes **Jade**: a figurine that he lacks. Our ruling: if only kinds that he has are "
        "on offer, he takes one anyway."
    )


def _preparation(event: ev.RoundBegan) -> str:
    mix, steps = event.mix, []
    if event.round > 1:
        steps += [f"## Round {event.round}", f"- Do round {event.round - 1}'s **Cleanup**."]
    if mix and mix.attack:
        steps.append(f"- Attack deck: {escape(mix.attack)}")
    elif event.round == 1:
        steps.append(f"- Build the **attack deck** from {deck_source(event.difficulty, None)}.")
    steps.append("- Do **Preparation**, and take your **Income**.")
    if event.table_deck:
        source = deck_source(event.difficulty, mix)
        steps.append(f"- Build **his deck** from {source}. Shuffle it and **turn up two cards**.")
    return "\n".join(steps)


def _ended(event: ev.Ended) -> Narration:
    if event.at_zero:
        return Narration("You lost at 0 Prestige.", "## Li Mu wins\nYou reached 0 Prestige.")
    score = f"{event.yours} to {event.his}"
    if event.won:
        return Narration(f"You won, {score}.", f"## You win, {score}")
    tie = "\nA tie is a loss." if event.yours == event.his else ""
    return Narration(f"You lost, {score}.", f"## Li Mu wins, {event.his} to {event.yours}{tie}")


def open_words(display: ev.Display) -> str:
    """His two open cards."""
    first, second = (f"**{escape(card.name)}**" if card else "nothing" for card in display)
    return f"Now open: {first} and {second}."


def _card(event: Tagged) -> Narration | None:
    match event:
        case ev.CardTurn():
            return _card_turn(event)
        case Instruction(text):
            return Narration(f"- {escape(text)}", f"- **{escape(text)}**")
        case ev.ReadOut(effect):
            return Narration(by_hand(effect), f"- {by_hand(effect)}")
        case ev.CardNamed(card, known):
            words = f"The card is **{escape(card.name)}**."
            return Narration(words, f"{words} Your pack knows {known} of his cards.")
        case ev.Refilled(display):
            return Narration("", small(open_words(display)))
        case ev.HePassed(reason):
            return Narration(
                "Li Mu passed.", "**Li Mu passes.**", _PASS_REASONS[reason], "li-mu-turn"
            )
    return None


def _card_turn(turn: ev.CardTurn) -> Narration:
    place, picked = PLACE_WORDS[turn.taken], turn.faces[turn.die - 1]
    mapping = "The house mapping" if turn.house_faces else "Your mapping"
    why = f"{mapping} gives {faces_of(turn.faces, picked)} to {PLACE_WORDS[picked]}."
    if picked != turn.taken:
        why += " Ruling: that place was empty, so he took the first card there was."
    rolled = f"Li Mu's card {turn.number}: the die showed {turn.die}, and he took {place}"
    if turn.card:
        name = escape(turn.card.name)
        now = f"## Li Mu plays {name}\n{small(f'🎲 {turn.die}: {place}. Card {turn.number} of 4.')}"
        if not turn.card.steps:
            now += "\nResolve it downward, each section from the left."
        return Narration(f"{rolled}, {name}.", now, why, "li-mu-turn/die")
    refill = ""
    if turn.taken != "deck":
        slides = turn.slide and turn.taken == "first"
        refill = ", slide the other along and turn up a new one" if slides else " and fill the gap"
    note = f"Card {turn.number} of 4." + " The die has a house mapping." * turn.house_faces
    why += " Ruling: if that place is empty, he takes the first card there is."
    how = "Do all that he can, downward and from the left. Discard it"
    if turn.number > 1:
        how = "Resolve it, discard it" if refill else "Resolve and discard it"
    now = f"## 🎲 {turn.die}: {_SHORT_PLACES[turn.taken]}\n{how}{refill}.\n{small(note)}"
    return Narration(f"{rolled}.", now, why, "li-mu-turn/die")


def _gain(event: Tagged) -> Narration:
    match event:
        case ev.Stepped(track, step, reason, skipped):
            why, name = _STEP_REASONS[reason], escape(track)
            if skipped:
                why += f" Ruling: he skips {listed(map(escape, skipped))}, at the top."
            now = f"- Move his Palace marker on **{name}** to step **{step}**."
            return Narration(f"He reached step {step} on {name}.", now, why, "palace")
        case ev.StepLost(tracks):
            names = listed(map(escape, tracks))
            words = f"- He is at the top of {names}, and loses a step."
            return Narration(f"He lost a step, at the top of {names}.", words)
        case ev.JadeTaken(None):
            return Narration("There was no Jade to take.", "- There is no Jade for him to take.")
        case ev.JadeTaken(str(figurine), lacked):
            why = "Ruling: with only kinds that he has on offer, he takes one anyway."
            why = "He takes a figurine that he lacks." if lacked else why
            what = f"{'a new' if lacked else 'another'} Jade figurine: **{escape(figurine)}**"
            return Narration(f"He took {what}.", f"- Give him {what}.", why, "jade")
        case ev.Scored(source="battles" | "corrections", total=total):
            words = f"{'Your' if event.side == YOU else 'His'} Prestige is now {total}."
            return Narration(words * (total is not None), "")
        case ev.Scored():
            return _scored(event)
    raise AssertionError(f"{event} has no words")


def _scored(event: ev.Scored) -> Narration:
    cause, why, topic = _SOURCES.get(event.source, ("", "", ""))
    amount = f"**{abs(event.points)} Prestige**{cause}"
    total = "" if event.total is None else f" (now {max(0, event.total)})"
    past, now = ("gained", "gain") if event.points > 0 else ("lost", "lose")
    who, verb = NAMES[event.side], now + "s" * (event.side == LI_MU)
    return Narration(
        f"{who} {past} {amount}{total}.", f"- {who} {verb} {amount}{total}.", why, topic
    )
