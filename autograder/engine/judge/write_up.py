"""Turn the trials of a submission into its result."""

from msgspec.structs import replace

from autograder.engine.judge import account, disagreements
from autograder.engine.judge.trials import Trial, Trials
from autograder.engine.plan import causes, flags
from autograder.model.lab import Lab
from autograder.model.record import Answer, CaseResult, Output, QuestionResult, Result, Work

MAX_NOTES = 30
_STOPPED_BY_AN_ERROR = "An error stopped your answer from being worked out."
_FAULTY = "This case is faulty, and is worth no points. It says nothing about your answer."


def result(work: Work, trials: Trials, faulty: dict[tuple[str, str], str]) -> Result:
    """`faulty` has, by question and case, what is wrong with each broken case of no points."""
    first, shown = trials.finished[0], trials.shown()
    questions = [_question(trials.winner(q.name), q.name, faulty) for q in trials.questions]
    errors = sorted(shown.log.errors.items())[:MAX_NOTES]
    return Result(
        filename=work.filename,
        questions=questions,
        cells=work.cells,
        answers=[
            replace(answer, outputs=outputs_of(answer, trials.lab, shown.log.outputs))
            for answer in first.way.plan.answers
        ],
        errors=[causes.explained(error, shown.way.plan.steps[at + 1 :]) for at, error in errors],
        flags=flags.find(work, trials.lab)[:MAX_NOTES],
        notes=_notes(work, trials),
        instructor_notes=[
            *first.remarks,
            *_passes_outside_judge(questions),
            *(
                f"The test of {question} is faulty, in a case worth no points. Case {case}: {why}"
                for (question, case), why in faulty.items()
            ),
        ],
        disagreements=disagreements.find(work.saved_checks, questions),
        runs=account.runs(work, trials),
    )


def _question(trial: Trial, name: str, faulty: dict[tuple[str, str], str]) -> QuestionResult:
    evaluation, cause = trial.evaluations[name], None
    if not evaluation.is_perfect:
        cause = causes.first_cause(evaluation.tested.used, trial.way.plan.steps, trial.log.errors)

    def explained(case: CaseResult) -> CaseResult:
        if (name, case.name) in faulty:
            return replace(case, reason=_FAULTY, hint="")
        if cause and case.outcome == "blank":
            return replace(case, reason=_STOPPED_BY_AN_ERROR)
        return case

    cases = [explained(case) for case in evaluation.results]
    return QuestionResult(
        name, evaluation.score, evaluation.tested.question.auto_points, cases, cause
    )


def _notes(work: Work, trials: Trials) -> list[str]:
    first, *later = trials.finished
    notes = []
    for trial in later:
        if won := [name for name in trial.evaluations if trials.winner(name) is trial]:
            notes.append(f"{', '.join(won)} did better {trial.way.how}, so that score counts.")
    repairs = list(dict.fromkeys([*work.notes, *first.way.plan.notes, *first.log.notes]))
    if len(repairs) > MAX_NOTES:
        repairs[MAX_NOTES:] = [f"There were {len(repairs) - MAX_NOTES} more notes."]
    return repairs + notes


def _passes_outside_judge(questions: list[QuestionResult]) -> list[str]:
    names = [case.name for question in questions for case in question.cases if case.outside_judge]
    return [f"Passed only outside the judge: {', '.join(names)}."] if names else []


def outputs_of(answer: Answer, lab: Lab, outputs: list[Output]) -> list[Output]:
    question = lab.question(answer.question)
    if not question.manual_points or question.whole_notebook:
        return []
    return [output for output in outputs if answer.whole or output.cell in answer.cells]
