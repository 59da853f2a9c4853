from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from pages import classroom
from pages.classroom import HIDDEN_PASSED, LAB, PASSED, result

from autograder.gradebook import attention, overrides, tallies, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness.late import Policy
from autograder.model.record import Flag, Result
from autograder.pages import mistakes, report


def grades_of(folder, found):
    with Gradebook(classroom.store(folder, found)) as book:
        return totals.grades(book)


def concerns_of(grades):
    questions = [tallies.tally(question, grades) for question in LAB.questions]
    return {
        concern.title: [(", ".join(names), detail) for names, detail in concern.rows]
        for concern in attention.needed(grades, questions)
    }


def failing(case, hint="", outcome="wrong"):
    return replace(case, outcome=outcome, hint=hint)


@given(st.floats(0, 500), st.lists(st.floats(0, 1), min_size=1))
def test_a_histogram_counts_everybody_once(possible, shares):
    spread = tallies.Spread([share * possible for share in shares], possible)
    assert sum(spread.bars) == len(shares)
    assert len(spread.bars) <= tallies.MAX_BARS + 1


def test_pass_rates_and_mistakes_count_students(tmp_path):
    twice = [failing(PASSED, "Divide by n."), failing(HIDDEN_PASSED, "Divide by n.")]
    found = {"a": result(), "b": result(cases=twice), "c": result(cases=twice), "d": Result("PDF")}
    found["e"] = result(cases=[PASSED, failing(HIDDEN_PASSED, "Mind the ties.")])
    grades = grades_of(tmp_path, found)
    tally = tallies.tally(LAB.question("code"), grades)
    assert [(case.passed, case.ran) for case in tally.cases] == [(2, 4), (1, 4)]
    assert tally.spread.bars == [2, 1, 1]
    counts = [(mistake.text, students) for mistake, students in mistakes.commonest(grades)]
    assert counts == [("Divide by n.", 2), ("Mind the ties.", 1)]
    page = report.render(LAB, grades, Policy())
    assert "Automatic points" in page and "Complete totals" not in page


def test_what_needs_attention(tmp_path):
    found = {f"s{n}": result(cases=[PASSED, failing(HIDDEN_PASSED)]) for n in range(4)}
    found["blank"] = result(cases=[failing(c, outcome="blank") for c in (PASSED, HIDDEN_PASSED)])
    found["flagged"] = result(flags=[Flag(2, 1, "import sklearn", "sklearn")])
    found |= {"broken": Result("The file is empty."), "absent": None}
    assert concerns_of(grades_of(tmp_path, found)) == {
        "Not graded": [("broken", "The file is empty.")],
        "Nearly everyone fails": [("code, test_secret_ties", "Failed by 4 of the 5 who answered.")],
        "Library used in a from-scratch lab": [("flagged", "Cell 2, line 1: import sklearn")],
        "Still to mark": [("why (6), plot (6), style (6)", "")],
        "No submission": [("absent", "")],
    }


def test_a_lone_forger_stands_out_from_a_case_that_cannot_cross(tmp_path):
    outside = replace(PASSED, outside_judge=True)
    found = {f"s{n}": result(cases=[outside, HIDDEN_PASSED]) for n in range(9)}
    found["zed"] = result(cases=[outside, replace(HIDDEN_PASSED, outside_judge=True)])
    lone, common = concerns_of(grades_of(tmp_path, found))["Passed only outside the judge"]
    assert lone == ("zed", "code, test_secret_ties: 1 of 10; 9 passed in the judge.")
    assert common[0] == "code, test_small"


def test_an_override_of_earlier_work_needs_attention(tmp_path):
    with Gradebook(classroom.store(tmp_path, {"a": result(), "b": result()})) as book:
        for student in "ab":
            overrides.save(book, student, "code", 0, 1, "Agreed.")
    concerns = concerns_of(grades_of(tmp_path, {"b": result("Handed in again.")}))
    assert concerns["Resubmitted since a score was overridden"] == [("b", "")]


def test_a_class_with_no_grades_has_a_report(tmp_path):
    assert "No submission" in report.render(LAB, grades_of(tmp_path, {"absent": None}), Policy())
