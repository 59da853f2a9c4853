"""The notebook check for CI: a lab's solution, blank version and attempts score as they should."""

from dataclasses import dataclass, field
from pathlib import Path

from autograder.authoring import attempts, build, kernel
from autograder.authoring.course import LabFolder
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.plan.code import study
from autograder.engine.sandbox import confine
from autograder.model.attempt import Attempt
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.record import Result
from autograder.otter.policy import follows_through, policy_for
from autograder.pages import solution as solution_page
from labkit import files


@dataclass
class Report:
    facts: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def best_mode() -> confine.Mode:
    """A course's own code needs no sandbox, but runs in one if it can, to show that it fits."""
    return "none" if confine.why_no_sandbox() else "sandbox"


def verify(folder: LabFolder, built: dict[Path, bytes], jobs: int) -> Report:
    """`built` is what the lab's sources give now."""
    bundle = Bundle(built[folder.build / "autograder.zip"])
    report = Report()
    for path in build.stale(folder, built):
        report.problems.append(f"{path.relative_to(folder.root)} is stale: run `labkit build`.")
    with Pool(bundle, jobs, best_mode()) as pool:
        in_kernel = pool.threads.submit(_in_real_kernel, folder, bundle, built)
        failing = _solution(pool, bundle.lab, report)
        if not failing:
            _blank(pool, bundle.lab, report)
        known = bundle.attempts + attempts.read_file(folder, bundle.lab)
        _attempts(pool, known, failing, bundle, report)
        report.problems += in_kernel.result()
    return report


def _in_real_kernel(folder: LabFolder, bundle: Bundle, built: dict[Path, bytes]) -> list[str]:
    student_files = {
        path.relative_to(folder.student).as_posix(): content
        for path, content in built.items()
        if path.is_relative_to(folder.student)
    }
    solved_files = student_files | bundle.support_files | bundle.lab.solved_files
    problems = []
    try:
        solution = kernel.execute(built[folder.solution], solved_files, folder.name)
        page = solution_page.render(solution, bundle.lab.title, solved_files)
        files.write(folder.build / "solution.html", page.encode())
        problems += [f"{found} (solution, in a kernel)" for found in kernel.complaints(solution)]
        if policy_for(bundle.lab).tests_suit_judge:
            blank = kernel.execute(
                student_files[f"{folder.name}.ipynb"], student_files, folder.name
            )
            problems += [f"{found} (blank lab, in a kernel)" for found in kernel.complaints(blank)]
    except KitError as error:
        problems.append(str(error))
    return problems


def _solution(pool: Pool, lab: Lab, report: Report) -> set[str]:
    """Returns the questions on which the solution does not earn every point."""
    compare = policy_for(lab).tests_suit_judge
    result = pool.grade(Job(work=lab.model_work(), compare_with_notebook=compare))
    if not result.not_graded and not _loss(result):
        report.problems += [f"Cell {e.cell} of the solution: {e.message}" for e in result.errors]
        report.problems += [f"The solution uses {flag.name}: {flag.line}" for flag in result.flags]
        report.problems += [note for note in result.instructor_notes if compare or "faulty" in note]
        total = sum(question.score for question in result.questions)
        report.facts.append(f"solution {total:g}/{total:g}")
        return set()
    # The grader stops at the first faulty test, so each question is tried alone.
    alone = {name: pool.grade(Job(work=lab.model_work(), only=(name,))) for name in _coded(lab)}
    losses = {name: _loss(own) for name, own in alone.items() if _loss(own)}
    for cause in dict.fromkeys(losses.values() or [_loss(result)]):
        report.problems.append(f"The solution does not earn every point: {cause}")
    return set(losses or alone)


def _loss(result: Result) -> str:
    if result.not_graded:
        cause = " ".join([result.not_graded, *result.instructor_notes])
        return cause.removeprefix("Not the student's fault: ")
    losing = [question for question in result.questions if question.score < question.possible]
    failed = [case for question in losing for case in question.cases if case.outcome != "passed"]
    return " ".join(f"{case.name}: {case.reason}" for case in failed)


def _blank(pool: Pool, lab: Lab, report: Report) -> None:
    compare = policy_for(lab).tests_suit_judge
    blank = pool.grade(Job(work=lab.work_with({}), compare_with_notebook=compare))
    earned = [question for question in blank.questions if question.score]
    report.problems += [f"{q.name}: the blank lab earns {q.score:g} points." for q in earned]
    if blank.not_graded:
        report.problems.append(f"The blank lab: {blank.not_graded}")
    report.problems += _disagreements(blank, lab)
    report.facts.append(f"blank {sum(q.score for q in earned):g}")


def _attempts(
    pool: Pool, known: list[Attempt], failing: set[str], bundle: Bundle, report: Report
) -> None:
    """Questions whose solution is `failing` are left out, as their attempts would prove nothing."""
    lab = bundle.lab
    coded = [name for name in _coded(lab) if name not in failing]
    known = [attempt for attempt in known if attempt.question in coded]

    def job(attempt: Attempt) -> Job:
        return Job(
            work=lab.model_work(attempt.answers(lab)),
            only=reached_by(attempt, coded, bundle),
            keep_outputs=False,
            explains=False,
            compare_with_notebook=policy_for(lab).tests_suit_judge,
        )

    results = dict(pool.grade_all((attempt, job(attempt)) for attempt in known))
    for attempt in known:
        result = results[attempt]
        problems = [attempts.misjudged(attempt, result), _cost_to_others(attempt, result)]
        problems += _disagreements(result, lab)
        for problem in filter(None, problems):
            report.problems.append(
                f"{attempt.place}: {attempt.question}, {attempt.title}: {problem}"
            )
    right = sum(attempt.is_right for attempt in known)
    report.facts.append(f"{right} right and {len(known) - right} wrong attempts")


def reached_by(attempt: Attempt, coded: list[str], bundle: Bundle) -> tuple[str, ...]:
    """The questions to judge for an attempt: its own, and later ones unless it cannot harm them."""
    from_here = tuple(coded[coded.index(attempt.question) :])
    if attempt.is_right or (follows_through(bundle.lab) and _runs_elsewhere(attempt, bundle)):
        return from_here
    return from_here[:1]


def _runs_elsewhere(attempt: Attempt, bundle: Bundle) -> bool:
    """False if it only defines functions, and nothing but its own test names them."""
    code = [study(cell) for cell in attempt.cells]
    if not all(key.startswith("def ") for each in code for key in each.statements):
        return True
    used: set[str] = set()
    for at, cell in enumerate(bundle.lab.cells):
        if cell.role in ("given", "answer") and at not in attempt.answers(bundle.lab):
            used |= study(cell.solution or cell.source).reads
    for name, test in bundle.tests.items():
        if name != attempt.question:
            used.update(read for case in test.cases for read in case.names)
    return any(each.binds & used for each in code)


def _cost_to_others(attempt: Attempt, result: Result) -> str:
    others = [q for q in result.questions if q.name != attempt.question and q.score < q.possible]
    if attempt.is_right or not others:
        return ""
    return (
        f"also lost points on {', '.join(q.name for q in others)}, in spite of follow-through. "
        "Does it alter given data, or a name that its question does not ask for?"
    )


def _coded(lab: Lab) -> list[str]:
    return [question.name for question in lab.questions if question.auto_points]


def _disagreements(result: Result, lab: Lab) -> list[str]:
    return result.instructor_notes if policy_for(lab).tests_suit_judge else []
