"""Judge the questions in one run of a notebook, each at its check cell and at the end.

Hidden cases wait until every cell and public case has run. By then all text that feedback quotes
has been collected, so none of it can echo a hidden input.
"""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass

from autograder.engine.judge.session import Session
from autograder.engine.judge.sitting import Asked, Sitting
from autograder.otter.policy import policy_for

MOST_CHECKS = 3
"""Of a question's check cells, the last ones count."""


@dataclass(frozen=True)
class _Checked:
    """The public cases at a check cell, and fingerprints of the values at that moment."""

    sitting: Sitting
    answer: str
    answer_and_inputs: str


def judge_all(
    questions: list[Asked], session: Session, after_check: Callable[[Sitting], None]
) -> list[Sitting]:
    """Each question's best sitting, with every case in it."""
    at_checks = _public_cases_at_checks(questions, session, after_check)
    session.reach(session.end)
    at_end = _all_cases_at_end(at_checks, session)
    unsettled = [
        checked.sitting
        for checked in at_checks
        if not _end_settles_it(checked.sitting, at_end.get(checked.sitting.asked.name), session)
    ]
    candidates = [*at_end.values(), *_hidden_cases_at_checks(unsettled, at_end, session)]
    return [
        max((each for each in candidates if each.asked is asked), key=lambda each: each.score)
        for asked in questions
    ]


def _places(asked: Asked, session: Session) -> list[int]:
    """Where a question's public cases run, as numbers of steps done."""
    checks = session.plan.check_cells(asked.name)
    if policy_for(session.lab).best_place_counts:
        return checks[-MOST_CHECKS:] or [session.plan.first_answered(asked.question)]
    return checks[-1:] or [session.end]


def _public_cases_at_checks(
    questions: list[Asked], session: Session, after_check: Callable[[Sitting], None]
) -> list[_Checked]:
    """Of a question's several check cells, the last of the best counts."""
    visits = [(place, asked) for asked in questions for place in _places(asked, session)]
    best: dict[str, _Checked] = {}
    for place, asked in sorted(visits, key=lambda visit: visit[0]):
        sitting = Sitting(asked, place).with_cases(session, hidden=False)
        if asked.name not in best or sitting.passes >= best[asked.name].sitting.passes:
            best[asked.name] = _Checked(sitting, *_fingerprints(asked, place, session))
        after_check(sitting)
    return [best[asked.name] for asked in questions]


def _all_cases_at_end(at_checks: list[_Checked], session: Session) -> dict[str, Sitting]:
    """By question, for those that can be judged there. All public cases come first."""
    public = [_public_cases_at_end(checked, session) for checked in at_checks]
    return {each.asked.name: each.with_cases(session, hidden=True) for each in public if each}


def _public_cases_at_end(checked: _Checked, session: Session) -> Sitting | None:
    """None if only the check cell counts, and the end cannot stand for it."""
    asked = checked.sitting.asked
    if checked.sitting.place == session.end:
        return checked.sitting
    answer, answer_and_inputs = _fingerprints(asked, session.end, session)
    if answer_and_inputs == checked.answer_and_inputs:
        return checked.sitting.carried_to(session.end)
    may_be_better = answer != checked.answer or not session.plan.check_cells(asked.name)
    if may_be_better and policy_for(session.lab).best_place_counts:
        return Sitting(asked, session.end).with_cases(session, hidden=False)
    return None


def _end_settles_it(at_check: Sitting, whole: Sitting | None, session: Session) -> bool:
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
    again = Sitting(at_check.asked, session.end).with_cases(session, hidden=False)
    return again.passes >= at_check.passes


def _hidden_cases_at_checks(
    unsettled: list[Sitting], at_end: dict[str, Sitting], session: Session
) -> list[Sitting]:
    # In the order of the notebook, so that one replay serves them all.
    in_order = sorted(unsettled, key=lambda sitting: sitting.place)
    if not in_order or _fail_alike_alone(in_order, at_end, session):
        return []
    return [sitting.with_cases(session, hidden=True) for sitting in in_order]


def _fail_alike_alone(
    at_checks: list[Sitting], at_end: dict[str, Sitting], session: Session
) -> bool:
    """Whether they fail just as they did at the end, with only the cells that they need.

    Then no later cell is to blame, and the whole notebook need not be replayed.
    """
    unchanged = {name: end for name, end in at_end.items() if end.carried_from is not None}
    if any(sitting.asked.name not in unchanged for sitting in at_checks):
        return False
    session.close()
    used = {name for sitting in at_checks for name in sitting.asked.used}
    with contextlib.closing(session.only_for(used)) as alone:
        return all(
            each.with_cases(alone, hidden=True).verdicts == unchanged[each.asked.name].verdicts
            for each in at_checks
        )


def _fingerprints(asked: Asked, place: int, session: Session) -> tuple[str, str]:
    return session.fingerprints(asked.question.names, asked.used, place)
