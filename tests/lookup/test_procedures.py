import pytest

from bot import catalogue
from bot.lookup.search import lookup


@pytest.mark.parametrize("name", sorted(catalogue.pack_files("automa").keys() - {"example"}))
def test_every_preset_is_found_by_its_name(name):
    title = catalogue.builtin_pack("automa", name).name
    for game in (None, "automa"):
        (answer,) = lookup().find(f"what does it do on its turn in {title}", game=game).answers
        assert answer.entry.topic == f"automa/{name}"
        assert any(line.text.startswith("The automa's turn") for line in answer.statements)


async def test_the_preset_in_play_answers_without_being_named(ann):
    await ann.slash("automa start", name="apiary")
    answer = await ann.slash("rules", question="what is a carving worth")
    assert "Apiary · Procedure" in answer
    assert "score 7 for Carvings" in answer
    assert "**Reported:**" in answer
    assert "Silk Road · Crook" in await ann.slash("rules", question="what does the crook do")
