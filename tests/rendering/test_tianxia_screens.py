import pytest
from msgspec.structs import replace

from bot import catalogue
from games.core.playout import play_out
from games.tianxia.battle import Battle, work_out
from games.tianxia.cards import Card
from games.tianxia.li_mu.pack import Track
from games.tianxia.turns import EndTurn
from rendering.core.presenter import Sight
from rendering.core.scene import Scene, render
from rendering.tianxia.battle_picture import BattlePicture
from rendering.tianxia.duo_picture import RowPicture
from rendering.tianxia.solo_picture import SoloPicture
from tests.games.tianxia.tables import DUO_EXAMPLE, deck_of, duo, solo
from tests.rendering.likeness import check_scene


@pytest.mark.parametrize("sample", [False, True])
@pytest.mark.parametrize("game_id", ["li-mu", "tianxia-duo"])
def test_every_move_has_words_and_every_kind_of_picture_draws(game_id, sample):
    game, presenter = catalogue.game(game_id), catalogue.presenter(game_id)
    pack, scenes = catalogue.builtin_pack(game_id, sample=sample), {}
    for seed in range(8):
        for beat in play_out(game, game.options_type(), pack, seed).beats:
            sight = Sight(game.view(beat.state, None), beat.events, ("Ann", "Bob"))
            assert presenter.history(sight)
            blocks = presenter.screen(sight).blocks
            scenes |= {type(block): block for block in blocks if isinstance(block, Scene)}
    assert len(scenes) == (3 if game_id == "li-mu" else 2)
    for scene in scenes.values():
        check_scene(scene)


def test_the_largest_card_and_battle_draw():
    tracks = tuple(Track(name, 25) for name in ("Blue", "W" * 20, "北京", "🐪"))
    game = solo(EndTurn(), pack=replace(deck_of(4, *["word " * 28] * 8), tracks=tracks))
    check_scene(SoloPicture(game.game.view(game.state, 0), game.state.last))
    crowd = (0, 1, 2) * 10
    working = work_out(Battle(1, 99, (0,) * 30, crowd, crowd, crowd), 3, {})
    check_scene(BattlePicture(working, ("W" * 32, "🐪", "Bot")))


def test_the_row_looks_the_same_whatever_is_face_down():
    game = duo(DUO_EXAMPLE)
    cards = [Card("Secret")] * 9
    cards[game.state.row[1]] = DUO_EXAMPLE.cards[game.state.row[1]]
    other = duo(replace(DUO_EXAMPLE, cards=tuple(cards)))
    views = [each.game.view(each.state, 0) for each in (game, other)]
    assert len({render(RowPicture(view, ("Ann", "Bob", "Bot"))) for view in views}) == 1
