"""A member with Manage Server and nothing more."""

import discord
import pytest


@pytest.fixture
def mod(chat):
    role = chat.guild.create_role("Organisers", permissions=discord.Permissions(manage_guild=True))
    return chat.person("Mo", roles=[role])


def in_another_server(person):
    """The same person, as a moderator of a server of their own."""
    guild = person.chat.env.create_guild()
    role = guild.create_role("Admins", permissions=discord.Permissions(administrator=True))
    member = guild.add_member(person.actor.user, roles=[role])
    return type(person)(person.chat, member, guild.create_text_channel("general"))


def public(person):
    """What everybody can read in the person's channel."""
    return [message for message in person.messages if not message.private]
