"""A leaderboard and a season's standings, a page at a time, as a picture and as text."""

from collections.abc import Iterable, Sequence

from games.core.design import MARGIN, SCORE, UNDOS
from rendering.challenges import words
from rendering.challenges.leaderboard_picture import LeaderboardRow, LeaderboardScene
from rendering.challenges.views import ChallengeView, Leaderboard, Placing, Season, Standing
from rendering.core.pager import Pager
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import capital, counted, escape, small

PAGE = 10


def _facts(placing: Placing, view: ChallengeView) -> list[str]:
    design, values = view.design, placing.values
    names = [SCORE, *[MARGIN] * view.deal.has_margin] if view.deal else []
    others = dict.fromkeys(names + [each.name for each in design.measures] if view.closed else [])
    facts = [
        f"{escape(name)} {words.number(name, values.get(name, 0))}"
        for name in others
        if name != design.ranks.name
    ]
    facts += words.tie_won(placing, view) + words.goal(placing, design)
    facts.append("verified" if words.is_verified(view) and not placing.changes else "reported")
    facts += [words.undos(placing)] if values.get(UNDOS) else []
    facts += [counted(placing.corrections, "correction")] if placing.corrections else []
    return facts


def _lines(placing: Placing, view: ChallengeView) -> list[str]:
    """A row, and under it its amendments."""
    result, name = words.result(placing, view.design), placing.name.written
    if placing.place:
        place = words.place(placing.place, placing.shared)
        row = f"`{place}` {name} **{result}** · {', '.join(_facts(placing, view))}"
    else:
        missed = view.design.missed(placing.values) if result == "missed" else None
        reason = missed.text if missed else placing.struck
        row = f"`{result}` {name}: {escape(reason)}" if reason else f"`{result}` {name}"
    changes = (words.change(c, view.design, secret=not view.closed) for c in placing.changes)
    return [row, *(small(f"Amended: {change}") for change in changes)]


def _buttons(
    pager: Pager, route: Call, rows: Sequence[Placing | Standing], viewer: int
) -> list[Button]:
    def to(page: int) -> Call:
        return Call(route.route, f"{route.payload}:{page}")

    own = {n // PAGE + 1 for n, row in enumerate(rows) if row.user_id == viewer} - {pager.number}
    return [*pager.buttons(to).buttons, *(Button("My place", to(page)) for page in own)]


def _row(row: Placing | Standing, viewer: int, *cells: object) -> LeaderboardRow:
    texts = tuple(map(str, cells))
    return LeaderboardRow(row.place, row.shared, row.name, texts, row.user_id == viewer)


def leaderboard(view: ChallengeView, board: Leaderboard, number: int, viewer: int) -> Screen:
    """One page of a challenge's results, with the viewer's own row marked."""
    heading = f"## {view.title}\n{words.progress(view, board)}"
    if not board.placings:
        return Screen([heading, "Nobody finished." if view.closed else "Nobody has finished yet."])
    pager = Pager(len(board.placings), PAGE, number)
    shown, page = pager.of(board.placings), f"Page {pager.number} of {pager.pages}"
    design, rows = view.design, list[LeaderboardRow]()
    has_goals = any(each.medal for each in design.conditions)
    for each in shown:
        goal = design.goal(each.values) if each.place else None
        medal = [goal.medal if goal else "–"] * has_goals
        undos = [each.values[UNDOS]] if view.deal else []
        fixes = [each.corrections] if view.deal and not has_goals else []
        rows.append(_row(each, viewer, words.result(each, design), *medal, *undos, *fixes))
    all_heads = (capital(design.ranks.name), *["Goal"] * has_goals, "Undos", "Fixes")
    heads = all_heads[: len(rows[0].cells)]
    footer = f"{words.provenance(view)} · {page}"
    scene = LeaderboardScene(f"Challenge {view.id}", view.game, heads, tuple(rows), footer)
    rule = [f"{page}. First attempts, by {words.ranking(view)}."]
    if any(each.exclusion == "out" for each in shown):
        rule.append("“Out” is a game lost before it could be scored.")
    for condition in design.conditions:
        rule.append(words.condition(condition).replace("you tick it", "ticked by the player"))
    lines = [line for each in shown for line in _lines(each, view)]
    buttons = _buttons(pager, Call("challenge-page", str(view.id)), board.placings, viewer)
    if board.of(viewer):
        buttons.append(Button("My result", Call("challenge-result", str(view.id))))
    return Screen([heading, scene, "\n".join([*lines, small("\n".join(rule))]), Row(buttons)])


def season_line(standing: Standing) -> str:
    """One person's place in a season."""
    place, points = words.place(standing.place, standing.shared), counted(standing.points, "point")
    record = f"{counted(standing.firsts, 'win')} in {counted(standing.played, 'challenge')}"
    return f"`{place}` {standing.name.written} **{points}** · {record}"


def standings(season: Season, number: int, viewer: int, points: Iterable[int]) -> Screen:
    """One page of a season. `points` are what the places earn."""
    heading = f"## Season: {words.season_name(season.key)}"
    if not season.standings:
        return Screen([heading, "No closed challenge in this channel has a result in it yet."])
    pager = Pager(len(season.standings), PAGE, number)
    shown, page = pager.of(season.standings), f"Page {pager.number} of {pager.pages}"
    scene = LeaderboardScene(
        "Season standings",
        words.season_label(season.key),
        ("Points", "Played", "Wins"),
        tuple(_row(each, viewer, each.points, each.played, each.firsts) for each in shown),
        f"After {counted(season.challenges, 'challenge')} · {page}",
    )
    rule = f"{page}. Places earn {', '.join(map(str, points))} points, and any later place 1."
    text = "\n".join([*map(season_line, shown), small(rule)])
    buttons = _buttons(pager, Call("challenge-season-page", season.key), season.standings, viewer)
    return Screen([heading, scene, text, Row(buttons)])
