"""What an instructor should look at before grades go out, the most urgent first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.gradebook import totals
from autograder.gradebook.concerns import DOUBTS, who
from autograder.gradebook.totals import Grade
from autograder.pages.summary import QuestionTally
from autograder.terminal import count

NEARLY_EVERYONE = 0.8
FEWEST_ATTEMPTS = 3
"""With fewer, a case that everybody fails says nothing about the case."""

Rows = Iterator[tuple[str, str]]


@dataclass(frozen=True)
class Concern:
    title: str
    advice: str
    rows: list[tuple[str, str]]
    """Who or what, and the detail."""


def concerns(grades: list[Grade], tallies: list[QuestionTally]) -> list[Concern]:
    absent = [g for g in grades if not g.is_graded and g.result.not_graded == totals.NO_SUBMISSION]
    failed = [g for g in grades if not g.is_graded and g.result.not_graded != totals.NO_SUBMISSION]
    found = [
        Concern(
            "Not graded",
            "These have no score, not a zero. Mend the cause and grade again, or give a score "
            "in labkit mark.",
            [(who(grade), grade.result.not_graded) for grade in failed],
        ),
        Concern(
            "Passed only outside the judge",
            "These cases passed only beside the student's own code, where a pass can be forged. "
            "The rarest come first: read their notebooks.",
            list(_outside_judge(tallies)),
        ),
        Concern(
            "Nearly everyone fails",
            "Check that the prompt asks for what the case tests.",
            list(_hard_cases(tallies)),
        ),
        Concern(
            "Library used in a from-scratch lab",
            "No points were taken off for this.",
            list(_flags(grades)),
        ),
        *(
            Concern(d.title, d.advice, [(who(g), d.detail(g)) for g in filter(d.applies, grades)])
            for d in DOUBTS
        ),
        Concern("Still to mark", "Run labkit mark on this folder.", list(_unmarked(grades))),
        Concern("No submission", "", [(who(grade), "") for grade in absent]),
    ]
    return [concern for concern in found if concern.rows]


def _outside_judge(tallies: list[QuestionTally]) -> Rows:
    cases = [(t.question.name, case) for t in tallies for case in t.cases if case.outside_judge]
    for question, case in sorted(cases, key=lambda pair: len(pair[1].outside_judge)):
        outside, inside = case.outside_judge, case.passed - len(case.outside_judge)
        place = f"{question}, {case.name}"
        if not inside and len(outside) >= max(FEWEST_ATTEMPTS, case.ran / 2):
            yield place, f"All {len(outside)} passes: this case probably cannot run in the judge."
        else:
            names = ", ".join(map(who, outside))
            yield names, f"{place}: {len(outside)} of {case.ran}; {inside} passed in the judge."


def _hard_cases(tallies: list[QuestionTally]) -> Rows:
    for tally in tallies:
        for case in tally.cases:
            tried = case.ran - case.blank
            if tried >= FEWEST_ATTEMPTS and (tried - case.passed) / tried >= NEARLY_EVERYONE:
                detail = f"Failed by {tried - case.passed} of the {tried} who answered."
                yield f"{tally.question.name}, {case.name}", detail


def _flags(grades: list[Grade]) -> Rows:
    for grade in grades:
        if flags := grade.result.flags:
            first, more = flags[0], f" (and {len(flags) - 1} more)" * (len(flags) > 1)
            yield (
                who(grade),
                f"Cell {first.cell}, line {first.line_number}: {first.line[:200]}{more}",
            )


def _unmarked(grades: list[Grade]) -> Rows:
    waiting = [(name, grade.scores[name].marking) for grade in grades for name in grade.unmarked]
    changed = Counter(name for name, marking in waiting if marking and marking.changed)
    for name, answers in Counter(name for name, _ in waiting).items():
        again = f", of which {changed[name]} changed after being marked" * (name in changed)
        yield name, f"{count(answers, 'answer')}{again}."
