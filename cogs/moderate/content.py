"""The packs, automas and rulebooks that members share with a server, and taking one down."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot import catalogue
from bot.client import Interaction
from bot.lookup import quoting
from bot.store import rulebooks, user_packs
from cogs.moderate import reasons
from games.automa.game import GAME as AUTOMA
from games.core.errors import Refusal
from rendering.core.screen import Screen
from rendering.core.words import escape, small

NOBODY = 0  # a user with nothing of their own, who can use only what the server shares


@dataclass(frozen=True)
class Shared:
    """One thing that a member shares."""

    kind: str  # pack, automa or rulebook
    id: int
    name: str
    game: str
    owner: int

    @property
    def key(self) -> str:
        """What a command takes."""
        return f"{self.kind} {self.id}"

    @property
    def label(self) -> str:
        """Plain words, not yet escaped."""
        return f"{self.name} · {self.key}" + f" · {self.game}" * (self.kind != "automa")


def in_server(db: Connection, guild_id: int) -> list[Shared]:
    """Packs and automas, and then rulebooks, each with the newest first."""
    shared = [
        Shared(
            "automa" if pack.game == AUTOMA.id else "pack",
            pack.id,
            pack.name,
            catalogue.game(pack.game).title,
            pack.user_id,
        )
        for pack in user_packs.usable(db, NOBODY, guild_id)
    ]
    return shared + [
        Shared("rulebook", book.id, book.name, quoting.title_of(book.game), book.user_id)
        for book in rulebooks.readable(db, NOBODY, guild_id)
    ]


def _remove(db: Connection, guild_id: int, typed: str) -> Shared:
    text, shared = " ".join(typed.casefold().split()), in_server(db, guild_id)
    named = [each for each in shared if text in (each.key, each.label.casefold())]
    named = named or [each for each in shared if text == each.name.casefold()]
    if len(named) != 1:
        how_many = "Several shared things have" if named else "Nothing shared here has"
        raise Refusal(f"{how_many} that name. Pick one from the list.")
    (found,) = named
    if found.kind == "rulebook":
        rulebooks.remove(db, found.id)
    else:
        user_packs.share(db, found.id, guild_id, False)
    return found


async def take_down(interaction: Interaction, typed: str, reason: str) -> None:
    """A pack stays its owner's. A server's rulebook has no other home, so it is deleted."""
    gone = await interaction.client.db.write(_remove, interaction.guild_id or 0, typed)
    text = reasons.statement(
        interaction, f"took down the {gone.kind} **{escape(gone.name)}**", reason
    )
    if gone.kind != "rulebook":
        text += "\n" + small("Its owner keeps it, and games that have it carry on.")
    await reasons.publish(interaction, Screen([text]))
    await reasons.tell_owner(interaction, gone.owner, text)
