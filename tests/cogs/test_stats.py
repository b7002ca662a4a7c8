import csv
import io
import json
import re
import threading
from datetime import datetime
from urllib.parse import unquote

import pytest

from cogs.core.reply import send_to_channel
from games.core.plays import Play, streaks
from rendering.core.screen import Button, Call, Row, Screen
from rendering.stats import chart
from rendering.stats.words import LoggedPlay
from tests.challenges.conftest import host
from tests.challenges.test_designing import designed
from tests.cogs.marco_polo_player import finished, scored
from tests.cogs.test_game import exported
from tests.rendering.likeness import check_scene

__all__ = ["host"]


async def rows(person):
    await person.slash("stats")
    file = person.chat.download((await person.press("Download CSV")).files[0])
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))


def end(chat, scores, opponent, winners, draw=False):
    """Give the newest game a result, as if it had been played out."""
    result = {"scores": scores, "opponent": opponent, "winners": winners, "draw": draw}
    query = """UPDATE matches SET status = 'finished', result = ?
        WHERE id = (SELECT max(id) FROM matches)"""
    chat.sql(query, json.dumps(result).encode())


async def test_results_by_game_and_difficulty_with_streaks_and_bests(chat, ann, bob):
    assert "haven't finished a game" in await ann.slash("stats")
    for level, own, automa in (
        (1, 70, 60), (1, 90, 85), (1, 50, 50), (5, 40, 80), (5, 82, 81),
    ):  # fmt: skip
        await ann.slash("marcopolo start", level=level)
        end(chat, [own], automa, [0] * (own > automa), own == automa)
    await ann.duo_with(bob)
    end(chat, [70, 75], None, [1])
    await ann.slash("tianxia duo")
    end(chat, [99, 75], None, [0])
    await ann.slash("marcopolo start")  # unfinished
    shown = await ann.slash("stats")
    assert shown.private
    for line in (
        "Marco Polo · 5 games\nWinning streak: **1** now, **2** at best",
        "**Level 1:** 2 won, 1 drawn\n-# Best score 90 · average 70 · best margin +10",
        "**Level 5:** 1 won, 1 lost\n-# Best score 82 · average 61 · best margin +1",
        "1 lost, 1 played for both sides\n-# Best score 70 · average 70 · best margin -5",
    ):
        assert line in shown
    one = await ann.press("Marco Polo")
    assert "Tianxia" not in one
    assert "won, 82 to 81" in one.alts[0]
    assert "Marco Polo" not in await bob.slash("stats")
    assert "no game “chess”" in await ann.slash("stats", game="chess")
    chat.sql("UPDATE matches SET result = x'00' WHERE id = 1")
    assert "couldn't be read" in await ann.slash("stats", game="Marco Polo")


async def test_a_corrected_result_keeps_its_date_and_its_place_in_a_streak(chat, ann):
    await finished(ann)
    await chat.wait(hours=48)
    await ann.slash("marcopolo start")
    end(chat, [10], 90, [])
    first, second = await rows(ann)
    history = await ann.slash("game history", game=1)
    await ann.slash("game undo", move=int(history.text.rsplit("`", 2)[1]) - 1, game=1)
    await ann.press("Take back")
    await scored(ann, vp=190)
    corrected, later = await rows(ann)
    assert (corrected["finished"], corrected["result"]) == (first["finished"], "won")
    assert later == second
    assert "**0** now, **1** at best" in await ann.slash("stats")


async def test_the_record_is_worked_out_off_the_event_loop(chat, ann, monkeypatch):
    threads = []

    def watched(plays):
        threads.append(threading.current_thread())
        return streaks(plays)

    monkeypatch.setattr("rendering.stats.words.streaks", watched)
    await ann.slash("marcopolo start")
    end(chat, [10], 90, [])
    await ann.slash("stats")
    assert threads
    assert threading.main_thread() not in threads


async def test_a_corrected_difficulty_is_the_one_that_counts(chat, ann):
    await ann.slash("tianxia solo")
    await ann.slash("tianxia fix", what="difficulty", value="3")
    end(chat, [70], 60, [0])
    assert [row["difficulty"] for row in await rows(ann)] == ["hard"]


async def test_an_imported_copy_never_counts_twice(chat, ann, bob):
    await finished(ann)
    (original,) = await rows(ann)
    ((result,),) = chat.sql("SELECT result FROM matches")
    assert [int(original["score"])] == json.loads(result)["scores"]
    file = ("game.json", await exported(ann))
    await bob.slash("game import", file=file)
    assert "haven't finished" in await bob.slash("stats")
    assert "Left out: 1 game imported" in bob.last
    for person in (ann, bob, bob):
        await person.slash("game import", file=file)
        ((copy,),) = chat.sql("SELECT max(id) FROM matches")
        history = await person.slash("game history", game=copy)
        last = int(history.text.rsplit("`", 2)[1])
        await person.slash("game undo", move=last - 1, game=copy)
        await person.press("Take back")
        await scored(person, vp=90)
    assert chat.sql("SELECT count(*) FROM matches WHERE status = 'finished'") == [(5,)]
    assert await rows(ann) == [original]
    assert len(await rows(bob)) == 1


async def test_the_csv_keeps_names_as_text_and_numbers_as_numbers(chat, ann):
    await ann.slash("settings", timezone="Tokyo")
    await ann.duo_with(chat.person("x", nick='=1+1,"王"'))
    end(chat, [70, 75], None, [1])
    chat.sql("UPDATE matches SET moved_at = 86400 * 365")
    (row,) = await rows(ann)
    assert row["others"] == '\'=1+1,"王"'
    assert (row["finished"], row["result"], row["margin"]) == ("1971-01-01 09:00", "lost", "-5")


async def logged(person, match_id):
    """Press Log the play, on a message of the test's own."""
    button = Button("Log the play", Call("log-play", str(match_id)))
    channel = person.chat.bot.get_partial_messageable(person.channel.id)
    await send_to_channel(channel, Screen([Row([button])]))
    return await person.press("Log the play")


async def test_a_play_is_logged_as_a_link_a_file_and_a_line(chat, bob):
    ann = chat.person("x", nick="Ann) `@here")
    await ann.slash("settings", timezone="Tokyo")
    await ann.slash("marcopolo start", level=2)
    end(chat, [70], 70, [0])
    chat.sql("UPDATE matches SET finished_at = 86400 * 365")
    assert "that you have played" in await logged(bob, 1)
    shown = await logged(ann, 1)
    (data,) = re.findall(
        r"\(<https://app\.bgstatsapp\.com/createPlay\.html\?data=([\w%.~-]+)>\)", shown.text
    )
    play = json.loads(unquote(data))
    assert (play["playDate"], play["game"]["bggId"]) == ("1971-01-01 00:00:00", 171623)
    assert [(each["name"], each["score"], each["winner"]) for each in play["players"]] == [
        ("Ann) `@here", 70, True),
        ("The automa", 70, False),
    ]
    assert (
        "1971-01-01 · The Voyages of Marco Polo (level 2) · won: Ann) '@\u200bhere 70, The" in shown
    )
    file = json.loads(chat.download(shown.files[0]))
    assert file["plays"][0]["playDate"] == "1971-01-01 09:00:00"


async def test_every_play_is_exported_with_references_that_hold_and_ids_that_last(chat, ann, bob):
    await ann.slash("marcopolo start")
    end(chat, [50], 61, [])
    await ann.duo_with(bob)
    end(chat, [70, 75], None, [1])
    exports = []
    for _ in range(2):
        await ann.slash("stats")
        exports.append(list(map(chat.download, (await ann.press("Export for BG Stats")).files)))
    assert exports[0] == exports[1]
    file, lines = json.loads(exports[0][0]), exports[0][1].decode().splitlines()
    games, names = ({each["id"]: each for each in file[key]} for key in ("games", "players"))
    assert names[file["userInfo"]["meRefId"]]["name"] == "Ann"
    assert [games[each["gameRefId"]].get("bggId") for each in file["plays"]] == [171623, None]
    scores = file["plays"][1]["playerScores"]
    assert [
        (names[each["playerRefId"]]["name"], each["score"], each["winner"]) for each in scores
    ] == [
        ("Ann", "70", False),
        ("Bob", "75", True),
    ]
    assert lines[1].endswith("lost: Ann 70, Bob 75")


@pytest.mark.parametrize("scores", [[(0, None)] * 2, [(n * 7 - 20, 300 - n) for n in range(45)]])
def test_the_chart_draws_any_run_of_scores(scores):
    day = datetime(2027, 1, 31)
    plays = [Play("won" if own % 2 else "lost", own, rival) for own, rival in scores]
    scene = chart.scores_over_time(
        [LoggedPlay(1, "x", "Marco Polo", "", day, p, "", None) for p in plays]
    )
    assert scene.plays == tuple(plays[-20:])
    check_scene(scene)


async def test_results_in_games_that_the_bot_doesnt_run_are_exported(chat, host, ann):
    cascadia = await host.slash("challenge create", other_game="=Cascadia")
    await ann.press("Submit a result", on=cascadia)
    await ann.fill(score=90)
    assert "Games that the bot doesn't run · 1 result" in await ann.slash("stats")
    await chat.wait(hours=1)
    ranking = {"ranks": "fewest turns"}
    island = await designed(host, {"other_game": "Spirit Island"}, ranking, goals="Win")
    await ann.press("Submit a result", on=island)
    await ann.fill(turns=7)
    await ann.press("Tick: Win")
    await ann.press("Confirm")
    await host.slash("challenge amend", player=ann.actor, value=6, reason="Setup", challenge=2)
    await chat.wait(hours=1)
    await ann.slash("marcopolo start")
    end(chat, [70], 60, [0])

    columns = ("number", "game", "result", "score", "margin", "challenge", "ranking", "numbers")
    assert [[row[each] for each in columns] for row in await rows(ann)] == [
        ["", "'=Cascadia", "played", "90", "", "1", "unconfirmed", ""],
        ["", "Spirit Island", "won", "", "", "2", "ranked", "turns 6"],
        ["1", "Marco Polo", "won", "70", "10", "", "", ""],
    ]
    await ann.slash("stats")
    file, lines = map(chat.download, (await ann.press("Export for BG Stats")).files)
    log = json.loads(file)
    games = {each["id"]: each["name"] for each in log["games"]}
    sides = [(games[each["gameRefId"]], each["playerScores"][0]) for each in log["plays"]]
    assert [(game, own["score"], own["winner"]) for game, own in sides] == [
        ("=Cascadia", "90", False),
        ("Spirit Island", "", True),
        ("The Voyages of Marco Polo", "70", True),
    ]
    assert len({each["uuid"] for each in log["plays"]}) == 3
    assert "Spirit Island · won: Ann · turns 6 · Challenge 2, ranked" in lines.decode()
