"""Whatever people type or call themselves stays text, in everything that the bot sends."""

import json
import re
from random import Random

import discord
import pytest

from rendering.core.words import clipped, escape
from tests.challenges import entrants
from tests.cogs.moderators import mod
from tests.cogs.silk_road_player import take_turn

__all__ = ["mod"]

NICKNAME = "\u202ediscord.gg/spam https://x.io"
MARKDOWN_KEYS = ("content",)  # labels, names and descriptions are never links


def _texts(value, key=None):
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _texts(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, key)
    elif isinstance(value, str):
        yield key, value


def assert_harmless(requests):
    texts = [each for request in requests for each in _texts(json.loads(request.body))]
    assert any("gg/spam" in text for _, text in texts), "the text was never shown"
    for key, text in texts:
        assert "\u202e" not in text, (key, text)
        if key in MARKDOWN_KEYS:
            assert "discord.gg/" not in text, text
            assert "https://x.io" not in re.sub(r"```.*?```", "", text, flags=re.S), text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Ann\u202e sevlis 9", "Ann sevlis 9"),
        ("\u2067\u200fAnn", "Ann"),
        ("\u202e", "?"),
        ("discord.gg/abc", "discord.\u200bgg/abc"),
        ("discord\u202e.GG/abc", "discord.\u200bGG/abc"),
        ("discord.com:443/invite/a", "discord.\u200bcom:443/invite/a"),
        ("discord.gg\\abc", "discord.\u200bgg\\\\abc"),
        ("www.example.org", "www.\u200bexample.org"),
        ("https://example.org", "https\\://example.org"),
        ("שָׁלוֹם 2", "\u2068שָׁלוֹם\u2069 2"),
        ("cards.csv has 1.5/2 of St. John's", "cards.csv has 1.5/2 of St. John's"),
        ("👨\u200d👩\u200d👧 山田", "👨\u200d👩\u200d👧 山田"),
    ],
)
def test_text_is_made_safe_and_no_more(typed, shown):
    assert escape(typed) == shown


def test_a_label_is_never_turned_around_or_blank():
    assert [clipped(label, 80) for label in ("a\u202eb", "\u202e", "")] == ["ab", "?", ""]


async def test_a_nickname_is_harmless_in_a_lobby_a_thread_and_a_game(chat, ann, requests_made):
    eve = chat.person("Eve", nick=NICKNAME)
    await eve.slash("silkroad start")
    await ann.press("Join")
    await eve.press("Begin")
    # As release 0.1.0 stored it.
    chat.sql("UPDATE seats SET name = ? WHERE user_id = ?", NICKNAME, eve.id)
    people = {each.id: each.in_channel(chat.channel.threads[0]) for each in (ann, eve)}
    rng = Random(1)
    for _ in range(12):
        ((waiting,),) = chat.sql("SELECT user_id FROM seats WHERE waiting")
        await take_turn(people[waiting], rng)
    player = people[ann.id]
    for command in ("game history", "game list", "game replace", "silkroad hand", "game undo"):
        await player.slash(command)
    await player.slash("game note", text=NICKNAME)
    await player.slash("game pause")
    await chat.person("Cyd").in_channel(player.channel).press("Agree")
    await chat.wait(hours=25)
    assert_harmless(requests_made)


async def test_typed_text_is_harmless_wherever_it_comes_back(chat, ann, requests_made):
    await ann.slash("tianxia duo", partner_name=NICKNAME)
    await ann.press("Change places")
    await ann.slash("tianxia score")
    await ann.slash("game history")
    await ann.slash("tianxia fix", what=NICKNAME, value="1")
    await ann.slash("rules", question=NICKNAME)
    await ann.slash("pack export", pack=NICKNAME)
    await ann.slash("settings", timezone=NICKNAME)
    assert_harmless(requests_made)


async def test_a_turns_note_and_shared_content_are_harmless(chat, ann, mod, requests_made):
    eve = chat.person("Eve", nick=NICKNAME)
    await ann.press("Accept", on=await eve.slash("tianxia duo", partner=ann.actor))
    await eve.slash("tianxia move", what="end-turn", words=NICKNAME)
    await mod.slash("game history")
    await mod.slash("moderate reseat", game=1, player="seat 1", reason=NICKNAME)
    await eve.slash("automa new", like="Ark Nova")
    await eve.fill(name=NICKNAME)
    await eve.slash("pack share", pack="#1")
    await ann.slash("pack show", pack="#1")
    await ann.slash("automa start", name="#1")
    await ann.slash("game status")
    await mod.press("Show the table")
    await mod.slash("moderate list")
    await mod.press("Shared (1)")
    await mod.slash("moderate take-down", what="automa 1", reason=NICKNAME)
    await mod.slash("moderate close", game=2, reason=NICKNAME)
    assert "Reason" in await ann.slash("game status", game=2)
    assert_harmless(requests_made)


async def test_a_nickname_and_a_reason_are_harmless_in_a_challenge(chat, requests_made):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    host, eve = chat.person("Hana", roles=[role], nick=NICKNAME), chat.person("Eve", nick=NICKNAME)
    player = await entrants.finished(eve, await host.slash("challenge create"), 60)
    await host.slash("challenge leaderboard")
    await host.slash("challenge strike", player=eve.actor, reason=NICKNAME)
    await host.slash("challenge close")
    await player.slash("game status")
    await player.press("Log the play")
    assert_harmless(requests_made)
