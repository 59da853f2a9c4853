"""Turn a result into Gradescope's results.json. Everything in it is plain text."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from autograder.model.bundle import Bundle
from autograder.model.record import CaseResult, CellError, QuestionResult, Result, cell_name
from autograder.otter.policy import follows_through, policy_for
from autograder.pages.cells import spoken

Json = dict[str, Any]

_OUR_FAULT = "The fault is in the grader or a test, not in your work. Please tell your instructor."
_HIDDEN_FOR_NOW = "Hidden cases, and your total, are shown when grades are published."
_HIDDEN_FOR_GOOD = "Hidden cases count towards your grade, and are not shown."
_FOLLOWS_THROUGH = "In your final grade, a mistake costs only the question in which it was made."
_NO_FOLLOW_THROUGH = "It was judged again, given right earlier answers, and did no better."
_SETTINGS = {"output_format": "text", "visibility": "visible", "stdout_visibility": "hidden"}


def results(result: Result, bundle: Bundle) -> Json:
    if result.not_graded:
        return not_graded(result)
    lines = [f"Graded {result.filename}.", *result.notes, *map(_error, result.errors)]
    show_hidden = bundle.config.get("show_hidden", policy_for(bundle.lab).publishes_hidden_cases)
    if any(case.hidden for question in result.questions for case in question.cases):
        lines.append(_HIDDEN_FOR_NOW if show_hidden else _HIDDEN_FOR_GOOD)
    if follows_through(bundle.lab):
        lines.append(_FOLLOWS_THROUGH)
    if manual := sum(question.manual_points for question in bundle.lab.questions):
        lines.append(f"A person marks the other {manual:g} of this lab's points.")
    tests = [
        test
        for question in result.questions
        for test in _tests(question, bundle.tests[question.name].all_or_nothing, result)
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


def _tests(question: QuestionResult, all_or_nothing: bool, result: Result) -> Iterator[Json]:
    """The entry for the public cases is seen at once, so it must give away nothing of the others.

    With one submission after another, a student could read a model answer out of a replay's
    passes and fails. So that entry is from their own run, and follow-through waits to be published.
    """
    own = _before_follow_through(question)
    public, hidden = _cases(own, hidden=False), _cases(question, hidden=True)
    own_score, possible = _public_share(own, all_or_nothing)
    score, _ = _public_share(question, all_or_nothing)
    if public:
        name = f"{question.name}: public cases"
        lines = _account(own, public, mend_first=_failing_behind(question, result))
        yield _entry(name, lines, public, own_score, possible) | {"visibility": "visible"}
    if hidden:
        name, lines = f"{question.name}: hidden cases", _account(question, hidden)
        yield _entry(name, lines, hidden, question.score - score, question.possible - possible)
    if question.own_run and question.own_run.score < question.possible:
        name, lines = f"{question.name}: follow-through", _follow_through(question)
        yield _entry(name, lines, question.cases, score - own_score, 0)


def _before_follow_through(question: QuestionResult) -> QuestionResult:
    own = question.own_run
    return replace(question, score=own.score, cases=own.cases, cause=own.cause) if own else question


def _cases(question: QuestionResult, hidden: bool) -> list[CaseResult]:
    return [case for case in question.cases if case.hidden == hidden]


def _failed(cases: list[CaseResult]) -> list[CaseResult]:
    return [case for case in cases if case.outcome != "passed"]


def _public_share(question: QuestionResult, all_or_nothing: bool) -> tuple[float, float]:
    """The points earned and possible in the public cases."""
    if not _cases(question, hidden=True):
        return question.score, question.possible
    priced = [] if all_or_nothing else _cases(question, hidden=False)
    earned = sum(case.points for case in priced if case.outcome == "passed")
    return earned, sum(case.points for case in priced)


def _failing_behind(question: QuestionResult, result: Result) -> list[str]:
    """The earlier questions that it uses, and that the student can see to be wrong."""
    builds_on = question.own_run.builds_on if question.own_run else []
    earlier = (_before_follow_through(q) for q in result.questions if q.name in builds_on)
    return [q.name for q in earlier if _failed(_cases(q, hidden=False))]


def _account(
    question: QuestionResult, cases: list[CaseResult], mend_first: list[str] | None = None
) -> list[str]:
    failed = _failed(cases)
    lines = [f"Cases passed: {len(cases) - len(failed)} of {len(cases)}."]
    if failed and mend_first:
        lines.append(f"This answer uses {spoken(mend_first)}. Mend that first.")
        # A hint may be about the earlier mistake, and so be untrue of this answer.
        failed = [replace(case, hint="") for case in failed]
    lines += dict.fromkeys(f"{c.reason}\nHint: {c.hint}" if c.hint else c.reason for c in failed)
    if failed and question.cause:
        lines.append(f"This may be why. {_error(question.cause)}")
    return lines


def _follow_through(question: QuestionResult) -> list[str]:
    if not question.given_right:
        return [_NO_FOLLOW_THROUGH]
    given = f"given a right answer to {spoken(question.given_right)}"
    if not _failed(question.cases):
        return [f"This answer is right, {given}. What went wrong there costs nothing here."]
    return [f"This answer was judged again, {given}.", *_account(question, question.cases)]


def _entry(
    name: str, lines: list[str], cases: list[CaseResult], score: float, possible: float
) -> Json:
    return {
        "name": name,
        "score": round(score, 6),
        "max_score": round(possible, 6),
        "status": "failed" if _failed(cases) else "passed",
        "output": "\n\n".join(lines),
        "output_format": "text",
        "visibility": "after_published",
    }


def _error(error: CellError) -> str:
    text = f"{cell_name(error.cell)}: {error.message}"
    return f"{text}\n    {error.line}" if error.line else text
