"""How games against Li Mu are compared after a challenge."""

from collections.abc import Sequence

from games.core.goals import Goals, Series, at_each_end
from games.core.timeline import Step
from games.tianxia.li_mu.pack import LiMuPack
from games.tianxia.li_mu.prestige import tally
from games.tianxia.li_mu.state import LI_MU, LiMuState


class LiMuGoals(Goals[LiMuPack, LiMuState]):
    def box(self, pack: LiMuPack) -> tuple[str, int | None]:
        return "Tianxia", None

    def series(self, steps: Sequence[Step]) -> Series:
        gained = at_each_end(steps, lambda at: at.round, lambda at: tally(at, LI_MU).gained)
        return Series("Prestige that Li Mu had gained", "round", gained)


GOALS = LiMuGoals()
