"""`/rules`, and the buttons that open an entry."""

import asyncio

from discord import app_commands

from bot.client import Caravanserai, Interaction
from bot.lookup.entries import RulesEntry, Source, entries, game_rules, heading
from bot.lookup.search import LONGEST_QUESTION, lookup
from bot.store import finding
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.suggestions import suggest
from games.core.errors import Refusal
from rendering.core.screen import Block, Button, Call, Menu, Option, Row, Screen, Topic
from rendering.core.words import clipped, escape, small

GAMES = [app_commands.Choice(name=book.short, value=game) for game, book in game_rules().items()]


def _entry_screen(entry: RulesEntry, others: list[RulesEntry], *, private: bool = True) -> Screen:
    """A private answer changes in place, so that query on doesn't bury the game's buttons."""

    def link(to: RulesEntry) -> Button:
        label = to.title if to.game == entry.game else heading(to)
        return Button(label, Call("read", to.topic) if private else Topic(to.topic))

    lines = [f"### {heading(entry)}", *(f"- {line}" for line in entry.lines(bold="**"))]
    key = [small(f"{s.label}: {s.meaning}.") for s in entry.sources if s is not Source.RULE]
    links = {each.topic: each for each in (*others, *(entries()[t] for t in entry.related))}
    blocks: list[Block] = ["\n".join(part) for part in (lines, key) if part]
    blocks.append(Row([link(to) for to in links.values()][:5]))
    if private:
        blocks.append(Row([Button("Show everyone", Call("quote", entry.topic), "primary")]))
    return Screen(blocks)


def _no_answer_screen(question: str, game: str | None) -> Screen:
    books = [game_rules()[game]] if game else list(game_rules().values())
    which = f"{books[0].short} rules" if game else "rules"
    text = (
        f"The bot found nothing about “{escape(clipped(question, 200))}” in its {which}. "
        "Try other words, or choose a topic.\n"
        + small("For your own side of a game on your table, see its rulebook.")
    )
    menus = [
        Menu(
            f"{book.short} topics…", [Option(e.title, Call("read", e.topic)) for e in book.entries]
        )
        for book in books
    ]
    return Screen([text, *menus])


def _entry(topic: str) -> RulesEntry:
    if topic not in entries():
        raise Refusal("That rules entry isn't here any more. Ask again with /rules.")
    return entries()[topic]


class Rules(Cog):
    async def cog_load(self) -> None:
        await asyncio.to_thread(lookup)  # now, since autocomplete can't ask for more time

    async def _played_here(self, interaction: Interaction) -> str | None:
        return await self.bot.db.read(
            finding.game_in_channel, interaction.channel_id or 0, interaction.user.id
        )

    @app_commands.command(description="Ask a rules question in your own words")
    @app_commands.describe(
        question="Your question, or a topic from the list",
        game="Search only this game. Otherwise the one being played here comes first",
    )
    @app_commands.choices(game=GAMES)
    async def rules(
        self,
        interaction: Interaction,
        question: app_commands.Range[str, 1, LONGEST_QUESTION],
        game: str | None = None,
    ) -> None:
        found = lookup().answers(question, game=game, favoured=await self._played_here(interaction))
        screen = _entry_screen(found[0], found[1:]) if found else _no_answer_screen(question, game)
        await reply_to(interaction).send_private(screen)

    @rules.autocomplete("question")
    async def topics(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """What the words so far would find, and then the titles that contain them."""
        game, played = interaction.namespace.game, await self._played_here(interaction)
        offered = [entry for entry in entries().values() if game in (None, entry.game)]
        offered.sort(key=lambda entry: not entry.applies_to(played))
        found = lookup().answers(typed, game=game, favoured=played)
        choices = [
            *suggest(((heading(entry), entry.topic) for entry in found), ""),
            *suggest(((heading(entry), entry.topic) for entry in offered), typed),
        ]
        return list({choice.value: choice for choice in choices}.values())[:25]

    @route("topic")
    async def open(self, interaction: Interaction, topic: str) -> None:
        await reply_to(interaction).send_private(_entry_screen(_entry(topic), []))

    @route("read")
    async def read_on(self, interaction: Interaction, topic: str) -> None:
        await reply_to(interaction).edit(_entry_screen(_entry(topic), []))

    @route("quote")
    async def quote(self, interaction: Interaction, topic: str) -> None:
        await reply_to(interaction).send_public(_entry_screen(_entry(topic), [], private=False))


async def setup(bot: Caravanserai) -> None:
    await bot.add_cog(Rules(bot))
