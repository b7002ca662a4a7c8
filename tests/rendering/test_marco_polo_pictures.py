from functools import cache
from io import BytesIO
from itertools import combinations, permutations
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from games.core.playout import play_out
from games.core.timeline import Timeline
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.board import NEIGHBOURS, PLACES
from games.marco_polo.game import GAME
from games.marco_polo.pack import Action, Card, Pack, Route
from games.marco_polo.state import Colour, Options
from rendering.core.scene import compose, render
from rendering.marco_polo.map_picture import SPOTS
from rendering.marco_polo.pictures import map_scene, scenes
from tests.rendering.likeness import check_scene, opened

ROUTE = (
    "oasis Moscow Anxi Karakorum oasis oasis Beijing Xian oasis Karachi Ormuz oasis Alexandria "
    "oasis Adana"
)
ROUTES = (Route("Steppe", tuple(ROUTE.split())),)
EVERY_CARD = tuple(
    Card(first, second, (None, "black-die", "complete-contract")[number % 3])
    for number, (first, second) in enumerate(permutations(get_args(Action), 2))
)


def begun(card, *, name="Mine", house=False, **options):
    game = Timeline(GAME, Options(**options), Pack(name, (card,), ROUTES, house), 1)
    game.play(moves.Begin())
    return game


def shown(game, **extra):
    return scenes(GAME.view(game.state, None), game.steps[-1].events, **extra)


@cache
def whole_game(colour):
    game = play_out(GAME, Options(colour=colour), Pack("All", EVERY_CARD, ROUTES), len(colour))
    return [s for step in game.steps for s in scenes(GAME.view(step.state, None), step.events)]


def changed(one, other):
    return ImageChops.difference(opened(render(one)), opened(render(other))).getbbox()


@pytest.mark.parametrize("colour", get_args(Colour))
def test_a_games_pictures_match_their_plain_renderings(colour):
    last_of_a_kind = {type(scene): scene for scene in whole_game(colour)}
    assert len(last_of_a_kind) == 2
    for scene in last_of_a_kind.values():
        check_scene(scene)


def test_every_picture_of_a_game_is_small_different_and_fully_described():
    pictures = set(whole_game("red"))
    files = {render(scene) for scene in pictures}
    assert len(files) == len(pictures) > 20
    assert max(map(len, files)) < 100 * 1024
    assert all(scene.alt == scene.describe() for scene in pictures)


def test_a_skipped_action_is_explained():
    game = begun(Card("gold", "silk"))  # gold takes 3 of its 5 dice
    game.play(moves.Other())
    (card,) = shown(game)
    assert "First action Gold: skipped, second visit: needs 3 black dice, has 0." in card.alt
    assert "Second action Silk: taken, 2 blue dice." in card.alt
    assert "Dice left: 0 blue, 0 black." in card.alt


def test_each_of_several_turns_shows_what_it_held_after_that_turn():
    game = begun(Card("camels", "pepper"), compensation="hard")
    game.play(moves.Pass())
    cards = shown(game)
    # Pepper, three compensations, then the first turn of round 2.
    assert [(c.holdings.dice, c.holdings.vp, c.gained) for c in cards] == [
        (3, 0, 0),
        (2, 3, 3),
        (1, 6, 3),
        (0, 9, 3),
        (4, 9, 0),
    ]
    assert len({card.name for card in cards}) == 5
    assert "Compensation: fixed, spends a blue die, 3 VP." in cards[1].alt
    check_scene(cards[1])


def test_the_compensation_die_shows_its_roll():
    game = begun(Card("camels", "pepper"))
    game.play(moves.Pass())
    card = shown(game)[1]
    faces = [replace(card, compensation=ev.Compensated(roll, False, 1)) for roll in range(1, 7)]
    assert len({compose(face).crop((50, 580, 160, 694)).tobytes() for face in faces}) == 6
    assert "rolled 6 on a blue die" in faces[-1].alt


def test_a_turn_held_up_by_a_question_shows_its_card_once():
    game = begun(Card("travel-3", "silk", "black-die"))
    card, first_map = shown(game)
    assert "take a black die: still to do" in card.alt
    assert "figure is at Moscow, step 2 of 15. New posts: Moscow." in first_map.alt
    game.play(moves.NameOutpost("other"))
    (second_map,) = shown(game)
    assert "New posts: Anxi. Its posts: Moscow, Anxi." in second_map.alt


def test_a_message_holds_ten_pictures_at_most_and_keeps_the_latest():
    game = begun(Card("camels", "pepper"))
    events = [*game.steps[-1].events * 12, ev.Stepped("oasis-moscow")]
    pictures = scenes(GAME.view(game.state, None), events)
    assert (len(pictures), pictures[-1].name) == (10, "map")


def test_house_cards_are_marked():
    (ours,), (theirs,) = (shown(begun(Card("silk", "gold"), house=h)) for h in (True, False))
    assert "House card" in ours.alt
    assert "House" not in theirs.alt
    assert changed(ours, theirs)


@pytest.mark.parametrize("name", ["W" * 2000, "丝绸之路 🐪 " * 30, "a\nb"], ids=range(3))
def test_any_pack_name_stays_in_the_cards_heading(name):
    (card,) = shown(begun(Card("silk", "gold"), name=name, house=True))
    left, top, right, bottom = changed(card, replace(card, pack_name=""))
    assert (left >= 140, top >= 94, right <= 400, bottom <= 134) == (True,) * 4
    assert "It now has 0 VP" in card.alt
    assert len(card.alt) <= 1024


def test_a_cards_photograph_is_shown_under_it():
    file = BytesIO()
    Image.new("RGB", (60, 90), (255, 0, 255)).save(file, "PNG")
    (card,) = shown(begun(Card("silk", "gold", picture="ab")), photos={"ab": file.getvalue()})
    assert opened(render(card)).getpixel((360, 780)) == (255, 0, 255)


def test_the_map_has_every_space_where_the_board_has_it():
    assert SPOTS.keys() == NEIGHBOURS.keys()
    assert SPOTS["Venice"][0] < min(SPOTS[place][0] for place in PLACES)
    assert max(PLACES, key=lambda place: SPOTS[place][0] - SPOTS[place][1]) == "Beijing"
    assert max(PLACES, key=lambda place: sum(SPOTS[place])) == "Sumatra"


def test_no_two_posts_hide_each_other():
    empty = map_scene(GAME.view(begun(Card("silk", "gold")).state, None))
    boxes = [
        changed(empty, replace(empty, **{side: (place,)}))
        for side in ("posts", "player_posts")
        for place in PLACES
    ]
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
