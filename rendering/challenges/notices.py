"""A challenge's two public messages. Each fits in one of Discord's, so each is sent whole."""

from rendering.challenges import words
from rendering.challenges.chart_picture import MarginsScene, bars
from rendering.challenges.leaderboard import season_line
from rendering.challenges.podium_picture import PodiumScene, PodiumStep, steps
from rendering.challenges.views import ChallengeView, Leaderboard, Season, signed
from rendering.core.screen import Block, Button, Call, Row, Screen
from rendering.core.words import clipped, escape, listed, ordinal, small, stamp

ACCENT = 0xDEA834


def play(challenge_id: int) -> Call:
    """The Play button's action. Only the announcement has it in public, so it marks that."""
    return Call("challenge-play", str(challenge_id))


def leaderboard(challenge_id: int) -> Button:
    """A button that opens the leaderboard."""
    return Button("Leaderboard", Call("challenge-board", str(challenge_id)))


def full_results(challenge_id: int) -> Call:
    """The leaderboard's action in the results, which marks that message."""
    return Call("challenge-board", f"{challenge_id}:results")


def announcement(view: ChallengeView) -> Screen:
    """The terms, with the Play button until the close."""
    closes = f"{stamp(view.closes_at, 'F')}, {stamp(view.closes_at)}"
    facts = {
        "Closed" if view.closed else "Closes": closes,
        "Difficulty": view.difficulty + " (the standard game)" * view.standard,
        "Pack": escape(clipped(view.pack, 100)) + " (house components)" * view.house,
        "The same for everybody": view.shared,
        "Undo": words.UNDO[view.undo],
        "Forecast": {True: "allowed", False: "off", None: ""}[view.forecast],
        "Repeats": view.repeat,
    }
    lines = [
        f"## {view.title}",
        f"Play alone, in private and in your own time. The widest margin over {view.opponent} "
        f"wins, and only your first attempt counts. {words.provenance(view.verified)}.",
        *(f"- **{label}:** {fact}" for label, fact in facts.items() if fact),
        *["This one takes the bot's current rules, which have changed."] * view.new_rules,
        *["It takes the game's current default pack, which has changed."] * view.new_pack,
    ]
    promise = small(f"The close reveals the seed. Its salted SHA-256 is `{view.seed_hash}`")
    buttons = [Button("Play", play(view.id), "primary"), leaderboard(view.id)]
    return Screen(["\n".join(lines), promise, Row(buttons[view.closed :])], ACCENT)


def already_played(challenge_id: int, match_id: int) -> Screen:
    """The answer to Play, once a result is in."""
    text = f"Your result in challenge {challenge_id} is in. Playing again is unranked practice."
    buttons = [
        leaderboard(challenge_id),
        Button("My game", Call("status", str(match_id))),
        Button("Practise", Call("challenge-practise", str(challenge_id))),
    ]
    return Screen([text, Row(buttons)], ACCENT)


def _step_line(step: PodiumStep) -> str:
    names = listed(step.listing(lambda name: name.written))
    return f"**{ordinal(step.place)}** {names}: **{signed(step.margin)}**"


def results(view: ChallengeView, board: Leaderboard, season: Season) -> Screen:
    """The podium, the spread of margins, the season's leaders and the seed."""
    blocks: list[Block] = [f"## {view.title} has closed"]
    podium = steps(board.ranked)
    margins = [each.margin for each in board.ranked if each.margin is not None]
    unfinished = f"{board.unfinished} didn't finish in time, and can play on unranked."
    if podium:
        ahead = sum(margin > 0 for margin in margins)
        tally = f"{ahead} of {len(board.ranked)} finished ahead of {view.opponent}."
        blocks += [
            PodiumScene(f"Challenge {view.id}", view.game, podium),
            "\n".join(map(_step_line, podium)),
            *([MarginsScene(view.opponent, bars(margins))] if margins else []),
            f"{tally} {words.provenance(view.verified)}. {unfinished * bool(board.unfinished)}",
        ]
    else:
        blocks.append(f"Nobody has a result. {unfinished * bool(board.unfinished)}")
    if season.standings:
        heading = f"### Season: {words.season_name(season.key)}"
        blocks.append("\n".join([heading, *map(season_line, season.standings[:3])]))
    buttons = [
        Button("Leaderboard", full_results(view.id), "primary"),
        Button("Season", Call("challenge-season", season.key)),
    ]
    seed, _, _ = (view.salted_seed or "").partition(":")
    check = f"To check it: `printf %s {view.salted_seed} | sha256sum` gives the announced hash,"
    blocks.append(f"### Seed\n`{seed}`\n{small(check)} `{view.seed_hash}`")
    return Screen([*blocks, Row(buttons)], ACCENT)
