import pytest

from games.core.errors import IllegalMove
from games.core.game import Result
from games.marco_polo import moves
from games.marco_polo.game import GAME
from games.marco_polo.objectives import OBJECTIVES, best_pair, named, pair_score
from games.marco_polo.questions import AskScore
from games.marco_polo.scoring import automa_objectives
from tests.games.marco_polo.table import asked, play, table

EXAMPLE = ("Moscow/Xian", "Karachi/Anxi", "Karakorum/Xian", "Sumatra/Ormuz")
MINE = moves.NameObjectives(("Lan-Zhou/Kochi", "Samarcanda/Adana"))


def cards(*names):
    return named(names, len(names))


def scored(*reports, vp=0, coins=0, contracts=0, goods=0, **fields):
    count = moves.CountUp(vp, coins, contracts, goods)
    return play(table(phase="scoring", **fields), *reports, MINE, count, moves.CountCamels(1))[0]


def points(column):
    return {line.label: line.points for line in column.lines}


def test_the_rules_example():
    posts = ("Moscow", "Anxi", "Karakorum", "Beijing", "Xian", "Karachi")
    assert pair_score(best_pair(cards(*EXAMPLE), posts), posts) == 21
    assert pair_score(cards("Moscow/Xian", "Karakorum/Xian"), posts) == 14
    assert len(OBJECTIVES) == 18


@pytest.mark.parametrize(
    ("posts", "vp"),
    [
        ("", 0),
        ("Moscow", 1),
        ("Moscow Anxi", 3),
        ("Moscow Xian", 4 + 3),
        ("Moscow Xian Anxi", 4 + 6),
    ],
)
def test_a_pair_scores_for_the_places_named_on_it(posts, vp):
    assert pair_score(cards("Moscow/Xian", "Karachi/Anxi"), posts.split()) == vp


def test_it_scores_its_best_pair_and_beijing_only_once():
    state = scored(moves.SetAside(EXAMPLE), position=10, first_in_beijing="automa")
    assert GAME.result(state).opponent == 10 + 21


def test_its_objectives_never_include_the_players():
    for seed in range(60):
        state = scored(seed=seed)
        assert len({*automa_objectives(state), *state.player_objectives}) == 6
    with pytest.raises(IllegalMove, match="can't both hold"):
        scored(moves.SetAside((*EXAMPLE[:3], "Lan-Zhou/Kochi")))


@pytest.mark.parametrize(("mine", "bonuses"), [(2, (0, 7)), (3, (7, 0)), (4, (7, 0))])
def test_most_contracts_goes_to_the_player_on_a_tie(mine, bonuses):
    sheet = GAME.view(scored(contracts=mine, completed=(None,) * 3), 0).sheet
    assert tuple(points(side)["Most contracts"] for side in sheet.sides) == bonuses


@pytest.mark.parametrize(
    ("posts", "fields", "beijing", "goods"),
    [
        ((), {}, 0, 0),
        (("Beijing",), {}, 10, 3),
        (("Beijing",), {"position": 7, "first_in_beijing": "automa"}, 7, 3),
    ],
)
def test_the_players_coins_beijing_and_goods(posts, fields, beijing, goods):
    state = scored(moves.ConfirmPosts(posts), vp=40, coins=29, goods=7, **fields)
    assert GAME.result(state).scores == (40 + 2 + beijing + goods + 7,)


def test_confirming_posts_keeps_the_players_10_in_beijing():
    both = {"position": 7, "first_in_beijing": "player", "player_posts": ("Beijing",)}
    sheet = GAME.view(scored(moves.ConfirmPosts(("Anxi", "Beijing")), **both), 0).sheet
    assert (points(sheet.sides[0])["Beijing"], points(sheet.sides[1])["Beijing"]) == (10, 7)


@pytest.mark.parametrize(("vp", "winners"), [(42, ()), (44, (0,))])
def test_more_vp_wins(vp, winners):
    assert GAME.result(scored(vp=vp, contract_vp=50)) == Result((vp + 7,), 50, winners)


@pytest.mark.parametrize(("camels", "winners", "draw"), [(1, (0,), False), (0, (), True)])
def test_a_tie_goes_by_camels(camels, winners, draw):
    state, _ = play(table(phase="scoring", contract_vp=50), MINE, moves.CountUp(43, 0, 0))
    assert (asked(state), GAME.result(state)) == (AskScore("camels", 50), None)
    state, _ = play(state, moves.CountCamels(camels))
    assert GAME.result(state) == Result((50,), 50, winners, draw)
