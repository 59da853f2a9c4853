"""Turn a result into Gradescope's results.json. Everything in it is plain text."""

from collections.abc import Iterator
from typing import Any

from autograder.model.bundle import Bundle
from autograder.model.record import CaseResult, CellError, QuestionResult, Result
from autograder.otter.policy import policy_for

Json = dict[str, Any]

_OUR_FAULT = "The fault is in the grader or a test, not in your work. Please tell your instructor."
_HIDDEN_FOR_NOW = "Hidden cases, and your total, are shown when grades are published."
_HIDDEN_FOR_GOOD = "Hidden cases count towards your grade, and are not shown."
_SETTINGS = {"output_format": "text", "visibility": "visible", "stdout_visibility": "hidden"}


def results(result: Result, bundle: Bundle) -> Json:
    if result.not_graded:
        return not_graded(result)
    lines = [f"Graded {result.filename}.", *result.notes, *map(_error, result.errors)]
    show_hidden = bundle.config.get("show_hidden", policy_for(bundle.lab).publishes_hidden_cases)
    if any(case.hidden for question in result.questions for case in question.cases):
        lines.append(_HIDDEN_FOR_NOW if show_hidden else _HIDDEN_FOR_GOOD)
    if manual := sum(question.manual_points for question in bundle.lab.questions):
        lines.append(f"A person marks the other {manual:g} of this lab's points.")
    tests = [
        test
        for question in result.questions
        for test in _tests(question, bundle.tests[question.name].all_or_nothing)
    ]
    for test in tests:
        if test["visibility"] == "after_published" and not show_hidden:
            test["visibility"] = "hidden"
    score = round(sum(question.score for question in result.questions), 6)
    return _SETTINGS | {"score": score, "output": "\n".join(lines), "tests": tests}


def not_graded(result: Result) -> Json:
    """Gradescope needs a number, so the words must say that it is no score."""
    # The cause of a fault may quote a hidden case.
    cause = _OUR_FAULT if result.grader_fault else f"{result.not_graded} Please submit again."
    output = f"NOT GRADED. This 0 is not your score. {cause}"
    marker = {"name": "Not graded", "status": "failed", "visibility": "visible"}
    return _SETTINGS | {"score": 0, "output": output, "tests": [marker]}


def for_instructor(result: Result, bundle: Bundle) -> list[str]:
    flags = [f"Cell {flag.cell} uses {flag.name}: {flag.line}" for flag in result.flags]
    causes = [result.not_graded] if result.not_graded else []
    return [*causes, *result.instructor_notes, *flags, *bundle.not_honoured()]


def _tests(question: QuestionResult, all_or_nothing: bool) -> Iterator[Json]:
    """An entry for the public cases, which must give away nothing about the one for the hidden."""
    public = [case for case in question.cases if not case.hidden]
    hidden = [case for case in question.cases if case.hidden]
    score, possible = question.score, question.possible
    if hidden:
        priced = [] if all_or_nothing else public
        score = sum(case.points for case in priced if case.outcome == "passed")
        possible = sum(case.points for case in priced)
    if public:
        yield _test(question, public, score, possible)
    if hidden:
        yield _test(question, hidden, question.score - score, question.possible - possible)


def _test(question: QuestionResult, cases: list[CaseResult], score: float, possible: float) -> Json:
    failed = [case for case in cases if case.outcome != "passed"]
    lines = [f"Cases passed: {len(cases) - len(failed)} of {len(cases)}."]
    lines += dict.fromkeys(f"{c.reason}\nHint: {c.hint}" if c.hint else c.reason for c in failed)
    if failed and question.cause:
        lines.append(f"This may be why. {_error(question.cause)}")
    return {
        "name": f"{question.name}: {'hidden' if cases[0].hidden else 'public'} cases",
        "score": max(0, round(score, 6)),
        "max_score": round(possible, 6),
        "status": "failed" if failed else "passed",
        "output": "\n\n".join(lines),
        "output_format": "text",
        "visibility": "after_published" if cases[0].hidden else "visible",
    }


def _error(error: CellError) -> str:
    place = f"Cell {error.cell}" if error.cell else "A given cell"
    return f"{place}: {error.message}" + (f"\n    {error.line}" if error.line else "")
