"""A challenge keeps the rules and the pack that it opened with, and its repeat takes today's."""

import gzip
import json

import pytest

from bot import catalogue
from games.core.contest import Contest
from tests.challenges.entrants import DAY, begun, down_for, public, rows
from tests.fixtures.keep import DATABASE, FIXTURES
from tests.proof.fixed_server import ANN, fixed_server

RELEASE = FIXTURES / "0.1.0"
PINNED = "SELECT rules_version, json_extract(CAST(body AS TEXT), '$.name') FROM {} " + (
    "JOIN pinned_packs ON hash = pack ORDER BY id DESC LIMIT 1"
)


@pytest.fixture
async def server(tmp_path):
    database = tmp_path / "caravanserai.db"
    database.write_bytes(gzip.decompress((RELEASE / DATABASE).read_bytes()))
    async with fixed_server(
        database, json.loads((RELEASE / "stopped-at.json").read_text())
    ) as server:
        yield server


async def test_a_series_from_the_first_release_moves_on_at_its_next_repeat(server):
    ((channel,),) = server.sql("SELECT channel_id FROM challenges WHERE id = 2")
    ann = server.seated(ANN, channel)
    await ann.slash("challenge list")
    announcement = await ann.choose("Challenge 2")
    assert "has changed" not in announcement
    await begun(ann, announcement)
    assert server.sql(PINNED.format("matches")) == [(1, "Caravanserai")]

    await server.wait(hours=7 * 24)
    latest, pack = catalogue.game("marco-polo").latest_rules, catalogue.builtin_pack("marco-polo")
    assert not pack.house
    (following,) = public(ann, "## Challenge 3")
    assert "current default pack" in following
    assert ("current rules" in following) == (latest > 1)
    await begun(ann, following)
    assert server.sql(PINNED.format("matches")) == [(latest, pack.name)]


async def test_the_first_releases_results_stand_as_they_did(server):
    ((channel,),) = server.sql("SELECT channel_id FROM challenges WHERE id = 1")
    ann = server.seated(ANN, channel)
    first, second = await rows(ann, challenge=1)
    assert first.startswith("`1st` Ann **+44** · score 70")
    assert second.startswith("`2nd` Bob **+29** · score 55")
    assert "1 ranked" in await ann.slash("stats", game="Marco Polo")
    await ann.slash("challenge list")
    assert "2 of 2 beat the automa" in await ann.choose("Challenge 1")


async def test_a_repeat_keeps_a_pack_that_the_host_chose(chat, host):
    await host.slash("challenge create", pack="house", repeat="weekly")
    await down_for(chat, 8 * DAY)
    (following,) = public(host, "## Challenge 2")
    assert "(house components)" in following
    assert "changed" not in following


def test_a_game_with_levels_gets_its_contest_in_one_line():
    class Simple:
        levels, options_type, contest = ("easy", "normal", "hard"), lambda: "NORMAL", Contest()

        def at_level(self, level):
            return level.upper()

    assert Simple.contest.levels(None) == ("easy", "normal", "hard")
    assert Simple.contest.usual_level(None) == "normal"
    assert Simple.contest.options("hard", forecast=False) == "HARD"
