"""Find out more about wrong answers, for feedback alone: a failing input, and the slip behind it.

A function that has been given hidden inputs may have kept them, so nothing that it returns or
raises afterwards can be quoted. This work therefore has a new process, which sees none of them.
"""

import contextlib
from dataclasses import replace

from autograder.engine.judge.follow_through import FollowThrough, Replay
from autograder.engine.judge.session import Session
from autograder.engine.judge.sitting import Sitting
from autograder.engine.judge.trials import Trials
from autograder.engine.plan import unread
from autograder.model.errors import MachineFault, NotGradable
from autograder.model.record import CaseResult
from labkit.cases import Case

_TELLING = ("wrong", "error")


def take(trials: Trials, followed: FollowThrough) -> None:
    """Improve the reasons and hints of each question's best sitting. No score changes."""
    excused = {name for name, replay in followed.replays.items() if _is_right(name, replay)}
    for trial in trials.held:
        names = [name for name in trial.sittings if name not in excused]
        won = [trial.sittings[name] for name in names if trials.winner(name) is trial]
        wrong = sorted(filter(_needs_a_look, won), key=lambda sitting: sitting.place)
        if not wrong:
            continue
        used = {name for sitting in wrong for name in sitting.asked.used}
        session = trial.session.only_for(used)
        with contextlib.closing(session), contextlib.suppress(NotGradable, MachineFault):
            for sitting in wrong:
                trial.sittings[sitting.asked.name] = _explained(sitting, session)


def _is_right(question: str, replay: Replay) -> bool:
    """Whether it is right given the earlier answers, and so has no mistake of its own."""
    return question in replay.trial.sittings and replay.trial.sittings[question].is_perfect


def _needs_a_look(sitting: Sitting) -> bool:
    outcomes = {result.outcome for result in sitting.failures}
    if not outcomes or outcomes & {"blank", "stopped"} or not sitting.asked.test.answers:
        return False
    # A hidden case can match a known mistake by chance, so its name does not end the search.
    return not any(each.is_named_mistake for each in sitting.failures if not each.hidden)


def _explained(sitting: Sitting, session: Session) -> Sitting:
    cases = {case.name: case for case in sitting.asked.test.cases}
    failed = [cases[result.name] for result in sitting.failures]
    if public := [case for case in failed if not case.hidden]:
        return _with_slip(sitting, public[0], session)
    # The session leaves cells out. If the answer needed one, what it does here proves nothing.
    if Sitting(sitting.asked, sitting.place).with_cases(session, hidden=False).failures:
        return sitting
    for names in dict.fromkeys(tuple(case.names) for case in failed):
        alike = [case for case in failed if tuple(case.names) == names]
        sitting = _with_shown_input(sitting, alike, session)
    if sitting.shown or _is_named(sitting):
        return sitting
    steps = session.plan.steps[: sitting.place]
    return replace(sitting, suspicion=unread.parameter(sitting.asked.question, steps, session.lab))


def _with_slip(sitting: Sitting, case: Case, session: Session) -> Sitting:
    """A public case shows its input already, and a value has no code to look into."""
    steps = [step for step in session.plan.steps if step.code.binds.intersection(case.names)]
    if not any("def " in step.source for step in steps):
        return sitting
    found, _ = sitting.judge(replace(case, looks_for_slips=True), session)
    return replace(sitting, slip=found.hint) if found.is_named_mistake else sitting


def _with_shown_input(sitting: Sitting, failed: list[Case], session: Session) -> Sitting:
    """`failed` are hidden cases that all try the same function."""
    for case in sitting.asked.test.shown:
        if case.names != failed[0].names:
            continue
        found, _ = sitting.judge(replace(case, looks_for_slips=True), session)
        if found.outcome == "stopped":
            break
        if found.outcome in _TELLING:
            shown = sitting.shown | dict.fromkeys((each.name for each in failed), found.reason)
            return _with_hint_of(found, replace(sitting, shown=shown))
    return sitting


def _with_hint_of(found: CaseResult, sitting: Sitting) -> Sitting:
    if found.is_named_mistake and not _is_named(sitting):
        return replace(sitting, slip=found.hint)
    return sitting


def _is_named(sitting: Sitting) -> bool:
    return any(result.is_named_mistake for result in sitting.results)
