import contextlib
import csv
import shutil
import sqlite3
from pathlib import Path

import pytest
from conftest import read_grades, run_labkit

from autograder.gradebook import opening, results, rubric, totals
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.gradebook.lateness import deadlines
from autograder.gradebook.people import sources

FORMAT_1 = Path(__file__).with_name("format-1")
# Its name matched a student only in part, so it is now held until `labkit match`.
LOOSELY_NAMED = "flo-webb-my-best-try"
BEFORE = read_grades(FORMAT_1)


@pytest.fixture
def place(tmp_path):
    place = shutil.copytree(FORMAT_1, tmp_path / "place")
    (place / "results").mkdir()
    with contextlib.closing(sqlite3.connect(place / "results" / FILENAME)) as db:
        db.executescript((place / "gradebook.sql").read_text("utf-8"))
    return place


def rows(place):
    """As format 1 had them."""
    found = read_grades(place / "results").items()
    return {key: {name: row[name] for name in BEFORE["4101"]} for key, row in found}


def filled(path):
    with path.open(encoding="utf-8", newline="") as sheet:
        return list(csv.reader(sheet))


def test_a_released_results_folder_opens_whole(place):
    assert "Upgraded" in run_labkit("late", "results", cwd=place).stdout
    now = rows(place)
    assert now.pop("4106")["status"] == "not graded"
    assert "Held from export" in now[LOOSELY_NAMED]["notes"]
    now[LOOSELY_NAMED] |= {name: BEFORE[LOOSELY_NAMED][name] for name in ("name", "notes")}
    assert now == BEFORE
    with Gradebook(place / "results") as book:
        assert rubric.comments(book, "q2") == ["And the spread?"]
        assert totals.grade(book, "4102").scores["q2"].marking.mark.comment == "And the spread?"

    run_labkit("match", "results", LOOSELY_NAMED, "fwebb", cwd=place)
    run_labkit("export", "results", "--sheet", "sheet.csv", cwd=place)
    assert filled(place / "results/export/sheet-filled.csv") == filled(place / "sheet-filled.csv")
    (backup,) = place.glob("results/backups/*-format-1.sqlite")
    with contextlib.closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert db.execute("SELECT count(*) FROM students").fetchone() == (len(BEFORE),)


def test_the_released_bundle_grades_into_it_again_and_moves_nothing(place):
    command = ["grade", "autograder.zip", "first.zip", "emailed", "--out", "results"]
    said = run_labkit(*command, cwd=place).stdout
    assert "Moved" not in said and "older tests" not in said and "--seconds 45" in said
    totals_now = {key: row["total"] for key, row in rows(place).items() if key != "4106"}
    assert totals_now == {key: row["total"] for key, row in BEFORE.items()}
    # The gradebook has now learnt where these files came from.
    (place / "emailed/Ed Noe.ipynb").write_bytes(
        (place / f"emailed/{LOOSELY_NAMED}.ipynb").read_bytes()
    )
    assert "Moved: Ed Noe (Noe, Ed): 2 -> 3" in run_labkit(*command, cwd=place).stdout


def test_a_hand_made_gradebook_of_format_1_opens_whole(tmp_path):
    """The fixture stands for what instructors have stored. Never write it again."""
    with contextlib.closing(sqlite3.connect(tmp_path / FILENAME)) as db:
        db.executescript(Path(__file__).with_name("version-1.sql").read_text("utf-8"))
    opening.prepare(tmp_path)
    with Gradebook(tmp_path) as book:
        deadlines.apply(book, deadlines.Options())
        ada, bo, cy, di = totals.grades(book)
        assert (ada.total, ada.late.penalty, ada.scores["why"].comment) == (
            6.25,
            1,
            "And the spread?",
        )
        assert (ada.owner.lms, ada.owner.upload.uploads) == (
            "moodle",
            ("Ada_1_assignsubmission_file_",),
        )
        assert (bo.unmarked, bo.scores["code"].override.reason) == (["why", "style"], "Appeal.")
        assert bo.scores["why"].marking.changed and "Extension to" in bo.late.text
        assert (cy.result.not_graded, cy.total) == ("It is a PDF.", 5)
        assert di.result.not_graded == totals.NO_SUBMISSION
        assert rubric.comments(book, "why") == ["And the spread?"]
        assert rubric.items(book, "why")[2].text == "Gives a figure."
        whole = results.whole(book, totals.grade(book, "ada").owner.counted)
        assert whole.answers[0].outputs[0].data == "AAAA"
        assert len(sources.read(book).roster) == 4
