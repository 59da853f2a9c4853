"""Start the oracle's process among a copy of the lab's files, and collect its reply."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from autograder.authoring.describe import without_markers
from autograder.authoring.master import Master
from autograder.authoring.oracle.messages import Reply, Request, Step
from autograder.authoring.support import Support
from autograder.model.errors import KitError
from labkit import files, otter_files

_LEAST_SECONDS = 60
_ENVIRONMENT = {
    # One thread adds numbers up in one order, whatever the machine.
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "PLOTLY_RENDERER": "json",
}


@contextlib.contextmanager
def started(master: Master, support: Support) -> Iterator[Callable[[], Reply]]:
    """Gives a function that waits for the reply, so that the caller can work meanwhile."""
    if not (master.checks or support.private or support.unlisted):
        # There is nothing to ask, so the reply is empty.
        yield Reply
        return
    with tempfile.TemporaryDirectory() as temp:
        folder, message, log = (Path(temp, name) for name in ("lab", "message", "log"))
        folder.mkdir()
        for name, content in (support.shared | support.solved | support.private).items():
            files.write(folder / name, content)
        message.write_bytes(msgspec.json.encode(_request(master, support)))
        with log.open("wb") as errors:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "autograder.authoring.oracle.main", message],
                cwd=folder,
                env=os.environ | _ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )

        def reply() -> Reply:
            if process.wait() != 0 or message.exists():
                said = log.read_text(encoding="utf-8", errors="replace")[-2000:]
                raise KitError(f"{master.shown_as}: the solution ended the interpreter. {said}")
            return msgspec.json.decode(message.with_name("reply").read_bytes(), type=Reply)

        try:
            yield reply
        finally:
            process.kill()
            process.wait()


def _request(master: Master, support: Support) -> Request:
    steps = []
    for cell in master.cells:
        is_display = otter_files.IGNORE_TAG in cell.node.metadata.get("tags", [])
        if cell.node.cell_type != "code" or cell.block in ("tests", "prompt") or is_display:
            continue
        if cell.block == "solution":
            steps.append(
                Step(cell.number, cell.source, cell.question, without_markers(cell.source))
            )
        else:
            steps.append(Step(cell.number, cell.source))
    points = {}
    for name in {step.question for step in steps if step.question}:
        stated = master.questions[name][0].points
        points[name] = stated if isinstance(stated, float) else 1.0
    return Request(
        steps=steps,
        points=points,
        private=sorted(support.private),
        seconds=max(_LEAST_SECONDS, 4 * master.settings.seconds),
        checks=master.checks,
        checks_shown_as=master.beside("checks.py"),
    )
