from games.core.score import ScoreLine, ScoreSheet, SideScore
from rendering.core.score_sheet import ScoreScene, _rows, score_blocks


def sheet(sides, labels):
    lines = tuple(ScoreLine(label, 2) for label in labels)
    return ScoreSheet("The score", tuple(SideScore(f"*{n}*", lines) for n in range(sides)))


def test_the_table_is_turned_so_that_its_headings_fit():
    assert _rows(sheet(6, "abc"))[0].cells == ("a", "b", "c", "Total")
    assert _rows(sheet(3, "abcdefgh"))[0].cells == ("*0*", "*1*", "*2*")


def test_lines_with_one_label_add_up():
    assert [row.cells for row in _rows(sheet(1, "aab"))[1:]] == [("4",), ("2",), ("6",)]


def test_the_words_say_all_that_the_picture_does():
    side = SideScore("*Ann*", (ScoreLine("Coins", -1, "a debt"), ScoreLine("Cards", None)))
    scene, text = score_blocks(ScoreSheet("So far", (side,)))
    assert isinstance(scene, ScoreScene)
    assert "*Ann* ?: Coins −1 (a debt), Cards ?" in scene.alt
    assert "**\\*Ann\\*: ?**\n-# Coins −1 (a debt), Cards ?" in text
