"""Stock Otter's scores. Each run is a new process, forked from one that has imported Otter."""

import json
import multiprocessing
import os
import tempfile
from pathlib import Path


def otter_scores(submission, autograder_zip):
    """What `otter run` gives each question, or None if it gives no result."""
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["otter.run"])
    with tempfile.TemporaryDirectory() as folder:
        process = processes.Process(target=_run, args=(submission, autograder_zip, folder))
        process.start()
        process.join(timeout=600)
        if process.is_alive():
            process.kill()
            raise TimeoutError(f"Otter did not finish {submission}")
        results = Path(folder, "results.json")
        tests = json.loads(results.read_text())["tests"] if results.exists() else []
    return {test["name"]: test["score"] for test in tests if "score" in test} or None


def _run(submission, autograder_zip, folder):
    import otter.run

    os.chdir(folder)
    otter.run.main(str(submission), autograder=str(autograder_zip), output_dir=folder)
