"""The games that the bot knows. A game's modules are loaded when it is first needed."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

import msgspec

import data
from games.core.contest import AnyContest
from games.core.errors import Refusal
from games.core.game import AnyGame

if TYPE_CHECKING:
    from rendering.core.presenter import AnyPresenter


@dataclass(frozen=True)
class Listing:
    rules: str  # a module with GAME
    presenter: str  # a module with PRESENTER
    cog: str
    pack: str  # the default, in data/packs
    sample_pack: str | None = None  # for simulations, where the default has no cards


LISTINGS = {
    "marco-polo": Listing(
        "games.marco_polo.game", "rendering.marco_polo.presenter", "cogs.marco_polo", "marco-polo"
    ),
    "li-mu": Listing(
        "games.tianxia.li_mu.game",
        "rendering.tianxia.solo",
        "cogs.tianxia",
        "li-mu",
        "li-mu-example",
    ),
    "tianxia-duo": Listing(
        "games.tianxia.duo.game",
        "rendering.tianxia.duo",
        "cogs.tianxia",
        "tianxia-duo",
        "tianxia-duo-example",
    ),
    "silk-road": Listing(
        "games.silk_road.game", "rendering.silk_road.presenter", "cogs.silk_road", "silk-road"
    ),
}


def _listing(game_id: str) -> Listing:
    if game_id not in LISTINGS:
        raise Refusal(f"There is no game “{game_id}”. The games are: {', '.join(LISTINGS)}.")
    return LISTINGS[game_id]


def game(game_id: str, rules_version: int | None = None) -> AnyGame:
    rules = cast(AnyGame, import_module(_listing(game_id).rules).GAME)
    if rules_version not in (None, rules.rules_version):
        raise Refusal(
            f"That game uses version {rules_version} of the {rules.title} rules, which this "
            "release doesn't have. Upgrade the bot."
        )
    return rules


def contest(game_id: str) -> AnyContest:
    rules = game(game_id)
    if rules.contest is None:
        raise Refusal(f"{rules.title} can't be played as a challenge, which needs a solo game.")
    return rules.contest


def presenter(game_id: str) -> "AnyPresenter":
    return cast("AnyPresenter", import_module(_listing(game_id).presenter).PRESENTER)


@cache
def builtin_pack(game_id: str, *, sample: bool = False) -> Any:
    listing = _listing(game_id)
    name = listing.sample_pack if sample and listing.sample_pack else listing.pack
    file = (data.FOLDER / "packs" / f"{name}.toml").read_bytes()
    return msgspec.toml.decode(file, type=game(game_id).pack_type)
