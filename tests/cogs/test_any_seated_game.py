"""A game that only declares its seats gets a lobby, typed moves and the arena."""

import pytest

from bot import arena, catalogue
from games.core.errors import Refusal, require
from games.core.game import Game, Result, Tagged, Value
from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.core.seats import ComputerScript, Seating
from games.core.typed import Offer
from rendering.core.presenter import Presenter, Why
from rendering.core.screen import Screen
from tests.cogs.silk_road_player import threadless


class Options(Value, frozen=True):
    seats: int = 2


class Pack(Value, frozen=True):
    name: str


class State(Value, frozen=True):
    seats: int
    said: tuple[int, ...] = ()


class Say(Tagged, frozen=True):
    number: int


class Highest(Game):
    """Each player says 1 or 2, and the highest wins."""

    id, title, command = "highest", "Highest", "highest start"
    options_type, pack_type, state_type, move_type = Options, Pack, State, Say
    computer_levels = ("low", "high")
    seating = Seating(2, 3, lambda levels: Options(len(levels)))

    def setup(self, options, pack, seed):
        return State(options.seats), ()

    def apply(self, state, move, seat=0):
        require(seat in self.waiting(state), "It isn't your turn.")
        return State(state.seats, (*state.said, move.number)), (move,)

    def view(self, state, viewer):
        return state

    def result(self, state):
        best = tuple(seat for seat, n in enumerate(state.said) if n == max(state.said))
        return None if self.waiting(state) else Result(state.said, None, best)

    def waiting(self, state):
        return (len(state.said),) if len(state.said) < state.seats else ()

    def seats(self, options):
        return options.seats

    def offers(self, view, names):
        return [Offer(f"Say {number}", Say(number)) for number in (1, 2)]

    def script(self, options, pack, seed):
        return ComputerScript(self, ["low"] * options.seats, seed)

    def think(self, level, view, history, seed):
        return Say(2 if level == "high" else 1)


class HighestPresenter(Presenter):
    def screen(self, sight):
        return Screen([self.summary(sight)])

    def history(self, sight):
        return [self.summary(sight)]

    def summary(self, sight):
        return f"Said: {list(sight.view.said)}"

    def why(self, sight):
        return Why([], [])

    def score_sheet(self, sight):
        said = zip(sight.names, sight.view.said, strict=False)
        sides = (SideScore(name, (ScoreLine("Said", number),)) for name, number in said)
        return ScoreSheet("The score", tuple(sides))


GAME = Highest()


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path):
    (file := tmp_path / "house.toml").write_text('name = "Plain"')
    monkeypatch.setitem(catalogue.games(), GAME.id, GAME)
    for name, ours in (("presenter", HighestPresenter()), ("pack_files", {"house": file})):
        real = getattr(catalogue, name)
        patched = lambda game, ours=ours, real=real: ours if game == GAME.id else real(game)  # noqa: E731
        monkeypatch.setattr(catalogue, name, patched)


async def test_it_is_played_from_a_lobby(chat, ann, bob):
    ann, bob = (person.in_channel(c) for c in [threadless(chat)] for person in (ann, bob))
    lobby = await ann.slash("highest start")
    assert "## Highest\n2 to 3 seats" in lobby
    assert "needs at least 2 players" in await ann.press("Begin", on=lobby)
    await chat.restart()
    await bob.press("Join", on=lobby)
    assert "3. Computer (high)" in await bob.choose("High", on=bob.last_public)
    assert "All 3 seats" in await chat.person("Cyd").in_channel(ann.channel).press("Join", on=lobby)
    await bob.choose("Computer", on=bob.last_public)
    assert "Said: []" in await ann.press("Begin", on=lobby)
    assert "isn't your turn" in await bob.slash("highest move", move="2")
    await ann.slash("highest move", move="say 1")
    assert "Said: [1, 2]" in await bob.slash("highest move", move="2")
    assert "**Bob: 2**" in await ann.slash("highest score")


def test_it_is_played_in_the_arena():
    standings = arena.run_arena(GAME, arena.lineup(GAME, "low, High"), Pack("Plain"), 4, 1, jobs=1)
    assert (standings.win_share, standings.mean_score) == ([0, 1], [1, 2])
    assert standings.win_share_by_place == [0.5, 0.5]
    assert arena.lineup(GAME, None) == ["high", "high"]
    with pytest.raises(Refusal, match="Highest seats 2 to 3 players, not 1"):
        arena.lineup(GAME, "low")
