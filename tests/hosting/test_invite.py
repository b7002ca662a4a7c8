"""The invite's permissions are enough for a server that gives the bot nothing else."""

import discord

from bot.hosting import invite
from tests.challenges import entrants


async def test_threads_and_results_work_with_only_the_invites_permissions(chat):
    granted = invite.permissions()
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    overwrites = {
        chat.guild.default_role: discord.PermissionOverwrite.from_pair(granted, ~granted),
        role: discord.PermissionOverwrite(manage_channels=True, use_application_commands=True),
    }
    channel = chat.guild.create_text_channel("strict", overwrites=overwrites)
    await chat.env.settle()
    seen = chat.bot.get_channel(channel.id)
    assert seen.permissions_for(seen.guild.me) == granted
    ann = chat.person("Ann", roles=[role]).in_channel(channel)
    await ann.slash("silkroad start")
    await ann.press("Begin")
    assert "Silk Road · game 1" in ann.in_channel(channel.threads[0]).last
    player = await entrants.finished(ann, await ann.slash("challenge create", thread=True), vp=50)
    assert player.channel is not channel
    await chat.wait(hours=24 * 8)
    assert "Ann" in ann.last_public
    assert ann.last_public.files
