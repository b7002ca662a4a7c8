"""Sending the notices that a match's standing calls for. Each is a new, plain message."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from sqlite3 import Connection

import discord

from bot.client import Caravanserai, Interaction
from bot.matches.referee import Referee
from bot.store import preferences, scheduling, standing
from bot.store.matches import Match, Place
from bot.store.notices import TURN, Notice, keep_turn_message, take_old_turn_messages
from bot.store.standing import GRACE, Standing
from cogs.core import live
from cogs.core.notice_words import ASKING, Wording, Words
from cogs.core.reply import is_barred, reply_to, send_to_channel
from rendering.core.screen import Row, Screen

log = logging.getLogger(__name__)

UNKNOWN_MEMBER = 10007
# No other message shows these, so they wait for the timer, which gives them their buttons.
_NEVER_AT_ONCE = ("overdue", "ready", "away", "empty")


@dataclass
class Message:
    """The same words for one or more people."""

    words: Words
    notices: list[Notice] = field(default_factory=list)

    def screen(self, *, buttons: bool = True) -> Screen:
        people = tuple(dict.fromkeys(notice.user_id for notice in self.notices))
        text = f"{' '.join(f'<@{each}>' for each in people)}, {self.words.text}"
        return Screen([text, Row(self.words.buttons if buttons else ())], mention=people)

    @property
    def nonce(self) -> str:
        return sha256(repr(self.notices).encode()).hexdigest()[:20]


async def _messages(
    bot: Caravanserai, referee: Referee, now: Standing, notices: Sequence[Notice]
) -> list[Message]:
    """As few as will carry the notices."""
    found: dict[Words, Message] = {}

    def add(words: Words, *carried: Notice) -> None:
        found.setdefault(words, Message(words)).notices.extend(carried)

    for person in dict.fromkeys(notice.user_id for notice in notices):
        zone = await bot.db.read(preferences.zone_for, person, referee.match.place.guild_id)
        wording, news = Wording(referee, now, zone, bot.now()), []
        for notice in (each for each in notices if each.user_id == person):
            if notice.told_at is not None:
                add(await wording.reminder(notice), notice)
            elif notice.kind in ASKING:
                add(await wording.question(notice), notice)
            else:
                news.append(notice)
        if news:
            add(await wording.news(news), *news)
    return list(found.values())


def _is_unwanted(now: Standing, notice: Notice) -> bool:
    """Only the notice of a turn can be turned off. Silence about the rest would cost them."""
    off = now.settings[notice.user_id].notices == "off"
    return off and notice.topic == TURN and notice.told_at is None


def _told(db: Connection, match: Match, message: Message, posted: int | None, at: float) -> None:
    """`posted` is the message's id, if it is in the match's channel."""
    scheduling.told(db, message.notices, at)
    first, *others = message.notices
    if posted and not others and first.topic == TURN:
        for seat in match.seats_of(first.user_id):
            if match.seats[seat].waiting:
                keep_turn_message(db, match.id, posted, match.place.channel_id, seat)


async def _delete_old_turns(bot: Caravanserai, match: Match) -> None:
    """Left under the live message, they would push its buttons off a phone's screen."""
    old = await bot.db.write_to_match(lambda db: take_old_turn_messages(db, match.id), synced=False)
    for channel_id, message_id in old:
        channel = live.channel_of(bot, Place(match.place.guild_id, channel_id))
        with suppress(discord.HTTPException):  # only tidying
            await channel.get_partial_message(message_id).delete()


async def send_due(bot: Caravanserai, interaction: Interaction | None, referee: Referee) -> None:
    """Follow a message in the match's channel with the notices that it has just given rise to.

    The match's timer sends the rest, and any that fail here.
    """
    match, reply = referee.match, interaction and reply_to(interaction)
    if len(match.people) == 1 or (reply and reply.forced_private):
        return
    await _delete_old_turns(bot, match)
    now, at = await bot.db.read(standing.of_match, match.id), bot.now()
    fresh = [
        notice
        for notice in now.notices.values()
        if notice.told_at is None
        and at < notice.since + GRACE
        and notice.kind not in _NEVER_AT_ONCE
        and now.settings[notice.user_id].notices == "channel"
        and now.waking(notice.user_id, at) == at
        and not now.vacant.get(notice.user_id)
    ]
    for message in await _messages(bot, referee, now, fresh):
        screen = message.screen(buttons=False)  # the message above has them
        try:
            if reply:
                posted = await reply.send(screen, None, private=False)
            else:
                posted = await send_to_channel(live.channel_of(bot, match.place), screen)
        except discord.HTTPException as error:
            log.info("Game %s's notice waits for its timer: %s", match.id, error)
            return
        if reply and reply.forced_private:
            return
        await bot.db.write(_told, match, message, posted, at)


async def has_left(bot: Caravanserai, match: Match, user_id: int) -> bool:
    """Whether they have left the match's server. Without the members intent, the bot must ask."""
    guild = bot.get_guild(match.place.guild_id or 0)
    try:
        if guild:
            await guild.fetch_member(user_id)
    except discord.HTTPException as error:
        return error.code == UNKNOWN_MEMBER
    return False


async def _arrives(bot: Caravanserai, match: Match, message: Message, *, by_dm: bool) -> bool:
    """False if that way is closed to the bot. An outage raises, to be tried again."""
    try:
        channel: discord.abc.Messageable = (
            await bot.create_dm(discord.Object(message.notices[0].user_id))
            if by_dm
            else live.channel_of(bot, match.place)
        )
        posted = await send_to_channel(channel, message.screen(), nonce=message.nonce)
    except discord.HTTPException as error:
        if not is_barred(error):
            raise
        log.info("Game %s can't reach its player (by DM: %s): %s", match.id, by_dm, error)
        return False
    await bot.db.write(_told, match, message, None if by_dm else posted, bot.now())
    return True


async def send(bot: Caravanserai, referee: Referee, now: Standing, due: Sequence[Notice]) -> None:
    """Each goes the way that its person prefers, or else the other way."""
    match, left = referee.match, [each for each in due if not _is_unwanted(now, each)]
    people = list(dict.fromkeys(notice.user_id for notice in left))
    outside = {each for each in people if match.place.private or await has_left(bot, match, each)}
    dm_first = [each for each in people if each in outside or now.settings[each].notices == "dm"]

    async def attempt(whom: Sequence[int], *, by_dm: bool) -> None:
        theirs = [notice for notice in left if notice.user_id in whom]
        for message in await _messages(bot, referee, now, theirs):
            if await _arrives(bot, match, message, by_dm=by_dm):
                left[:] = [notice for notice in left if notice not in message.notices]

    for person in dm_first:
        await attempt([person], by_dm=True)
    await attempt([each for each in people if each not in outside], by_dm=False)
    for person in (each for each in people if each not in dm_first):
        await attempt([person], by_dm=True)
    # Somebody who can't be reached, or doesn't want to be, mustn't hold the game up for ever.
    if rest := [*left, *(each for each in due if _is_unwanted(now, each))]:
        await bot.db.write(scheduling.told, rest, bot.now())
