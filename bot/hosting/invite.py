"""The links that add the bot to a server, or to a person's account."""

import re
from base64 import urlsafe_b64decode

import discord

# Answers to commands and presses need none of these.
PERMISSIONS = {
    "view_channel": "reach a game's channel",
    "send_messages": "post turn notices, challenge results and moves that are owed",
    "attach_files": "put pictures in those",
    "read_message_history": "check that a challenge's results aren't posted twice",
    "create_public_threads": "give a game of Silk Road its own thread",
    "create_private_threads": "give each attempt at a challenge a thread, if its host chooses that",
    "send_messages_in_threads": "play in those threads, and add their players",
}


def application_id(token: str) -> int | None:
    """A bot's token has three parts, and the first is its id in Base64."""
    if not (parts := re.fullmatch(r"([\w-]+)=*\.[\w-]+\.[\w-]+", token, re.ASCII)):
        return None
    try:
        digits = urlsafe_b64decode(parts[1] + "==")
    except ValueError:
        return None
    return int(digits) if digits.isdigit() and len(digits) <= 20 else None


def permissions() -> discord.Permissions:
    """All of `PERMISSIONS`."""
    return discord.Permissions(**dict.fromkeys(PERMISSIONS, True))


def server_link(application: int) -> str:
    """Adds the bot to a server."""
    return discord.utils.oauth_url(application, permissions=permissions())


def account_link(application: int) -> str:
    """Adds the bot to a person's account."""
    link = discord.utils.oauth_url(application, scopes=["applications.commands"])
    return f"{link}&integration_type=1"
