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

DEFAULT_CONTAINER_MB = 768
GRADER_MB = 576
"""What the grader needs for itself, and for a submission to overshoot before it is stopped."""
_MEMORY_LIMIT_FILES = ("memory.max", "memory/memory.limit_in_bytes")


def container_mb(cgroup: Path) -> int:
    """The container's memory, by cgroups version 2 or 1, or else Gradescope's default."""
    for path in (cgroup / name for name in _MEMORY_LIMIT_FILES):
        limit = path.read_text().strip() if path.exists() else ""
        # Version 2 writes "max" for no limit, and version 1 a huge number.
        if limit.isdigit() and int(limit) < 2**60:
            return max(int(limit) // 2**20, DEFAULT_CONTAINER_MB)
    return DEFAULT_CONTAINER_MB


def read_bundle(folder: Path) -> Bundle:
    """From the unpacked autograder.zip, with a memory limit that fits the container."""
    bundle = Bundle(files.zipped(files.under(folder)))
    total = int(os.environ.get("LABKIT_CONTAINER_MB") or container_mb(Path("/sys/fs/cgroup")))
    return bundle.with_limits(memory_mb=min(bundle.settings.memory_mb, total - GRADER_MB))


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
