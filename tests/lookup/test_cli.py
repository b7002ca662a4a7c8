import json
import subprocess
import sys
from pathlib import Path

from tests.lookup.pdfs import LANTERNS


def caravan_rules(*arguments):
    return subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "bot", "rules", *arguments],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )


def test_json_lists_the_best_answer_first_without_loading_discord():
    done = caravan_rules("what do I get for selling 3 cubes", "--game", "silk-road", "--json")
    best = json.loads(done.stdout)[0]
    assert best["topic"] == "silk-road/sell"
    assert "4, 7, 9 or 10" in best["text"]
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "rapidfuzz" in imported
    assert not imported & {"discord", "aiohttp", "PIL", "pypdfium2"}


def test_a_question_needs_no_quotes_and_the_answer_marks_its_sources():
    done = caravan_rules("it", "needs", "a", "7", "at", "the", "khan")
    assert done.stdout.startswith("Marco Polo · Favor of the Khan")
    assert "Our ruling: If the previous die is a 6" in done.stdout


def test_an_uncovered_question_is_not_an_error():
    done = caravan_rules("best pizza topping", "--json")
    assert (done.returncode, json.loads(done.stdout)) == (0, [])
    assert "don't cover that" in caravan_rules("best pizza topping").stdout


def test_an_unknown_game_is_refused_with_the_choices():
    done = caravan_rules("setup", "--game", "catan")
    assert (done.returncode, done.stdout) == (1, "")
    assert "marco-polo, silk-road, tianxia" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_book_answers_with_page_and_text_and_a_bad_one_with_the_cause(tmp_path):
    book = tmp_path / "rules.pdf"
    book.write_bytes(LANTERNS)
    (best,) = json.loads(caravan_rules("storm", "--book", book, "--json").stdout)
    assert best["page"] == 2
    assert best["text"].startswith("When a storm card is drawn")
    book.write_text("a letter")
    done = caravan_rules("storm", "--book", book)
    assert (done.returncode, done.stdout) == (1, "")
    assert "isn't a PDF" in done.stderr


def test_a_model_that_cannot_be_loaded_is_refused_with_the_cause(tmp_path):
    done = caravan_rules("setup", "--model", tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert "caravanserai[meaning]" in done.stderr or "must hold the model" in done.stderr
