"""Levels, characters and the dealt table, through the cogs."""

import pytest

from games.marco_polo.board import PLACES
from tests.cogs.marco_polo_player import answered, finished, started


async def test_one_tap_changes_the_level_and_one_has_the_table_dealt(chat, ann):
    setup = await ann.slash("marcopolo start", seed=3)
    for words in ("score figure", "4 more objectives", "five offers", "side events first"):
        assert words in setup
    assert "**Level 4, about 100 VP" in setup
    easy = await ann.press("Level 1")
    assert "**Level 1 (house)" in easy
    assert "**blue**: 3 dice" in easy
    await ann.press("Deal the table for me")
    dealt = "\n".join(message.text for message in ann.messages)
    for words in ("You play **", "City cards", "Sumatra: ", "The first offer"):
        assert words in dealt
    assert "Deal the table for me" not in ann.last.buttons
    await chat.restart()
    assert "Dice left: 2 blue" in (await ann.press("Begin")).alts[0]
    assert "already begun" in await ann.slash("marcopolo move", move="deal")


async def test_results_suggest_the_next_level_and_stats_go_by_it(ann):
    assert "Stay at **level 3**" in await finished(ann, level=3)
    assert "Try **level 2**" in await finished(ann, level=3)
    assert "Try **level 4**" in await ann.slash("marcopolo score", vp=400)
    assert "level 3" in (await ann.slash("stats")).text.lower()


@pytest.mark.parametrize(
    ("character", "khan", "silk"),
    [
        ("Johannes Carpini", "must now show 2 or more", "pay your lowest die in coins"),
        ("Berke Khan", "must now show 2 or more", "you still pay nothing"),
        ("Mercator ex Tabriz", "**take 1 camel**", "**take 1 silk**"),
    ],
)
async def test_what_a_block_means_for_each_character(ann, character, khan, silk):
    await ann.slash("marcopolo start", seed=3, character=character)
    assert khan in await ann.press("Begin")  # card 2; 14 and 17 follow
    await ann.press("Other action")
    await answered(ann)
    assert silk in await ann.press("Other action")


async def test_matteo_takes_from_the_special_pile_each_round(ann):
    await ann.slash("marcopolo start", seed=3)
    await ann.press("My character…")
    await ann.press("Matteo Polo")
    assert "As Matteo" in await ann.press("Begin")
    assert "Special pile: **7**" in await ann.slash("game status")
    await answered(ann)
    await ann.press("Pass")
    await answered(ann)
    assert "As Matteo" in next(message for message in ann.messages if "## Round 2" in message)


async def test_a_tenth_post_is_refused_but_one_can_be_moved(ann):
    await started(ann)
    await ann.slash("marcopolo fix", what="your-posts", value=", ".join(PLACES[:9]))
    for command, options in (
        ("move", {"move": "travel Xian"}),
        ("move", {"move": "post Xian"}),
        ("fix", {"what": "your-posts", "value": "add Xian"}),
    ):
        assert "only 9 posts" in await ann.slash(f"marcopolo {command}", **options)
    assert "Beijing" not in (await ann.press("Move a post…", on=ann.last_public)).buttons
    await ann.press("Anxi")
    assert "with a post in Xian" in await ann.slash("marcopolo move", move="travel Xian")


async def test_rubruk_has_11_posts_and_scores_10_for_them(ann):
    await finished(ann, character="Wilhelm von Rubruk")
    posts = [place for place in PLACES if place != "Beijing"]
    twelve = await ann.slash("marcopolo fix", what="your-posts", value=" ".join(posts[:12]))
    assert "only 11 posts" in twelve
    eleven = await ann.slash("marcopolo fix", what="your-posts", value=" ".join(posts[:11]))
    assert "Rubruk's posts 10 (11 of 11)" in eleven
