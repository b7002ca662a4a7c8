"""Entering Marco Polo's Action cards: three taps under each card's picture, or a line each."""

from typing import get_args

from bot.client import Interaction
from bot.packs import assembly, edits
from bot.packs.edits import Spot
from bot.packs.shelf import Kept
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed
from cogs.pack import screens
from cogs.pack.choosing import asker
from cogs.pack.editing import opened, refused_fields, save_form
from games.core.errors import require
from games.marco_polo.pack import Action, Additional
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import capital, counted, small

_COLUMNS = ("first", "second", "additional")
_ACTIONS = get_args(Action)
_HINT = "Two actions, then any additional one: travel 2, silk, black die"


def _words(action: str) -> str:
    return capital(action.replace("-", " "))


async def _ask(
    interaction: Interaction, kept: Kept, place: int, picks: list[str], news: str = ""
) -> None:
    """Whatever has been picked so far travels in the buttons."""
    spot, cards = Spot.of(kept, "cards", place), kept.contents.cards

    def button(label: str, *then: str) -> Button:
        return Button(label, Call("pack-tap", f"{spot}:{','.join(then)}"))

    if len(picks) < 2:
        # Three to a row is what fits a phone.
        thirds = (_ACTIONS[start : start + 3] for start in (0, 3, 6))
        rows = [[button(_words(a), *picks, a) for a in third if a not in picks] for third in thirds]
    else:
        rows = [[button(_words(each), *picks, each) for each in ("none", *get_args(Additional))]]
    back = [button("Back", *picks[:-1])] if picks else []
    done = Button("Stop here", Call("pack-part", f"{spot.pack_id}:cards"))
    left = len(assembly.untyped(kept.contents))
    heading = f"### Card {place + 1}" + (f" · {counted(left, 'card')} to go" if left else "")
    question = f"{' · '.join(map(_words, picks))}\nIts **{_COLUMNS[len(picks)]}** action?".strip()
    picture = await screens.pictured(interaction, enumerate(cards[place : place + 1], place + 1))
    blocks = [small(news), heading, *picture, question, *map(Row, [*rows, [*back, done]])]
    await reply_to(interaction).edit(Screen(blocks))


class ActionCards(Cog):
    @route("pack-tap")
    async def tap(self, interaction: Interaction, payload: str) -> None:
        before, spot, rest = await opened(interaction, payload)
        picks = rest.split(",") if rest else []
        if len(picks) < len(_COLUMNS):
            await _ask(interaction, before, spot.place, picks)
            return
        cells = dict(zip(_COLUMNS, picks, strict=True))
        kept = await self.bot.db.write(edits.put, asker(interaction), spot, cells, None)
        news = f"Saved card {spot.place + 1}: {' · '.join(map(_words, picks))}."
        if untyped := assembly.untyped(kept.contents):
            await _ask(interaction, kept, untyped[0], [], news)
        elif spot.place == len(before.contents.cards):
            await _ask(interaction, kept, spot.place + 1, [], news)
        else:
            await reply_to(interaction).edit(await screens.overview(interaction, kept, news))

    @route("pack-lines")
    async def lines(self, interaction: Interaction, payload: str) -> None:
        kept, spot, draft = await opened(interaction, payload)
        text = "\n".join(
            f"{number}. " + ", ".join(card[key] for key in _COLUMNS if key in card)
            for number, card in enumerate(kept.contents.cards, 1)
        )
        text = (await refused_fields(interaction, draft)).get("lines", "") if draft else text
        require(len(text) <= 4000, "That is too many cards for one form. Tap them in instead.")
        box = Field("lines", "One card a line", text, _HINT, long=True, most=4000)
        await reply_to(interaction).send_form(
            Form("Action cards", Call("pack-typed", str(spot)), [box])
        )

    @route("pack-typed")
    async def typed(self, interaction: Interaction, payload: str) -> None:
        spot, text = Spot.parse(payload)[0], typed(interaction).get("lines", "")
        change = self.bot.db.write(edits.put_action_cards, asker(interaction), spot, text)
        await save_form(interaction, change, spot, "pack-lines")
