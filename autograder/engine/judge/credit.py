"""Take from a replay what a student may be told: pass, fail and the author's own words.

Code in a replay can read the model's answers, so no text of its making is copied from there,
except for the outputs that only a marker sees.
"""

from msgspec.structs import replace

from autograder.engine.judge.follow_through import FollowThrough, Replay
from autograder.engine.judge.trials import Trial, Trials
from autograder.engine.judge.write_up import outputs_of
from autograder.model.lab import Lab
from autograder.model.record import Answer, CaseResult, Output, OwnRun, QuestionResult, Result
from labkit.cases import Case

_STILL_FAILS = "This check fails even when the earlier answers are right."


def give(result: Result, followed: FollowThrough, trials: Trials, words: frozenset[str]) -> Result:
    """`words` are the sentences that the lab's test files hold."""
    questions = []
    for question in result.questions:
        if builds_on := followed.builds_on.get(question.name):
            own_run = OwnRun(question.score, question.cases, question.cause, builds_on)
            if replay := followed.replays.get(question.name):
                own_run = replace(own_run, model_answers=replay.put_in)
            if replay and (again := replay.trial.evaluations.get(question.name)):
                own_run = replace(own_run, replay_score=again.score)
                question = _credited(question, trials.winner(question.name), replay, words)
            question = replace(question, own_run=own_run)
        questions.append(question)
    answers = [
        _redrawn(answer, _replay_to_draw(answer, result, followed, trials.lab), trials.lab)
        for answer in result.answers
    ]
    return replace(result, questions=questions, answers=answers)


def _credited(
    question: QuestionResult, own: Trial, replay: Replay, words: frozenset[str]
) -> QuestionResult:
    """At an equal score the replay counts too, as only its hints are about this answer alone."""
    before, after = own.evaluations[question.name], replay.trial.evaluations[question.name]
    if before.is_perfect or after.score < before.score or after.verdicts == before.verdicts:
        return question
    cases = []
    for case, told in zip(after.tested.test.cases, question.cases, strict=True):
        verdict = after.verdicts[case.name]
        is_same = verdict == before.verdicts[case.name]
        cases.append(told if is_same else _bare(verdict, case, words))
    is_own_error = not after.is_perfect and question.cause in replay.trial.log.errors.values()
    return replace(
        question,
        score=after.score,
        cases=cases,
        cause=question.cause if is_own_error else None,
        given_right=replay.given_right,
    )


def _bare(verdict: CaseResult, case: Case, words: frozenset[str]) -> CaseResult:
    bare = CaseResult(case.name, case.hidden, case.points, "passed")
    if verdict.outcome == "passed":
        return replace(bare, hint=case.success_message, outside_judge=verdict.outside_judge)
    bare = replace(bare, outcome="wrong", reason=_STILL_FAILS, hint=case.failure_message)
    # A test may build its hint from what the student's code returned.
    if words.issuperset(verdict.hint.removeprefix("A likely cause: ").split(" Or: ")):
        return replace(bare, hint=verdict.hint, is_named_mistake=verdict.is_named_mistake)
    return bare


def _replay_to_draw(
    answer: Answer, result: Result, followed: FollowThrough, lab: Lab
) -> Replay | None:
    """The marker sees one set of outputs for a script, so all its answers take the same replay."""
    if not answer.whole:
        return followed.replays.get(answer.question)
    marked = [a.question for a in result.answers if lab.question(a.question).manual_points]
    replays = [followed.replays[name] for name in marked if name in followed.replays]
    return replays[-1] if replays else None


def _redrawn(answer: Answer, replay: Replay | None, lab: Lab) -> Answer:
    """The student's own outputs stay too, as those are what they wrote about."""
    outputs = outputs_of(answer, lab, replay.trial.log.outputs) if replay else []
    if not replay or not outputs or outputs == answer.outputs:
        return answer
    given = " and ".join(replay.put_in)
    redrawn = _under(f"The student's code, with the model answer to {given}:", outputs)
    differing = [output for output in answer.outputs if output not in outputs]
    return replace(answer, outputs=redrawn + _under("With their own answers:", differing))


def _under(heading: str, outputs: list[Output]) -> list[Output]:
    """The marker sees outputs cell by cell, so each cell's have the heading."""
    found = []
    for cell in dict.fromkeys(output.cell for output in outputs):
        found += [Output(cell, "text", heading), *(o for o in outputs if o.cell == cell)]
    return found
