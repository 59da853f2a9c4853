"""The report says what to reteach and whom to chase, in figures that agree."""

from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from pages import classroom
from pages.classroom import HIDDEN_PASSED, LAB, PASSED, result
from pages.reading import feedback_words, mark, mark_all, words_of

from autograder.batch import summary
from autograder.gradebook import grades_csv, overrides, rubric, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import late
from autograder.gradebook.lateness.schedules import EXTENSIONS, TIMES
from autograder.gradebook.marks import Mark
from autograder.gradebook.people import enrolment, sources
from autograder.lms import roster
from autograder.lms.columns import Choices
from autograder.model.errors import KitError
from autograder.model.people import Person
from autograder.model.record import CellError, OwnRun, QuestionResult, Result
from autograder.pages import mistakes, publish

NAMED = replace(PASSED, outcome="wrong", hint="That is the sum.", is_named_mistake=True)
VAGUE = replace(HIDDEN_PASSED, outcome="wrong", hint="Try other shapes.")
BLANK = replace(PASSED, outcome="blank")


def book_of(folder, found):
    return Gradebook(classroom.store(folder, found))


def report_words(book):
    publish.write_all(book)
    return words_of((book.folder / publish.REPORT).read_text("utf-8"))


def test_a_mistake_counts_once_at_its_source_and_named_ones_lead(tmp_path):
    followed = result(cases=[NAMED, VAGUE])
    own_run = OwnRun(0, [BLANK], None, ["code"])
    followed.questions[1] = replace(followed.questions[1], given_right=["code"], own_run=own_run)
    error = CellError(2, "NameError: no total")
    stopped = result(cases=[BLANK], cause=error)
    stopped.questions[1] = QuestionResult("plot", 0, 1, [BLANK], error)
    found = {"a": followed, "b": stopped, "blank": result(cases=[BLANK])}
    found |= {name: result(cases=[PASSED, VAGUE]) for name in "xyz"}
    with book_of(tmp_path, found) as book:
        counted = mistakes.commonest(totals.grades(book))
        assert "Did better given a right earlier answer: 1 of 6" in report_words(book)
    assert [(m.question, m.text, students) for m, students in counted] == [
        ("code", NAMED.hint, 1),
        ("code", VAGUE.hint, 3),
        ("code", error.message, 1),
    ]


def test_items_that_nobody_earned_are_shown_once_marking_has_begun(tmp_path):
    with book_of(tmp_path, {"a": result(), "b": result()}) as book:
        assert "nobody earned" not in report_words(book)
        mark_all(book, "a")
        mark(book, "b", "plot", Mark([rubric.items(book, "plot")[0].id]))
        words = report_words(book)
    assert "nobody earned why: Names the median.: 0 of 1 Spread" in words
    assert "Not attempted.: 0 of 2" in words


def test_the_late_policy_is_shown_with_penalties_and_extensions(tmp_path):
    due = datetime(2030, 1, 1, tzinfo=UTC)
    with book_of(tmp_path, {name: result() for name in "abc"}) as book:
        assert "Late work" not in report_words(book)
        late.set_policy(book, late.Policy(due, per_day=late.Amount(2)))
        TIMES.store_sheet(book, "times.csv", [(Person(name), due.replace(day=3)) for name in "abc"])
        EXTENSIONS.store_sheet(book, "more.csv", [(Person("b"), late.Extension(days=5))])
        enrolment.update(book)
        overrides.save(book, "c", overrides.TOTAL, 0, 9, "Ill.")
        words = report_words(book)
    assert "2030 00:00 UTC, 2 points a day. 2 late, 1 penalised, 1 with an extension." in words
    assert "2 days late: 4 points off. b: Extension to Sun 06 Jan" in words
    assert words.count("so this is not taken") == 1


def test_untouched_work_is_shown(tmp_path):
    untouched = result(classroom.BLANK, cases=[BLANK])
    untouched.questions[1] = QuestionResult("plot", 0, 1, [BLANK])
    untouched.answers[:3] = [replace(answer, untouched=True) for answer in untouched.answers[:3]]
    with book_of(tmp_path, {"idle": untouched, "some": result(classroom.BLANK)}) as book:
        words = report_words(book)
    assert "Handed in the lab untouched (1 student)" in words
    assert "left untouched why (2), code (1), plot (1)" in words


def test_the_tiles_agree_with_the_list(tmp_path):
    found = {"a": result(), "b": Result("Empty."), "c": Result("Empty.")} | dict.fromkeys("xyz")
    with book_of(tmp_path, found) as book:
        words = report_words(book)
    assert "6 students 1 graded 2 not graded 3 no submission 3 answers still to mark" in words
    for label in ("Not graded (2 students)", "No submission (3 students)", "mark (3 answers)"):
        assert label in words


def test_all_three_outputs_have_the_same_list_and_say_a_shared_remark_once(tmp_path, capsys):
    found = {name: result(instructor_notes=["SHARED."]) for name in "ab"}
    found["c"] = result(instructor_notes=["SHARED.", "OWN."], disagreements=["DISAGREES."])
    with book_of(tmp_path, found | {"d": Result("EMPTY."), "e": None}) as book:
        summary.after_grading(book, 0, 0)
        grades_csv.write(book)
        outputs = [report_words(book), capsys.readouterr().out]
    outputs.append((tmp_path / grades_csv.FILENAME).read_text("utf-8"))
    for output in outputs:
        for text in ("OWN.", "DISAGREES.", "EMPTY.", "No submission"):
            assert output.count(text) == 1
    assert [output.count("SHARED.") for output in outputs] == [1, 1, 0]


def canvas_roster(folder, titles, cells, column=""):
    path = folder / "canvas.csv"
    path.write_text(f"Student,ID,Section,{titles}\nAda,1,A,\nBo,2,A,{cells}\n")
    return roster.read_roster(path, Choices(column), LAB)


@pytest.mark.parametrize(
    ("titles", "cells", "column", "is_excused", "asks"),
    [
        ("Quiz (7),A made-up lab (8)", ",EX", "", True, False),
        ("Quiz (7),A made-up lab (8)", "EX,", "", False, False),
        ("Quiz (7),Week 2 (8)", ",ex", "week 2", True, False),
        ("Quiz (7),Week 2 (8)", ",EX", "", False, True),
        ("Quiz (7)", "EX", "", False, True),
        ("Quiz (7),Week 2 (8)", "3,", "", False, False),
    ],
)
def test_only_this_labs_column_excuses(tmp_path, capsys, titles, cells, column, is_excused, asks):
    people = canvas_roster(tmp_path, titles, cells, column)
    assert [person.excused for person in people] == [False, is_excused]
    assert ("--column" in capsys.readouterr().out) == asks


def test_a_column_that_is_not_there_is_refused(tmp_path):
    with pytest.raises(KitError, match="No assignments"):
        canvas_roster(tmp_path, "Quiz (7)", "EX", "Week 2")


def test_the_excused_are_left_out_and_not_chased(tmp_path, capsys):
    with book_of(tmp_path, {"Ada": result()}) as book:
        sources.set_roster(book, canvas_roster(tmp_path, "A made-up lab (8)", "EX"))
        enrolment.update(book)
        summary.after_grading(book, 0, 0)
        words, said = report_words(book), capsys.readouterr().out
        assert "You are excused" in feedback_words(book, "2")
    assert "leaves out 1 excused student" in words and "Bo" not in words
    assert "1 of 1 student graded" in said and "No submission" not in said + words
