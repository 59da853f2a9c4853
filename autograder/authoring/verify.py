"""The notebook check for CI: a lab's solution, blank version and attempts score as they should."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from autograder import files
from autograder.authoring import attempts, build, kernel
from autograder.authoring.course import LabFolder
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.sandbox import confine
from autograder.model.bundle import Bundle
from autograder.model.lab import Lab
from autograder.model.record import Result


@dataclass
class Report:
    facts: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def best_mode() -> confine.Mode:
    """A course's own code needs no sandbox, but runs in one if it can, to show that it fits."""
    return "none" if confine.why_no_sandbox() else "sandbox"


def verify(folder: LabFolder, jobs: int) -> Report:
    built = build.make(folder)
    bundle = Bundle(built[folder.build / "autograder.zip"])
    report = Report()
    for path in build.stale(folder, built):
        report.problems.append(f"{path.relative_to(folder.root)} is stale: run `labkit build`.")
    with Pool(bundle, jobs, best_mode()) as pool:
        in_kernel = pool.threads.submit(lambda: list(_in_real_kernel(folder, bundle, built)))
        if _solution_and_blank(pool, bundle.lab, report):
            _attempts(pool, attempts.read(folder, bundle.lab), bundle.lab, report)
        report.problems += in_kernel.result()
    return report


def _in_real_kernel(folder: LabFolder, bundle: Bundle, built: dict[Path, bytes]) -> Iterator[str]:
    student_files = {
        path.relative_to(folder.student).as_posix(): content
        for path, content in built.items()
        if path.is_relative_to(folder.student)
    }
    solution = kernel.execute(
        built[folder.solution], student_files | bundle.support_files, folder.name
    )
    files.write(folder.build / "solution.html", kernel.to_html(solution, bundle.lab.title))
    yield from (f"{problem} (solution, in a kernel)" for problem in kernel.complaints(solution))
    if bundle.lab.strict:
        blank = kernel.execute(student_files[f"{folder.name}.ipynb"], student_files, folder.name)
        yield from (f"{problem} (blank lab, in a kernel)" for problem in kernel.complaints(blank))


def _solution_and_blank(pool: Pool, lab: Lab, report: Report) -> bool:
    solution = pool.grade(
        Job(work=lab.work_with(lab.solutions()), compare_with_notebook=lab.strict)
    )
    if solution.not_graded:
        cause = " ".join([solution.not_graded, *solution.instructor_notes])
        cause = cause.removeprefix("Not the student's fault: ")
        report.problems.append(f"The solution does not earn every point: {cause}")
        return False
    report.problems += [f"Cell {e.cell} of the solution: {e.message}" for e in solution.errors]
    report.problems += [f"The solution uses {flag.name}: {flag.line}" for flag in solution.flags]
    total = sum(question.score for question in solution.questions)
    blank = pool.grade(Job(work=lab.work_with({}), compare_with_notebook=lab.strict))
    earned = [question for question in blank.questions if question.score]
    report.problems += [f"{q.name}: the blank lab earns {q.score:g} points." for q in earned]
    report.problems += [f"The blank lab: {blank.not_graded}"] * bool(blank.not_graded)
    report.problems += _disagreements(solution, lab) + _disagreements(blank, lab)
    report.facts.append(f"solution {total:g}/{total:g}, blank {sum(q.score for q in earned):g}")
    return True


def _attempts(pool: Pool, known: list[attempts.Attempt], lab: Lab, report: Report) -> None:
    coded = [question.name for question in lab.questions if question.auto_points]

    def job(attempt: attempts.Attempt) -> Job:
        from_here = tuple(coded[coded.index(attempt.question) :])
        return Job(
            work=lab.work_with(lab.solutions() | attempt.answers(lab)),
            only=from_here if attempt.is_right else from_here[:1],
            keep_outputs=False,
            compare_with_notebook=lab.strict,
        )

    results = dict(pool.grade_all((attempt, job(attempt)) for attempt in known))
    for attempt in known:
        result = results[attempt]
        for problem in filter(None, [attempt.misjudged(result), *_disagreements(result, lab)]):
            report.problems.append(
                f"{attempt.place}: {attempt.question}, {attempt.title}: {problem}"
            )
    right = sum(attempt.is_right for attempt in known)
    report.facts.append(f"{right} right and {len(known) - right} wrong attempts")


def _disagreements(result: Result, lab: Lab) -> list[str]:
    return result.instructor_notes if lab.strict else []
