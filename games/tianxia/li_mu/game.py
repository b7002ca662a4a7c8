"""Li Mu, as the engine plays him."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from games.core.errors import IllegalMove, require, require_range
from games.core.game import LearnedCard, Plain, Problem, Result, Tagged
from games.core.tracked import Fix, Tracked
from games.core.typed import Offer, Phrase
from games.tianxia.base import TianxiaGame
from games.tianxia.battle import BattleMove, BattleResult, ConfirmBattle
from games.tianxia.li_mu import (
    events,
    learning,
    moves,
    offers,
    palace,
    prestige,
    printed,
    rounds,
    tracked,
)
from games.tianxia.li_mu.contest import LiMuContest, box_numbers
from games.tianxia.li_mu.pack import COLOURS, DIFFICULTIES, PLACES, Difficulty, LiMuPack, problems
from games.tianxia.li_mu.script import SoloScript
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuOptions, LiMuState, PlayCard, SoloTable
from games.tianxia.li_mu.view import LiMuView, view_of
from games.tianxia.position import learn
from games.tianxia.turns import EndRound, EndTurn, Pass, Starts, end_round

BARGE_SEATS = 9
MAX_GOVERNORS = 20

Applied = tuple[LiMuState, tuple[Tagged, ...]]


class LiMu(TianxiaGame[LiMuOptions, LiMuPack, LiMuState, LiMuView]):
    id = "li-mu"
    title = "Tianxia: Li Mu"
    command = "tianxia solo"
    opponent = "Li Mu"
    sides = 2
    levels = (*DIFFICULTIES, "light", *(f"{each}-light" for each in DIFFICULTIES))
    contest = LiMuContest()
    options_type = LiMuOptions
    pack_type = LiMuPack
    state_type = LiMuState
    move_type = moves.Move

    def setup(self, options: LiMuOptions, pack: LiMuPack, seed: int) -> Applied:
        opening = self.opening(pack, options.known)
        table = SoloTable(LiMuState(pack, seed, difficulty=options.difficulty, **opening))
        table.set(known=options.known | printed.from_pack(pack))
        table.emit(events.SetUp(options.difficulty))
        rounds.begin_round(table, starter=YOU)
        rounds.carry_on(table)
        return table.done()

    def apply(self, state: LiMuState, move: Tagged, seat: int = 0) -> Applied:
        require(not state.ending or isinstance(move, moves.Finish), "This game is over.")
        table = SoloTable(state)
        if isinstance(move, Fix):
            self.fix(table, move)
        elif isinstance(move, moves.Setting):
            _set(table, move)
        elif state.question:
            _answer(table, move)
        elif isinstance(move, BattleMove):
            for side, points in enumerate(self.fight(table, move)):
                prestige.score(table, side, "battles", points)
            if isinstance(move, BattleResult | ConfirmBattle):
                table.set(last=None)
        elif isinstance(move, moves.Report):
            _report(table, move)
            learning.note_report(table, move)
        else:
            require(not state.battle, "Confirm or cancel the battle first.")
            _advance(table, move)
        rounds.carry_on(table)
        return table.done()

    def check(self, state: LiMuState, move: Tagged, seat: int = 0) -> None:
        super().check(state, move, seat)
        if isinstance(move, moves.Answer) and state.question:
            move = Fix(state.question.key, move.value)
        if isinstance(move, Fix) and move.what.startswith("deck.") and move.value == 0:
            deck = move.what.rpartition(".")[0]
            others = (n for n in printed.all_numbers(state) if n.key != move.what)
            empty = any(n.key.startswith(deck) and n.value == 0 for n in others)
            require(not empty, "That would leave his deck with no cards. See the solo booklet.")

    def view(self, state: LiMuState, viewer: int | None) -> LiMuView:
        return view_of(state)

    def result(self, state: LiMuState) -> Result | None:
        if not (ending := state.ending):
            return None
        return Result((ending.yours,), ending.his, (YOU,) if ending.won else ())

    def check_pack(self, pack: LiMuPack) -> list[Problem]:
        return list(problems(pack))

    def tracked(self, state: LiMuState) -> Iterable[Tracked]:
        return tracked.tracked(state)

    def reveals(self, event: Tagged) -> bool:
        turned = isinstance(event, events.Refilled) and event.turned
        return turned or isinstance(event, events.CardTurn | events.Dealt)

    def offers(self, view: LiMuView, names: Sequence[str]) -> Iterable[Offer | Phrase]:
        return offers.offers(view)

    def read_field(self, view: LiMuView, move: type[Tagged], name: str, text: str) -> object:
        if move is moves.MapDie:
            return offers.read_faces(text)
        return super().read_field(view, move, name, text)

    def confirmation(self, view: LiMuView, move: Tagged) -> str | None:
        return "Pass, and take no more turns this round?" if isinstance(move, Pass) else None

    def at_level(self, level: str) -> LiMuOptions:
        difficulty, light, _ = level.partition("light")
        known = {"light": 1} if light else {}
        return LiMuOptions(cast(Difficulty, difficulty.rstrip("-") or "normal"), known)

    def again(self, options: LiMuOptions, state: LiMuState) -> LiMuOptions:
        return LiMuOptions(state.difficulty)  # the rest is recalled as it is now

    def difficulty(self, options: LiMuOptions, state: LiMuState) -> str:
        return state.difficulty  # it can be corrected during play

    def remembered(self, state: LiMuState) -> dict[str, int]:
        numbers = printed.without_short_decks(super().remembered(state))
        tag = printed.deck_tag(state.pack)
        return {key + tag * ("deck." in key): value for key, value in numbers.items()}

    def learned(self, state: LiMuState) -> Sequence[LearnedCard]:
        return list(learning.learned(state))

    def recall(self, options: LiMuOptions, pack: LiMuPack, facts: Mapping[str, Any]) -> LiMuOptions:
        return LiMuOptions(options.difficulty, box_numbers(facts, pack) | options.known)

    def script(self, options: LiMuOptions, pack: LiMuPack, seed: int) -> SoloScript:
        return SoloScript(seed, self.sides)

    def figures(self, games: Sequence[Sequence[Tagged]]) -> Plain:
        news = [event for game in games for event in game]
        rolls = Counter(event.die for event in news if isinstance(event, events.CardTurn))
        return {
            "die_rolls": [rolls[face] for face in range(1, 7)],
            "lost_at_zero": sum(isinstance(e, events.Ended) and e.at_zero for e in news),
        }


GAME = LiMu()


def _set(table: SoloTable, move: moves.Setting) -> None:
    match move:
        case moves.MapDie():
            _map_die(table, move)
        case moves.ChooseWay(light):
            learn("light", table, int(light))
            table.emit(move)
        case moves.NameTracks(colours):
            require(not table.state.pack.tracks, "This game's pack names the tracks.")
            fitting = set(colours) & set(range(1, len(COLOURS) + 1))
            require(len(colours) == len(fitting) == 3, "Give three different colours.")
            for track, colour in enumerate(colours, 2):
                learn(f"colour.{track}", table, colour)
            table.emit(events.TracksNamed(printed.track_names(table.state)))


def _map_die(table: SoloTable, move: moves.MapDie) -> None:
    picks = [(face, n) for n, place in enumerate(PLACES, 1) for face in getattr(move, place)]
    faces = sorted(face for face, _ in picks)
    require(faces == [1, 2, 3, 4, 5, 6], "Give each face from 1 to 6 to exactly one place.")
    for face, place in picks:
        learn(f"die.{face}", table, place)
    table.emit(events.DieMapped(printed.die_faces(table.state)))


def _answer(table: SoloTable, move: Tagged) -> None:
    question, rest = table.state.question, table.state.agenda[1:]
    assert question is not None
    if question.key == "jade" and isinstance(move, moves.Jade):
        palace.take_jade(table, move.offer)
        table.set(agenda=rest)
        return
    if question.key == "jade" or not isinstance(move, moves.Answer):
        raise IllegalMove(f"Answer the open question first: {question.label}.")
    require_range(question.label, move.value, question.low, question.high)
    if question.key == "roll":
        table.set(agenda=(PlayCard(move.value), *rest))
    elif question.key == "zero":
        prestige.confirm_zero(table, move.value)
    else:
        learn(question.key, table, move.value)
        table.emit(events.Learned(question.label, move.value))


def _report(table: SoloTable, move: moves.Report) -> None:
    match move:
        case moves.Palace(tracks, steps):
            table.set(agenda=palace.reported_steps(table.state, steps, tracks))
        case moves.Jade(offer):
            require(offer, "Say which figurines are on offer.")
            palace.take_jade(table, offer)
        case moves.Barge(workers):
            require_range("Workers pushed off", workers, 1, BARGE_SEATS)
            prestige.score(table, LI_MU, "barges", prestige.BARGE_POINTS * workers)
        case moves.Raid(governors):
            require_range("Raided governors", governors, 1, MAX_GOVERNORS)
            prestige.score(table, YOU, "raids", -prestige.RAID_LOSS * governors)
        case moves.Prestige(side, change):
            prestige.report(table, side, change)


def _advance(table: SoloTable, move: Tagged) -> None:
    match move:
        case EndTurn(die):
            rounds.your_turn(table, passing=False, die=die)
        case Pass():
            rounds.your_turn(table, passing=True)
        case moves.HisTurn(die):
            rounds.his_turn(table, die)
        case moves.HePasses():
            rounds.early_pass(table)
            learning.note_report(table, move)
        case moves.NameCard():
            learning.name_card(table, move)
        case Starts(side):
            rounds.choose_starter(table, side)
        case EndRound():
            end_round(table, rounds.begin_round)
            table.set(last=None)
        case moves.Finish(total, his):
            prestige.finish(table, total, his)
        case _:
            raise IllegalMove("There is no question to answer.")
