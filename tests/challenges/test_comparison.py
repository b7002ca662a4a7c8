"""The picture of where games parted."""

import pytest

from bot import catalogue
from games.core.goals import Series
from games.core.playout import play_out
from rendering.challenges.comparison_picture import comparison
from rendering.challenges.names import PlayerName
from tests.challenges.entrants import confirmed, entered, finished, public
from tests.packs.test_playing import imported
from tests.rendering.likeness import check_scene


def compared(*games):
    return comparison([(PlayerName("Ann", "ann"), Series("VP", "turn", each)) for each in games])


def test_a_short_game_shows_every_round():
    assert compared((1, 2, 3), (1, 2, 4)).rounds == [0, 1, 2]
    assert compared((1,), (1,)).rounds == [0]


def test_a_long_game_shows_the_very_rounds_in_which_games_parted():
    shown = compared((0,) * 30, (0,) * 8 + (1,) * 22, (0,) * 12).rounds
    assert len(shown) == 7
    assert {8, 12, 29} <= {*shown}


@pytest.mark.parametrize("name", ["marco-polo", "li-mu", "silk-road"])
def test_the_play_alone_tells_games_apart(name):
    game, pack = catalogue.game(name), catalogue.builtin_pack(name)
    contest = catalogue.contest(name)
    options = contest.options(contest.usual_level(pack), forecast=False)
    games = [
        catalogue.goals(name).series(play_out(game, options, pack, n).steps) for n in (1, 1, 2)
    ]
    level = [each._replace(values=games[0].values) for each in games]
    scene = comparison([(PlayerName("Ann", "ann"), each) for each in level])
    assert scene.parted(1) is None
    assert scene.parted(2) in (0, 1)


def test_a_game_that_differs_only_in_the_opponents_final_score_parts_at_the_end():
    games = [Series("VP", "round", (1,) * 9, final=final) for final in (50, 50, 57)]
    names = [PlayerName(name, name) for name in ("Ann", "Bob", "Cy")]
    scene = comparison(list(zip(names, games, strict=True)))
    assert "Bob never parted. Cy parted by the final scoring." in scene.alt
    check_scene(scene)


async def test_the_same_play_never_parts(host, ann, bob):
    announcement = await host.slash("challenge create")
    await finished(ann, announcement, 60)
    await finished(bob, announcement, 50)
    await host.slash("challenge close")
    assert "Bob never parted." in public(ann, "has closed")[0]


WANDERER = b'''
name = "Wanderer"
cards = 3
rounds = 3
turns = 1
turn = """
ask Is the road open?
if answer: say It goes north.
"""
'''


async def test_games_with_equal_numbers_part_where_the_automa_did_something_else(chat, host):
    assert "Ready to play" in await imported(host, WANDERER, "wanderer.toml")
    announcement = await host.slash("challenge create", game="automa", pack="Wanderer")
    for name, score, roads in (("Ann", 50, "YYY"), ("Bob", 45, "YNY"), ("Cy", 40, "YYY")):
        player, answers = await entered(chat.person(name), announcement), iter(roads)
        while not player.result.modal:
            asked = "Yes" in player.last.buttons
            answer = {"Y": "Yes", "N": "No"}[next(answers)] if asked else player.last.buttons[0]
            await player.press(answer)
        await player.fill(your_score=score, automa_score=42)
        await confirmed(player)
    await host.slash("challenge close")
    assert "Bob parted in round 2. Cy never parted." in public(host, "has closed")[0]


@pytest.mark.parametrize(("ties", "won"), [("you", 1), ("automa", 0)])
async def test_a_result_amended_into_a_tie_goes_as_the_definition_says(chat, host, ann, ties, won):
    await imported(host, WANDERER + f'ties = "{ties}"'.encode(), "wanderer.toml")
    announcement = await host.slash("challenge create", game="automa", pack="Wanderer")
    player = await entered(ann, announcement)
    while not player.result.modal:
        await player.press(player.last.buttons[0])
    await player.fill(your_score=40, automa_score=42)
    await confirmed(player)
    await host.slash("challenge amend", player=ann.actor, value=42, what="score", reason="A slip")
    assert chat.sql("SELECT margin, won FROM challenge_attempts") == [(0, won)]
