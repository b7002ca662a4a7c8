import discord


async def test_settings_are_private_and_kept(chat, ann, bob):
    await ann.slash("settings", timezone="new york", reminder="36h", quiet_hours="10pm to 7am")
    await chat.restart()
    shown = await ann.in_dm().slash("settings", notices="dm")
    assert shown.private
    for value in ("America/New\\_York", "after 1 day 12 hours", "22:00 to 07:00", "direct"):
        assert value in shown
    assert "**Reminders:** off" in await ann.slash("settings", reminder="Off")
    assert "**Time zone:** not set" in await bob.slash("settings")


async def test_a_bad_setting_names_its_cause_and_changes_nothing(chat, ann):
    for options, cause in (
        ({"timezone": "Mars/Olympus", "reminder": "2h"}, "isn't a time zone"),
        ({"timezone": "Paris", "reminder": "soon"}, "isn't a length of time"),
        ({"reminder": "1 minute"}, "from 10 minutes to 30 days"),
        ({"quiet_hours": "22-8"}, "need your time zone"),
        ({"timezone": "Paris", "quiet_hours": "22-31"}, "isn't a time of day"),
        ({"reminder": "2h", "server_timezone": "Paris"}, "Manage Server"),
    ):
        refusal = await ann.slash("settings", **options)
        assert refusal.private
        assert cause in refusal
    assert chat.sql("SELECT * FROM person_settings") == []


async def test_a_servers_settings(chat, ann):
    admins = chat.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin = chat.person("Ada", roles=[admins])
    await admin.slash("settings", challenge_role=admins, absent_after="a week")
    shown = await ann.slash("settings")
    assert f"<@&{admins.id}>" in shown
    assert "7 days" in shown
    assert "<@&" not in await admin.slash("settings", clear_challenge_role=True)
