"""What an instructor should look at before grades go out, the most urgent first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from autograder.gradebook import concerns
from autograder.gradebook.concerns import DOUBTS, NOT_GRADED, OUTSIDE_JUDGE, Doubt, who
from autograder.gradebook.tallies import QuestionTally
from autograder.gradebook.totals import Grade
from labkit.phrases import count

NEARLY_EVERYONE = 0.8
FEWEST_ATTEMPTS = 3
"""With fewer, a case that everybody fails says nothing about the case."""
_GRADER_FAULT = "Mend the grader's fault and run labkit grade again: those will be retried."


class Row(NamedTuple):
    names: list[str]
    """Of students, cases or questions."""
    detail: str = ""


class Concern(NamedTuple):
    title: str
    advice: str
    rows: list[Row]
    size: str
    """Such as "2 students"."""


def needed(grades: list[Grade], tallies: list[QuestionTally]) -> list[Concern]:
    found = [
        _not_graded(grades),
        _outside_judge(tallies),
        _hard_cases(tallies),
        *(about(doubt, grades) for doubt in DOUBTS if doubt is not NOT_GRADED),
        _remarks(grades),
        _unmarked(grades),
    ]
    return [concern for concern in found if concern.rows]


def about(doubt: Doubt, grades: list[Grade]) -> Concern:
    doubted = list(filter(doubt.applies, grades))
    rows = _by_detail((who(grade), doubt.detail(grade)) for grade in doubted)
    return Concern(doubt.title, doubt.advice, rows, count(len(doubted), "student"))


def _by_detail(found: Iterable[tuple[str, str]]) -> list[Row]:
    """One row for all the students who share a detail, the commonest first."""
    names = defaultdict(list)
    for name, detail in found:
        names[detail].append(name)
    return [Row(names[d], d) for d in sorted(names, key=lambda detail: -len(names[detail]))]


def _not_graded(grades: list[Grade]) -> Concern:
    """The grader's own faults come first."""
    concern = about(NOT_GRADED, grades)
    faults = {g.result.not_graded for g in grades if g.result.grader_fault and not g.is_graded}
    if not faults:
        return concern
    rows = sorted(concern.rows, key=lambda row: row.detail not in faults)
    return concern._replace(rows=rows, advice=f"These have no score, not a zero. {_GRADER_FAULT}")


def _outside_judge(tallies: list[QuestionTally]) -> Concern:
    cases = [(t.question.name, case) for t in tallies for case in t.cases if case.outside_judge]
    rows = []
    for question, case in sorted(cases, key=lambda pair: len(pair[1].outside_judge)):
        outside, inside = case.outside_judge, case.passed - len(case.outside_judge)
        place = f"{question}, {case.name}"
        if not inside and len(outside) >= max(FEWEST_ATTEMPTS, case.ran / 2):
            detail = f"All {len(outside)} passes: this case probably cannot run in the judge."
            rows.append(Row([place], detail))
        else:
            detail = f"{place}: {len(outside)} of {case.ran}; {inside} passed in the judge."
            rows.append(Row(list(map(who, outside)), detail))
    advice = (
        "These cases passed only beside the student's own code, where a pass can be forged. "
        "The rarest come first: read their notebooks. Export holds back those that others passed "
        "in the judge."
    )
    return Concern(OUTSIDE_JUDGE, advice, rows, count(len(rows), "case"))


def _hard_cases(tallies: list[QuestionTally]) -> Concern:
    rows = []
    for tally in tallies:
        for case in tally.cases:
            tried = case.ran - case.blank
            if tried >= FEWEST_ATTEMPTS and (tried - case.passed) / tried >= NEARLY_EVERYONE:
                detail = f"Failed by {tried - case.passed} of the {tried} who answered."
                rows.append(Row([f"{tally.question.name}, {case.name}"], detail))
    advice = "Check that the prompt asks for what the case tests."
    return Concern("Nearly everyone fails", advice, rows, count(len(rows), "case"))


def _remarks(grades: list[Grade]) -> Concern:
    shared = concerns.shared_remarks(grades)
    remarks = _by_detail(
        (who(grade), remark)
        for grade in grades
        for remark in grade.result.instructor_notes
        if not remark.startswith(OUTSIDE_JUDGE)
    )
    rows = [Row(["Everybody"], row.detail) if row.detail in shared else row for row in remarks]
    return Concern("Remarks from the grader", "", rows, count(len(rows), "remark"))


def _unmarked(grades: list[Grade]) -> Concern:
    waiting = Counter(name for grade in grades for name in grade.unmarked)
    rows = [Row([f"{name} ({answers:,})" for name, answers in waiting.items()])] if waiting else []
    advice = "Give marks in labkit mark."
    return Concern("Still to mark", advice, rows, count(waiting.total(), "answer"))
