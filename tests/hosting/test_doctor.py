import asyncio
import json
from importlib import metadata

import pytest

from bot import catalogue, settings
from bot.stand_in.payloads import APPLICATION, TOKEN, Channel, walk
from bot.stand_in.server import redirected
from games.core.errors import Refusal
from rendering.core import theme
from tests.cogs.marco_polo_player import started
from tests.real_clock import checked_stand_in


@pytest.fixture
def remarks(caravan, host):
    """All that isn't ok."""
    host("DISCORD_TOKEN", TOKEN)

    def examine():
        output, refusal = caravan("doctor", "--json")
        report = json.loads(output)
        assert report["ok"] == (not refusal)
        assert TOKEN not in output
        checks = [each for each in report["checks"] if each["verdict"] != "ok"]
        return "\n".join("{verdict} {check}: {detail}".format(**each) for each in checks)

    return examine


def test_a_new_host_gets_the_invite_link_and_nothing_is_created(caravan, host, tmp_path):
    host("DISCORD_TOKEN", TOKEN)
    output, refusal = caravan("doctor")
    # View Channel, Send Messages, Attach Files, Read Message History, Create Public and Private
    # Threads, Send Messages in Threads
    bits = sum(1 << bit for bit in (10, 11, 15, 16, 35, 36, 38))
    assert f"client_id={APPLICATION}&scope=bot+applications.commands&permissions={bits}\n" in output
    assert not refusal
    assert TOKEN not in output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "value", "remark"),
    [
        ("DISCORD_TOKEN", "", "problem token: DISCORD_TOKEN isn't set"),
        ("DISCORD_TOKEN", "aClientSecret", "problem token: DISCORD_TOKEN doesn't look like"),
        ("DISCORD_TOKEN", "a.b.c", "problem token: DISCORD_TOKEN doesn't look like"),
        ("DISCORD_TOKEN", "two\nlines", "problem token: DISCORD_TOKEN has a space"),
        ("CARAVAN_DATA", __file__, "problem disk"),
        ("CARAVAN_BACKUP_EVRY", "1d", "Did you mean CARAVAN_BACKUP_EVERY?"),
        ("CARAVAN_BACKUP_EVERY", "often", "problem backups: CARAVAN_BACKUP_EVERY"),
        ("CARAVAN_BACKUP_EVERY", "Off", "warning backups: None are scheduled"),
        ("CARAVAN_BACKUP_KEEP", "0", "problem backups: CARAVAN_BACKUP_KEEP"),
        ("CARAVAN_LOG_LEVEL", "loud", "problem settings: CARAVAN_LOG_LEVEL"),
        ("CARAVAN_MAX_OPEN_GAMES", "-1", "problem settings: CARAVAN_MAX_OPEN_GAMES"),
        ("CARAVAN_MONITOR", "70000", "problem monitor"),
        ("CARAVAN_MONITOR", "0.0.0.0:9190", "warning monitor"),
    ],
)
def test_a_wrong_setting_is_named(remarks, host, name, value, remark):
    assert remarks() == ""
    host(name, value)
    assert remark in remarks()


async def test_a_damaged_game_is_named(chat, ann, remarks):
    await started(ann)
    assert remarks() == ""
    chat.sql("UPDATE log SET entry = '{}'")
    assert "problem database: Can't replay game 1" in remarks()


def test_a_ruined_database_and_a_missing_font_are_both_named(remarks, tmp_path, monkeypatch):
    (tmp_path / "caravanserai.db").write_text("milk, eggs " * 99)
    monkeypatch.setattr(theme, "serif", lambda size: theme.Font("Gone.ttf", size))
    for remark in ("not a database", "problem fonts: Gone.ttf"):
        assert remark in remarks()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_env_files_read_as_people_save_them(tmp_path, host, encoding, newline):
    lines = [f'DISCORD_TOKEN = "Bot {TOKEN}"', "# café", "CARAVAN_MONITOR=9190", "CARAVAN_DATA=x"]
    (tmp_path / ".env").write_bytes(newline.join(lines).encode(encoding))
    assert settings.token() == TOKEN
    assert settings.monitor() == ("127.0.0.1", 9190)
    assert settings.data_folder() == tmp_path, "the environment comes first"


def test_the_token_can_be_in_a_file_of_its_own(tmp_path, host):
    (tmp_path / "token").write_text(f"{TOKEN}\n")
    host("DISCORD_TOKEN_FILE", "token")
    assert settings.token() == TOKEN
    host("DISCORD_TOKEN_FILE", TOKEN)
    with pytest.raises(Refusal, match=r"^DISCORD_TOKEN_FILE can't be read: [\w ]+\.$"):
        settings.token()


async def test_a_test_channel_gets_each_kind_of_message_and_refusals_are_named(caravan, host):
    async def problems(channel):
        output, _ = await asyncio.to_thread(caravan, "doctor", "--json", "--channel", channel.id)
        checks = [each for each in json.loads(output)["checks"] if each["verdict"] != "ok"]
        return [each["detail"] for each in checks]

    host("DISCORD_TOKEN", TOKEN)
    async with checked_stand_in() as discord:
        discord.requests_a_second = 1000
        with redirected(discord.address):
            channel = discord.add(Channel())
            assert await problems(channel) == []
            sent = discord.seen_by(0, channel.id)
            kinds = {part["type"] for each in sent for part in walk(each["components"])}
            assert kinds >= {2, 3, 10, 12, 13}  # buttons, lists, text, pictures and a file
            assert sent[0]["content"].startswith("<@2> "), "the application's owner"
            assert len(sent) > len(catalogue.games())
            channel.permissions.update(create_private_threads=False, read_message_history=False)
            history, thread = await problems(channel)
            assert "Read Message History" in history
            assert thread.startswith("A private thread: 403")
            channel.permissions.view_channel = False
            assert "can't see channel" in (await problems(channel))[0]


def test_a_host_with_no_checkout_has_the_version_the_unit_and_the_privacy_page(caravan):
    assert caravan("--version")[0] == f"caravan {metadata.version('caravanserai')}\n"
    assert "\nExecStart=" in caravan("show", "unit")[0]
    page = caravan("show", "privacy")[0]
    assert page.startswith("# Privacy")
    assert ".md" not in page, "it is published alone, so it can't link to the other pages"
