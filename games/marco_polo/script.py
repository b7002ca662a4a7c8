"""A scripted player, with a table of their own to answer the bot's questions from.

They compete as a fair person would, but their own economy isn't modelled: the numbers that they
give at final scoring are only plausible.
"""

from collections.abc import Iterator, Sequence

from games.core.chance import Stream, shuffled
from games.marco_polo import contracts, moves
from games.marco_polo import events as ev
from games.marco_polo.board import BEIJING, BIG_CITIES, PLACES, VENICE
from games.marco_polo.characters import KUBILAI
from games.marco_polo.contracts import OFFER_SIZE, REGULAR, SPECIAL_PILE, STARTING, Contract
from games.marco_polo.objectives import OBJECTIVES
from games.marco_polo.pack import POSTS, trace
from games.marco_polo.questions import (
    AskContract,
    AskOutpost,
    AskScore,
    AskTown,
    OutpostTile,
    Question,
)
from games.marco_polo.state import DICE, KHAN_SPACES, Options
from games.marco_polo.travel import USEFUL_TILES
from games.marco_polo.view import View

_JOURNEYS = tuple(
    trace(journey.split())
    for journey in (
        "oasis Moscow Anxi Karakorum oasis oasis Beijing Xian oasis Karachi Ormuz oasis Alexandria",
        "oasis Samarcanda oasis Kashgar Lan-Zhou oasis Beijing Xian oasis Kochi Sumatra",
        "Alexandria oasis Ormuz Karachi oasis Xian Beijing oasis Lan-Zhou Kashgar oasis Samarcanda",
        "Alexandria oasis Adana Kochi Sumatra oasis Beijing Xian oasis Karachi Ormuz",
    )
)

# Chances in 100, each round.
TRAVELS, TAKES_CONTRACTS, VISITS_KHAN, BUYS_BLACK_DIE = 90, 70, 50, 60
COMPLETES = 35  # each turn, while holding a contract


class FairPlayer:
    def __init__(self, options: Options, seed: int) -> None:
        self._seed, self._luck = seed, Stream(seed, "script", first=0)
        regular = [tile.contract for tile in shuffled(REGULAR, seed, "script: contracts")]
        self._special, self._undealt = regular[:SPECIAL_PILE], regular[SPECIAL_PILE:]
        self._offer: list[Contract] = []
        self._its_pile = [shuffled(STARTING, seed, "script: starting")[0].contract]
        plain: tuple[OutpostTile, ...] = ("other",) * 7
        tiles = shuffled(USEFUL_TILES + plain, seed, "script: outposts")
        self._outposts = dict(zip(BIG_CITIES, tiles, strict=False))
        journey = _JOURNEYS[self._luck.below(len(_JOURNEYS))]
        start = journey.index(BEIJING if options.character == KUBILAI else VENICE)
        self._ahead = list(journey[start + 1 :])
        self._held = 1
        self._view: View
        self._round: Iterator[moves.Move] = iter(())

    def _chance(self, in_100: int) -> bool:
        return self._luck.below(100) < in_100

    def move(self, seat: int, view: View, news: Sequence[ev.Event]) -> moves.Move:
        self._view = view
        for event in news:
            self._follow(event)
        if view.phase == "setup":
            return moves.Begin()
        return self._answer(view.question) if view.question else next(self._round)

    def _take_from_offer(self, slots: Sequence[int]) -> list[Contract]:
        taken = [self._offer[slot - 1] for slot in slots]
        self._offer = [each for slot, each in enumerate(self._offer, 1) if slot not in slots]
        return taken

    def _follow(self, event: ev.Event) -> None:
        worst = self._view.level.takes_worst
        match event:
            case ev.RoundBegan():
                self._special += self._offer
                self._offer, self._undealt = self._undealt[:OFFER_SIZE], self._undealt[OFFER_SIZE:]
                self._round = self._play_round()
            case ev.ContractsTaken(taken):
                self._its_pile += self._take_from_offer(
                    contracts.best_slots(self._offer, len(taken), worst)
                )
            case ev.ContractWon(gained=True):
                self._its_pile.append(self._special.pop(0))
            case ev.ContractDrawn():
                self._special.pop(0)
            case ev.ContractCompleted(contract=Contract()):
                self._its_pile.pop(0)

    def _answer(self, question: Question) -> moves.Move:
        match question:
            case AskOutpost(city):
                return moves.NameOutpost(self._outposts[city])
            case AskTown(towns):
                return moves.NameTown(towns[self._luck.below(len(towns))])
            case AskContract():
                return moves.NameContract(self._its_pile[0].code)
            case AskScore("objectives"):
                held = shuffled(OBJECTIVES, self._seed, "script: objectives")[:2]
                return moves.NameObjectives(tuple(card.name for card in held))
            case AskScore("count"):
                done = self._view.player_completed
                return moves.CountUp(5 * done + self._luck.below(25), self._luck.below(30), done, 3)
            case _:
                return moves.CountCamels(self._luck.below(2))

    def _play_round(self) -> Iterator[moves.Move]:
        chances = {"travel": TRAVELS, "contracts": TAKES_CONTRACTS, "khan": VISITS_KHAN}
        plan = [action for action, chance in chances.items() if self._chance(chance)]
        dice = DICE
        to_report: list[moves.WithOther] = []
        if self._chance(BUYS_BLACK_DIE) and self._view.black_supply:
            dice += 1
            to_report.append("black die")
        # Travel takes two dice and the rest one; what is left goes on single dice elsewhere.
        plan += ["other"] * (dice - len(plan) - ("travel" in plan))
        for action in shuffled(plan, self._seed, f"script: plan {self._view.round}"):
            if self._held and self._chance(COMPLETES):
                self._held -= 1
                to_report.append("contract done")
            move = self._main_action(action)
            if to_report and move == moves.Other():
                move = moves.OtherWith(to_report.pop())
            while to_report:
                yield moves.SIDE_EVENTS[to_report.pop(0)]
            yield move
        yield moves.Pass()

    def _main_action(self, action: str) -> moves.Move:
        view = self._view
        if action == "travel" and self._ahead:
            # A person places a post only where the journey ends, so stops at the next place.
            steps = next(n for n, space in enumerate(self._ahead, 1) if space in PLACES)
            place, self._ahead = self._ahead[steps - 1], self._ahead[steps:]
            free = place not in view.player_posts and len(view.player_posts) < POSTS
            return moves.Travel((place,) if free else ())
        if action == "contracts" and self._offer and self._held < 2:
            # Their die reaches only so far along the offer.
            offer = [each for each in view.offer if each] or self._offer
            slots = contracts.best_slots(offer[: 2 + self._luck.below(5)])[: 2 - self._held]
            self._held += len(self._take_from_offer(slots))
            return moves.TakeSlots(slots) if view.layout else moves.TakeContracts(len(slots))
        if action == "khan" and len(view.khan) < KHAN_SPACES:
            self._luck.below(4)  # their die, whose value the bot doesn't ask for
            return moves.Khan()
        return moves.Other()
