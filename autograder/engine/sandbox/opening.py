"""Run a lab's opening cells once, in a warden, so that each fork starts with their results."""

import math
import signal
import sys
import threading
from pathlib import Path

import psutil

from autograder.engine.sandbox import wire
from autograder.engine.sandbox.shell import Shell


def run(opening: wire.Opening, shell: Shell, scratch: Path) -> bool:
    """False if a fork would not be just like a process that had run the cells itself."""
    streams = sys.stdout, sys.stderr
    shell.enter(scratch, opening.files)
    before = _beyond_memory(scratch)
    # A cell that hangs ends this warden, and the judge goes on with its other one.
    ignored = signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(math.ceil(opening.seconds * len(opening.cells)))
    replies = [shell.run(cell, statement_finished=lambda: None) for cell in opening.cells]
    signal.alarm(0)
    signal.signal(signal.SIGALRM, ignored)
    shell.pause()
    sys.stdout, sys.stderr = streams
    is_uneventful = not any(reply["error"] or reply["notes"] for reply in replies)
    return is_uneventful and _beyond_memory(scratch) == before


def _beyond_memory(scratch: Path) -> object:
    """What a fork does not inherit, or would share with every other fork."""
    process = psutil.Process()
    files = {path: path.stat().st_mtime_ns for path in scratch.rglob("*")}
    return files, Path.cwd(), threading.active_count(), process.num_fds(), process.children()
