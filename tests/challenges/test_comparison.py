"""The picture of where games parted."""

from games.core.goals import Series
from rendering.challenges.comparison_picture import comparison
from rendering.challenges.names import PlayerName


def compared(*games):
    return comparison([(PlayerName("Ann", "ann"), Series("VP", "turn", each)) for each in games])


def test_a_short_game_shows_every_round():
    assert compared((1, 2, 3), (1, 2, 4)).rounds == [0, 1, 2]
    assert compared((1,), (1,)).rounds == [0]


def test_a_long_game_shows_the_very_rounds_in_which_games_parted():
    shown = compared((0,) * 30, (0,) * 8 + (1,) * 22, (0,) * 12).rounds
    assert len(shown) == 7
    assert {8, 12, 29} <= {*shown}
