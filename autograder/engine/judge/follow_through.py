"""Judge an answer again with the model's answers in place of the wrong ones that it builds on.

The model's code is then inside the student's process. So a replay is never among `Trials.finished`,
and only `credit.py` reads it.
"""

import contextlib
from dataclasses import dataclass, field, replace

from autograder.engine.judge.evaluation import Evaluation
from autograder.engine.judge.trials import Trial, Trials
from autograder.engine.plan import model_answers, slicing
from autograder.engine.plan.code import study
from autograder.engine.plan.steps import Plan
from autograder.engine.plan.uses import names_behind
from autograder.model.errors import NotGradable
from autograder.model.lab import Lab
from autograder.otter.policy import follows_through


@dataclass(frozen=True)
class Replay:
    trial: Trial
    put_in: list[str]
    given_right: list[str]
    """Those of them that this question builds on."""


@dataclass
class FollowThrough:
    builds_on: dict[str, list[str]] = field(default_factory=dict)
    """For each question that is judged again, the earlier ones behind it that lost points."""
    replays: dict[str, Replay] = field(default_factory=dict)


def follow(trials: Trials) -> FollowThrough:
    """One mistake takes one replay. An answer that is still wrong in it is put in for the next."""
    losing = [evaluation.name for evaluation in trials.best() if _loses(evaluation)]
    if not losing or not follows_through(trials.lab):
        return FollowThrough()
    found = FollowThrough(_builds_on(trials, losing))
    waiting = dict(found.builds_on)
    wrong = set(losing) - set(waiting)
    while waiting:
        put_in = _next_to_put_in(waiting, wrong, trials.lab)
        judged = [name for name in waiting if wrong.intersection(waiting[name]) <= set(put_in)]
        trial = _replay(trials, put_in, judged)
        for name in judged:
            if trial:
                given_right = [earlier for earlier in waiting[name] if earlier in put_in]
                found.replays[name] = Replay(trial, put_in, given_right)
            # It is judged once more if something behind it may yet have to be put in.
            if set(waiting[name]) & (wrong | set(waiting)) <= set(put_in):
                del waiting[name]
                if name in losing and (not trial or _loses(trial.evaluations[name])):
                    wrong.add(name)
    return found


def _loses(evaluation: Evaluation) -> bool:
    return evaluation.score < evaluation.tested.question.auto_points


def _builds_on(trials: Trials, losing: list[str]) -> dict[str, list[str]]:
    """In the lab's order, for each answer that lost points or whose figures a marker will see."""
    lab, plan = trials.lab, trials.shown().way.plan
    used_by_test = {tested.name: tested.used for tested in trials.questions}
    drawn = {name: _shown_to_marker(name, plan, lab) for name in _marked(plan, lab)}
    found = {}
    earlier: list[str] = []
    for name in (question.name for question in lab.questions):
        if earlier and name in [*losing, *drawn] and model_answers.is_attempted(name, plan, lab):
            own = model_answers.names_of(name, lab)
            own.update(used_by_test.get(name, []), drawn.get(name, []))
            if behind := _among(earlier, own, plan, lab):
                found[name] = behind
        if name in losing and model_answers.can_be_put_in(name, lab):
            earlier.append(name)
    return found


def _among(earlier: list[str], names: set[str], plan: Plan, lab: Lab) -> list[str]:
    """The questions that `names` build on, and those that their model answers build on."""
    sources = [step.source for step in plan.steps]
    needed = names_behind(names, sources)
    found = []
    for question in reversed(earlier):
        if needed & model_answers.names_of(question, lab):
            found.append(question)
            solutions = (study(lab.cells[at].solution) for at in lab.answer_cells(question))
            needed |= names_behind((name for code in solutions for name in code.reads), sources)
    return found[::-1]


def _marked(plan: Plan, lab: Lab) -> list[str]:
    """The questions whose code draws or prints something for a marker."""
    if not any(step.keep_outputs for step in plan.steps):
        return []
    marked = [q.name for q in lab.questions if q.manual_points and not q.whole_notebook]
    return [name for name in marked if lab.answer_cells(name)]


def _shown_to_marker(question: str, plan: Plan, lab: Lab) -> set[str]:
    """The names that are used where a marked answer is drawn."""
    cells = {n for a in plan.answers if a.question == question and not a.whole for n in a.cells}
    code = [step.code for step in plan.steps if step.cell in cells]
    code += [study(lab.cells[at].source) for at in lab.answer_cells(question)]
    return {name for each in code for name in each.reads}


def _next_to_put_in(waiting: dict[str, list[str]], wrong: set[str], lab: Lab) -> list[str]:
    """Only answers from before every waiting question, so that none can use a later one's."""
    order = [question.name for question in lab.questions]
    needed = wrong & {name for names in waiting.values() for name in names}
    return [name for name in order[: order.index(next(iter(waiting)))] if name in needed]


def _replay(trials: Trials, put_in: list[str], judged: list[str]) -> Trial | None:
    """None if it passes the limits for a whole submission, and so earns nothing."""
    way = trials.shown().way
    plan = model_answers.put_in(put_in, way.plan, trials.lab)
    # An answer that has all its points is here only to be drawn.
    losing = [evaluation.tested for evaluation in trials.best() if _loses(evaluation)]
    questions = [tested for tested in losing if tested.name in judged]
    used = {name for tested in questions for name in tested.used}
    cells = _cells_to_draw(judged, plan, trials.lab)
    with contextlib.suppress(NotGradable):
        shortened = slicing.only_for(used, plan, trials.lab, cells)
        quick = trials.run(replace(way, plan=shortened), questions)
        if _missed_no_cell(quick, trials):
            return quick
    with contextlib.suppress(NotGradable):
        return trials.run(replace(way, plan=slicing.drawing_only(cells, plan)), questions)
    return None


def _cells_to_draw(judged: list[str], plan: Plan, lab: Lab) -> set[int]:
    marked = set(judged).intersection(_marked(plan, lab))
    answers = [answer for answer in plan.answers if answer.question in marked]
    if any(answer.whole for answer in answers):
        return {step.cell for step in plan.steps}
    return {cell for answer in answers for cell in answer.cells}


def _missed_no_cell(quick: Trial, trials: Trials) -> bool:
    """Whether every failure in a replay with cells left out has a cause other than that."""
    known_errors = list(trials.shown().log.errors.values())
    if any(error not in known_errors for error in quick.log.errors.values()):
        return False
    for name, evaluation in quick.evaluations.items():
        own = trials.winner(name).evaluations[name].verdicts
        if any(
            not each.is_named_mistake and each != own[each.name] for each in evaluation.failures
        ):
            return False
    return True
