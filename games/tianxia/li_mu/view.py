"""What the player may see: everything but the order of his deck."""

from games.core.game import Value
from games.tianxia.battle import Working
from games.tianxia.box import MAX_TRACK, Number, Phase
from games.tianxia.li_mu import deck, fixes, prestige, printed
from games.tianxia.li_mu.events import CardTurn, Display, Ended
from games.tianxia.li_mu.pack import Difficulty, Place, figurine_names, track_names
from games.tianxia.li_mu.prestige import Tally
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuState, Question


class Marker(Value, frozen=True):
    name: str
    step: int
    top: int | None

    @property
    def room(self) -> int:
        return (self.top or MAX_TRACK) - self.step


class LiMuView(Value, frozen=True):
    pack: str
    house: bool
    difficulty: Difficulty
    round: int
    phase: Phase
    starter: int
    passed: tuple[int, ...]
    played: int
    display: Display | None  # None with the table deck
    deck: int | None
    last: CardTurn | None
    faces: tuple[Place, ...]
    house_faces: bool
    real_die: bool
    tracks: tuple[Marker, ...]
    figurines: tuple[tuple[str, int], ...]
    named_figurines: bool
    prestige: tuple[Tally, Tally]
    battle: Working | None
    fought: tuple[int, ...]
    question: Question | None
    ending: Ended | None
    numbers: tuple[Number, ...]  # all that can be corrected


def view_of(state: LiMuState) -> LiMuView:
    pack = state.pack
    return LiMuView(
        pack=pack.name,
        house=pack.house,
        difficulty=state.difficulty,
        round=state.round,
        phase=state.phase,
        starter=state.starter,
        passed=state.passed,
        played=state.played,
        display=deck.open_cards(state) if pack.cards else None,
        deck=len(state.deck) if pack.cards else None,
        last=state.last,
        faces=printed.die_faces(state),
        house_faces=printed.house_die(state),
        real_die=printed.real_die(state),
        tracks=tuple(
            Marker(name, state.tracks[track], printed.top(state, track).value)
            for track, name in enumerate(track_names(pack))
        ),
        figurines=tuple(zip(figurine_names(pack), state.figurines, strict=True)),
        named_figurines=bool(pack.figurines),
        prestige=(prestige.tally(state, YOU), prestige.tally(state, LI_MU)),
        battle=state.battle,
        fought=state.fought,
        question=state.question,
        ending=state.ending,
        numbers=(*fixes.tracked(state), *printed.all_numbers(state)),
    )
