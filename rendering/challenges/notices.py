"""A challenge's two public messages. Each fits in one of Discord's, so each is sent whole."""

from rendering.challenges import terms
from rendering.challenges.boards import Bill, Board, Season
from rendering.challenges.chart_picture import ChartScene, bars
from rendering.challenges.ladders import season_line
from rendering.challenges.podium_picture import PodiumScene, Step, steps
from rendering.core.screen import Block, Button, Call, Row, Screen
from rendering.core.words import clipped, escape, listed, ordinal, small

ACCENT = 0xDEA834


def play(challenge_id: int) -> Call:
    return Call("challenge-play", str(challenge_id))


def leaderboard(challenge_id: int) -> Button:
    return Button("Leaderboard", Call("challenge-board", str(challenge_id)))


def full_results(challenge_id: int) -> Call:
    """Like `play` in an announcement, it is in no other public message, and so identifies it."""
    return Call("challenge-board", f"{challenge_id}:results")


def reveal(bill: Bill) -> str:
    assert bill.opening is not None
    return (
        f"### Seed\n`{bill.opening.partition(':')[0]}`\n"
        + small(f"To check it: `printf %s {bill.opening} | sha256sum` gives the announced hash,")
        + f" `{bill.commitment}`"
    )


def announcement(bill: Bill) -> Screen:
    closes = int(bill.closes_at)
    facts = {
        "Closed" if bill.closed else "Closes": f"<t:{closes}:F>, <t:{closes}:R>",
        "Difficulty": bill.difficulty + " (the standard game)" * bill.standard,
        "Pack": escape(clipped(bill.pack, 100)) + " (house components)" * bill.house,
        "The same for everybody": bill.shared,
        "Undo": terms.UNDO[bill.undo],
        "Forecast": {True: "allowed", False: "off", None: ""}[bill.forecast],
        "Repeats": bill.repeat,
    }
    lines = [
        f"## {terms.title(bill)}",
        f"Play alone, in private and in your own time. The widest margin over {bill.opponent} "
        f"wins, and only your first attempt counts. {terms.provenance(bill.verified)}.",
        *(f"- **{label}:** {fact}" for label, fact in facts.items() if fact),
    ]
    promise = small(f"The close reveals the seed. Its salted SHA-256 is `{bill.commitment}`")
    buttons = [Button("Play", play(bill.id), "primary"), leaderboard(bill.id)]
    return Screen(["\n".join(lines), promise, Row(buttons[bill.closed :])], ACCENT)


def already_played(challenge_id: int, match_id: int) -> Screen:
    text = f"Your result in challenge {challenge_id} is in. Playing again is unranked practice."
    buttons = [
        leaderboard(challenge_id),
        Button("My game", Call("status", str(match_id))),
        Button("Practise", Call("challenge-practise", str(challenge_id))),
    ]
    return Screen([text, Row(buttons)], ACCENT)


def footnote(challenge_id: int, until: float | None, *, first: bool, scored: bool) -> list[Block]:
    """Under each message of an attempt. `until` is None once the challenge has closed."""
    name = f"challenge {challenge_id}"
    if not first:
        return [small(f"Practice for {name}: it isn't ranked.")]
    if scored:
        past = small(f"Nothing here changes your result any more: {name} has closed.")
        text = past if until is None else f"Your result in {name} is recorded."
        return [text, Row([leaderboard(challenge_id)])]
    if until is None:
        return [small(f"This game is no longer ranked: {name} has closed.")]
    closes = f"<t:{int(until)}:R>"
    return [small(f"Challenge {challenge_id} closes {closes}. Your first final score stands.")]


def _step_line(step: Step) -> str:
    names = listed(step.roll(lambda name: name.written))
    return f"**{ordinal(step.place)}** {names}: **{terms.margin(step.margin)}**"


def results(bill: Bill, board: Board, season: Season) -> Screen:
    blocks: list[Block] = [f"## {terms.title(bill)} has closed"]
    podium = steps(board.ranked)
    margins = [each.margin for each in board.ranked if each.margin is not None]
    unfinished = f"{board.unfinished} didn't finish in time, and can play on unranked."
    if podium:
        ahead = sum(margin > 0 for margin in margins)
        tally = f"{ahead} of {len(board.ranked)} finished ahead of {bill.opponent}."
        blocks += [
            PodiumScene(f"Challenge {bill.id}", bill.game, podium),
            "\n".join(map(_step_line, podium)),
            *([ChartScene(bill.opponent, bars(margins))] if margins else []),
            f"{tally} {terms.provenance(bill.verified)}. {unfinished * bool(board.unfinished)}",
        ]
    else:
        blocks.append(f"Nobody has a result. {unfinished * bool(board.unfinished)}")
    if season.standings:
        heading = f"### {terms.season_title(season)}"
        blocks.append("\n".join([heading, *map(season_line, season.standings[:3])]))
    buttons = [
        Button("Leaderboard", full_results(bill.id), "primary"),
        Button("Season", Call("challenge-season", season.key)),
    ]
    return Screen([*blocks, reveal(bill), Row(buttons)], ACCENT)
