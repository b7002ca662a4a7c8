"""What to do at the table, and one button."""

from games.hotel.game import TURNS, Done, Finish

from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.core.tracked import Corrected
from rendering.core.corrections import corrected
from rendering.core.presenter import Presenter, Sight
from rendering.core.screen import UNDO, Button, Field, Form, Open, Row, Screen
from rendering.core.words import escape


class HotelPresenter(Presenter):
    def screen(self, sight: Sight) -> Screen:
        playing = sight.view.turn < TURNS
        button = Button("Done", Done()) if playing else Button("Count up…", Open("count"))
        sheet = self.panel("score", sight).blocks if sight.view.final else []
        return Screen(["\n".join(self.history(sight)), *sheet, Row([button, UNDO])])

    def history(self, sight: Sight) -> list[str]:
        return [corrected(e) if isinstance(e, Corrected) else escape(e.text) for e in sight.news]

    def summary(self, sight: Sight) -> str:
        return f"round {min(7, sight.view.turn // 4 + 1)} of 7"

    def score_sheet(self, sight: Sight) -> ScoreSheet | None:
        end = sight.view.final
        sides = (("You", end.yours), ("Automa", end.automas)) if end else ()
        scores = tuple(SideScore(name, (ScoreLine("Score track", n),)) for name, n in sides)
        return end and ScoreSheet("Final score", scores)

    def panel(self, name: str, sight: Sight) -> Screen | Form:
        fields = [Field("yours", "Your points"), Field("automas", "The automa's points")]
        return Form("Count up", Finish, fields) if name == "count" else super().panel(name, sight)


PRESENTER = HotelPresenter()
