"""Grade the one submission in Gradescope's folder layout. `run_autograder` calls this."""

import json
import os
import sys
import time
import traceback
from pathlib import Path

from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.lms.gradescope import results_json
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError, NotGradable
from autograder.model.record import Result
from autograder.submissions.entries import in_folder, read_all
from labkit import files

MEMORY_MB = 192
"""What is left for a submission's own data, of Gradescope's 768 MB, beside the grader's."""


def read_bundle(folder: Path) -> Bundle:
    """From the unpacked autograder.zip, with a memory limit that fits the container."""
    bundle = Bundle(files.zipped(files.under(folder)))
    return bundle.with_limits(memory_mb=min(bundle.settings.memory_mb, MEMORY_MB))


def grade(bundle: Bundle, job: Job) -> Result:
    if os.geteuid() != 0:
        raise KitError("This must start as root, so that it can run submissions as user nobody.")
    with Pool(bundle, 1, mode="nobody") as pool:
        return pool.grade(job)


def main(root: Path) -> None:
    started = time.monotonic()
    try:
        bundle = read_bundle(root / "source")
        handed_in = read_all(list(in_folder(root / "submission")))
        result = grade(bundle, Job(handed_in, keep_outputs=False))
        # Only the instructor sees what is printed.
        print(*results_json.for_instructor(result, bundle), sep="\n")
        results = results_json.results(result, bundle)
    except NotGradable as cause:
        results = results_json.not_graded(Result(str(cause)))
    except Exception as error:
        traceback.print_exc()
        results = results_json.not_graded(Result(repr(error), grader_fault=True))
    results["execution_time"] = round(time.monotonic() - started)
    files.write(root / "results" / "results.json", json.dumps(results, indent=2).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
