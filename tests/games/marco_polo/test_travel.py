import pytest

from games.core.errors import IllegalMove
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.board import NEIGHBOURS, spoken
from games.marco_polo.game import GAME
from games.marco_polo.questions import AskOutpost, AskTown
from games.marco_polo.state import RULES, Options
from tests.games.marco_polo.table import NORTH, SOUTH, asked, of, pack_of, play, table

PLAIN = moves.NameOutpost("other")


def test_the_map_has_25_spaces_and_30_links():
    assert (len(NEIGHBOURS), sum(map(len, NEIGHBOURS.values()))) == (25, 60)
    assert spoken("oasis-moscow") == "the oasis between Venice and Moscow"


def test_an_oasis_is_a_step():
    state, _ = play(table("travel-1 camels"))
    assert (state.position, state.posts) == (1, ())


def test_it_places_a_post_in_every_place_that_it_passes():
    state, _ = play(table("travel-3 camels", position=1), moves.Other(), PLAIN, PLAIN)
    assert state.posts == ("Moscow", "Anxi", "Karakorum")


def test_it_stops_at_the_routes_end_and_then_cant_travel():
    state, _ = play(table("travel-3 camels", position=14))
    assert state.position == 15
    _, events = play(table("travel-1 camels", position=15))
    assert of(ev.CardDrawn, events)[0].skipped[0].obstacle == "route-ended"


def test_a_place_passed_twice_gets_one_post():
    route = "Alexandria Venice Alexandria " + SOUTH.partition(" ")[2]
    state, events = play(table("travel-3 camels", route=route), moves.Other(), PLAIN)
    assert (state.position, of(ev.PostPlaced, events)) == (3, [ev.PostPlaced("Alexandria", 1)])
    assert asked(state) is None


@pytest.mark.parametrize(
    ("tile", "black", "pile", "position"),
    [("other", 0, 1, 2), ("black-die", 1, 1, 2), ("contract", 0, 2, 2), ("step", 0, 1, 3)],
)
def test_first_into_a_city_it_takes_the_tile(tile, black, pile, position):
    state, _ = play(table("travel-2 camels"))
    assert asked(state) == AskOutpost("Moscow", ("other", "black-die", "contract", "step"))
    state, _ = play(state, moves.NameOutpost(tile))
    assert (state.black, len(state.pile), state.position) == (black, pile, position)


def test_a_bonus_step_can_win_another_tile_but_not_the_same_one():
    state, _ = play(table("travel-3 camels"), moves.Other(), moves.NameOutpost("step"))
    assert asked(state) == AskOutpost("Karakorum", ("other", "black-die", "contract"))
    with pytest.raises(IllegalMove, match="exists once"):
        play(state, moves.NameOutpost("step"))


@pytest.mark.parametrize(
    "reports",
    [
        [moves.Travel(("Moscow",))],
        [moves.BonusPost("Moscow"), moves.Other()],
        [moves.Other(), moves.NameOutpost("gone")],
        [moves.Other(), moves.BonusPost("Moscow")],
    ],
)
def test_second_into_a_city_it_takes_nothing(reports):
    state, events = play(table("travel-2 camels"), *reports)
    assert (asked(state), of(ev.OutpostTaken, events)) == (None, [])
    assert state.posts == state.player_posts == ("Moscow",)


def test_it_doesnt_ask_once_the_three_useful_tiles_are_gone():
    seen = (("Sumatra", "step"), ("Karachi", "contract"), ("Lan-Zhou", "black-die"))
    state, events = play(table("travel-2 camels", outposts=seen))
    assert (asked(state), of(ev.OutpostTaken, events)) == (
        None,
        [ev.OutpostTaken("Moscow", "other")],
    )


def test_kochi_gives_3_vp_at_once_and_at_the_start_of_every_later_round():
    state, _ = play(table("travel-2 camels", route=SOUTH, position=2, dice=2))
    assert (state.posts[-2:], state.vp) == (("Adana", "Kochi"), 3)
    state, _ = play(state, moves.Travel(), moves.Pass())
    assert (state.round, state.vp) == (2, 6)


@pytest.mark.parametrize(("version", "at_once", "next_round"), [(1, 0, 0), (2, 3, 6)])
def test_the_copy_tile_pays_it_from_rules_version_2(version, at_once, next_round):
    before = table(
        "travel-1 camels", position=7, dice=2, first_in_beijing="automa", rules=RULES[version]
    )
    state, _ = play(before)
    assert (state.posts[-1], state.vp - before.vp) == ("Xian", at_once)
    state, _ = play(state, moves.Travel(), moves.Pass())
    assert (state.round, state.vp - before.vp) == (2, next_round)


@pytest.mark.parametrize(("town", "vp"), [("Anxi", 3), ("Kochi", 0)])
def test_with_shuffled_towns_it_asks_once(town, vp):
    options = Options(shuffled_towns=True)
    state, _ = play(table("travel-1 camels", position=2, options=options))
    assert isinstance(asked(state), AskTown)
    assert asked(state).towns[0] == "Anxi"
    state, _ = play(state, moves.NameTown(town))
    assert (state.vp, state.vp_town) == (vp, town)
    assert (asked(state) is None) == (town == "Anxi")


@pytest.mark.parametrize(("town", "vp"), [("Anxi", 3), ("Xian", 0)])
def test_with_shuffled_towns_it_asks_for_the_copy_tile_too(town, vp):
    before = table("travel-1 camels", position=2, options=Options(shuffled_towns=True))
    state, _ = play(before, moves.Other(), moves.NameTown("Kochi"))
    assert (asked(state).tile, "Kochi" in asked(state).towns) == ("copy", False)
    assert play(state, moves.NameTown(town))[0].vp == vp


@pytest.mark.parametrize(("position", "vp"), [(10, []), (12, [5]), (14, [10])])
def test_the_8th_post_scores_5_and_the_9th_10(position, vp):
    before = table("travel-1 camels", position=position, player_posts=("Alexandria",))
    state, events = play(before)
    assert [each.vp for each in of(ev.Scored, events)] == vp
    assert state.vp - before.vp == sum(vp)


@pytest.mark.parametrize(
    ("options", "report", "vp"),
    [
        (Options(), moves.Other(), 10),
        (Options(), moves.Travel(("Beijing",)), 7),
        (Options(character="Kubilai Khan"), moves.Other(), 7),
    ],
)
def test_beijing_is_10_for_the_first_post_and_7_for_the_second(options, report, vp):
    state, _ = play(table("travel-1 camels", position=6, options=options), report)
    assert state.vp == vp


def test_the_player_cant_place_two_posts_in_one_place():
    with pytest.raises(IllegalMove, match="already have a post in Anxi"):
        play(table(), moves.BonusPost("Anxi"), moves.Travel(("Anxi",)))


@pytest.mark.parametrize(
    ("route", "fault"),
    [
        (NORTH.replace("Anxi ", ""), "jumps from Moscow to Karakorum"),
        (NORTH.replace("Anxi", "Atlantis"), "isn't on the map"),
        (NORTH.removesuffix(" Adana"), "has 8 different"),
        (NORTH + " Kochi", "has 10 different"),
    ],
)
def test_a_route_follows_the_links_to_nine_places(route, fault):
    assert GAME.check_pack(pack_of("gold silk", route="Venezia " + NORTH)) == []
    problems = GAME.check_pack(pack_of("gold gold", route=route))
    assert [problem.where for problem in problems] == ["cards[1].second", "routes[1].path"]
    assert fault in problems[1].what
