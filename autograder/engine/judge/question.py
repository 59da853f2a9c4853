"""Judge the questions in one run of a notebook, each at its check cell and at the end.

Hidden cases wait until every cell and public case has run. By then all text that feedback quotes
has been collected, so none of it can echo a hidden input.
"""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass

from autograder.engine.judge.evaluation import Evaluation, TestedQuestion
from autograder.engine.judge.session import Session
from autograder.otter.policy import policy_for

MOST_CHECKS = 3
"""Of a question's check cells, the last ones count."""


@dataclass(frozen=True)
class _Checked:
    """The public cases at a check cell, and fingerprints of the values at that moment."""

    evaluation: Evaluation
    answer: str
    answer_and_inputs: str


def judge_all(
    questions: list[TestedQuestion], session: Session, after_check: Callable[[Evaluation], None]
) -> list[Evaluation]:
    """Each question's best evaluation, with every case in it."""
    at_checks = _public_cases_at_checks(questions, session, after_check)
    session.run_up_to(session.end)
    at_end = _all_cases_at_end(at_checks, session)
    unsettled = [
        checked.evaluation
        for checked in at_checks
        if not _end_settles_it(checked.evaluation, at_end.get(checked.evaluation.name), session)
    ]
    candidates = [*at_end.values(), *_hidden_cases_at_checks(unsettled, at_end, session)]
    return [
        max((each for each in candidates if each.tested is tested), key=lambda each: each.score)
        for tested in questions
    ]


def _places(tested: TestedQuestion, session: Session) -> list[int]:
    """Where a question's public cases run, as numbers of steps done."""
    checks = session.plan.check_cells(tested.name)
    if policy_for(session.lab).best_place_counts:
        return checks[-MOST_CHECKS:] or [session.plan.first_answered(tested.question)]
    return checks[-1:] or [session.end]


def _public_cases_at_checks(
    questions: list[TestedQuestion], session: Session, after_check: Callable[[Evaluation], None]
) -> list[_Checked]:
    """Of a question's several check cells, the last of the best counts."""
    visits = [(place, tested) for tested in questions for place in _places(tested, session)]
    best: dict[str, _Checked] = {}
    for place, tested in sorted(visits, key=lambda visit: visit[0]):
        evaluation = Evaluation(tested, place).with_cases(session, hidden=False)
        if tested.name not in best or evaluation.passes >= best[tested.name].evaluation.passes:
            best[tested.name] = _Checked(evaluation, *_fingerprints(tested, place, session))
        after_check(evaluation)
    return [best[tested.name] for tested in questions]


def _all_cases_at_end(at_checks: list[_Checked], session: Session) -> dict[str, Evaluation]:
    """By question, for those that can be judged there. All public cases come first."""
    public = [_public_cases_at_end(checked, session) for checked in at_checks]
    return {each.name: each.with_cases(session, hidden=True) for each in public if each}


def _public_cases_at_end(checked: _Checked, session: Session) -> Evaluation | None:
    """None if only the check cell counts, and the end cannot stand for it."""
    tested = checked.evaluation.tested
    if checked.evaluation.place == session.end:
        return checked.evaluation
    answer, answer_and_inputs = _fingerprints(tested, session.end, session)
    if answer_and_inputs == checked.answer_and_inputs:
        return checked.evaluation.carried_to(session.end)
    may_be_better = answer != checked.answer or not session.plan.check_cells(tested.name)
    if may_be_better and policy_for(session.lab).best_place_counts:
        return Evaluation(tested, session.end).with_cases(session, hidden=False)
    return None


def _end_settles_it(at_check: Evaluation, whole: Evaluation | None, session: Session) -> bool:
    """Whether the hidden cases could do no better at the check cell than they did at the end."""
    if whole is None:
        return False
    if whole.is_perfect or at_check.place == session.end:
        return True
    if whole.carried_from is None:
        return False
    hidden = {result.outcome for result in whole.results if result.hidden}
    if hidden <= {"passed"} or whole.time_outs:
        return True
    # A later cell may have done damage that no fingerprint shows, such as `np.seterr`.
    if "error" in hidden:
        return False
    again = Evaluation(at_check.tested, session.end).with_cases(session, hidden=False)
    return again.passes >= at_check.passes


def _hidden_cases_at_checks(
    unsettled: list[Evaluation], at_end: dict[str, Evaluation], session: Session
) -> list[Evaluation]:
    # In the order of the notebook, so that one replay serves them all.
    in_order = sorted(unsettled, key=lambda evaluation: evaluation.place)
    if not in_order or _fail_without_later_cells(in_order, at_end, session):
        return []
    return [evaluation.with_cases(session, hidden=True) for evaluation in in_order]


def _fail_without_later_cells(
    at_checks: list[Evaluation], at_end: dict[str, Evaluation], session: Session
) -> bool:
    """Whether they fail just as they did at the end, with only the cells that they need.

    Then no later cell is to blame, and the whole notebook need not be replayed.
    """
    unchanged = {name: end for name, end in at_end.items() if end.carried_from is not None}
    if any(evaluation.name not in unchanged for evaluation in at_checks):
        return False
    session.close()
    used = {name for evaluation in at_checks for name in evaluation.tested.used}
    with contextlib.closing(session.only_for(used)) as alone:
        return all(
            each.with_cases(alone, hidden=True).verdicts == unchanged[each.name].verdicts
            for each in at_checks
        )


def _fingerprints(tested: TestedQuestion, place: int, session: Session) -> tuple[str, str]:
    return session.fingerprints(tested.question.names, tested.used, place)
