"""Games that earlier releases exported. A rules change that alters one needs a rules version."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from bot import catalogue
from games.core import record
from tests.proof.stage import ANN, CHANNELS, staged
from tests.proof.wanderer import WEIGHTS, Wanderer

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
    async with staged(tmp_path / "caravanserai.db") as stage:
        ann, entries = stage.seated(ANN, CHANNELS[0]), "SELECT entries FROM matches"
        await ann.slash("game import", file=(file.name, json.dumps(half).encode()))
        assert "game 1" in ann.last_public
        wanderer = Wanderer(stage, Random(1), weights=WEIGHTS | {"undo": 0})
        imported = stage.sql(entries)
        for _ in range(4):
            await wanderer.act(1, ann.channel.id, stage.controls(ann.channel.id))
        assert stage.sql(entries) > imported
