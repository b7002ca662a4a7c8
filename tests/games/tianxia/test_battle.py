from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.errors import IllegalMove
from games.core.timeline import Played, replay
from games.core.tracked import Fix
from games.tianxia.battle import (
    BattleResult,
    CancelBattle,
    ConfirmBattle,
    ReportBattle,
    SettleTie,
    work_out,
)
from games.tianxia.li_mu.game import LiMu
from games.tianxia.notation import read_pieces
from games.tianxia.turns import EndTurn
from tests.games.tianxia.tables import BOX, duo, play, solo


def points(working):
    return [(share.side, share.rank, share.points) for share in working.shares]


def test_a_win_scores_ranks_spent_soldiers_and_governors():
    # 7 - 2 (tower) - 2 (walls) = 3 soldiers spent: bot, second, bot. Contributions: 3, 2, 3.
    battle = ReportBattle(1, 7, towers=(0,), walls=(0, 2), soldiers=(2, 1, 2, 1), governors=(0, 1))
    working = work_out(battle, 3, {})
    assert (working.spent, working.left) == (3, 0)
    assert points(working) == [(2, 1, 7 + 2 + 2), (0, 2, 4), (1, 3, 2 + 1)]
    assert working.shares[0].tie_break == "soldier"


def test_a_loss_still_scores_ranks_but_no_governors():
    working = work_out(ReportBattle(1, 5, walls=(1,), soldiers=(0, 0), governors=(0, 1)), 2, {})
    assert working.left == 2
    assert points(working) == [(0, 1, 7 + 2), (1, 2, 4)]


def test_soldiers_stay_when_the_walls_hold():
    working = work_out(ReportBattle(1, 1, towers=(0,), soldiers=(1, 1, 1)), 2, {})
    assert (working.spent, working.left) == (0, 0)


def test_no_contribution_means_no_rank():
    assert points(work_out(ReportBattle(1, 0, governors=(0,)), 2, {})) == [
        (0, None, 0),
        (1, None, 0),
    ]


@pytest.mark.parametrize(
    ("walls", "soldiers", "reason"), [((0, 1), (1, 0), "soldier"), ((1, 0), (), "wall")]
)
def test_a_tie_goes_to_the_leftmost_soldier_then_wall(walls, soldiers, reason):
    top = work_out(ReportBattle(1, 0, walls=walls, soldiers=soldiers), 2, {}).shares[0]
    assert (top.side, top.tie_break) == (1, reason)


def test_a_setting_changes_strength_removed_but_not_contribution():
    working = work_out(ReportBattle(1, 5, towers=(0,), walls=(1,)), 2, {"tower": 1, "wall": 0})
    assert (working.left, working.shares[0].contribution) == (4, 2)


def test_the_players_settle_a_tie_of_towers():
    game = duo()
    play(game, ReportBattle(2, 4, towers=(0, 1), governors=(2,)))
    with pytest.raises(IllegalMove, match="Settle the tie"):
        play(game, ConfirmBattle())
    play(game, SettleTie(1), ConfirmBattle())
    assert game.state.battle_points == (4, 8)


def test_nothing_scores_until_it_is_confirmed():
    game = solo(ReportBattle(1, 1, walls=(0,)))
    assert game.state.points == ({}, {})
    with pytest.raises(IllegalMove, match="Confirm or cancel"):
        play(game, EndTurn())
    play(
        game,
        CancelBattle(),
        ReportBattle(1, 2, soldiers=(1,)),
        ConfirmBattle(),
        BattleResult(2, 7, 4),
    )
    assert [tally.total for tally in game.game.view(game.state, 0).prestige] == [17, 5 + 8 + 4]


@pytest.mark.parametrize(
    "move",
    [
        ReportBattle(5, 3),
        ReportBattle(1, -1),
        ReportBattle(1, 3, towers=(1,)),
        ReportBattle(1, 3, soldiers=(2,)),
        ReportBattle(1, 3, walls=(0,) * 31),
        BattleResult(1, -2, 0),
        ConfirmBattle(),
    ],
)
def test_impossible_battles_are_refused(move):
    with pytest.raises(IllegalMove):
        solo(move)


pieces = st.lists(st.integers(0, 2), max_size=6).map(tuple)


@given(st.integers(0, 20), st.lists(st.integers(0, 1), max_size=3).map(tuple), pieces, pieces)
def test_all_strength_is_accounted_for(strength, towers, walls, soldiers):
    working = work_out(ReportBattle(1, strength, towers, walls, soldiers), 3, {})
    assert working.left == max(0, strength - 2 * len(towers) - len(walls) - len(soldiers))
    assert sum(share.spent for share in working.shares) == working.spent
    contributions = [share.contribution for share in working.shares]
    assert contributions == sorted(contributions, reverse=True)


@pytest.mark.parametrize(
    ("typed", "kind", "sides", "owners"),
    [
        ("Y L L", "walls", 2, (0, 1, 1)),
        ("yll", "walls", 2, (0, 1, 1)),
        (" 2 Li Mu,  me ", "soldiers", 2, (1, 1, 0)),
        ("Y2 L", "soldiers", 2, (0, 0, 1)),
        ("Y 2 L 1", "soldiers", 2, (0, 0, 1)),
        ("Y 2L", "soldiers", 2, (0, 1, 1)),
        ("2 Y 1 L", "soldiers", 2, (0, 0, 1)),
        ("2xY L", "soldiers", 2, (0, 0, 1)),
        ("L x 2, you", "soldiers", 2, (1, 1, 0)),
        ("2xA B", "soldiers", 3, (0, 0, 1)),
        ("Ax2 B", "soldiers", 3, (0, 0, 1)),
        ("2×A B", "soldiers", 3, (0, 0, 1)),
        ("B 2X A", "soldiers", 3, (1, 2, 2, 0)),
        ("Player B, 2 Two-player bot", "soldiers", 3, (1, 2, 2)),
        ("2", "towers", 2, (0, 0)),
        ("None", "walls", 2, ()),
        ("b; 2x; bot a", "soldiers", 3, (1, 2, 2, 2, 0)),
    ],
)
def test_pieces_read_as_people_type_them(typed, kind, sides, owners):
    assert read_pieces(typed, kind, sides) == owners


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-1", "negative"),
        ("Y -2L", "negative"),
        ("3", "owner"),
        ("y2l", "owner"),
        ("99y", "0 to 30"),
    ],
)
def test_unclear_pieces_are_refused(typed, cause):
    with pytest.raises(IllegalMove, match=cause):
        read_pieces(typed, "soldiers", 2)


@pytest.mark.parametrize("typed", ["2xa b", "2XA", "2 x A", "2x A", "A x2"])
def test_an_x_that_could_be_times_or_the_two_player_bot_is_asked_about(typed):
    with pytest.raises(IllegalMove, match="does x mean times"):
        read_pieces(typed, "walls", 3)


@given(st.text("ylx 2-,me²٣", max_size=8) | st.text(max_size=8))
def test_no_text_crashes_the_reader(typed):
    with suppress(IllegalMove):
        assert set(read_pieces(typed, "towers", 2)) <= {0, 1}


@pytest.mark.parametrize("game", [solo, duo])
def test_correcting_what_a_tower_removes_reworks_the_waiting_battle(game):
    table = game()
    play(table, ReportBattle(1, 3, towers=(0,), soldiers=(0,)), Fix("tower", 3))
    assert (table.state.battle.by_towers, table.state.battle.spent) == (3, 0)
    assert play(table, ConfirmBattle())[0].points == (7, 0)


def test_a_reworked_battle_keeps_a_settled_tie_and_an_open_one():
    table = duo()
    play(table, ReportBattle(1, 5, towers=(0, 1)), Fix("tower", 1))
    assert table.state.battle.tied == (0, 1)
    play(table, SettleTie(1), Fix("tower", 3))
    assert play(table, ConfirmBattle())[0].points == (4, 7)


def test_an_impossible_setting_from_an_edited_export_gives_way_to_the_ruling():
    working = work_out(
        ReportBattle(1, 9, towers=(0,), walls=(0,)), 2, {"tower": -5, "wall": 10**18}
    )
    assert working.left == 9 - 2 - 1


def test_a_logged_battle_of_version_1_is_read_and_scored_as_it_was():
    old = [
        {"type": "report-battle", "section": 1, "strength": 0, "walls": "Y2 L"},  # then: Y L L
        {"type": "confirm-battle"},
        {"type": "battle-result", "section": 1, "first": 1, "second": 1},  # then: added
        {"type": "map-die", "first": "1 to 4", "second": "never", "deck": "5, 6"},
        {"type": "fix", "what": "track.1", "value": 2},  # then: no points
    ]
    game = replay(LiMu(1), {"known": BOX}, {}, 1, [Played(0, move) for move in old], old=True)
    view = game.game.view(game.state, 0)
    assert [tally.total for tally in view.prestige] == [10 + 4 + 1, 5 + 7 + 1]
    assert view.faces == ("first",) * 4 + ("deck",) * 2
    with pytest.raises(IllegalMove, match="has scored this round"):
        play(game, BattleResult(1, 2, 2))
