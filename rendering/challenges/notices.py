"""A challenge's two public messages. Each fits in one of Discord's, so each is sent whole."""

from collections.abc import Sequence

from games.core.design import MARGIN, MEDALS, UNDOS, WON
from games.core.goals import Series
from rendering.challenges import words
from rendering.challenges.chart_picture import MarginsScene, bars
from rendering.challenges.comparison_picture import comparison
from rendering.challenges.leaderboard import season_line
from rendering.challenges.names import PlayerName
from rendering.challenges.podium_picture import NAMED, PodiumScene, podium, steps
from rendering.challenges.views import ChallengeView, DealView, Leaderboard, Placing, Season
from rendering.core.photo_scenes import FramedPhotoScene
from rendering.core.screen import Block, Button, Call, Row, Screen
from rendering.core.words import (
    capital,
    clipped,
    counted,
    escape,
    first_few,
    listed,
    ordinal,
    small,
    stamp,
)

ACCENT = 0xDEA834
PODIUM_PLACES = 3


def play(challenge_id: int) -> Call:
    """The Play button's action. Only the announcement has it in public, so it marks that."""
    return Call("challenge-play", str(challenge_id))


def leaderboard(challenge_id: int) -> Button:
    """A button that opens the leaderboard."""
    return Button("Leaderboard", Call("challenge-board", str(challenge_id)))


def full_results(challenge_id: int) -> Call:
    """The leaderboard's action in the results, which marks that message."""
    return Call("challenge-board", f"{challenge_id}:results")


def _deal_facts(deal: DealView) -> dict[str, str]:
    return {
        "Difficulty": escape(deal.difficulty) + " (the standard game)" * deal.standard,
        **{capital(option): escape(clipped(value, 60)) for option, value in deal.fixed.items()},
        "Pack": escape(clipped(deal.pack, 60)) + " (house components)" * deal.house,
        "The same for everybody": deal.shared,
        "Undo": words.UNDO[deal.undo],
        "Forecast": {True: "allowed", False: "off", None: ""}[deal.forecast],
    }


def terms(view: ChallengeView) -> list[Block]:
    """The host's words and picture, and all that an entrant agrees to."""
    design, deal = view.design, view.deal
    closes = f"{stamp(view.closes_at, 'F')}, {stamp(view.closes_at)}"
    facts = {
        "Game": escape(clipped(view.game, 80)) if design.title else "",
        "Closed" if view.closed else "Closes": closes,
        "Ranked by": words.ranking(view),
        **(_deal_facts(deal) if deal else {}),
        "Proof": "a photograph of your table, shown after the close" * design.proof,
        "Repeats": view.repeat,
    }
    if deal and deal.pack == view.game and not deal.house:  # a definition is named once
        del facts["Pack"]
    how = "Play alone, in private and in your own time. Only your first attempt counts."
    how = how if deal else "The bot doesn't run this game. Play it once, and submit your result."
    lines = [f"{how} {words.provenance(view)}."]
    lines += [f"- **{label}:** {fact}" for label, fact in facts.items() if fact]
    if deal and deal.new_rules:
        lines.append("This one takes the bot's current rules, which have changed.")
    if deal and deal.new_pack:
        lines.append("It takes the game's current default pack, which has changed.")
    own = "\n".join(filter(None, map(escape, design.words.splitlines())))
    picture = [FramedPhotoScene(view.picture, "The host's picture.")] if view.picture else []
    goals = "\n".join(f"- {words.condition(each)}" for each in design.conditions)
    heading = f"## {view.title}\n{own}".strip()
    return [heading, *picture, "\n".join(lines), goals and f"### Conditions and goals\n{goals}"]


def announcement(view: ChallengeView) -> Screen:
    """The terms, with the Play button until the close."""
    blocks = terms(view)
    if view.deal:
        promise = f"The close reveals the seed. Its salted SHA-256 is `{view.deal.seed_hash}`"
        blocks.append(small(promise))
    enter = Button("Play" if view.deal else "Submit a result", play(view.id), "primary")
    return Screen([*blocks, Row([enter, leaderboard(view.id)][view.closed :])], ACCENT)


def _podium_line(tied: Sequence[Placing], view: ChallengeView) -> str:
    def named(each: Placing) -> str:
        used_undo = [words.undos(each)] if each.values.get(UNDOS) else []
        notes = ", ".join(words.tie_won(each, view) + used_undo + ["amended"] * bool(each.changes))
        return f"{each.name.written} ({notes})" if notes else each.name.written

    names = first_few([named(each) for each in tied], NAMED)
    result = words.result(tied[0], view.design)
    return f"**{ordinal(tied[0].place or 0)}** {listed(names)}: **{result}**"


def _tally(view: ChallengeView, board: Leaderboard) -> str:
    told = [f"Ranked by {words.ranking(view)}.", f"{words.provenance(view)}."]
    if view.deal:
        won = sum(each.values[WON] for each in board.ranked)
        told.insert(0, f"{won} of {len(board.ranked)} beat {escape(view.deal.opponent)}.")
    goals = [view.design.goal(each.values) for each in board.ranked]
    earned = [goal.medal for goal in goals if goal]
    counts = [f"{earned.count(medal)} {medal}" for medal in reversed(MEDALS) if medal in earned]
    return " ".join(told + [f"Goals met: {listed(counts)}."] * bool(counts))


def results(
    view: ChallengeView,
    board: Leaderboard,
    season: Season,
    games: Sequence[tuple[PlayerName, Series]],
) -> Screen:
    """The podium, how the leaders' games went, the spread of margins, the season and the seed."""
    blocks: list[Block] = [f"## {view.title} has closed"]
    if top := podium(board.ranked):
        blocks.append(PodiumScene(f"Challenge {view.id}", view.game, steps(top, view.design)))
        blocks.append("\n".join([*(_podium_line(tied, view) for tied in top), _tally(view, board)]))
    else:
        blocks.append("Nobody has a result that earns a place.")
    rest = []
    if unplaced := len(board.placings) - len(board.ranked):
        rest.append(f"{counted(unplaced, 'result')} earned no place.")
    if board.playing:
        rest.append(f"{board.playing} didn't finish in time, and can play on unranked.")
    blocks.append(" ".join(rest))
    if parted := comparison(games):
        told = parted.sentences([escape(clipped(name.drawn, 20)) for name in parted.names])
        blocks += [parted, small(" ".join(told))]
    beyond_podium = len(board.ranked) > PODIUM_PLACES  # with fewer, the chart would only repeat it
    if beyond_podium and view.deal and view.design.ranks.name == MARGIN:
        # The chart's bars part wins from the rest, so a tie that was won goes with the wins.
        margins = [each.values[MARGIN] or each.values[WON] for each in board.ranked]
        blocks.append(MarginsScene(view.deal.opponent, bars(margins)))
    if season.standings:
        heading = f"### Season: {words.season_name(season.key)}"
        blocks.append("\n".join([heading, *map(season_line, season.standings[:3])]))
    if view.deal and (salted := view.deal.salted_seed):
        check = f"To check it: `printf %s {salted} | sha256sum` gives the announced hash,"
        seed, _, _ = salted.partition(":")
        blocks.append(f"### Seed\n`{seed}`\n{small(check)} `{view.deal.seed_hash}`")
    buttons = [
        Button("Leaderboard", full_results(view.id), "primary"),
        Button("Season", Call("challenge-season", season.key)),
    ]
    if any(each.has_proof for each in board.placings):
        buttons.append(Button("Photographs", Call("challenge-proofs", str(view.id))))
    return Screen([*blocks, Row(buttons)], ACCENT)
