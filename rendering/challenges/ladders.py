"""A leaderboard and a season's standings, a page at a time, as a picture and as text."""

from collections.abc import Sequence

from rendering.challenges import terms
from rendering.challenges.boards import PAGE, Bill, Board, Placing, Season, Standing, page_count
from rendering.challenges.ladder_picture import LadderScene, Rung
from rendering.core.screen import Block, Button, Call, Menu, Option, Row, Screen
from rendering.core.words import counted, escape, small

_JUMPS = 25


def _line(placing: Placing, verified: bool) -> str:
    if placing.struck is not None:
        return f"`struck` {placing.name.written}: {escape(placing.struck)}"
    facts = [
        *[f"scored {placing.score}"] * (None not in (placing.score, placing.margin)),
        "verified" if verified else "reported",
        counted(placing.undos, "undo"),
        counted(placing.corrections, "correction"),
    ]
    place, margin = terms.place(placing.place, placing.shared), terms.margin(placing.margin)
    return f"`{place}` {placing.name.written} **{margin}** · {', '.join(facts)}"


def _pager(route: str, key: object, number: int, rows: int, own: int | None) -> list[Block]:
    """`own` is the viewer's row."""
    last = page_count(rows)

    def to(page: int) -> Call:
        return Call(route, f"{key}:{page}")

    turns = [("Previous", number - 1), ("Next", number + 1)]
    turns += [] if own is None else [("My place", own // PAGE + 1)]
    buttons = [Button(word, to(n)) for word, n in turns if 0 < n <= last and n != number]
    stops = sorted({*range(1, last, -(-last // (_JUMPS - 1))), last}) if last > 2 else []
    jumps = [Option(f"Rows {(n - 1) * PAGE + 1} to {min(n * PAGE, rows)}", to(n)) for n in stops]
    return [Row(buttons), Menu("Jump to…", jumps)]


def _paged(rows: Sequence[Placing | Standing], number: int) -> tuple[int, slice, str]:
    last = page_count(len(rows))
    number = min(max(number, 1), last)
    return number, slice((number - 1) * PAGE, number * PAGE), f"Page {number} of {last}"


def _row_of(rows: Sequence[Placing | Standing], user_id: int) -> int | None:
    return next((n for n, row in enumerate(rows) if row.user_id == user_id), None)


def _rung(placing: Placing, viewer: int) -> Rung:
    margin = "struck" if placing.place is None else terms.margin(placing.margin)
    cells = (margin, str(placing.undos), str(placing.corrections))
    return Rung(placing.place, placing.shared, placing.name, cells, placing.user_id == viewer)


def leaderboard(bill: Bill, board: Board, number: int, viewer: int) -> Screen:
    heading = f"## {terms.title(bill)}\n{terms.progress(bill, board)}"
    if not board.placings:
        return Screen([heading, "Nobody finished." if bill.closed else "Nobody has finished yet."])
    number, shown, page = _paged(board.placings, number)
    scene = LadderScene(
        f"Challenge {bill.id}",
        bill.game,
        ("Margin", "Undos", "Fixes"),
        tuple(_rung(placing, viewer) for placing in board.placings[shown]),
        f"{terms.provenance(bill.verified)} · {page}",
        "verified" if bill.verified else "reported",
    )
    lines = [_line(placing, bill.verified) for placing in board.placings[shown]]
    rule = f"{page}. First attempts, by margin over {bill.opponent}."
    if any(placing.margin is None for placing in board.placings[shown]):
        rule += " “Out” is a game lost before it could be scored."
    own = _row_of(board.placings, viewer)
    pager = _pager("challenge-page", bill.id, number, len(board.placings), own)
    return Screen([heading, scene, "\n".join([*lines, small(rule)]), *pager])


def season_line(standing: Standing) -> str:
    place, points = terms.place(standing.place, standing.shared), counted(standing.points, "point")
    record = f"{counted(standing.firsts, 'win')} in {counted(standing.played, 'challenge')}"
    return f"`{place}` {standing.name.written} **{points}** · {record}"


def standings(season: Season, number: int, viewer: int, points: Sequence[int]) -> Screen:
    heading = f"## {terms.season_title(season)}"
    rows = season.standings
    if not rows:
        return Screen([heading, "No closed challenge in this channel has a result in it yet."])
    number, shown, page = _paged(rows, number)
    rungs = tuple(
        Rung(
            row.place,
            row.shared,
            row.name,
            (str(row.points), str(row.played), str(row.firsts)),
            row.user_id == viewer,
        )
        for row in rows[shown]
    )
    footer = f"After {counted(season.challenges, 'challenge')} · {page}"
    note = " ".join(reversed(season.key.split("-")))
    scene = LadderScene("Season standings", note, ("Points", "Played", "Wins"), rungs, footer)
    rule = f"{page}. Places earn {', '.join(map(str, points))} points, and any later place 1."
    text = "\n".join([*map(season_line, rows[shown]), small(rule)])
    pager = _pager("challenge-season-page", season.key, number, len(rows), _row_of(rows, viewer))
    return Screen([heading, scene, text, *pager])
