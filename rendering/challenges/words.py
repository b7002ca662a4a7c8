"""The words that a challenge's text and pictures share."""

from games.core.design import MARGIN, OPPONENT, SCORE, UNDOS, WON, Bound, Condition, Design, Measure
from rendering.challenges.views import ChallengeView, Change, Leaderboard, Placing
from rendering.core.words import capital, counted, escape, ordinal, stamp

UNDO = {
    "unrevealed": "allowed until a card or a roll is revealed",
    "counted": "allowed, and counted on the leaderboard",
    "last-move": "your last move only, and counted on the leaderboard",
    "none": "not allowed",
}
MEDAL_EMOJI = {"bronze": "🥉", "silver": "🥈", "gold": "🥇"}
_QUARTERS = ("January to March", "April to June", "July to September", "October to December")


def number(name: str, value: int) -> str:
    """A margin has its sign."""
    return (f"{value:+}" if name == MARGIN and value else str(value)).replace("-", "−")


def result(placing: Placing, design: Design) -> str:
    """The number that ranks a row, or why it has no place."""
    name = design.ranks.name
    return placing.exclusion or number(name, placing.values.get(name, 0))


def measure_name(measure: Measure) -> str:
    """Such as "lowest turns", which `read_measure` takes back."""
    return f"{'lowest' if measure.lowest else 'highest'} {measure.name}"


def ranking(view: ChallengeView) -> str:
    """What ranks, and what breaks a tie."""
    design, deal = view.design, view.deal
    names = [escape(measure_name(measure)) for measure in design.measures]
    if deal and design.ranks == Measure():
        names[0] = f"widest margin over {escape(deal.opponent)}"
    if deal and deal.undo != "none" and not design.plain_ties:
        names.append("fewest undos")
    return ", then ".join(names)


def condition(each: Condition) -> str:
    """With its medal, and who vouches for it."""
    medal = f"{MEDAL_EMOJI[each.medal]} {capital(each.medal)}: " if each.medal else "Required: "
    who = "checked by the bot" if each.bounds else "you tick it"
    only = f"; it can be met only {each.only}" if each.only else ""
    return f"{medal}{escape(each.text)} ({who}{only})"


def bound(each: Bound) -> str:
    """How the bot understood part of a condition."""
    name = "win" if each.name == WON else each.name
    if each.high == 0 and not each.low and each.name not in (SCORE, MARGIN):
        return f"no {name}"
    if (each.low, each.high) == (1, None) and (each.name == WON or " " in name):
        return name  # a fact, such as "post in Beijing"
    if each.low == each.high:
        return f"{each.name} = {each.low}"
    return f"{each.name} ≥ {each.low}" if each.high is None else f"{each.name} ≤ {each.high}"


def change(each: Change, design: Design, *, secret: bool) -> str:
    """An amendment. While scores are `secret`, it gives only the difference of a hidden one."""
    name, reason = escape(each.what), escape(each.reason)
    hidden = {SCORE, MARGIN, OPPONENT} - {design.ranks.name}
    if secret and not design.other_game and each.what in hidden:
        return f"{name} changed by {number(MARGIN, each.new - each.old)} ({reason})"
    return f"{name} from {number(each.what, each.old)} to {number(each.what, each.new)} ({reason})"


def goal(placing: Placing, design: Design) -> list[str]:
    """The medal that a row has earned, if any, and who vouches for it."""
    met = design.goal(placing.values) if placing.place else None
    if met is None or met.medal is None:
        return []
    return [f"{MEDAL_EMOJI[met.medal]} {met.medal} goal ({'checked' if met.bounds else 'ticked'})"]


def undos(placing: Placing) -> str:
    """Such as "2 undos"."""
    return counted(placing.values.get(UNDOS, 0), "undo")


def tie_won(placing: Placing, view: ChallengeView) -> list[str]:
    """Says that an equal score was a win all the same."""
    values, shown = placing.values, view.deal and view.deal.has_margin
    return ["won the tie"] if shown and values.get(WON) and values.get(MARGIN) == 0 else []


def progress(view: ChallengeView, board: Leaderboard) -> str:
    """When it closes, and how many have played."""
    counts = [counted(len(board.ranked), "result")]
    if board.playing:
        counts.append(f"{board.playing} {'unfinished' if view.closed else 'still playing'}")
    if board.abandoned:
        counts.append(f"{board.abandoned} abandoned")
    return f"{'Closed' if view.closed else 'Closes'} {stamp(view.closes_at)} · {', '.join(counts)}"


def place(rank: int, shared: bool) -> str:
    """Such as "=2nd"."""
    return "=" * shared + ordinal(rank)


def is_verified(view: ChallengeView) -> bool:
    """Whether the bot saw for itself the number that ranks."""
    return bool(view.deal and view.deal.verified and not view.design.ranks.typed)


def provenance(view: ChallengeView) -> str:
    """Whose word the results rest on."""
    return "Scores verified by the bot" if is_verified(view) else "Scores reported by the players"


def season_name(key: str) -> str:
    """Such as "October to December 2026", from "2026-Q4"."""
    return f"{_QUARTERS[int(key[-1]) - 1]} {key[:4]}"


def season_label(key: str) -> str:
    """Such as "Q4 2026", for a picture."""
    return f"{key[-2:]} {key[:4]}"
