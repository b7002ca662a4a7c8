"""Reading a pack from a file."""

from pathlib import Path
from typing import Any

import msgspec

from games.core.errors import BadPack
from games.core.game import AnyGame


def read_pack(path: Path, game: AnyGame) -> Any:
    try:
        pack = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=game.pack_type)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadPack(f"{path} isn't a {game.title} pack: {error}") from error
    if problems := game.check_pack(pack):
        lines = (f"{each.where}: {each.what} {each.suggestion}" for each in problems)
        raise BadPack("\n".join((f"{path} can't be played.", *lines)))
    return pack
