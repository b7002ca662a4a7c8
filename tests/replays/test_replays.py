"""Games that earlier releases exported. A rules change that alters one needs a rules version."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from bot import catalogue
from games.core import record
from tests.proof.fixed_server import ANN, CHANNELS, fixed_server
from tests.proof.random_player import WEIGHTS, RandomPlayer

FILES = sorted(Path(__file__).parent.glob("*/*.json"))
EACH = pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")


def test_every_game_has_a_finished_recording():
    recordings = [json.loads(file.read_bytes()) for file in FILES]
    assert {each["game"] for each in recordings if each["result"]} == set(catalogue.games())


@EACH
def test_it_replays_to_its_result(file):
    timeline = record.rebuild(record.read(file.read_bytes()), catalogue.game)
    recorded = json.loads(file.read_bytes())
    assert len(timeline.log) == len(recorded["moves"]) > 0
    assert json.loads(msgspec.json.encode(timeline.result)) == recorded["result"]


@EACH
async def test_it_imports_and_goes_on_from_half_way(file, tmp_path):
    recorded = json.loads(file.read_bytes())
    half = recorded | {"moves": recorded["moves"][: len(recorded["moves"]) // 2], "result": None}
    async with fixed_server(tmp_path / "caravanserai.db") as server:
        ann, entries = server.seated(ANN, CHANNELS[0]), "SELECT entries FROM matches"
        await ann.slash("game import", file=(file.name, json.dumps(half).encode()))
        assert "game 1" in ann.last_public
        player = RandomPlayer(server, Random(1), weights=WEIGHTS | {"undo": 0})
        imported = server.sql(entries)
        for _ in range(4):
            await player.act(1, ann.channel.id, server.controls(ann.channel.id))
        assert server.sql(entries) > imported
