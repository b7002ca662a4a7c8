"""Checking a host's terms against the game, and dealing a challenge on them."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import structs

from bot import catalogue
from bot.challenges import conditions
from bot.store import packs
from bot.store.challenges import Challenge
from games.core.chance import MAX_SEED
from games.core.design import MARGIN, SCORE, UNDOS, WON, Bound, Condition, Measure
from games.core.errors import Refusal, require
from games.core.typed import letters_of
from rendering.challenges.words import measure_name
from rendering.core.words import listed

DEALS_TRIED = 20


def pack_of(db: Connection, challenge: Challenge) -> Any:
    """The pack that a challenge opened with. A game that the bot doesn't run has none."""
    if challenge.design.other_game:
        return None
    kind = catalogue.game(challenge.game).pack_type
    return msgspec.json.decode(packs.pinned(db, challenge.pack), type=kind)


def fixed_options(terms: Challenge, pack: Any) -> dict[str, str]:
    """Those that the host fixed, and those that a condition needs, such as a character."""
    goals, fixed = catalogue.goals(terms.game), dict(terms.design.fixed)
    for condition in terms.design.conditions:
        for bound in (b for b in condition.bounds if b.low and b.name in goals.needs):
            option, value = goals.needs[bound.name]
            require(
                fixed.setdefault(option, value) == value,
                f"“{condition.text}” can't be met, since everybody's {option} is {fixed[option]}.",
            )
    # A repeat's new default pack may lack a value.
    return {name: value for name, value in fixed.items() if value in goals.fixed(pack)[name]}


def _options(terms: Challenge, pack: Any) -> Any:
    usual = catalogue.contest(terms.game).options(terms.difficulty, forecast=bool(terms.forecast))
    return msgspec.convert(msgspec.to_builtins(usual) | fixed_options(terms, pack), type(usual))


def _ruled_out(terms: Challenge, pack: Any, seed: int) -> str | None:
    """A condition that forbids what the opening position already has, such as a dealt post."""
    state, _ = catalogue.game(terms.game).setup(_options(terms, pack), pack, seed)
    facts = catalogue.goals(terms.game).facts(state)
    for condition in terms.design.conditions:
        if any(bound.high == 0 and facts.get(bound.name) for bound in condition.bounds):
            return condition.text
    return None


def dealt(terms: Challenge, pack: Any) -> Challenge:
    """The terms with today's rules, and a new seed that lets their conditions be met."""
    if terms.design.other_game:
        return replace(terms, rules_version=0, options=b"", salt=secrets.token_hex(16))
    for _ in range(DEALS_TRIED):
        if not _ruled_out(terms, pack, seed := secrets.randbelow(MAX_SEED + 1)):
            break
    return replace(
        terms,
        rules_version=catalogue.game(terms.game).rules_version,
        options=msgspec.json.encode(_options(terms, pack)),
        seed=seed,
        salt=secrets.token_hex(16),  # a seed has 53 bits, and could be found from its bare hash
    )


def _difficulty(game: str, pack: Any, typed: str) -> str:
    contest = catalogue.contest(game)
    wanted = letters_of(typed or contest.usual_level(pack)).removeprefix("level")
    for level in contest.levels(pack) + contest.former_difficulties:
        if letters_of(level).removeprefix("level") == wanted:
            return level
    known = listed(contest.levels(pack), "or")
    raise Refusal(f"{catalogue.game(game).title} has no difficulty “{typed}”. Choose {known}.")


def _with_options(terms: Challenge, pack: Any) -> Challenge:
    title, offered = catalogue.game(terms.game).title, catalogue.goals(terms.game).fixed(pack)
    unusable = [option for option in terms.design.fixed if option not in offered]
    if terms.forecast and not catalogue.contest(terms.game).has_forecast:
        unusable.append("forecast")
    require(not unusable, f"{title} has no {listed(unusable, 'or')}, so leave that option out.")
    fixed = {k: conditions.read_choice(k, text, offered) for k, text in terms.design.fixed.items()}
    difficulty = _difficulty(terms.game, pack, terms.difficulty)
    return replace(terms, difficulty=difficulty).with_design(fixed=fixed)


def _visible(terms: Challenge, pack: Any) -> tuple[list[str], list[str]]:
    """The names of the numbers and of the facts that the bot can see."""
    if terms.design.other_game:
        return [], []
    goals, options = catalogue.goals(terms.game), catalogue.contest(terms.game).options
    state, _ = catalogue.game(terms.game).setup(options(terms.difficulty, forecast=False), pack, 0)
    numbers = [SCORE, UNDOS, *[MARGIN] * goals.has_margin(pack), *goals.numbers(state)]
    return numbers, [WON, *goals.facts(state)]


def _where_seen(condition: Condition, seen_only: Mapping[str, str]) -> Condition:
    """A number that the bot didn't see would count as 0, and so meet "no raids"."""
    way = next((seen_only[b.name] for b in condition.bounds if b.name in seen_only), None)
    if way is None or Bound(way, 1) in condition.bounds:
        return condition
    return structs.replace(condition, bounds=(*condition.bounds, Bound(way, 1)), only=way)


def checked(
    terms: Challenge,
    pack: Any,
    ranking: tuple[str, str] | None = None,
    lines: str | None = None,
) -> Challenge:
    """The terms as the game spells them, or a Refusal.

    `ranking` is new text for what ranks and for the tie-break, and `lines` for the conditions.
    """
    terms = terms if terms.design.other_game else _with_options(terms, pack)
    design, (numbers, facts) = terms.design, _visible(terms, pack)
    chosen = "" if design.ranks == Measure() else measure_name(design.ranks)
    first, second = ranking or (chosen, measure_name(design.tie_break) if design.tie_break else "")
    seen_only = catalogue.goals(terms.game).seen_only

    def measure(text: str) -> Measure:
        read = conditions.read_measure(text, numbers)
        return structs.replace(read, typed=True) if read.name in seen_only else read

    ranks = measure(first or (MARGIN if MARGIN in numbers else SCORE))
    tie_break = measure(second) if second else None
    require(not tie_break or tie_break.name != ranks.name, "A number can't break its own tie.")
    design = structs.replace(design, ranks=ranks, tie_break=tie_break)
    require(
        design.other_game or MARGIN not in design.typed,
        "This opponent has no score, so there is no margin. Rank by score instead.",
    )
    text = conditions.written(design.conditions) if lines is None else lines
    read = conditions.read_conditions(text, [*numbers, *design.typed], facts)
    untyped = {name: way for name, way in seen_only.items() if name not in design.typed}
    read = tuple(_where_seen(each, untyped) for each in read)
    terms = replace(terms, design=structs.replace(design, conditions=read))
    if not design.other_game and read:
        obstacles = [_ruled_out(terms, pack, seed) for seed in range(DEALS_TRIED)]
        require(not all(obstacles), f"“{obstacles[0]}” is broken as soon as this game is set up.")
    return terms


def with_words_of(challenge: Challenge, edited: Challenge) -> Challenge:
    """A challenge with only those edits that can't change a result."""
    free = ("title", "words", "picture", "warn_hours", "notify_role", "winner_role")
    changes = {name: getattr(edited.design, name) for name in free}
    return replace(challenge, repeat=edited.repeat).with_design(**changes)


def has_same_terms(challenge: Challenge, edited: Challenge) -> bool:
    """Whether no edit could change a result. A draft lacks the seed, and may predate the close."""
    unedited = {name: getattr(challenge, name) for name in ("seed", "salt", "closed_at", "season")}
    return with_words_of(challenge, edited) == replace(edited, **unedited)


def require_same(challenge: Challenge, edited: Challenge) -> None:
    """Refuse edits that could change a result."""
    require(
        has_same_terms(challenge, edited),
        f"Somebody has started challenge {challenge.id}, or it has closed, so its terms stand. "
        "/challenge edit with no other option changes its words.",
    )
