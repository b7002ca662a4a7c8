"""Which pictures a message shows."""

from collections.abc import Iterator, Mapping, Sequence

from games.marco_polo import events as ev
from games.marco_polo.view import View
from rendering.core.scene import Scene
from rendering.marco_polo.card_picture import CardScene
from rendering.marco_polo.map_picture import MapScene

GALLERY = 10


def scenes(
    view: View, events: Sequence[ev.Event], photos: Mapping[str, bytes] | None = None
) -> list[Scene]:
    """A card for each turn begun, and the map if the figure moved.

    `photos` holds photographs of the pack's cards, by their SHA-256.
    """
    shown: list[Scene] = [_card(view, *turn, photos or {}) for turn in _turns(events)]
    if any(isinstance(event, ev.TableSet | ev.Stepped) for event in events):
        shown.append(map_scene(view, [e.place for e in events if isinstance(e, ev.PostPlaced)]))
    return shown[-GALLERY:]


def map_scene(view: View, placed: Sequence[str] = ()) -> Scene:
    """The map as it stands, with the automa's posts in `placed` marked as new."""
    return MapScene(
        route_name=view.route.name,
        house=view.route.house,
        path=view.route.path,
        position=view.position,
        colour=view.options.colour,
        posts=view.posts,
        player_posts=view.player_posts,
        placed=tuple(place for place in view.posts if place in placed),
    )


def _turns(events: Sequence[ev.Event]) -> Iterator[tuple[ev.CardDrawn, Sequence[ev.Event]]]:
    for start, event in enumerate(events):
        if isinstance(event, ev.CardDrawn):
            rest = events[start + 1 :]
            ends = (n + 1 for n, later in enumerate(rest) if isinstance(later, ev.TurnEnded))
            yield event, rest[: next(ends, None)]


def _card(
    view: View, drawn: ev.CardDrawn, turn: Sequence[ev.Event], photos: Mapping[str, bytes]
) -> CardScene:
    placed, compensation, result, gained = None, None, "", 0
    holdings = ev.holdings(view)  # stands if a question has held up the turn
    for event in turn:
        match event:
            case ev.DicePlaced():
                placed = event
            case ev.Compensated(vp=vp):
                compensation, gained = event, gained + vp
            case ev.Scored(vp=vp):
                gained += vp
            case ev.BlackDieGained(source="card"):
                result = "from the supply" if event.gained else "none in the supply"
            case ev.ContractCompleted(contract=contract):
                result = f"scores {contract.vp} VP" if contract else "its pile is empty"
                gained += contract.vp if contract else 0
            case ev.TurnEnded():
                holdings = event.holdings
    return CardScene(
        pack_name=view.pack_name,
        house=view.house_cards,
        colour=view.options.colour,
        drawn=drawn,
        placed=placed,
        compensation=compensation,
        additional_result=result,
        holdings=holdings,
        gained=gained,
        photo=photos.get(drawn.card.picture or ""),
    )
