"""Any run of offered moves and corrections, with any options and the house or a tiny pack."""

import re
from contextlib import suppress
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from bot import catalogue
from games.core import notation, record
from games.core.errors import IllegalMove
from games.core.playout import play_out
from games.core.timeline import Timeline
from games.core.typed import read_move
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.characters import Character
from games.marco_polo.game import GAME
from games.marco_polo.state import Options
from games.marco_polo.typed import offers
from rendering.core.presenter import Sight
from rendering.marco_polo.presenter import PRESENTER
from tests.games.marco_polo.table import of, pack_of, table

TINY = pack_of("travel-3 gold black-die", "contracts khan complete-contract")
options = st.builds(
    Options,
    route=st.none(),
    dealt=st.booleans(),
    shuffled_towns=st.booleans(),
    character=st.sampled_from([None, *get_args(Character)]),
)
deals = st.tuples(
    options,
    st.sampled_from([catalogue.builtin_pack("marco-polo"), TINY]),
    st.integers(0, 2**53 - 1),
)
dice = st.randoms(use_true_random=True)


def wander(deal, rng, *, correcting=False):
    timeline = Timeline(GAME, *deal)
    while timeline.state.phase != "scoring":
        assert timeline.moves < 2000, "the game doesn't end"
        offered = [each.move for each in offers(GAME.view(timeline.state, 0))]
        if correcting and timeline.moves < 60 and rng.random() < 0.3:
            value = rng.choice(list(GAME.tracked(timeline.state)))
            with suppress(IllegalMove):
                timeline.play(value.read(rng.choice(value.range.suggestions(value.value))))
        elif moves.Pass() in offered and rng.random() < 0.2:
            timeline.play(moves.Pass())
        else:
            timeline.play(
                rng.choice([move for move in offered if move != moves.NameContract(None)])
            )
    return timeline


@given(deals, dice)
def test_components_are_conserved_and_every_point_is_an_event(deal, rng):
    own = black = taken = points = 0
    for step in wander(deal, rng).steps:
        state = step.state
        for event in step.events:
            match event:
                case ev.RoundBegan(number) if number > 1:
                    own = black = 0
                case ev.DicePlaced():
                    own, black = own + event.own, black + event.black
                case ev.Compensated():
                    own, black, points = (
                        own + (not event.black),
                        black + event.black,
                        points + event.vp,
                    )
                case ev.Reported(moves.GainBlackDie() | moves.OtherWith("black die")):
                    black += 1
                case ev.Reported(moves.TakeContracts(count)):
                    taken += count
                case ev.Reported(moves.TakeSlots(slots)):
                    taken += len(slots)
                case ev.Reported(moves.DrawContract()) | ev.ContractDrawn(by_matteo=True):
                    taken += 1
                case ev.Scored(vp=vp):
                    points += vp
                case ev.ContractCompleted(contract) if contract:
                    points += contract.vp
        piles = (state.pile, state.completed, state.offer, state.special)
        assert sorted(sum(state.deck.piles.values(), ())) == list(range(len(state.pack.cards)))
        assert (state.dice + own, state.black + state.black_supply + black) == (state.level.dice, 3)
        assert sum(map(len, piles)) + taken + 6 * (5 - state.round) == 1 + 38
        assert min(state.dice, state.black, state.black_supply, 9 - len(state.posts)) >= 0
        assert state.vp == points


@given(deals, dice)
def test_undo_and_replay_are_exact(deal, rng):
    timeline = wander(deal, rng, correcting=True)
    steps, keep = list(timeline.steps), rng.randrange(timeline.moves)
    taken = timeline.undo(keep)
    assert timeline.state == steps[keep].state
    for step in taken:
        assert timeline.play(step.move) == step
        assert json.decode(json.encode(step.state), type=GAME.state_type) == step.state
    file = record.write(record.record_of(timeline))
    assert record.rebuild(record.read(file), catalogue.game).steps == steps


@given(deals, dice)
def test_every_position_can_be_told_and_every_move_typed(deal, rng):
    for step in wander(deal, rng, correcting=True).steps[1:]:
        sight = Sight(GAME.view(step.state, 0), step.events)
        texts = [each for each in PRESENTER.screen(sight).blocks if isinstance(each, str)]
        assert not re.search(
            r"\b(True|False|None)\b",
            " ".join(texts + PRESENTER.history(sight)),
        )
        assert PRESENTER.history(sight)
        assert notation.parse(GAME, notation.token(step.move)) == step.move
        for each in rng.sample(legal := list(offers(sight.view)), min(2, len(legal))):
            assert read_move(each.words, GAME.offers(sight.view, ())) == each.move


@given(deals, dice)
def test_players_of_one_seed_meet_the_cards_in_one_order(deal, rng):
    def drawn():
        cards = [card for step in wander(deal, rng).steps for card in of(ev.CardDrawn, step.events)]
        return [[c.number for c in cards if (c.round == 5) == last] for last in (False, True)]

    for one, other in zip(drawn(), drawn(), strict=True):
        assert all(a == b for a, b in zip(one, other, strict=False))


@given(deals)
def test_every_scripted_game_ends_with_a_result(deal):
    assert play_out(GAME, *deal).result is not None


@given(st.text() | st.from_regex(r"(khan|travel|slots|top|post|contracts) .{0,8}", fullmatch=True))
def test_typed_text_is_a_move_or_a_refusal(text):
    with suppress(IllegalMove):
        assert isinstance(read_move(text, GAME.offers(GAME.view(table(), 0), ())), moves.Move)
