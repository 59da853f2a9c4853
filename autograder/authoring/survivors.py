"""`labkit verify --mutants`: every mutant of a solution must lose points, or be equivalent.

An equivalent mutant is listed with its reason in `equivalent.toml`, beside the master:

    [q2]
    'x = np.zeros(n, dtype=float) => x = np.zeros(n)' = "Floats are the default."
"""

import ast
import tomllib

from autograder.authoring import bundles, mutate
from autograder.authoring.course import LabFolder
from autograder.authoring.verify import Report, best_mode
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.plan.code import parse
from autograder.model.errors import KitError


def check(folder: LabFolder, jobs: int, only: tuple[str, ...] = ()) -> Report:
    bundle = bundles.current(folder)
    lab = bundle.lab
    path = folder.source / "equivalent.toml"
    try:
        listed = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise KitError(f"{path}: {error}") from error
    given = [_plain(cell.source) for cell in lab.cells if cell.role in ("given", "display")]
    trials = []
    for at, solution in lab.solutions().items():
        cell = lab.cells[at]
        if f"tests/{cell.question}.py" in bundle.members and cell.question in (
            only or [cell.question]
        ):
            public = folder.student / "tests" / f"{cell.question}.py"
            examples = [*given, public.read_text(encoding="utf-8") if public.exists() else ""]
            for mutant in mutate.mutants(_plain(solution), _plain(cell.source), examples):
                work = lab.model_work({at: mutant.source})
                job = Job(work=work, only=(cell.question,), keep_outputs=False)
                trials.append(((cell.question, mutant.change), job))
    with Pool(bundle, jobs, best_mode()) as pool:
        results = list(pool.grade_all(trials))

    survivors = [key for key, r in results if all(q.score == q.possible for q in r.questions)]
    equivalent = {(q, change) for q in listed if q in (only or listed) for change in listed[q]}
    report = Report(
        [f"{len(trials)} mutants, {sum(s in equivalent for s in survivors)} equivalent"]
    )
    report.problems += {
        f"A mutant was not graded: {r.not_graded}" for _, r in results if r.not_graded
    }
    for question, change in sorted(set(survivors) - equivalent):
        report.problems.append(f"{question}: this mutant keeps every point: {change}")
    for question, change in sorted(equivalent - set(survivors)):
        report.problems.append(f"{question}: {path.name} lists what is no survivor: {change}")
    return report


def _plain(source: str) -> str:
    """A cell as plain Python."""
    return ast.unparse(tree) if (tree := parse(source)) else ""
