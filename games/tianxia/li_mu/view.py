"""What the player may see: everything but the order of his deck."""

from games.core.game import Value
from games.tianxia.li_mu import deck, prestige, printed
from games.tianxia.li_mu.events import Display
from games.tianxia.li_mu.pack import MAX_TRACK, Place, figurine_names, track_names
from games.tianxia.li_mu.prestige import Tally
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuState, SoloPosition
from games.tianxia.position import public


class Marker(Value, frozen=True):
    name: str
    step: int
    top: int | None

    @property
    def room(self) -> int:
        return (self.top or MAX_TRACK) - self.step


class LiMuView(SoloPosition, frozen=True):
    display: Display | None  # None with the table deck
    deck: int | None
    faces: tuple[Place, ...]
    house_faces: bool
    tracks: tuple[Marker, ...]
    figurines: tuple[tuple[str, int], ...]
    named_figurines: bool
    prestige: tuple[Tally, Tally]


def view_of(state: LiMuState) -> LiMuView:
    pack = state.pack
    return LiMuView(
        display=deck.open_cards(state) if pack.cards else None,
        deck=len(state.deck.pile()) if pack.cards else None,
        faces=printed.die_faces(state),
        house_faces=printed.house_die(state),
        tracks=tuple(
            Marker(name, state.tracks[track], printed.top(state, track).value)
            for track, name in enumerate(track_names(pack))
        ),
        figurines=tuple(zip(figurine_names(pack), state.figurines, strict=True)),
        named_figurines=bool(pack.figurines),
        prestige=(prestige.tally(state, YOU), prestige.tally(state, LI_MU)),
        **public(state, SoloPosition),
    )
