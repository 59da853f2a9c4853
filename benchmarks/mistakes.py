"""What a mistake costs, and how often the feedback says what it was."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from autograder.authoring import attempts, bundles, course, survivors
from autograder.authoring.course import LabFolder
from autograder.engine.judge.evaluation import SHOWS_AN_INPUT
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.attempt import Attempt
from autograder.model.lab import Lab
from autograder.model.record import QuestionResult
from benchmarks import measure
from benchmarks.measure import heading, row

PAIRS = 20
_KINDS = ("Named", "Failing input", "Likely cause", "Hint only")


def feedback(temp: Path) -> Iterator[str]:
    heading("Lab", "Wrong attempts", "Mutants", "Survivors", *_KINDS)
    for folder in course.labs():
        bundle = bundles.current(folder)
        lab, wrong = bundle.lab, _wrong_attempts(folder)
        jobs = [(each.question, _job(lab, each.answers(lab), (each.question,))) for each in wrong]
        mutants = [
            (question, replace(job, explains=True))
            for (question, _), job in survivors.mutant_jobs(folder, bundle)
        ]
        with Pool(bundle, measure.JOBS) as pool:
            kinds = Counter(_kind(r.questions[0]) for _, r in pool.grade_all(jobs + mutants))
        row(folder.name, len(wrong), len(mutants), *(kinds[k] for k in ("Survivor", *_KINDS)))
        if kinds["Hint only"]:
            yield f"a named mistake or a failing input for every wrong answer in {folder.name}"


def cost(temp: Path) -> Iterator[str]:
    """`labkit verify` tries each wrong attempt alone. This tries blanks, and pairs of either."""
    heading("Lab", "Blanks", "Pairs", "Cost another question")
    for folder in course.labs():
        bundle = bundles.current(folder)
        lab, chance = bundle.lab, random.Random(0)
        blanks = [(name, _blank(name, lab)) for name in bundle.tests]
        singles = blanks + [(each.question, each.answers(lab)) for each in _wrong_attempts(folder)]
        jobs = [({name}, _job(lab, cells)) for name, cells in blanks]
        while len(jobs) < len(blanks) + PAIRS:
            (first, cells), (second, more) = chance.sample(singles, 2)
            if first != second:
                jobs.append(({first, second}, _job(lab, cells | more)))
        with Pool(bundle, measure.JOBS) as pool:
            unfair = [
                sorted(names)
                for names, result in pool.grade_all(jobs)
                if result.not_graded
                or any(q.score < q.possible and q.name not in names for q in result.questions)
            ]
        row(folder.name, len(blanks), PAIRS, len(unfair))
        yield from (f"no cost beyond {names} in {folder.name}" for names in unfair)


def _wrong_attempts(folder: LabFolder) -> list[Attempt]:
    known = attempts.read(folder, bundles.current(folder).lab)
    return [attempt for attempt in known if not attempt.is_right]


def _blank(question: str, lab: Lab) -> dict[int, str]:
    return {at: lab.cells[at].source for at in lab.answer_cells(question)}


def _job(lab: Lab, cells: dict[int, str], only: tuple[str, ...] = ()) -> Job:
    return Job(work=lab.model_work(cells), only=only, keep_outputs=False)


def _kind(question: QuestionResult) -> str:
    failed = [case for case in question.cases if case.outcome != "passed"]
    if not failed:
        return "Survivor"
    if any(case.is_named_mistake for case in failed):
        return "Named"
    if any(not case.hidden or case.reason.startswith(SHOWS_AN_INPUT) for case in failed):
        return "Failing input"
    if any(case.hint.startswith("A likely cause") for case in failed):
        return "Likely cause"
    return "Hint only"
