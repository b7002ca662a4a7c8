"""One whole game against the variant's cards, worked out by hand from the rules.

Only the luck comes from the program: seed 3's order of cards, and its one compensation roll, a 2.
Route 3 is Venice, Alexandria, oasis, Ormuz, Karachi, oasis, Xian, Beijing, oasis, and so on.
"""

from bot import catalogue
from games.core import record
from games.core.game import Result
from games.core.timeline import Timeline
from games.marco_polo import events as ev
from games.marco_polo import moves as m
from games.marco_polo.game import GAME
from games.marco_polo.state import Options

top = m.NameContract
REPORTS = [
    m.Fix("automa-pile", ("4d",)),
    *(m.EnterOffer(("9", "7c", "5d", "5", "4", "3")), m.Begin(), m.Khan(3), m.Pass()),
    *(m.Travel(("Alexandria",)), m.Pass()),
    *(m.TakeContracts(2), m.Pass(), top("6"), top("8")),
    *(m.Pass(), m.NameOutpost("step"), top("7"), top("6"), top("5")),
    *(top("9"), m.Pass(), top("4")),
    m.NameObjectives(("Lan-Zhou/Kochi", "Samarcanda/Adana")),
    m.SetAside(("Moscow/Xian", "Karachi/Anxi", "Sumatra/Ormuz", "Alexandria/Kashgar")),
    m.CountUp(vp=60, coins=23, contracts=4),
]
# Round, card and action, and after the turn: own dice, black dice, pile, posts and VP.
TRACE = [
    (1, 2, "khan", 4, 1, 0, 0, 4),  # its starting contract gives a black die
    (1, 14, "contracts-1", 3, 1, 0, 0, 13),  # the Khan is full; it takes the 9 and completes it
    (1, 17, "silk", 1, 1, 0, 0, 13),  # nothing to complete
    (1, 11, "contracts", 1, 0, 2, 0, 13),  # a second visit, with the black die: 7c, then 5d
    (1, 21, "pepper", 0, 0, 2, 0, 13),
    (2, 6, "khan", 4, 0, 2, 0, 20),  # nobody travelled, so it starts; 7c brings another
    (2, 23, "contracts", 3, 0, 4, 0, 20),
    (2, 19, "camels", 2, 1, 4, 0, 20),  # no black die for a second visit
    (2, 1, "gold", 0, 1, 4, 0, 20),  # two of its own and a black one, then a new black one
    (2, 18, "khan", 0, 1, 3, 0, 25),  # 5d takes the supply's last black die
    (2, 13, "camels", 0, 0, 3, 0, 25),  # the supply is empty
    (3, 15, "contracts", 4, 0, 5, 0, 25),  # the player travelled, and so went first
    (3, 12, "travel-3", 2, 0, 4, 2, 31),  # Alexandria's tile is gone, and Ormuz gives nothing
    (3, 10, "khan", 1, 1, 4, 2, 31),
    (3, 3, "contracts", 1, 0, 6, 2, 31),
    (3, 5, None, 0, 0, 5, 2, 40),  # one die is too few for silk or travel: 1 VP, then the 8
    (4, 9, "pepper", 4, 0, 5, 2, 40),
    (4, 20, "travel-2", 2, 0, 4, 4, 50),  # Karachi's step reaches Xian, whose copy tile pays 3
    (4, 4, "khan", 1, 0, 3, 4, 56),
    (4, 7, "contracts", 0, 1, 5, 4, 56),
    (4, 8, "khan", 0, 0, 4, 4, 61),
    (5, 20, "travel-2", 3, 0, 3, 5, 83),  # a shuffled deck; Xian 3, Beijing 10, a contract 9
    (5, 17, "silk", 1, 0, 2, 5, 87),
    (5, 22, "khan", 0, 1, 2, 5, 87),
    (5, 19, "contracts", 0, 1, 4, 5, 87),
    (5, 11, "contracts", 0, 0, 6, 5, 87),
]


def test_a_recorded_game_follows_the_trace():
    played = Timeline(GAME, Options(route="Route 3"), catalogue.builtin_pack(GAME.id), 3)
    for report in REPORTS:
        played.play(report)
    game = record.rebuild(record.read(record.write(record.record_of(played))), catalogue.game)
    events = [event for step in game.steps for event in step.events]
    cards = [event for event in events if isinstance(event, ev.CardDrawn)]
    after = [event.holdings for event in events if isinstance(event, ev.TurnEnded)]
    assert [
        (card.round, card.number, card.taken, has.dice, has.black, len(has.pile), has.posts, has.vp)
        for card, has in zip(cards, after, strict=True)
    ] == TRACE
    # Any pair of its objectives reaches two places, for 3. It has the most contracts, for 7.
    assert game.result == Result((60 + 2,), 87 + 3 + 7, ())
