"""What the player may see. The deck's order, the seed and unscored objectives stay behind."""

from games.core.score import ScoreSheet
from games.marco_polo import scoring
from games.marco_polo.board import PLACES, VENICE, steps_from
from games.marco_polo.forecast import Forecast, forecast
from games.marco_polo.state import KHAN_SPACES, Public, State


class View(Public, frozen=True, kw_only=True):
    """The public part of the state, and what may be told of the rest."""

    pack_name: str
    credit: str
    house_cards: bool
    special_pile: int
    forecast: Forecast | None
    sheet: ScoreSheet | None

    @property
    def free_places(self) -> list[str]:
        """Where the player can place a post, the nearest to their last one first."""
        steps = steps_from(self.player_posts[-1:] or (VENICE,))
        free = () if self.all_posts_out else (p for p in PLACES if p not in self.player_posts)
        return sorted(free, key=steps.__getitem__)

    @property
    def khan_dice(self) -> range:
        """The values that the player can place at the Khan."""
        return range(self.khan[-1], 7) if len(self.khan) < KHAN_SPACES else range(0)


def view_of(state: State) -> View:
    return View(
        **{name: getattr(state, name) for name in Public.__struct_fields__},
        pack_name=state.pack.name,
        credit=state.pack.credit,
        house_cards=state.pack.house,
        special_pile=len(state.special),
        forecast=forecast(state) if state.options.forecast else None,
        sheet=scoring.sheet(state),
    )
