"""Turns and phases, and the agenda that runs until it needs the player."""

from games.core.deck import Deck
from games.core.errors import require, require_range
from games.core.table import Ask, run_agenda
from games.tianxia.cards import GainPrestige, Instruction, PassEarly, TakeJade
from games.tianxia.li_mu import deck, palace, prestige
from games.tianxia.li_mu import state as st
from games.tianxia.li_mu.events import Asked, HePassed, ReadOut, RoundBegan
from games.tianxia.li_mu.pack import JADE_KINDS, mix_for
from games.tianxia.li_mu.state import CARD_TURNS, LI_MU, YOU, SoloTable
from games.tianxia.turns import AttackBegan, Starts, end_turn


def begin_round(table: SoloTable, starter: int) -> None:
    pack, difficulty, round = table.state.pack, table.state.difficulty, table.state.round
    table.set(starter=starter, deck=Deck(), agenda=(st.Deal(),) if pack.cards else ())
    table.emit(RoundBegan(round, difficulty, mix_for(pack, difficulty, round), not pack.cards))


def choose_starter(table: SoloTable, side: int) -> None:
    require(side in (YOU, LI_MU), "Either you start, or Li Mu does.")
    require(table.state.phase == "preparation", "This round has already started.")
    table.set(starter=side)
    table.emit(Starts(side))


def your_turn(table: SoloTable, passing: bool, die: int = 0) -> None:
    state = table.state
    require(state.phase != "scoring", "All four rounds have been played.")
    require(
        state.phase != "preparation" or state.starter == YOU,
        "Li Mu starts this round. Play his turn, or say that you start.",
    )
    end_turn(table, YOU, passing)
    table.set(last=None)
    if LI_MU not in state.passed or die:
        _queue_card(table, die)


def his_turn(table: SoloTable, die: int) -> None:
    _queue_card(table, die)
    require(table.state.is_his_turn, "It is your turn. End it or pass, and he will play.")
    table.set(phase="action")


def _queue_card(table: SoloTable, die: int) -> None:
    state = table.state
    require(state.played < CARD_TURNS, "Li Mu has played his four cards. There is no fifth.")
    require(LI_MU not in state.passed, "Li Mu has passed, so he plays no more cards this round.")
    if die:
        require_range("The die", die, 1, 6)
    table.set(agenda=(st.PlayCard(die),))


def early_pass(table: SoloTable) -> None:
    require(LI_MU not in table.state.passed, "Li Mu has already passed.")
    require(table.state.phase == "action", "The Action phase hasn't started.")
    deck.he_passes(table, HePassed("effect"))


def carry_on(table: SoloTable) -> None:
    """Do all that follows by itself, and stop at the first thing that only the player knows."""
    if run_agenda(table, _perform) and not table.state.ending:
        try:
            prestige.check_alive(table.state)
            if table.state.phase == "action" and len(table.state.passed) == 2:
                table.set(phase="attack")
                table.emit(AttackBegan(table.state.round))
            if table.state.phase == "scoring" and not table.state.light:
                prestige.final_totals(table.state)
        except Ask as ask:
            table.set(question=ask.question)
    if table.state.question and not table.events:  # a move with no event wouldn't be announced
        table.emit(Asked(table.state.question.label))


def _perform(table: SoloTable, task: st.Task) -> tuple[st.Task, ...]:
    match task:
        case st.Deal():
            deck.deal(table)
        case st.PlayCard(die):
            return deck.play_card(table, die)
        case st.Discard():
            deck.discard(table)
        case st.Advance(tracks):
            palace.step(table, tracks)
        case st.CountBlue():
            palace.count_blue(table)
        case GainPrestige(points):
            prestige.score(table, LI_MU, "cards", points)
        case st.SetPrestige(side, value):
            prestige.set_total(table, side, value)
        case PassEarly():
            deck.he_passes(table, HePassed("effect"))
        case TakeJade():
            raise Ask(st.Question("jade", "The figurines on offer", 1, JADE_KINDS))
        case Instruction() | ReadOut():
            table.emit(task)
    return ()
