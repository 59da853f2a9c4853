"""The last step of `setup.sh`: show that this image gives the model solution every point."""

import subprocess
import sys
from pathlib import Path

from autograder.engine.judge.job import Job
from autograder.engine.sandbox.confine import NOBODY
from autograder.lms.gradescope.grade import grade, read_bundle


def problems(source: Path) -> list[str]:
    try:
        command = [sys.executable, "-I", "-c", "import labkit"]
        subprocess.run(command, check=True, cwd="/", user=NOBODY, group=NOBODY, extra_groups=[])
    except (OSError, subprocess.CalledProcessError):
        return [f"User nobody cannot run {sys.executable}. Install it where everybody may read."]
    bundle = read_bundle(source)
    result = grade(bundle, Job(work=bundle.lab.model_work()))
    if result.not_graded:
        return [result.not_graded]
    return [f"Cell {error.cell} of the solution: {error.message}" for error in result.errors]


if __name__ == "__main__":
    if found := problems(Path(sys.argv[1])):
        advice = "If a library is missing, list it under `requirements:` in the master's config."
        sys.exit("\n".join(["This image cannot grade the lab.", *found, advice]))
    print("The model solution earns every autograded point in this image.")
