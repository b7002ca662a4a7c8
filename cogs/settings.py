"""`/settings`: a person's own, and a server's."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Interaction
from bot.settings import is_off
from bot.store import preferences, scheduling
from bot.store.preferences import Person, Server
from bot.when import dates, durations, zones
from bot.when.durations import DAY, HOUR, MINUTE, Ambiguous, read_duration
from bot.when.quiet import read_hours, spoken_hours
from cogs.core.permissions import is_moderator
from cogs.core.reply import reply_to
from cogs.core.routes import Cog
from cogs.core.suggestions import suggest_texts
from cogs.core.times import date_suggestions, zone_of, zone_suggestions
from games.core.errors import Refusal
from rendering.core.words import escape, small, stamp

Text = Range[str, 1, 100] | None
LONGEST_AWAY = 60 * DAY
NOTICES = {"channel": "In the game's channel", "dm": "By direct message", "off": "Off for turns"}


async def quiet_suggestions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The hours that the text means or could mean, or else some common ones."""
    try:
        hours: Sequence[str] = [spoken_hours(*read_hours(typed[:100]))]
    except Ambiguous as doubt:
        hours = doubt.meanings
    except Refusal:
        hours = ["22:00 to 08:00", "23:00 to 07:00", "00:00 to 09:00", "off"]
    return suggest_texts(hours)


async def away_suggestions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Dates, and the way to end an absence."""
    back = [Choice(name="off: I'm back", value="off")] * "off".startswith(typed.casefold())
    return [*date_suggestions(interaction, typed, await zone_of(interaction)), *back]


def _away_until(text: str, person: Person, now: float, zone: str) -> float | None:
    if is_off(text):
        # The time to answer starts from their return, so that is kept.
        return person.away_until and min(person.away_until, now)
    until = dates.read_moment(text, now, zone)
    if until > now + LONGEST_AWAY:
        raise Refusal(
            f"An absence lasts at most {durations.spoken(LONGEST_AWAY)}. For a longer one, "
            "/game pause stops a game, and /game replace gives up your seat."
        )
    return until


def _away_line(person: Person, now: float) -> str:
    if not person.away_until or person.away_until <= now:
        return "**Away:** no"
    return (
        f"**Away:** until {stamp(person.away_until, 'F')}. Your games are told, your notices wait "
        "until then, and you don't count as absent. `away:off` ends it early."
    )


def _zone_line(zone: str | None, now: float) -> str:
    if zone is None:
        return "**Time zone:** not set"
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    return f"**Time zone:** {escape(zones.spoken(zone))}, where it is {local:%H:%M}"


def _person_text(person: Person, now: float) -> str:
    ends = [end for end in (person.quiet_from, person.quiet_until) if end is not None]
    games = "all games" if person.solo_reminders else "games with other people"
    delay = person.remind_after and f"after {durations.spoken(person.remind_after)}, in {games}"
    return "\n".join(
        [
            "## Your settings",
            _zone_line(person.zone, now),
            f"**Notices:** {NOTICES[person.notices].lower()}",
            f"**Reminders:** {delay or 'off'}",
            f"**Quiet hours:** {spoken_hours(*ends) if ends else 'none'}",
            _away_line(person, now),
            f"**Messages:** {'one for each game' if person.quiet else 'a new one for each turn'}",
            small("To change one, run /settings again and choose it as an option."),
        ]
    )


def _server_text(server: Server, now: float) -> str:
    role = f" or <@&{server.challenge_role}>" if server.challenge_role else ""
    return "\n".join(
        [
            "## This server's settings",
            _zone_line(server.zone, now),
            f"**Challenges are run by:** anybody with Manage Channels{role}",
            f"**A silent player counts as absent after:** {durations.spoken(server.absent_after)}",
        ]
    )


def _server_changes(
    zone: str | None, role: discord.Role | None, no_role: bool, absent_after: str | None
) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if zone:
        changes["zone"] = None if is_off(zone) else zones.read_zone(zone)
    if role and no_role:
        raise Refusal("Name a role for challenges, or clear it, but not both.")
    if role or no_role:
        changes["challenge_role"] = role.id if role else None
    if absent_after:
        changes["absent_after"] = read_duration(absent_after, HOUR, 30 * DAY)
    return changes


class Settings(Cog):
    @app_commands.command(description="Your time zone, reminders and quiet hours, and the server's")
    @app_commands.describe(
        timezone="Yours: a city or a zone, such as Europe/Paris, or off",
        notices="Where to tell you of turns, requests and results",
        reminder="How long until you are reminded of your turn: 12h, 2 days, or off",
        solo_reminders="Remind you of games that you play alone, too",
        quiet="Play each game in one message that is edited",
        quiet_hours="When not to disturb you: 22:00-08:00, or off",
        away="Tell your games that you are away until: 10 Jan, 2 weeks, or off",
        server_timezone="Server: the zone for members who haven't set their own",
        challenge_role="Server: a role that may run challenges",
        clear_challenge_role="Server: leave challenges to those with Manage Channels",
        absent_after="Server: how long a silent player can hold up the others' requests",
    )
    @app_commands.choices(notices=[Choice(name=v, value=k) for k, v in NOTICES.items()])
    @app_commands.autocomplete(
        timezone=zone_suggestions,
        server_timezone=zone_suggestions,
        quiet_hours=quiet_suggestions,
        away=away_suggestions,
    )
    async def settings(
        self,
        interaction: Interaction,
        timezone: Text = None,
        notices: str | None = None,
        reminder: Text = None,
        solo_reminders: bool | None = None,
        quiet_hours: Text = None,
        away: Text = None,
        server_timezone: Text = None,
        challenge_role: discord.Role | None = None,
        clear_challenge_role: bool = False,
        absent_after: Text = None,
        quiet: bool | None = None,
    ) -> None:
        db, user_id, guild_id = self.bot.db, interaction.user.id, interaction.guild_id
        theirs = _server_changes(
            server_timezone, challenge_role, clear_challenge_role, absent_after
        )
        if theirs and not is_moderator(interaction):
            raise Refusal("A server's settings are changed in that server, with Manage Server.")
        person, now = await db.read(preferences.of_person, user_id), self.bot.now()
        own: dict[str, Any] = {"notices": notices} if notices else {}
        if solo_reminders is not None:
            own["solo_reminders"] = solo_reminders
        if quiet is not None:
            own["quiet"] = quiet
        if timezone:
            own["zone"] = None if is_off(timezone) else zones.read_zone(timezone)
        if reminder:
            off = is_off(reminder)
            own["remind_after"] = None if off else read_duration(reminder, 10 * MINUTE, 30 * DAY)
        if quiet_hours:
            off = is_off(quiet_hours)
            hours = (None, None) if off else read_hours(quiet_hours)
            own["quiet_from"], own["quiet_until"] = hours
        changed = replace(person, **own)
        if changed.quiet_from is not None and not changed.zone:
            raise Refusal(
                "Quiet hours need your time zone. Give the timezone option too, or quiet_hours:off."
            )
        if away:
            zone = own.get("zone") or await zone_of(interaction)
            own["away_until"] = _away_until(away, person, now, zone)
        if own:
            person = await db.write(scheduling.change_settings, user_id, now, **own)
        text = _person_text(person, now)
        if guild_id:
            if theirs:
                await db.write(preferences.change_server, guild_id, **theirs)
            if absent_after:
                await db.write(scheduling.follow_server, guild_id, now)
            server = await db.read(preferences.of_server, guild_id)
            text += f"\n{_server_text(server, now)}"
        await reply_to(interaction).send_private(text)
