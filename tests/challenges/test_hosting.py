"""Creating a challenge, who may, and striking a result."""

import re
from datetime import UTC, datetime

import discord

from tests.challenges.entrants import DAY, HOUR, crowd, entered


def closing(announcement):
    return int(re.search(r"<t:(\d+):F>", announcement.text)[1])


async def test_with_no_options_it_is_marco_polo_for_a_week(chat, host):
    announcement = await host.slash("challenge create")
    assert not announcement.private
    assert "Marco Polo" in announcement
    assert announcement.buttons == ["Play", "Leaderboard"]
    assert abs(closing(announcement) - chat.env.now().timestamp() - 7 * DAY) < 60


async def test_running_one_needs_manage_channels_or_the_named_role(chat, ann):
    role = chat.guild.create_role("Caravan masters")
    cy = chat.person("Cy", roles=[role])
    assert "needs Manage Channels" in await cy.slash("challenge create")
    admin = chat.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    await chat.person("Di", roles=[admin]).slash("settings", challenge_role=role)
    assert "Play" in (await cy.slash("challenge create")).buttons
    for command, options in (
        ("create", {}),
        ("close", {}),
        ("strike", {"player": cy.actor, "reason": "no"}),
        ("restore", {"player": cy.actor}),
    ):
        assert "needs Manage Channels" in await ann.slash(f"challenge {command}", **options)
    await cy.slash("challenge close")
    assert "has closed" in cy.last_public


async def test_closing_times_as_people_type_them(chat, host):
    for text, seconds in (("3 days", 3 * DAY), ("36h", 36 * HOUR), ("in two weeks", 14 * DAY)):
        announcement = await host.slash("challenge create", closes=text)
        assert abs(closing(announcement) - chat.env.now().timestamp() - seconds) < 60
    await host.slash("settings", timezone="Tokyo")
    for options, hour in (
        ({"closes": "1 July 2030 6pm"}, 9),
        ({"closes": "2030-07-01 18:00", "timezone": "Europe/London"}, 17),
    ):
        announcement = await host.slash("challenge create", **options)
        assert closing(announcement) == datetime(2030, 7, 1, hour, tzinfo=UTC).timestamp()
    assert "Say which to close" in await host.slash("challenge close")


async def test_bad_options_get_a_private_reason_and_make_nothing(chat, host):
    for options, reason in (
        ({"closes": "yesterday"}, "in the past"),
        ({"closes": "whenever"}, "isn't a time"),
        ({"timezone": "Mars/Olympus"}, "isn't a time zone"),
        ({"difficulty": "emperor"}, "1, 2, 3, 4 or 5"),
        ({"pack": "nothing"}, "no pack called"),
    ):
        answer = await host.slash("challenge create", **options)
        assert answer.private
        assert reason in answer
    assert chat.sql("SELECT * FROM challenges") == chat.sql("SELECT * FROM timers") == []
    for command in ("list", "leaderboard", "close"):
        assert "no challenge yet" in await host.slash(f"challenge {command}")


async def test_the_list_stands_in_for_a_deleted_announcement(chat, host, ann):
    await host.actor.slash(chat.channel, "challenge create")
    await chat.bot.get_channel(chat.channel.id).get_partial_message(host.last.id).delete()
    await ann.slash("challenge list")
    player = await entered(ann, await ann.choose("Challenge 1"))
    assert "Begin" in player.last.buttons
    assert "1 still playing" in await player.slash("challenge list")


async def test_a_strike_needs_a_reason_and_reaches_the_season(chat, host, ann, bob):
    for margins in ((9, 5), (9, 5)):
        await host.slash("challenge create")
        number = chat.sql("SELECT max(id) FROM challenges")[0][0]
        await crowd(chat, number, zip((ann.id, bob.id), ("Ann", "Bob"), margins, strict=True))
        await host.slash("challenge close")
    assert "`1st` Ann **20 points** · 2 wins in 2" in await bob.slash("challenge season")
    for name in ("2025-Q4", "Season: October to December 2025", "q4 2025"):
        assert "**20 points**" in await bob.slash("challenge season", season=name)
    assert "no season “Q2 2026”" in await bob.slash("challenge season", season="Q2 2026")

    assert "Give a reason" in await host.slash("challenge strike", player=ann.actor, reason=" ")
    assert "no result" in await host.slash("challenge strike", player=host.actor, reason="x")
    notice = await host.slash("challenge strike", player=ann.actor, reason="**Two** dice @here")
    assert not notice.private
    board = await bob.press("Leaderboard", on=notice)
    assert "`1st` Bob" in board
    assert "`struck` Ann: \\*\\*Two\\*\\* dice @\u200bhere" in board
    season = await bob.slash("challenge season")
    assert "`1st` Bob **18 points**" in season
    assert "`2nd` Ann **10 points**" in season
    await host.slash("challenge restore", player=ann.actor)
    assert "`1st` Ann **20 points**" in await bob.slash("challenge season")
