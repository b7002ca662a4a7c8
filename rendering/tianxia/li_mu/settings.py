"""What the solo player says once: the way to play, what his die picks and the tracks' colours."""

from games.tianxia.li_mu import moves
from games.tianxia.li_mu.pack import COLOURS, PLACES, TRACKS, UNNAMED_TRACKS
from games.tianxia.li_mu.view import LiMuView
from rendering.core.screen import Block, Button, Field, Form, Open, Row, Screen
from rendering.core.words import capital, listed, small
from rendering.tianxia.li_mu.words import PLACE_WORDS, die_words, faces_of

_WAYS = (
    "**Light** rolls his die and counts turns: one tap a turn, and two totals at the end. "
    "**Full** keeps his Palace tracks, his Jade and both scores too."
)


def setup_controls(view: LiMuView) -> list[Block]:
    """Offered until the first turn. None of them holds it up."""
    ways = [
        Button(name, moves.ChooseWay(light), emoji="✅" if light == view.light else None)
        for name, light in (("Light", True), ("Full", False))
    ]
    words, names = _WAYS, tuple(marker.name for marker in view.tracks)
    if not view.light and names == UNNAMED_TRACKS:
        words += " The tracks are Blue, and then A, B and C in the board's order."
        ways += colour_button(view)
    elif not view.light and not view.named_tracks:
        words += f" The tracks are {listed(names)}."
    blocks: list[Block] = [small(words), Row(ways)]
    if view.die_unchecked:
        agree = Button("His board agrees", moves.mapping(view.faces), "success")
        words = f"**Check his die against his board.** Our house mapping: {die_words(view.faces)}."
        blocks += [words, Row([agree, Button("It differs…", Open("die"))])]
    return blocks


def colour_button(view: LiMuView) -> list[Button]:
    """None where the pack names the tracks."""
    return [] if view.named_tracks else [Button("Name the tracks…", Open("colours"))]


def colour_panel(chosen: tuple[int, ...]) -> Screen:
    """Asks for the next track's colour. The last answer makes the move."""
    buttons = []
    for colour, name in enumerate(COLOURS, 1):
        colours = (*chosen, colour)
        onward = Open(".".join(map(str, ("colours", *colours))))
        if colour not in chosen:
            last = len(colours) == TRACKS - 1
            buttons.append(Button(name, moves.NameTracks(colours) if last else onward))
    so_far = listed(["Blue", *(COLOURS[colour - 1] for colour in chosen)])
    words = f"**Leaving out {so_far}, what colour is the first Palace track on the board?**"
    return Screen([words, Row(buttons)])


def die_form(view: LiMuView) -> Form:
    """It opens with the mapping in use."""
    hint = "The faces that pick it, from your solo board: 1 2"
    fields = [
        Field(place, capital(PLACE_WORDS[place]), faces_of(view.faces, place), hint, False, most=30)
        for place in PLACES
    ]
    return Form("His die", moves.MapDie, fields)
