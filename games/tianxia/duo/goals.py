"""What a play log calls this game."""

from games.core.goals import Goals


class DuoGoals(Goals[object, object]):
    box_title = "Tianxia"


GOALS = DuoGoals()
