"""Saying which real card Li Mu has taken, which builds the player's pack as they play."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count

import msgspec
from msgspec.structs import replace

from bot import learned_cards
from bot.client import Interaction
from bot.matches.referee import Referee
from cogs.core import flow, ids, live
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed, uploaded
from cogs.pack.screens import contact_sheets
from cogs.tianxia import photographs
from games.core.cells import tidy
from games.core.errors import require
from games.core.parts import Item
from games.tianxia.cards import LEVELS, MAX_NAME, Card, card_at
from games.tianxia.li_mu.game import LiMu
from games.tianxia.li_mu.learning import PACK_NAME
from games.tianxia.li_mu.moves import NameCard
from games.tianxia.li_mu.pack import MAX_CARDS
from rendering.core.screen import Block, Button, Call, Field, Form, Menu, Option, Row, Screen
from rendering.core.words import small

_MOST_BUTTONS = 20


def _cards(items: Sequence[Item]) -> list[Card]:
    cards = msgspec.convert(items, list[Card])
    return [card_at(cards, index) for index in range(len(cards))]


def _choices(cards: Sequence[Card], revision: int, reported: bool) -> Block:
    """Once the card has been reported, playing a known card's steps would count them twice."""
    calls = [
        (card.name, Call("li-mu-card", f"{revision}:{index}", addressed=True))
        for index, card in enumerate(cards)
        if not (reported and card.steps)
    ]
    if len(calls) > _MOST_BUTTONS:
        return Menu("It is…", [Option(name, call) for name, call in calls])
    return Row([Button(name, call, "primary") for name, call in calls])


class LiMuCards(Cog):
    """The panel and the form under "Which card?"."""

    async def _known(self, interaction: Interaction) -> tuple[list[Item], int]:
        """The cards in the caller's pack, and its revision."""
        pack = await self.bot.db.read(
            learned_cards.own_pack, interaction.user.id, LiMu.id, PACK_NAME
        )
        return (pack.contents.cards, pack.info.revision) if pack else ([], 0)

    async def _show(self, interaction: Interaction, referee: Referee) -> None:
        items, revision = await self._known(interaction)
        words = f"### Which card is it?\nYour pack “{PACK_NAME}” knows {len(items)} of his cards."
        new = [
            Button(f"A new {level} card…", Call("li-mu-new", level, addressed=True))
            for level in LEVELS
        ]
        blocks = [
            words,
            *await contact_sheets(interaction, enumerate(items, 1)),
            _choices(_cards(items), revision, bool((await referee.view(None)).tapped)),
            Row(new),
            small("What you tap for a new card is kept. `/pack edit` changes a card."),
        ]
        await live.show_panel(interaction, referee.match, Screen(blocks))

    @route("li-mu-cards")
    async def which(self, interaction: Interaction, payload: str) -> None:
        match_id, position, _ = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position)
            await self._show(interaction, referee)

    @route("li-mu-card")
    async def known_card(self, interaction: Interaction, payload: str) -> None:
        match_id, position, which = ids.parts(payload)
        shown, index = map(int, which.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position)
            items, revision = await self._known(interaction)
            if revision != shown or index >= len(items):  # the pack has changed since
                await self._show(interaction, referee)
                return
            move = NameCard(_cards(items)[index], new=False, known=len(items))
            await flow.play(interaction, referee, [move], position)

    @route("li-mu-new")
    async def new_card(self, interaction: Interaction, payload: str) -> None:
        hint = "Any name that you will know it by"
        fields = [
            Field("name", "Its name", hint=hint, required=False, most=MAX_NAME),
            Field("photo", "Or a photograph of it", required=False, files=1),
        ]
        await reply_to(interaction).send_form(
            Form("A new card", Call("li-mu-named", payload), fields)
        )

    @route("li-mu-named")
    async def named(self, interaction: Interaction, payload: str) -> None:
        match_id, position, level = ids.parts(payload)
        name, sent = tidy(typed(interaction).get("name", "")), uploaded(interaction)
        require(name or sent, "Give the card a name, a photograph or both.")
        image = await photographs.read(interaction, sent, whole=False)
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position)
            cards = _cards((await self._known(interaction))[0])
            face = sha256(image).hexdigest() if image else None
            for card in cards:
                if card.name.casefold() == name.casefold() or (face and card.picture == face):
                    move = NameCard(card, new=False, known=len(cards))
                    break
            else:
                require(len(cards) < MAX_CARDS, f"A pack holds at most {MAX_CARDS} of his cards.")
                taken = {card.name for card in cards}
                numbered = (f"Card {number}" for number in count(len(cards) + 1))
                name = name or next(each for each in numbered if each not in taken)
                card = msgspec.convert({"name": name, "level": level}, Card)
                face = await photographs.keep(interaction, match_id, image)
                move = NameCard(replace(card, picture=face), new=True, known=len(cards) + 1)
            await flow.play(interaction, referee, [move], position)
