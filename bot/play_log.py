"""Plays in the formats of BG Stats, and as lines for a forum. docs/challenges.md has sources."""

from collections.abc import Sequence
from datetime import UTC
from urllib.parse import quote
from uuid import UUID, uuid5

from msgspec import json

from games.core.game import Plain
from rendering.stats.words import LoggedPlay, LoggedPlayer

SOURCE = "Caravanserai"
_LINK = "https://app.bgstatsapp.com/createPlay.html?data="
_NAMESPACE = UUID("6f1d0c5e-8a54-4b0e-9d57-3c2a7be41f90")
_TIME = "%Y-%m-%d %H:%M:%S"


def _uuid(*key: object) -> str:
    """The same in every export, so that the app knows what it has already imported."""
    return str(uuid5(_NAMESPACE, repr(key))).upper()


def _play_id(logged: LoggedPlay) -> str:
    return _uuid(
        "play", logged.number or f"challenge {logged.challenge}", logged.finished.timestamp()
    )


def _level(logged: LoggedPlay) -> str:
    """A definition's difficulty starts with its name, which the log already has as the game."""
    return logged.difficulty.removeprefix(logged.box).removeprefix(", ")


def _game(logged: LoggedPlay) -> Plain:
    known = {"bggId": logged.bgg} if logged.bgg else {}
    has_points = any(player.score is not None for player in logged.players)
    return {
        "name": logged.box,
        "highestWins": not logged.lowest_wins,
        "noPoints": not has_points,
        **known,
    }


def _outcome(player: LoggedPlayer) -> Plain:
    """The app's Android version is reported to refuse a player who lacks either flag."""
    return {"winner": player.won, "startPlayer": False}


def link(logged: LoggedPlay) -> str:
    """Opens the app's import dialog. It is too long for a link button, so it goes in text."""
    players = [
        {"name": each.name, "sourcePlayerId": each.name, **_outcome(each)}
        | ({} if each.score is None else {"score": each.score})
        for each in logged.players
    ]
    play = {
        "sourceName": SOURCE,
        "sourcePlayId": _play_id(logged),
        "playDate": logged.finished.astimezone(UTC).strftime(_TIME),
        "board": _level(logged),
        "game": _game(logged) | {"sourceGameId": logged.box},
        "players": players,
    }
    return _LINK + quote(json.encode(play), safe="")


def _person(player: LoggedPlayer) -> tuple[str, bool]:
    """The caller is one person in the file, whatever their nickname was in each game."""
    return ("" if player.is_own else player.name), player.is_bot


def play_file(plays: Sequence[LoggedPlay]) -> bytes:
    """A `.bgsplay` file, whose plays refer to its games and players by number."""
    # A host may name a game that the bot also runs, whose own plays say more about it.
    games = {each.box: each for each in sorted(plays, key=lambda each: bool(each.number))}
    people = {_person(player): player.name for each in plays for player in each.players}
    game_ids = {box: number for number, box in enumerate(games, 1)}
    person_ids = {person: number for number, person in enumerate(people, 1)}

    def score(seat: int, player: LoggedPlayer) -> Plain:
        return _outcome(player) | {
            "playerRefId": person_ids[_person(player)],
            "score": "" if player.score is None else str(player.score),
            "seatOrder": seat,
            "rank": 0,
            "newPlayer": False,
            "metaData": '{"isNpc":1}' if player.is_bot else "{}",
        }

    def play(each: LoggedPlay) -> Plain:
        dates = dict.fromkeys(
            ("playDate", "entryDate", "modificationDate"), f"{each.finished:{_TIME}}"
        )
        return dates | {
            "uuid": _play_id(each),
            "gameRefId": game_ids[each.box],
            "board": _level(each),
            "comments": " · ".join(filter(None, [each.numbers, each.occasion])),
            "durationMin": 0,
            "rounds": 0,
            "usesTeams": False,
            "ignored": False,
            "manualWinner": True,  # a tie can be won, and a game conceded
            "playerScores": [score(*seat) for seat in enumerate(each.players)],
        }

    file = {
        "about": "A play file for Board Game Stats. Share it to that app, or open it there.",
        "games": [
            _game(each) | {"id": game_ids[box], "uuid": _uuid("game", box), "usesTeams": False}
            for box, each in games.items()
        ],
        "players": [
            {
                "id": person_ids[key],
                "uuid": _uuid("player", key, name),
                "name": name,
                "isAnonymous": False,
            }
            for key, name in people.items()
        ],
        "locations": [],
        "plays": [play(each) for each in plays],
        "userInfo": {"meRefId": person_ids.get(("", False), 1)},
    }
    return json.encode(file)


def forum_line(logged: LoggedPlay) -> str:
    """One line of plain text."""
    scores = (p.name if p.score is None else f"{p.name} {p.score}" for p in logged.players)
    game = f"{logged.box} ({_level(logged)})" if _level(logged) else logged.box
    parts = [f"{logged.finished:%Y-%m-%d}", game, f"{logged.play.verdict}: {', '.join(scores)}"]
    return " ".join(" · ".join(filter(None, [*parts, logged.numbers, logged.occasion])).split())
