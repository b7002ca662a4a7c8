"""A challenge's threads, at the stand-in that keeps Discord's rules on permissions."""

from bot.stand_in.payloads import PRIVATE_THREAD
from tests.real_clock import live

__all__ = ["live"]


async def test_a_thread_needs_only_the_invitations_permissions_even_once_archived(live):
    ann = live.person("Ann")
    announcement = await ann.slash("challenge create", thread=True)
    assert "a private thread" in await ann.press("Play", on=announcement)
    (thread,) = [each for each in live.discord.channels.values() if each.type == PRIVATE_THREAD]
    assert not thread.permissions.manage_threads
    thread.archived = True
    thread.members.remove(ann.id)
    assert f"<#{thread.id}>" in await ann.press("Play", on=announcement)
    assert ann.id in thread.members
