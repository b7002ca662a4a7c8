"""The games that the bot knows, found by their files.

A game is any `games/**/game.py` with a `GAME`. Its presenter is the `presenter.py` at the same
place under `rendering/`, and its built-in packs are the files in `data/packs/<id>/`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, cast

import msgspec

import data
from games.core.contest import AnyContest
from games.core.errors import Refusal
from games.core.game import AnyGame
from games.core.goals import AnyGoals, Goals
from games.core.typed import letters_of

if TYPE_CHECKING:
    from rendering.core.presenter import AnyPresenter

EXAMPLE = "example"  # the name of a made-up pack that only shows the format


@cache
def games() -> dict[str, AnyGame]:
    """The latest rules of every game, by id."""
    root = Path(__file__).parents[1] / "games"
    folders = (file.parent.relative_to(root).parts for file in sorted(root.rglob("game.py")))
    modules = (import_module(".".join(("games", *folder, "game"))) for folder in folders)
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}


@cache
def _version(game_id: str, rules_version: int) -> AnyGame:
    latest = games()[game_id]
    if not 1 <= rules_version <= latest.latest_rules:
        raise Refusal(
            f"That game uses version {rules_version} of the {latest.title} rules, which this "
            "release doesn't have. Upgrade the bot."
        )
    return type(latest)(rules_version)


def game(name: str, rules_version: int | None = None) -> AnyGame:
    """A game by its id or its title, with the latest rules unless a version is given."""
    found = games().get(name) or next(
        (g for g in games().values() if letters_of(name) in map(letters_of, (g.id, g.title))), None
    )
    if found is None:
        raise Refusal(f"There is no game “{name[:40]}”. The games are: {', '.join(games())}.")
    return (
        found if rules_version in (None, found.rules_version) else _version(found.id, rules_version)
    )


def contest(game_id: str) -> AnyContest:
    """How a game is played as a challenge."""
    rules = game(game_id)
    if rules.contest is None:
        raise Refusal(f"{rules.title} can't be played as a challenge, which needs a solo game.")
    return rules.contest


@cache
def module(layer: Literal["games", "rendering"], game_id: str, name: str) -> ModuleType | None:
    """One of a game's modules, such as its `goals`, or None if it has none of that name."""
    package = type(game(game_id)).__module__.removeprefix("games.").removesuffix(".game")
    path = f"{layer}.{package}.{name}"
    return import_module(path) if find_spec(path) else None


@cache
def presenter(game_id: str) -> "AnyPresenter":
    """How a game looks in chat. It is imported when first needed, since drawing is slow to load."""
    found = module("rendering", game_id, "presenter")
    assert found, f"{game_id} has no presenter.py"
    return cast("AnyPresenter", found.PRESENTER)


def goals(game_id: str) -> AnyGoals:
    """What a game declares in its `goals.py`. Without one, or for an outside game, defaults."""
    found = module("games", game_id, "goals") if game_id in games() else None
    return cast(AnyGoals, found.GOALS) if found else Goals()


@cache
def pack_files(game_id: str) -> dict[str, Path]:
    """A game's built-in packs, by the name that `pack:` and `--pack` take."""
    return {file.stem: file for file in sorted((data.FOLDER / "packs" / game_id).glob("*.toml"))}


@cache
def builtin_pack(game_id: str, name: str | None = None) -> Any:
    """One of `pack_files`, or else the game's default."""
    rules = game(game_id)
    file = pack_files(rules.id)[name or rules.default_pack]
    return msgspec.toml.decode(file.read_bytes(), type=rules.pack_type)


def builtin_named(game_id: str, text: str) -> str | None:
    """One of `pack_files`, from the file's name or the pack's own."""
    for name in pack_files(game_id):
        title = getattr(builtin_pack(game_id, name), "name", name)
        if letters_of(text) in map(letters_of, (name, title)):
            return name
    return None


def sample_name(game_id: str) -> str:
    """A built-in pack with cards: the made-up example where the default has none."""
    return EXAMPLE if EXAMPLE in pack_files(game_id) else game(game_id).default_pack


def sample_pack(game_id: str) -> Any:
    """That pack, for simulations."""
    return builtin_pack(game_id, sample_name(game_id))
