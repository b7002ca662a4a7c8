"""Every rules entry that a presenter links to exists."""

import pytest

from bot import catalogue
from bot.lookup.entries import entries
from bot.lookup.procedures import describer
from games.core.playout import play_out
from games.core.timeline import seen_by
from rendering.core.presenter import Sight


# A game whose rules are in its packs explains itself from the pack, and links to no entry.
@pytest.mark.parametrize("game_id", [id for id in catalogue.games() if not describer(id)])
def test_topics_explained_in_whole_games_exist(game_id):
    game, presenter = catalogue.game(game_id), catalogue.presenter(game_id)
    options, pack = game.options_type(), catalogue.sample_pack(game_id)
    names = [f"Seat {seat}" for seat in range(game.seats(options))]
    linked = set()
    for seed in range(10):
        for step in play_out(game, options, pack, seed).steps:
            sight = Sight(game.view(step.state, None), seen_by(game, step.events, None), names)
            linked.update(presenter.why(sight).topics)
    assert linked
    assert linked <= entries().keys()
    assert any(entries()[topic].applies_to(game_id) for topic in linked)
