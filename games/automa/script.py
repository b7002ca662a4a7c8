"""A player who answers at random, for simulations and for the trial games of a check."""

from collections.abc import Sequence

from games.automa.moves import Answer, EndGame, EndRound, Finish, Move, Press, TakeTurn
from games.automa.program import Program
from games.automa.view import AutomaView
from games.core.chance import Stream, below

LONGEST_GAME = 200  # turns that it waits for a definition to end its own game


class RandomPlayer:
    """It ends a round after 3 to 9 turns, and a game without a last round after 30 or more."""

    def __init__(self, program: Program, seed: int) -> None:
        self.seed, self.luck = seed, Stream(seed, "player")
        usual = min(max(30, 2 * len(program.cards)), LONGEST_GAME)
        self.patience = LONGEST_GAME if program.endings else usual

    def move(self, seat: int, view: AutomaView, news: Sequence[object]) -> Move:
        """Answers lean to the first ones, which are the usual ones and the small numbers."""
        if question := view.question:
            answers = question.answers
            reach = len(answers) if self.luck.below(2) else 1 + len(answers) // 10
            return Answer(answers[self.luck.below(reach)])
        if view.stage == "scoring":
            theirs = self.luck.below(150) if view.scoring == "both scores" else None
            won, yours = self.luck.below(2), self.luck.below(150)
            return Finish(won if view.scoring == "your score" else None, yours, theirs)
        if view.buttons and self.luck.below(5) == 0:
            return Press(view.buttons[self.luck.below(len(view.buttons))][0])
        if view.rounds is None and max(view.turn, view.round) >= self.patience:
            return EndGame()
        last_turn = 3 + below(7, self.seed, "turns", view.round)
        if view.can_end_round and (view.passed or view.turn_in_round >= last_turn):
            return EndRound()
        return TakeTurn()
