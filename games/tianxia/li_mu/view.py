"""What the player may see: everything but the order of his deck."""

from games.core.game import Value, public
from games.tianxia.li_mu import deck, prestige, printed
from games.tianxia.li_mu.events import Display
from games.tianxia.li_mu.pack import MAX_TRACK, Mix, Place, figurine_names, mix_for
from games.tianxia.li_mu.prestige import Tally
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuState, SoloPosition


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
    mix: Mix | None  # this round's row of the pack's difficulty table
    faces: tuple[Place, ...]
    house_faces: bool
    tracks: tuple[Marker, ...]
    figurines: tuple[tuple[str, int], ...]
    named_figurines: bool
    named_tracks: bool  # by the pack
    prestige: tuple[Tally, Tally]

    @property
    def die_unchecked(self) -> bool:
        """Whether his die goes by our guess, which the player hasn't compared with his board."""
        return self.house_faces and not self.house


def view_of(state: LiMuState) -> LiMuView:
    pack = state.pack
    return LiMuView(
        display=deck.open_cards(state) if pack.cards else None,
        deck=len(state.deck.pile()) if pack.cards else None,
        mix=mix_for(pack, state.difficulty, state.round),
        faces=printed.die_faces(state),
        house_faces=printed.house_die(state),
        tracks=tuple(
            Marker(name, state.tracks[track], printed.top(state, track).value)
            for track, name in enumerate(printed.track_names(state))
        ),
        figurines=tuple(zip(figurine_names(pack), state.figurines, strict=True)),
        named_figurines=bool(pack.figurines),
        named_tracks=bool(pack.tracks),
        prestige=(prestige.tally(state, YOU), prestige.tally(state, LI_MU)),
        **public(state, SoloPosition),
    )
