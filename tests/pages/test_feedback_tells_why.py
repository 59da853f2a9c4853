"""Each lost point has its reason, said once, and nothing on the page contradicts the grade."""

import json
import zipfile
from datetime import UTC, datetime

import pytest
from conftest import ROOT
from msgspec.structs import replace
from pages import classroom
from pages.classroom import BLANK, HIDDEN_PASSED, PASSED, result
from pages.reading import feedback_page, feedback_words, mark, mark_all, words_of

from autograder.authoring import master
from autograder.batch import export
from autograder.gradebook import overrides, rubric
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.gradebook.lateness.schedules import TIMES
from autograder.gradebook.marks import Mark
from autograder.gradebook.people import enrolment
from autograder.lms.columns import Choices
from autograder.lms.held_back import Rules
from autograder.model.people import Person
from autograder.model.record import CellError, QuestionResult, Result
from autograder.pages import other_formats

OUTLIER, MEDIAN = "One value pulls the mean up.", "Offer a sturdier $m$ in its place."
WRONG = replace(PASSED, outcome="wrong", reason="It should be 2.", hint="Divide by n.")


@pytest.fixture
def book(tmp_path):
    found = {"ada": result(), "blank": result(BLANK), "cut": Result("Cut short: hand it in again.")}
    found["blank"].answers[2] = replace(found["blank"].answers[2], untouched=True)
    with Gradebook(classroom.store(tmp_path, found)) as book:
        yield book


def words_for(folder, found):
    with Gradebook(classroom.store(folder, {"ada": found})) as book:
        return feedback_words(book, "ada")


@pytest.mark.parametrize(
    ("places", "adjustment", "said"),
    [([], 0, [OUTLIER, MEDIAN]), ([0], 0, [MEDIAN]), ([0, 1], 0, []), ([], 3, [])],
)
def test_each_missed_item_has_its_sentence(book, places, adjustment, said):
    items = rubric.items(book, "why")
    mark(book, "ada", "why", Mark([items[at].id for at in places], adjustment=adjustment))
    words = feedback_words(book, "ada")
    assert [sentence for sentence in (OUTLIER, MEDIAN) if sentence in words] == said


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("solutions/*/master.py")), ids=lambda p: p.parent.name
)
def test_the_five_labs_have_a_sentence_for_every_item_that_can_be_missed(path):
    questions = master.read(path, path.name).questions.values()
    items = [item for config, _ in questions for item in config.rubric if item.points > 0]
    assert items and [item.text for item in items if not item.missed] == []


def test_typed_points_do_not_claim_that_every_item_was_missing(book):
    mark(book, "ada", "why", Mark(adjustment=2))
    words = feedback_words(book, "ada")
    assert f"only a part of this: - {OUTLIER}" in words and "What was missing" not in words


def test_nothing_is_missed_before_marking_or_after_an_override(book):
    assert OUTLIER not in feedback_words(book, "ada")
    mark(book, "ada", "why", Mark())
    overrides.save(book, "ada", "why", 0, 3, "You said it elsewhere.")
    words = feedback_words(book, "ada")
    assert OUTLIER not in words and "no points" not in words


def test_a_band_says_what_the_higher_ones_need(book):
    mark(book, "ada", "plot", Mark([rubric.items(book, "plot")[1].id]))
    words = feedback_words(book, "ada")
    assert "For more points: - Label both axes." in words and "Any plot" not in words


def test_zero_is_not_attempted_only_for_those_who_did_not_answer(book):
    for student in ("ada", "blank"):
        mark(book, student, "plot", Mark([rubric.items(book, "plot")[0].id]))
    assert "Not attempted" in feedback_words(book, "blank")
    words = feedback_words(book, "ada")
    assert "Not attempted" not in words and "read your answer, and gave it no points" in words


@pytest.mark.parametrize("student", ["ada", "cut"])
def test_a_total_that_was_set_leaves_nothing_to_wait_for(book, student):
    overrides.save(book, student, overrides.TOTAL, 0, 9, "Agreed in person.")
    words = feedback_words(book, student).lower()
    assert "set to 9: agreed in person." in words
    for untrue in ("hand it in again", "not marked yet", "not graded"):
        assert untrue not in words


@pytest.mark.parametrize(
    ("day", "said"),
    [(2, "1 day late: 2 points off."), (9, "3 points off, not 16, as it is capped")],
)
def test_a_cap_is_named_when_it_applied(book, day, said):
    due, cap = datetime(2030, 1, 1, tzinfo=UTC), late.Amount(25, percent=True)
    late.set_policy(book, late.Policy(due, per_day=late.Amount(2), cap=cap))
    TIMES.store_sheet(book, "times.csv", [(Person("ada"), due.replace(day=day))])
    enrolment.update(book)
    assert said in feedback_words(book, "ada")


@pytest.mark.parametrize(
    ("cases", "said"),
    [
        ([PASSED], "is right, given a right answer to question 1a."),
        ([WRONG], "judged given a right"),
    ],
)
def test_follow_through_is_explained(tmp_path, cases, said):
    found = result(cases=cases)
    found.questions[0] = replace(found.questions[0], given_right=["q1a"])
    assert said in words_for(tmp_path, found)


def test_a_repeated_message_is_shown_once(tmp_path):
    cause, later = CellError(2, "NameError: no total"), CellError(3, "KeyError: 'x'")
    hidden = replace(HIDDEN_PASSED, outcome="wrong", reason="A hidden case failed.")
    cases = [WRONG, WRONG, replace(hidden, hint=WRONG.hint), replace(hidden, hint="Mind ties.")]
    errors = [cause, later, replace(later, cell=4)]
    found = result(cases=cases, cause=cause, errors=errors, notes=["Put back."] * 2)
    found.questions[1] = QuestionResult("plot", 0, 1, [replace(PASSED, outcome="error")], cause)
    words = words_for(tmp_path, found)
    once = [cause.message, later.message, WRONG.reason, WRONG.hint, hidden.reason, "Put back."]
    assert {text: words.count(text) for text in once} == dict.fromkeys(once, 1)
    for kept in ("Mind ties.", "same error came in cell 4", "That error is shown under The mean"):
        assert kept in words


def test_a_notebook_and_a_script_keep_the_maths(book):
    mark_all(book, "ada", comment="Use $\\frac{a}{b} < x^2$.\nThen $5 or $6.")
    page = feedback_page(book, "ada")
    assert "<mfrac>" in page
    script = other_formats.to_open_as("lab.py", page).decode()
    assert "# Use $\\frac{a}{b} < x^2$.\n# Then $5 or $6.\n" in script
    (cell,) = json.loads(other_formats.to_open_as("lab.ipynb", page))["cells"]
    shown = cell["outputs"][0]["data"]["text/html"]
    assert "$\\frac{a}{b} &lt; x^2$" in shown and "<math" not in shown
    assert "Then <span>$</span>5 or <span>$</span>6." in shown


@pytest.mark.parametrize(("out_of", "is_scaled"), [(20, True), (12, False)])
def test_an_exported_page_says_when_the_total_was_scaled(book, out_of, is_scaled):
    mark_all(book, "ada")
    sheet = book.folder / "sheet.csv"
    sheet.write_text("Student,ID,SIS Login ID,Section,Lab (1)\nAda,1,ada,A,\n")
    export.export(book.folder, sheet, Choices(out_of=out_of), Rules())
    with zipfile.ZipFile(book.folder / export.FOLDER / export.FEEDBACK) as pages:
        words = words_of(pages.read("ada.html").decode())
    assert ("your 9 of 12 was scaled to 15." in words) == ("scaled" in words) == is_scaled


def test_code_that_a_marker_also_read_stays_under_its_own_question(tmp_path):
    found = result()
    found.answers[1] = replace(found.answers[1], cells=[2, 3, 4])
    words = words_for(tmp_path, found)
    assert "An outlier. In case part of this answer is there, the marker also sees" in words
    assert "your work under The mean, plot." in words
    assert words.count("plt.plot(x)") == 1
