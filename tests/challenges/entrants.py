"""Entrants, who play from what the messages offer, and shortcuts to a crowd and to downtime."""

import re
from dataclasses import replace

from bot.challenges.entering import enter
from bot.store import attempts
from bot.store.attempts import Entrant

HOUR, DAY = 3600, 86_400


async def entered(person, announcement):
    """The person, wherever Play took them."""
    answer = await person.press("Play", on=announcement)
    return followed(person, answer)


def followed(person, answer):
    assert answer.private
    thread = next((each for each in person.channel.threads if each.mention in answer), None)
    return person.in_channel(thread) if thread else person


async def begun(person, announcement):
    player = await entered(person, announcement)
    await player.press("Begin")
    return player


async def pressed(player, label):
    """Press a button, and say yes if the bot asks first."""
    answer = await player.press(label)
    return await player.press("Yes") if answer.buttons == ["Yes"] else answer


async def played_out(player):
    """Pass until it is time to count up."""
    while "Count up…" not in player.last.buttons:
        await pressed(player, "Pass")


async def counted_up(player, vp):
    await player.press("Count up…")
    return await player.fill(vp=vp, coins=0)


async def confirmed(player):
    """Confirm the result, however unusual."""
    answer = await player.press("Confirm my result")
    return await player.press("Yes, it is right") if "Is it right?" in answer else answer


async def finished(person, announcement, vp):
    """With no posts and no contracts, so that only `vp` tells two such games apart."""
    player = await begun(person, announcement)
    await played_out(player)
    await counted_up(player, vp)
    await confirmed(player)
    return player


async def crowd(chat, challenge_id, results, **record):
    """Finished attempts, as (user id, name, margin), without the playing."""

    def finish(db):
        for user_id, name, margin in results:
            entrant, now = Entrant(user_id, name, f"user{user_id}"), chat.env.now().timestamp()
            match_id = enter(db, challenge_id, entrant, now, again=False)
            result = {"score": 70 + margin, "margin": margin, "won": margin > 0, "confirmed": True}
            attempt = attempts.of_match(db, match_id)
            attempts.save(db, replace(attempt, finished_at=now, **result | record))

    await chat.bot.db.write(finish)


async def down_for(chat, seconds):
    await chat.bot.remove_cog("Clock")
    await chat.bot.remove_cog("Outbox")
    chat.env.backend.advance_clock(seconds)
    await chat.restart()


def public(person, words):
    return [each for each in person.messages if words in each and not each.private]


def aloud(person):
    """The ids of the bot's public messages. The simulator adds a note of each thread by itself."""
    return [each.id for each in person.messages if each.parts and not each.private]


def notices(person):
    """The text of the bot's DMs to a person."""
    return [each.text for each in person.in_dm().messages]


async def rows(person, **options):
    """The leaderboard's lines."""
    return re.findall(r"^`.*", (await person.slash("challenge leaderboard", **options)).text, re.M)
