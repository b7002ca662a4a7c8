"""`/rules`, and the buttons that open an entry or a rulebook's passage."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from discord import app_commands

from bot.client import Interaction
from bot.lookup import game_facts, meaning, procedures, quoting, screens
from bot.lookup.entries import entries, game_rules, heading, rules_for
from bot.lookup.search import LONGEST_QUESTION, Answer, Found, lookup
from bot.store import finding, matches, rulebooks
from bot.store.matches import Match
from cogs.core import live
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.suggestions import suggest, suggest_texts
from cogs.rulebook import GameName, readable_books, suggest_games
from games.core.errors import Refusal
from rendering.core.screen import Button, Row, Screen


def _entry_screen(topic: str, *, private: bool = True) -> Screen:
    if topic not in entries():
        raise Refusal("That rules entry isn't here any more. Ask again with /rules.")
    return screens.answer_screen(Found([Answer.whole(entries()[topic])]), private=private)


class Rules(Cog):
    """Answers rules questions."""

    model: meaning.SentenceModel | None = None

    async def cog_load(self) -> None:
        await asyncio.to_thread(lookup)  # now, since autocomplete can't ask for more time
        folder = self.bot.db.path.with_name(meaning.FOLDER)
        if await asyncio.to_thread(folder.exists):
            self.model = await asyncio.to_thread(meaning.SentenceModel, folder)

    async def _own_match(self, interaction: Interaction) -> Match | None:
        """The asker's open game in this channel, or else in one of its threads."""
        here = live.here_and_below(interaction)
        match = await self.bot.db.read(finding.last_played, interaction.user.id, here, [], True)
        return match if match and match.status == "open" else None

    async def _played_here(self, interaction: Interaction, own: Match | None) -> str | None:
        if own:
            return own.game
        return await self.bot.db.read(
            finding.game_in_channel, interaction.channel_id or 0, interaction.user.id
        )

    async def _live_values(self, match: Match, user_id: int, question: str) -> list[str]:
        with suppress(Refusal):  # the rules are still answered if the game is damaged
            async with self.bot.matches.referee(match.id) as referee:
                seat, state = referee.seat_of(user_id), await referee.state()
            facts = game_facts.facts_of(referee.game, state, seat, match.names)
            return await asyncio.to_thread(
                game_facts.fitting, facts, question, match.game, match.names
            )
        return []

    @app_commands.command(description="Ask a rules question in your own words")
    @app_commands.describe(
        question="Your question, or a topic from the list",
        game="Search only this game. Otherwise the one being played here comes first",
    )
    @app_commands.autocomplete(game=suggest_games)
    async def rules(
        self,
        interaction: Interaction,
        question: app_commands.Range[str, 1, LONGEST_QUESTION],
        game: GameName | None = None,
    ) -> None:
        match, books = await self._own_match(interaction), await readable_books(interaction)
        played = await self._played_here(interaction, match)
        people = match.names if match else []
        if match and procedures.describer(match.game):
            deal, _ = await self.bot.db.read(matches.deal_and_log, match.id)
            played = await asyncio.to_thread(procedures.topic_of, match.game, deal.pack)
        game = game and quoting.game_named(game)
        if game and not any(
            quoting.same_game(game, g) for g in (*game_rules(), *(b.game for b in books))
        ):
            raise Refusal(
                f"The bot has no rules for “{game}”. Pick a game from the list, or add its PDF "
                "with /rulebook add."
            )
        found = await asyncio.to_thread(
            lookup().find, question, game=game, played=played, people=people, model=self.model
        )
        quote = None
        if question not in entries():
            quote = await quoting.quote(
                self.bot.db, books, question, found, game=game, played=played
            )
        now = []
        if match and game in (None, rules_for(played)) and game_facts.asks_about_now(question):
            now = screens.live_values(await self._live_values(match, interaction.user.id, question))
        if quote and quote.leads:
            ours = screens.links(each.entry.topic for each in found.answers[:1])
            more = [*screens.page_links(quote, skip=1), *ours]
            screen = await self._passage(interaction, quote.book.id, quote.hits[0].number, more)
        elif found.answers and (found.sure or not now):
            screen = screens.answer_screen(found, screens.page_links(quote))
        elif now:
            related = screens.links(each.entry.topic for each in found.answers)
            screen = Screen([Row(related)] * bool(related))
        else:
            screen = screens.no_answer_screen(question, game)
        await reply_to(interaction).send_private(Screen([*now, *screen.blocks]))

    @rules.autocomplete("question")
    async def topics(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """The question as typed, so that Enter asks it; then what it finds, and fitting titles."""
        if len(typed) > 100:  # too long to be a choice, so Enter would pick something else
            return []
        played = await self._played_here(interaction, await self._own_match(interaction))
        game = interaction.namespace.game and quoting.game_named(interaction.namespace.game)
        offered = [entry for entry in entries().values() if game in (None, entry.game)]
        offered.sort(key=lambda entry: not entry.applies_to(played))
        found = await asyncio.to_thread(lookup().find, typed, game=game, played=played)
        choices = [
            *suggest_texts([typed] if typed.strip() else []),
            *suggest((heading(each.entry), each.entry.topic) for each in found.answers),
            *suggest(((heading(entry), entry.topic) for entry in offered), typed),
        ]
        return list({choice.value: choice for choice in choices}.values())[:25]

    async def _passage(
        self,
        interaction: Interaction,
        book_id: int,
        number: int,
        more: Sequence[Button] = (),
        *,
        private: bool = True,
    ) -> Screen:
        book = next((b for b in await readable_books(interaction) if b.id == book_id), None)
        if book is None:
            raise Refusal("That rulebook has been removed.")
        passage = await self.bot.db.read(rulebooks.passage, book_id, number)
        if passage is None:
            raise Refusal("That was the end of the book.")
        return screens.passage_screen(book, number, passage, more, private=private)

    @route("topic")
    async def open(self, interaction: Interaction, topic: str) -> None:
        await reply_to(interaction).send_private(_entry_screen(topic))

    @route("read")
    async def read_on(self, interaction: Interaction, topic: str) -> None:
        await reply_to(interaction).edit(_entry_screen(topic))

    @route("quote")
    async def quote(self, interaction: Interaction, topic: str) -> None:
        await reply_to(interaction).send_public(_entry_screen(topic, private=False))

    @route("passage")
    async def read_passage(self, interaction: Interaction, payload: str) -> None:
        book_id, number = map(int, payload.split("-"))
        await reply_to(interaction).edit(await self._passage(interaction, book_id, number))

    @route("quote-passage")
    async def quote_passage(self, interaction: Interaction, payload: str) -> None:
        book_id, number = map(int, payload.split("-"))
        screen = await self._passage(interaction, book_id, number, private=False)
        await reply_to(interaction).send_public(screen)
