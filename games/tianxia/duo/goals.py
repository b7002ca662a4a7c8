"""What a play log calls this game."""

from games.core.goals import Goals


class DuoGoals(Goals[object, object]):
    def box(self, pack: object) -> tuple[str, int | None]:
        return "Tianxia", None


GOALS = DuoGoals()
