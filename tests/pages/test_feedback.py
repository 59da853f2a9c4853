from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import classroom
from pages.classroom import PASSED, SCRIPT, result
from pages.reading import feedback_page, mark, mark_all

from autograder.gradebook import overrides
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.gradebook.lateness.schedules import TIMES
from autograder.gradebook.marks import Mark
from autograder.gradebook.people import enrolment
from autograder.model.people import Person
from autograder.model.record import CaseResult, CellError, Output, Result
from autograder.pages import feedback, publish


@pytest.fixture
def book(tmp_path):
    error = CellError(2, "NameError: name 'total' is not defined", "return total / n")
    hidden = CaseResult("test_secret_ties", True, 1, "wrong", "A hidden case failed.", "Use `len`.")
    found = {
        "ada": result(
            "It is $x^2$.",
            [PASSED, hidden],
            [Output(4, "text", "PRINTED INPUT")],
            cause=error,
            errors=[error],
            notes=["Cell 9 was put back."],
            instructor_notes=["STAFF NOTE"],
        ),
        "bo": result("WORDS OF BO"),
        "faulty": Result("The test fails on SECRET INPUT.", grader_fault=True),
        "empty": Result("The file is empty."),
        "absent": None,
    }
    with Gradebook(classroom.store(tmp_path, found)) as book:
        yield book


def total(page):
    return page.partition('id="total"')[2].partition(">")[2].partition("<")[0].strip()


def test_it_shows_the_answer_the_hint_and_the_first_error(book):
    page = feedback_page(book, "ada")
    assert "<msup><mi>x</mi><mn>2</mn></msup>" in page
    assert "Use <code>len</code>." in page
    assert "cell 2</b>, which begins <code>def mean(x):</code>" in page
    assert "return total / n" in page
    assert "Cell 9 was put back." in page


def test_it_holds_nothing_that_a_student_must_not_see(book):
    mark_all(book, "ada")
    page = feedback_page(book, "ada")
    assert "Names the outlier." in page
    for secret in ("MODEL", "Names the median", "secret_ties", "PRINTED", "STAFF", "WORDS OF BO"):
        assert secret not in page
    assert "SECRET INPUT" not in feedback_page(book, "faulty")


def test_there_is_no_total_until_it_is_complete(book):
    mark(book, "ada", "why", Mark(comment="DRAFT", done=False))
    page = feedback_page(book, "ada")
    assert total(page) == "Not marked yet"
    assert "DRAFT" not in page
    mark_all(book, "ada")
    assert total(feedback_page(book, "ada")) == "8"
    for student in ("faulty", "empty", "absent"):
        assert total(feedback_page(book, student)) == "Not graded"
    assert "The file is empty." in feedback_page(book, "empty")


def test_penalties_and_overrides_are_explained(book):
    mark_all(book, "ada")
    late.set_policy(book, late.Policy(datetime(2030, 1, 1, tzinfo=UTC), per_day=late.Amount(1.5)))
    TIMES.store_sheet(book, "times.csv", [(Person("ada"), datetime(2030, 1, 1, 5, tzinfo=UTC))])
    enrolment.update(book)
    overrides.save(book, "ada", "code", 0, 2, "The test was unfair.")
    page = feedback_page(book, "ada")
    assert total(page) == "7.5"
    assert "−1.5" in page
    assert "set to 2:</b> The test was unfair." in page


def test_markup_stays_text_in_both_pages(tmp_path):
    error = CellError(3, SCRIPT, SCRIPT)
    case = CaseResult(SCRIPT, False, 2, "error", SCRIPT, SCRIPT)
    hostile = result(SCRIPT, [case], cause=error, errors=[error], notes=[SCRIPT], filename=SCRIPT)
    classroom.store(tmp_path, {SCRIPT: hostile, f"{SCRIPT}2": Result(SCRIPT)})
    with Gradebook(tmp_path) as book:
        mark_all(book, SCRIPT, comment=SCRIPT)
        overrides.save(book, SCRIPT, "code", 0, 1, SCRIPT)
        publish.write_all(book)
    pages = [path.read_text("utf-8") for path in tmp_path.rglob("*.html")]
    assert len(pages) == 3
    for page in pages:
        assert "&lt;script&gt;" in page
        assert "<script" not in page and "<img" not in page


def test_only_pages_that_changed_are_made_again(book, monkeypatch):
    publish.write_all(book)
    made, render = [], feedback.render
    monkeypatch.setattr(feedback, "render", lambda b, g: made.append(g) or render(b, g))
    mark_all(book, "bo")
    (book.folder / "feedback" / "empty.html").unlink()
    publish.write_all(book)
    assert [grade.student for grade in made] == ["bo", "empty"]
    assert total((book.folder / "feedback" / "bo.html").read_text("utf-8")) == "9"


def test_a_page_goes_with_its_student_and_other_files_stay(book):
    publish.write_all(book)
    (book.folder / "feedback" / "mine.html").write_text("Kept.")
    book.run("DELETE FROM students WHERE key = 'absent'")
    publish.write_all(book)
    left = {path.stem for path in book.folder.glob("feedback/*")}
    assert left == {"ada", "bo", "faulty", "empty", "mine"}


@settings(max_examples=25)
@given(st.sets(st.text("aA./\\~1é\u0301 ", max_size=4) | st.just("長" * 200), max_size=8))
def test_every_student_has_a_file_of_their_own(tmp_path_factory, students):
    folder = classroom.store(tmp_path_factory.mktemp("names"), dict.fromkeys(sorted(students)))
    with Gradebook(folder) as book:
        publish.write_all(book)
    names = {path.name.casefold() for path in folder.glob("feedback/[!.]*.html")}
    assert len(names) == len(students)
