import contextlib
import math
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from books import MEAN, SPREAD, give, hand_in, lab_with, new_book, store
from conftest import read_grades
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.gradebook import grades_csv, marks, overrides, results, rubric, totals
from autograder.gradebook.book import Conflict, Gradebook
from autograder.gradebook.marks import Mark
from autograder.gradebook.overrides import TOTAL
from autograder.model.errors import KitError
from autograder.model.lab import RubricItem
from autograder.model.record import Result


@pytest.fixture
def book(tmp_path):
    with new_book(tmp_path, "ada", "bo") as book:
        yield book


def manual(book, student="ada", question="why"):
    return totals.grade(book, student).scores[question].manual


def test_there_is_no_total_until_every_answer_is_marked(book):
    give(book, "ada", "why", 0)
    give(book, "ada", "style", comment="Thinking about it.", done=False)
    grade = totals.grade(book, "ada")
    assert (grade.autograded, grade.total, grade.unmarked) == (3, None, ["style"])
    give(book, "ada", "style")
    assert totals.grade(book, "ada").total == 4


def test_a_mark_stays_within_its_question(book):
    give(book, "ada", "why", 0, 1, adjustment=1)
    give(book, "bo", "why", 0, adjustment=-2)
    assert (manual(book), manual(book, "bo")) == (3, 0)


def test_a_band_gives_its_own_points_or_some_within_its_range(book):
    give(book, "ada", "style", 1)
    give(book, "bo", "style", 1, band_points=3.5)
    rubric.set_points(book, "style", rubric.items(book, "style")[1].id, 2.5, was=3)
    assert (manual(book, "ada", "style"), manual(book, "bo", "style")) == (2.5, 3.5)


@pytest.mark.parametrize(
    ("places", "fields"),
    [
        ((0, 1), {}),
        ((0,), {"band_points": 2}),
        ((), {"band_points": 1}),
        ((), {"adjustment": math.nan}),
        ((), {"adjustment": 40}),
        ((), {"comment": "x" * 100_000}),
    ],
)
def test_a_mark_that_makes_no_sense_is_refused(book, places, fields):
    with pytest.raises(KitError):
        give(book, "ada", "style", *places, **fields)
    assert manual(book, "ada", "style") is None


def test_one_stale_version_saves_nobody(book):
    seen = {marking.student: marking.revision for marking in marks.markings(book, "why")}
    give(book, "bo", "why", 1)
    with pytest.raises(Conflict):
        marks.save(book, "why", seen, Mark(adjustment=1))
    assert (manual(book), manual(book, "bo")) == (None, 2)


def test_a_mark_for_an_answer_that_has_since_changed_is_refused(book):
    (seen,) = marks.markings(book, "why", "ada")
    hand_in(book, "ada", why="Something else.", work="second")
    with pytest.raises(Conflict):
        marks.save(book, "why", {"ada": seen.revision}, Mark())


def test_of_many_tabs_saving_at_once_exactly_one_wins(book):
    (seen,) = marks.markings(book, "why", "ada")

    def save(points):
        with Gradebook(book.folder) as tab, contextlib.suppress(Conflict):
            marks.save(tab, "why", {"ada": seen.revision}, Mark(adjustment=points))
            return [points]
        return []

    with ThreadPoolExecutor(6) as tabs:
        assert sum(tabs.map(save, [0.5, 1, 1.5, 2, 2.5, 3]), []) == [manual(book)]


def test_a_regrade_keeps_marks_even_through_a_fault_and_redrawn_figures(book):
    give(book, "ada", "why", 1)
    store(book, "ada", Result("A test is faulty.", grader_fault=True))
    assert manual(book) is None and len(results.settled(book)) == 1
    hand_in(book, "ada", score=1, figure="BBBB")
    assert manual(book) == 2


@pytest.mark.parametrize("change", [{"why": "A better answer."}, {"figure": "BBBB"}])
def test_a_changed_answer_goes_back_to_the_marker_and_its_old_mark_is_kept(book, change):
    give(book, "ada", "why", 0, comment="And the spread?")
    give(book, "ada", "style", 1)
    hand_in(book, "ada", work="second", **change)
    grade = totals.grade(book, "ada")
    assert (grade.unmarked, grade.scores["why"].comment) == (["why"], "")
    assert grade.scores["why"].marking.mark.comment == "And the spread?"
    hand_in(book, "ada", work="second", **change)
    assert manual(book) is None
    hand_in(book, "ada", work="third")
    assert manual(book) == 1


def test_identical_answers_share_a_digest(book):
    hand_in(book, "cy", why="Another answer.")
    ada, bo, cy = (marking.digest for marking in marks.markings(book, "why"))
    assert ada == bo != cy


@pytest.mark.parametrize(
    "new_rubric",
    [
        [MEAN, SPREAD],
        [SPREAD, MEAN],
        [SPREAD, RubricItem("Says that the long journey raises the average.", 1)],
        [RubricItem("Mentions the centre", 1), SPREAD],
        [RubricItem("Is brief", 0.5), RubricItem("Is clear", 0.5), SPREAD],
    ],
)
def test_marks_and_edits_survive_a_new_rubric(book, new_rubric):
    give(book, "ada", "why", 0)
    give(book, "bo", "why", 1)
    rubric.set_points(book, "why", rubric.items(book, "why")[0].id, 0.75, was=1)
    rubric.add_item(book, "why", "Gives a figure.", 0.5)
    results.set_lab(book, lab_with(new_rubric), "tests")
    assert (manual(book), manual(book, "bo")) == (0.75, 2)
    items = rubric.items(book, "why")
    assert [item.text for item in items if item.in_master] == [item.text for item in new_rubric]
    assert "Gives a figure." in [item.text for item in items]


@pytest.mark.parametrize(
    ("text", "is_same_item"),
    [
        ("Says that the long journey raises the mean", True),
        ("Says that the long jounrey rases the mean.", True),
        ("Says clearly that the long journey raises the mean.", True),
        ("Says that the long journey raises the median.", False),
        ("Says that the long journey lowers the mean.", False),
        ("Never says that the long journey raises the mean.", False),
        ("Mentions the centre.", False),
    ],
)
def test_a_replaced_item_does_not_relabel_old_marks(book, text, is_same_item):
    give(book, "ada", "why", 0)
    notices = results.set_lab(book, lab_with([RubricItem(text, 1), SPREAD]), "tests")
    (item,) = totals.grade(book, "ada").scores["why"].items
    assert (item.text, len(notices)) == ((text, 0) if is_same_item else (MEAN.text, 1))


def test_an_item_with_an_id_may_be_rewritten(book):
    give(book, "ada", "why", 0)
    for item in [
        RubricItem(MEAN.text, 1, id="mean"),
        RubricItem("Mentions the centre.", 0.5, id="mean"),
    ]:
        results.set_lab(book, lab_with([SPREAD, item]), "tests")
    assert [(i.text, i.points) for i in totals.grade(book, "ada").scores["why"].items] == [
        (item.text, 0.5)
    ]


def test_new_points_in_the_master_replace_a_markers_edit(book):
    give(book, "ada", "why", 0)
    rubric.set_points(book, "why", rubric.items(book, "why")[0].id, 0.75, was=1)
    results.set_lab(book, lab_with([RubricItem(MEAN.text, 1.5), SPREAD]), "tests")
    assert manual(book) == 1.5


def test_rubric_edits_cannot_overwrite_or_orphan(book):
    item = rubric.add_item(book, "why", "Gives a figure.", 0.5)
    give(book, "ada", "why", 2)
    rubric.set_points(book, "why", item, 1, was=0.5)
    with pytest.raises(Conflict):
        rubric.set_points(book, "why", item, 2, was=0.5)
    with pytest.raises(KitError, match="Some marks use"):
        rubric.remove_item(book, "why", item)
    assert manual(book) == 1


def test_a_result_from_tests_worth_other_points_is_no_score(book):
    results.set_lab(book, lab_with(code_points=6), "newer tests")
    grade = totals.grade(book, "ada")
    assert grade.older_tests and grade.autograded is None


def test_an_override_needs_a_reason_outlives_a_regrade_and_can_be_removed(book):
    with pytest.raises(KitError, match="reason"):
        overrides.save(book, "ada", "code", 0, 2, " ")
    overrides.save(book, "ada", "code", 0, 2, "Copied one line.")
    hand_in(book, "ada", score=1, work="second")
    score = totals.grade(book, "ada").scores["code"]
    assert (score.auto, score.points, score.override.earlier_work) == (1, 2, True)
    with pytest.raises(Conflict):
        overrides.save(book, "ada", "code", 0, None)
    overrides.save(book, "ada", "code", overrides.revisions(book, "ada")["code"], None)
    assert totals.grade(book, "ada").scores["code"].points == 1


def test_only_a_whole_grade_from_a_person_replaces_not_graded(book):
    store(book, "cy", Result("It is a PDF."))
    overrides.save(book, "cy", "code", 0, 3, "Read on paper.")
    grades_csv.write(book)
    row = read_grades(book.folder)["cy"]
    assert (row["status"], row["code"], row["autograded"], row["total"]) == (
        "not graded",
        *[""] * 3,
    )
    overrides.save(book, "cy", TOTAL, 0, 7.5, "Read on paper.")
    grades_csv.write(book)
    row = read_grades(book.folder)["cy"]
    assert (row["status"], row["total"]) == ("graded", "7.5")


@settings(max_examples=40)
@given(st.text("=+-@;,\"' \t\r\nAé1(", min_size=1, max_size=12))
def test_no_text_becomes_a_formula_or_another_row(tmp_path_factory, text):
    with new_book(tmp_path_factory.mktemp("book")) as book:
        store(book, text, Result(text))
        grades_csv.write(book)
    (row,) = read_grades(book.folder).values()
    parts = [part for cell in row.values() for part in re.split(r"[;\t\r\n]", cell)]
    assert not any(part.lstrip(' "').startswith(tuple("=+-@")) for part in parts)


def test_totals_never_read_a_whole_result(book):
    def deny_whole(action, table_name, column, *_):
        return sqlite3.SQLITE_DENY if column == "whole" else sqlite3.SQLITE_OK

    book.db.set_authorizer(deny_whole)
    give(book, "ada", "why", 1)
    assert [grade.scores["why"].points for grade in totals.grades(book)] == [2, None]
    version = totals.grade(book, "ada").owner.counted
    with pytest.raises(sqlite3.DatabaseError):
        results.whole(book, version)
