"""Find out more about wrong answers, for feedback alone: a failing input, and the slip behind it.

A function that has been given hidden inputs may have kept them, so nothing that it returns or
raises afterwards can be quoted. This work therefore has a new process, which sees none of them.
"""

import contextlib
from dataclasses import replace

from autograder.engine.judge.evaluation import Evaluation
from autograder.engine.judge.follow_through import FollowThrough, Replay
from autograder.engine.judge.session import Session
from autograder.engine.judge.trials import Trials
from autograder.engine.plan import unread
from autograder.model.errors import MachineFault, NotGradable
from autograder.model.record import CaseResult
from labkit.cases import Case

_WORTH_SHOWING = ("wrong", "error")


def explain_failures(trials: Trials, followed: FollowThrough) -> None:
    """Improve the reasons and hints of each question's best evaluation. No score changes."""
    excused = {name for name, replay in followed.replays.items() if _is_right(name, replay)}
    for trial in trials.finished:
        names = [name for name in trial.evaluations if name not in excused]
        won = [trial.evaluations[name] for name in names if trials.winner(name) is trial]
        wrong = sorted(filter(_needs_a_look, won), key=lambda evaluation: evaluation.place)
        if not wrong:
            continue
        used = {name for evaluation in wrong for name in evaluation.tested.used}
        session = trial.session.only_for(used)
        with contextlib.closing(session), contextlib.suppress(NotGradable, MachineFault):
            for evaluation in wrong:
                trial.evaluations[evaluation.name] = _with_explanation(evaluation, session)


def _is_right(question: str, replay: Replay) -> bool:
    """Whether it is right given the earlier answers, and so has no mistake of its own."""
    return question in replay.trial.evaluations and replay.trial.evaluations[question].is_perfect


def _needs_a_look(evaluation: Evaluation) -> bool:
    outcomes = {result.outcome for result in evaluation.failures}
    if not outcomes or outcomes & {"blank", "stopped"} or not evaluation.tested.test.answers:
        return False
    # A hidden case can match a known mistake by chance, so its name does not end the search.
    return not any(each.is_named_mistake for each in evaluation.failures if not each.hidden)


def _with_explanation(evaluation: Evaluation, session: Session) -> Evaluation:
    cases = {case.name: case for case in evaluation.tested.test.cases}
    failed = [cases[result.name] for result in evaluation.failures]
    if public := [case for case in failed if not case.hidden]:
        return _with_slip(evaluation, public[0], session)
    # The session leaves cells out. If the answer needed one, what it does here proves nothing.
    if Evaluation(evaluation.tested, evaluation.place).with_cases(session, hidden=False).failures:
        return evaluation
    for names in dict.fromkeys(tuple(case.names) for case in failed):
        alike = [case for case in failed if tuple(case.names) == names]
        evaluation = _with_shown_input(evaluation, alike, session)
    if evaluation.shown or _is_named(evaluation):
        return evaluation
    steps = session.plan.steps[: evaluation.place]
    suspicion = unread.parameter(evaluation.tested.question, steps, session.lab)
    return replace(evaluation, suspicion=suspicion)


def _with_slip(evaluation: Evaluation, case: Case, session: Session) -> Evaluation:
    """A public case shows its input already, and a value has no code to look into."""
    steps = [step for step in session.plan.steps if step.code.binds.intersection(case.names)]
    if not any("def " in step.source for step in steps):
        return evaluation
    found, _ = evaluation.judge(replace(case, looks_for_slips=True), session)
    return replace(evaluation, slip=found.hint) if found.is_named_mistake else evaluation


def _with_shown_input(evaluation: Evaluation, failed: list[Case], session: Session) -> Evaluation:
    """`failed` are hidden cases that all try the same function."""
    for case in evaluation.tested.test.shown:
        if case.names != failed[0].names:
            continue
        found, _ = evaluation.judge(replace(case, looks_for_slips=True), session)
        if found.outcome == "stopped":
            break
        if found.outcome in _WORTH_SHOWING:
            shown = evaluation.shown | dict.fromkeys((each.name for each in failed), found.reason)
            return _with_hint_of(found, replace(evaluation, shown=shown))
    return evaluation


def _with_hint_of(found: CaseResult, evaluation: Evaluation) -> Evaluation:
    if found.is_named_mistake and not _is_named(evaluation):
        return replace(evaluation, slip=found.hint)
    return evaluation


def _is_named(evaluation: Evaluation) -> bool:
    return any(result.is_named_mistake for result in evaluation.results)
