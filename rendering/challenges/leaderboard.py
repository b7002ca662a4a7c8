"""A leaderboard and a season's standings, a page at a time, as a picture and as text."""

from collections.abc import Iterable, Sequence

from rendering.challenges import words
from rendering.challenges.leaderboard_picture import LeaderboardRow, LeaderboardScene
from rendering.challenges.views import ChallengeView, Leaderboard, Placing, Season, Standing
from rendering.core.pager import Pager
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import counted, escape, small

PAGE = 10


def _line(placing: Placing, verified: bool) -> str:
    if placing.place is None:
        reason = f": {escape(placing.struck)}" if placing.struck else ""
        return f"`{placing.result}` {placing.name.written}{reason}"
    facts = [
        *[f"scored {placing.score}"] * (None not in (placing.score, placing.margin)),
        "verified" if verified else "reported",
        counted(placing.undos, "undo"),
        counted(placing.corrections, "correction"),
    ]
    place = words.place(placing.place, placing.shared)
    return f"`{place}` {placing.name.written} **{placing.result}** · {', '.join(facts)}"


def _buttons(pager: Pager, route: Call, rows: Sequence[Placing | Standing], viewer: int) -> Row:
    def to(page: int) -> Call:
        return Call(route.route, f"{route.payload}:{page}")

    own = {n // PAGE + 1 for n, row in enumerate(rows) if row.user_id == viewer} - {pager.number}
    return Row([*pager.buttons(to).buttons, *(Button("My place", to(page)) for page in own)])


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
    scene = LeaderboardScene(
        f"Challenge {view.id}",
        view.game,
        ("Margin", "Undos", "Fixes"),
        tuple(_row(each, viewer, each.result, each.undos, each.corrections) for each in shown),
        f"{words.provenance(view.verified)} · {page}",
    )
    rule = f"{page}. First attempts, by margin over {view.opponent}."
    if any(each.result == "out" for each in shown):
        rule += " “Out” is a game lost before it could be scored."
    text = "\n".join([*(_line(each, view.verified) for each in shown), small(rule)])
    buttons = _buttons(pager, Call("challenge-page", str(view.id)), board.placings, viewer)
    return Screen([heading, scene, text, buttons])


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
    return Screen([heading, scene, text, buttons])
