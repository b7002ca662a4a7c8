import discord
import pytest


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    """Challenges get these seeds in turn, so that every run plays the same games."""
    drawn = iter(range(4_503_599_627_370_001, 2**53))
    monkeypatch.setattr("secrets.randbelow", lambda _: next(drawn))


@pytest.fixture
def host(chat):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    return chat.person("Hana", roles=[role])


@pytest.fixture
def threadless(chat):
    denied = {chat.guild.default_role: discord.PermissionOverwrite(create_private_threads=False)}
    return chat.guild.create_text_channel("no-threads", overwrites=denied)
