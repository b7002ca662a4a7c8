"""Keeping the cards that a player enters during a game in a pack of theirs."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.packs import saved
from bot.packs.contents import Contents
from bot.packs.saved import Caller, SavedPack
from bot.store import user_packs
from games.core.game import LearnedCard
from games.core.parts import Item


def own_pack(db: Connection, user_id: int, game: str, name: str) -> SavedPack | None:
    """The person's pack of that name for that game, if they have one."""
    mine = (info for info in user_packs.usable(db, user_id) if info.game == game)
    found = next((info for info in mine if saved.is_called(info, name)), None)
    return found and saved.find(db, Caller(user_id, None), found.id)


def is_same_card(one: Item, other: Item) -> bool:
    """By their pictures if both have one, or else by their names."""
    if one.get("picture") and other.get("picture"):
        return bool(one["picture"] == other["picture"])
    return bool(one.get("name", "").casefold() == other.get("name", "").casefold() != "")


def keep(
    db: Connection,
    user_id: int,
    game: str,
    before: Sequence[LearnedCard],
    after: Sequence[LearnedCard],
) -> None:
    """Change the pack as a move or an undo changed what a game has learned.

    A card that has been edited in the pack meanwhile stays as it is.
    """
    gone, added = [c for c in before if c not in after], [c for c in after if c not in before]
    if not gone and not added:
        return
    name = (gone + added)[0].pack
    pack = own_pack(db, user_id, game, name)
    contents = pack.contents if pack else Contents.empty(game, name)
    cards = [dict(card) for card in contents.cards]
    for each in gone:
        stays = any(is_same_card(each.card, other.card) for other in added)
        for card in [card for card in cards if is_same_card(card, each.card)]:
            if card.get("steps", []) == each.card.get("steps", []):
                card.pop("steps", None)
                if each.new and not stays:
                    cards.remove(card)
    for each in added:
        same = [card for card in cards if is_same_card(card, each.card)]
        if each.new and not same:
            cards.append(dict(each.card))
        for card in same if "steps" in each.card else ():
            card.setdefault("steps", each.card["steps"])
    if cards != contents.cards:
        saved.save(db, Caller(user_id, None), pack, contents.with_part("cards", cards))
