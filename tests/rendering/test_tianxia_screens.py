from contextlib import suppress
from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from bot import catalogue
from games.core.errors import IllegalMove
from games.core.game import Tagged
from games.core.playout import play_out
from games.core.timeline import Timeline
from games.core.tracked import Fix
from games.tianxia.battle import ReportBattle, work_out
from games.tianxia.cards import Card
from games.tianxia.duo.game import Duo
from games.tianxia.duo.state import Winner
from games.tianxia.li_mu.pack import Track
from games.tianxia.turns import EndTurn
from rendering.core.presenter import Sight
from rendering.core.scene import Scene, render
from rendering.core.screen import Open
from rendering.core.summary import SummaryScene
from rendering.tianxia.battle_picture import BattleScene
from rendering.tianxia.duo.picture import RowScene
from rendering.tianxia.li_mu.picture import SoloScene
from tests.games.tianxia.tables import DUO_EXAMPLE, deck_of, duo, solo
from tests.rendering.likeness import check_scene


@pytest.mark.parametrize("sample", [False, True])
@pytest.mark.parametrize("game_id", ["li-mu", "tianxia-duo"])
def test_every_move_has_words_and_every_kind_of_picture_draws(game_id, sample):
    game, presenter = catalogue.game(game_id), catalogue.presenter(game_id)
    pack, scenes = catalogue.builtin_pack(game_id, "example" if sample else None), {}
    for seed in range(8):
        for step in play_out(game, game.options_type(), pack, seed).steps:
            sight = Sight(game.view(step.state, None), step.events, ("Ann", "Bob"))
            assert presenter.history(sight)
            blocks = presenter.screen(sight).blocks
            scenes |= {type(block): block for block in blocks if isinstance(block, Scene)}
    assert len(scenes) == 3
    for scene in scenes.values():
        check_scene(scene)


def test_the_largest_card_and_battle_draw():
    tracks = tuple(Track(name, 25) for name in ("Blue", "W" * 20, "北京", "🐪"))
    game = solo(EndTurn(), pack=replace(deck_of(4, *["word " * 28] * 8), tracks=tracks))
    check_scene(SoloScene(game.game.view(game.state, 0), game.state.last))
    crowd = (0, 1, 2) * 10
    working = work_out(ReportBattle(1, 99, (0,) * 30, crowd, crowd, crowd), 3, {})
    check_scene(BattleScene(working, ("W" * 32, "🐪", "Bot")))


def test_the_row_looks_the_same_whatever_is_face_down():
    game = duo(DUO_EXAMPLE)
    cards = [Card("Secret")] * 9
    cards[game.state.row[1]] = DUO_EXAMPLE.cards[game.state.row[1]]
    other = duo(replace(DUO_EXAMPLE, cards=tuple(cards)))
    views = [each.game.view(each.state, 0) for each in (game, other)]
    assert len({render(RowScene(view, ("Ann", "Bob", "Bot"))) for view in views}) == 1


def offered(screen):
    for block in getattr(screen, "blocks", ()):
        for control in getattr(block, "buttons", getattr(block, "options", ())):
            yield control.action


@pytest.mark.parametrize("sample", [False, True])
@pytest.mark.parametrize("game_id", ["li-mu", "tianxia-duo"])
def test_whatever_is_corrected_the_controls_work_and_the_game_can_end(game_id, sample):
    game, presenter = catalogue.game(game_id), catalogue.presenter(game_id)
    options, pack = (
        game.options_type(),
        catalogue.builtin_pack(game_id, "example" if sample else None),
    )
    for seed in range(6):
        random, timeline = Random(seed), Timeline(game, options, pack, seed)
        script = game.script(options, pack, seed)
        while not timeline.result:
            assert timeline.moves < 1500
            state, seat = timeline.state, game.waiting(timeline.state)[0]
            view = game.view(state, seat)
            values = tuple(game.tracked(state))
            sight = Sight(
                view, timeline.steps[-1].events, ("Ann", "Bob"), list_tracked=values.__iter__
            )
            actions = list(offered(presenter.screen(sight)))
            moves = [action for action in actions if isinstance(action, Tagged)]
            while panels := [action.panel for action in actions if isinstance(action, Open)]:
                actions = list(offered(presenter.panel(random.choice(panels), sight)))
            assert game.apply(state, random.choice(moves), seat)[1], "every move is announced"
            number = random.choice(sight.tracked)
            if timeline.moves < 80 and random.random() < 0.4:
                with suppress(IllegalMove):
                    timeline.play(
                        Fix(number.key, random.randint(number.range.low, number.range.high)), seat
                    )
            else:
                timeline.play(script.move(seat, view, ()), seat)


def test_the_summary_of_a_game_without_totals_shows_them_as_unknown():
    game = play_out(Duo(), duo().options, DUO_EXAMPLE, 1)
    scoring = next(step.state for step in game.steps if step.state.phase == "scoring")
    ended, _ = Duo().apply(scoring, Winner(1))
    sheet = catalogue.presenter(Duo.id).score_sheet(Sight(Duo().view(ended, 0), (), ("Ann", "Bob")))
    alt = SummaryScene(Duo.title, "", date(2026, 1, 1), "Ann", sheet).alt
    assert "Bob wins" in alt
    assert "Bob ?:" in alt
    assert "None" not in alt
