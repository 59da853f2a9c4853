"""How each question came by its score: cases, follow-through, marks and overrides."""

from collections.abc import Iterator

from autograder.gradebook.history import Entry
from autograder.gradebook.overrides import Override
from autograder.gradebook.totals import Grade, Score
from autograder.model.lab import Lab, Question
from autograder.model.record import CaseResult, QuestionResult, Result, cell_name
from autograder.pages.explanation.facts import Fact, Section
from labkit.phrases import count


def section(lab: Lab, grade: Grade, result: Result, changes: list[Entry]) -> Section:
    tested = {question.name: question for question in result.questions}
    facts = []
    for question in lab.questions:
        score = grade.scores[question.name]
        lines: list[str] = []
        if question.name in tested:
            lines += _automatic(tested[question.name], result)
            if score.auto is None:
                lines.append("That was with tests worth other points, so it does not count.")
        if score.marking:
            lines += _marked(question, score)
        if score.override:
            lines.append(overridden(score.override, question.name, changes))
        points = "?" if score.points is None else f"{score.points:g}"
        if lines:
            facts.append(Fact(f"{question.name}: {points} / {score.possible:g}", lines))
    return Section("Questions", facts)


def overridden(override: Override, question: str, changes: list[Entry]) -> str:
    """`changes` is the student's history, the latest first."""
    text = f"Set to {override.score:g}"
    entries = [entry for entry in changes if (entry.kind, entry.question) == ("override", question)]
    if entries:
        text += f" by {entries[0].author} on {entries[0].time:%d %b %Y}"
    if override.earlier_work:
        text += ", before the latest submission"
    return f"{text}: {override.reason}"


def _automatic(question: QuestionResult, result: Result) -> Iterator[str]:
    own = question.own_run or question
    yield f"The tests gave {own.score:g} of {question.possible:g}{_where(question.name, result)}."
    if own.cause:
        error = own.cause.message.partition("\n")[0]
        yield f"{cell_name(own.cause.cell)}, which it depends on, failed: {error}"
    yield from _failures(own.cases)
    if question.own_run:
        yield _replayed(question)
    if question.given_right:
        yield from _failures(question.cases)


def _where(name: str, result: Result) -> str:
    """Such as ", judged after cell 12 in run 2 (run 1 gave 0)"."""
    counted, others = "", []
    for number, run in enumerate(result.runs, 1):
        for judged in run.judged:
            if judged.question != name:
                continue
            if judged.counts:
                place = f"after cell {judged.after_cell}" if judged.after_cell else "at the end"
                counted = f", judged {place} in run {number}"
            else:
                others.append(f"run {number} gave {judged.score:g}")
    return f"{counted} ({'; '.join(others)})" if others else counted


def _failures(cases: list[CaseResult]) -> Iterator[str]:
    """Cases that failed in the same words are named together."""
    by_reason: dict[str, list[str]] = {}
    for case in cases:
        if case.outcome != "passed":
            reason = case.reason.strip()
            if case.is_named_mistake:
                reason += f"\nMistake: {case.hint}"
            by_reason.setdefault(reason, []).append(case.name)
    for reason, names in by_reason.items():
        yield f"Failed {', '.join(names)}: {reason}"


def _replayed(question: QuestionResult) -> str:
    own = question.own_run
    assert own
    uses = f"It builds on {', '.join(own.builds_on)}, which lost points."
    model_answers = ", ".join(own.model_answers or question.given_right)
    replayed = f"{uses} Replayed with the model answer to {model_answers}"
    if question.given_right:
        return f"{replayed}, it gets {question.score:g}, which counts."
    if own.model_answers and own.score >= question.possible:
        return f"{replayed}, only to draw it for the marker."
    if own.replay_score is None:
        return f"{uses} No replay with the model's answers did better."
    return f"{replayed}, it gets {own.replay_score:g}, which is no better."


def _marked(question: Question, score: Score) -> Iterator[str]:
    marking, most = score.marking, count(question.manual_points, "point")
    assert marking
    if marking.changed:
        yield f"The answer changed after it was marked, so its {most} must be marked again."
    elif score.manual is None or marking.mark is None:
        yield f"Not marked yet, out of {most}."
    else:
        yield f"{marking.author or 'The marker'} gave {score.manual:g} of {most}."
        for item in score.items:
            yield f"Band: {item.text}" if question.bands else f"{item.points:+g}: {item.text}"
        if score.items and marking.mark.adjustment:
            yield f"{marking.mark.adjustment:+g}: The marker's adjustment"
        if score.comment.strip():
            yield f"Comment: {score.comment.strip()}"
