"""`python -m benchmarks [PART...]` prints Markdown tables, and fails if a goal is missed."""

import sys
import tempfile
from pathlib import Path

from benchmarks import grading, installs, lms, mistakes, similar, waits

PARTS = {
    "headline": grading.headline,
    "labs": grading.other_labs,
    "nbgrader": grading.against_nbgrader,
    "sizes": grading.class_sizes,
    "feedback": mistakes.feedback,
    "cost": mistakes.cost,
    "lms": lms.download_to_sheet,
    "waits": waits.everything_else,
    "similar": similar.copies,
    "installs": installs.routes,
    "colab": installs.on_colabs_versions,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part called {min(unknown)}. The parts are {', '.join(PARTS)}.")
    missed: list[str] = []
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as temp:
            missed += PARTS[name](Path(temp))
    sys.exit("\n".join(f"Missed: {goal}" for goal in missed) or None)
