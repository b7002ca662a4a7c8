"""A person's plays, from their finished matches, and their record in challenges."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from msgspec import DecodeError, json

from bot import catalogue
from bot.challenges import reports
from bot.spreadsheet import as_csv
from bot.store import attempts, challenges, packs, plays
from bot.store.attempts import Attempt
from bot.store.challenges import Challenge
from bot.store.plays import FinishedMatch
from games.core.design import SCORE
from games.core.errors import Refusal
from games.core.game import Result
from games.core.plays import Play, Verdict, play_of, runs
from games.core.typed import letters_of
from rendering.core.words import capital
from rendering.stats.words import ChallengeRecord, LoggedPlay, LoggedPlayer

COLUMNS = (
    "number finished game difficulty result score opponent margin others challenge ranking numbers"
)


def _result(match: FinishedMatch) -> Result:
    result = json.decode(match.result, type=Result)
    if match.ranking != "ranked" or match.score is None or match.margin is None:
        return result
    opponent = None if result.opponent is None else match.score - match.margin
    if not result.scores or (result.scores[0], result.opponent) == (match.score, opponent):
        return result
    amended = (match.score, *result.scores[1:])
    best = tuple(seat for seat, score in enumerate(amended) if seat and score == max(amended))
    return Result(amended, opponent, (0,) if match.won else best)


def _logged(match: FinishedMatch, box: tuple[str, int | None, str], zone: str) -> LoggedPlay:
    game, result, (name, bgg, opponent) = catalogue.game(match.game), _result(match), box
    seats = sorted(json.decode(match.seats, type=list[tuple[int, str, int, int]]))
    own = [seat for seat, _, is_own, _ in seats if is_own]
    players = [
        LoggedPlayer(
            who,
            result.scores[n] if result.scores else None,
            n in result.winners,
            n in own[:1],
            bool(bot),
        )
        for n, who, _, bot in seats
    ]
    company = ", ".join(who for _, who, is_own, _ in seats if not is_own)
    if len(seats) == 1 and opponent:
        won = not result.winners and not result.draw
        players.append(LoggedPlayer(capital(opponent), result.opponent, won, False, True))
    return LoggedPlay(
        number=match.id,
        game=game.id,
        title=game.title,
        difficulty=match.difficulty,
        finished=datetime.fromtimestamp(match.at, ZoneInfo(zone)),
        play=play_of(result, own[0] if len(own) == 1 else None),
        company=company,
        challenge=match.challenge,
        ranking=match.ranking,
        is_copy=match.is_copy,
        box=name or game.title,
        bgg=bgg,
        players=tuple(players),
    )


def _verdict(challenge: Challenge, attempt: Attempt) -> Verdict:
    """The bot learns of a win only from a line that says just that, which the player ticks."""
    for each in challenge.design.ticked:
        if letters_of(each.text) in ("win", "winthegame"):
            won = each.is_met(attempt.values)
            return "won" if won else "lost" if attempt.confirmed else "played"
    return "played"


def _submitted(challenge: Challenge, attempt: Attempt, zone: str) -> LoggedPlay:
    """A result in a game that the bot doesn't run. It has a score only if the host asked for it."""
    design, numbers = challenge.design, attempt.numbers
    play = Play(_verdict(challenge, attempt), numbers.get(SCORE))
    standing = "ranked" if attempt.confirmed else "unconfirmed"
    return LoggedPlay(
        number=None,
        game=challenge.game,
        title=design.other_game,
        difficulty="",
        finished=datetime.fromtimestamp(attempt.finished_at or 0, ZoneInfo(zone)),
        play=play,
        company="",
        challenge=challenge.id,
        ranking=standing if attempt.struck is None else "struck",
        box=design.other_game,
        players=(LoggedPlayer(attempt.name, play.score, play.verdict == "won", True, False),),
        numbers=", ".join(f"{n} {numbers[n]}" for n in design.typed if n != SCORE and n in numbers),
        lowest_wins=any(each.name == SCORE and each.lowest for each in design.measures),
    )


def logged_plays(db: Connection, user_id: int, zone: str) -> tuple[list[LoggedPlay], int]:
    """A person's plays with their imported copies, oldest first, and how many are damaged."""

    @cache
    def box(game_id: str, digest: str) -> tuple[str, int | None, str]:
        game = catalogue.game(game_id)
        pack = json.decode(packs.pinned(db, digest), type=game.pack_type)
        return *catalogue.goals(game_id).box(pack), getattr(
            pack, "opponent", None
        ) or game.opponent or ""

    finished, logged = plays.of_person(db, user_id), []
    for match in finished:
        with suppress(Refusal, DecodeError, UnicodeError, IndexError):
            logged.append(_logged(match, box(match.game, match.pack), zone))
    damaged = len(finished) - len(logged)
    for attempt in attempts.in_other_games(db, user_id):
        logged.append(_submitted(challenges.existing(db, attempt.challenge_id), attempt, zone))
    return sorted(logged, key=lambda each: each.finished.timestamp()), damaged


def results(db: Connection, user_id: int, game_id: str) -> list[tuple[str, Play]]:
    """A person's results that count in one game, each with its difficulty, oldest first."""
    logged, _ = logged_plays(db, user_id, "UTC")
    return [(each.difficulty, each.play) for each in logged if each.game == game_id and each.counts]


def challenge_record(db: Connection, user_id: int) -> ChallengeRecord:
    """From closed challenges, the bot's games and others alike. A streak is within one channel."""
    places, goals, placed = list[int](), Counter[str](), defaultdict[int, list[bool]](list)
    for challenge in challenges.entered_by(db, user_id):
        entered = attempts.first(db, challenge.id, user_id)
        own = reports.board(db, challenge).of(user_id) if entered else None
        placed[challenge.channel_id].append(bool(own and own.place))
        if own and own.place:
            places.append(own.place)
            if (goal := challenge.design.goal(own.values)) and goal.medal:
                goals[goal.medal] += 1
    streaks = [runs(channel) for channel in placed.values()] or [(0, 0)]
    return ChallengeRecord(places, goals, *map(max, zip(*streaks, strict=True)))


def _row(logged: LoggedPlay) -> list[object]:
    play = logged.play
    about = [logged.number, f"{logged.finished:%Y-%m-%d %H:%M}", logged.title, logged.difficulty]
    result = [play.verdict, play.score, play.rival, play.margin]
    return [*about, *result, logged.company, logged.challenge, logged.ranking, logged.numbers]


def csv_of(logged: Sequence[LoggedPlay]) -> bytes:
    """With a byte-order mark, without which Excel garbles names."""
    return as_csv([COLUMNS.split(), *map(_row, logged)]).encode("utf-8-sig")
