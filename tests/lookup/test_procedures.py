import zlib

import msgspec
import pytest

from bot import catalogue
from bot.lookup.search import lookup
from rendering.automa.procedures import wordings

PRESETS = sorted(catalogue.pack_files("automa").keys() - {"example"})


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_is_found_by_its_name(name):
    title = catalogue.builtin_pack("automa", name).name
    for game in (None, "automa"):
        (answer,) = lookup().find(f"what does it do on its turn in {title}", game=game).answers
        assert answer.entry.topic == f"automa/{name}"
        assert answer.statements[0].text.startswith("**The automa's turn.**")


@pytest.mark.parametrize("name", PRESETS)
def test_the_sentences_were_written_for_the_preset_as_it_is(name):
    pack = catalogue.builtin_pack("automa", name)
    checksum = f"{zlib.crc32(msgspec.json.encode(pack)):08x}"
    assert wordings()[pack.name].written_for == checksum, "Update data/rules/automa/presets.toml."


@pytest.mark.parametrize(
    ("name", "question", "said"),
    [
        ("gaia-project", "when does it pass", "one of the last three"),
        ("gaia-project", "does it get a booster", "Before round 6"),
        ("apiary", "hibernation?", "hibernation majorities"),
        ("skymines", "when does slot A open", "at 8 helium"),
        ("orleans", "when is the middle section used", "From round 7"),
        ("maracaibo", "how many points for a B card", "10 for each B card"),
        ("monumental", "what does Egypt do", "general actions twice"),
        ("great-western-trail", "where is its first delivery", "Wichita on easy"),
    ],
)
def test_the_sentences_that_fit_come_first(name, question, said):
    (answer,) = lookup().find(question, played=f"automa/{name}").answers
    assert said in answer.statements[0].text
    assert not answer.is_whole


async def test_the_preset_in_play_answers_without_being_named(ann):
    await ann.slash("automa start", name="apiary")
    answer = await ann.slash("rules", question="what is a carving worth")
    assert "Apiary · Procedure" in answer
    assert "A carving is worth 7 points." in answer
    assert "**Reported:**" in answer
    assert "Silk Road · Crook" in await ann.slash("rules", question="what does the crook do")
