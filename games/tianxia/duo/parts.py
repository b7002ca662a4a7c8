"""The parts of a pack for the two-player bot."""

from games.core.parts import PackFormat
from games.tianxia.duo.state import CARDS
from games.tianxia.parts import cards

FORMAT = PackFormat(cards(CARDS))
