"""What the player may see. The deck's order, the seed and unscored objectives stay behind."""

from games.core.game import public
from games.core.score import ScoreSheet
from games.marco_polo import scoring
from games.marco_polo.board import nearest_free
from games.marco_polo.contracts import Contract
from games.marco_polo.forecast import Forecast, forecast, unseen_cards
from games.marco_polo.pack import Card
from games.marco_polo.state import KHAN_SPACES, Public, State

NEXT_PLACES = 2  # that have a button of their own on the turn's message


class View(Public, frozen=True, kw_only=True):
    """The public part of the state, and what may be told of the rest."""

    pack_name: str
    credit: str
    house_cards: bool
    special_pile: int
    special_contracts: tuple[Contract, ...]  # if dealt; sorted, since the order is a secret
    unseen: tuple[Card, ...]  # none where the forecast is off
    sheet: ScoreSheet | None

    @property
    def forecast(self) -> Forecast | None:
        """Worked out only for the few screens that show it."""
        return forecast(self, self.unseen)

    @property
    def free_places(self) -> list[str]:
        """Where the player can place a post, the nearest to their last one first."""
        return [] if self.all_posts_out else nearest_free(self.player_posts)

    @property
    def khan_dice(self) -> range:
        """The values that the player can place at the Khan."""
        return range(self.khan[-1] or 1, 7) if len(self.khan) < KHAN_SPACES else range(0)


def view_of(state: State) -> View:
    return View(
        **public(state, Public),
        pack_name=state.pack.name,
        credit=state.pack.credit,
        house_cards=state.pack.house,
        special_pile=len(state.special),
        special_contracts=tuple(sorted(filter(None, state.special), key=lambda c: c.tile or 0)),
        unseen=unseen_cards(state) if state.options.forecast else (),
        sheet=scoring.sheet(state),
    )
