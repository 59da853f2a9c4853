"""`labkit verify --mutants`: every mutant of a solution must lose points, or be equivalent.

An equivalent mutant is listed with its reason in `equivalent.toml`, beside the master:

    [q2]
    'x = np.zeros(n, dtype=float) => x = np.zeros(n)' = "Floats are the default."
"""

import ast
import tomllib
from collections.abc import Iterator

from autograder.authoring import bundles, mutate
from autograder.authoring.course import LabFolder
from autograder.authoring.verify import Report, best_mode
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.plan.code import parse
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError

Change = tuple[str, str]
"""A question, and what a mutant changes in its answer."""

_EQUIVALENT = "equivalent.toml"


def check(folder: LabFolder, jobs: int, only: tuple[str, ...] = ()) -> Report:
    """`only` names the questions to try. By default it is all of them."""
    bundle = bundles.current(folder)
    equivalent = _listed_as_equivalent(folder, only)
    trials = list(mutant_jobs(folder, bundle, only))
    with Pool(bundle, jobs, best_mode()) as pool:
        results = list(pool.grade_all(trials))

    survivors = [key for key, r in results if all(q.score == q.possible for q in r.questions)]
    excused = sum(survivor in equivalent for survivor in survivors)
    report = Report([f"{len(trials)} mutants, {excused} equivalent"])
    causes = {result.not_graded for _, result in results if result.not_graded}
    report.problems += [f"A mutant was not graded: {cause}" for cause in sorted(causes)]
    for question, change in sorted(set(survivors) - equivalent):
        report.problems.append(f"{question}: this mutant keeps every point: {change}")
    for question, change in sorted(equivalent - set(survivors)):
        report.problems.append(f"{question}: {_EQUIVALENT} lists what is no survivor: {change}")
    return report


def _listed_as_equivalent(folder: LabFolder, only: tuple[str, ...]) -> set[Change]:
    path = folder.source / _EQUIVALENT
    try:
        listed = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise KitError(f"{path}: {error}") from error
    questions = [question for question in listed if not only or question in only]
    return {(question, change) for question in questions for change in listed[question]}


def mutant_jobs(
    folder: LabFolder, bundle: Bundle, only: tuple[str, ...] = ()
) -> Iterator[tuple[Change, Job]]:
    lab = bundle.lab
    given = [_plain(cell.source) for cell in lab.cells if cell.role in ("given", "display")]
    for at, solution in lab.solutions().items():
        question, blank = lab.cells[at].question, lab.cells[at].source
        if f"tests/{question}.py" not in bundle.members or (only and question not in only):
            continue
        public = folder.student / "tests" / f"{question}.py"
        examples = [*given, public.read_text(encoding="utf-8") if public.exists() else ""]
        for mutant in mutate.mutants(_plain(solution), _plain(blank), examples):
            work = lab.model_work({at: mutant.source})
            job = Job(work=work, only=(question,), keep_outputs=False, explains=False)
            yield (question, mutant.change), job


def _plain(source: str) -> str:
    """A cell as plain Python."""
    return ast.unparse(tree) if (tree := parse(source)) else ""
