"""The judges' own process: loads the tests once, then forks one judge for each job slot."""

import gc
import json
import os
import socket
import sys
import threading
import traceback
from multiprocessing.connection import Connection
from pathlib import Path

_JUDGE_MEMORY_MB = 2048


def main() -> None:
    gc.disable()
    options = json.loads(sys.argv.pop())
    from autograder.engine.judge.grading import Grader
    from autograder.engine.judge.wardens import Wardens
    from autograder.engine.sandbox import confine, forks
    from autograder.model import old_modules
    from autograder.model.bundle import Bundle
    from autograder.model.errors import GraderFault, KitError, NotGradable
    from autograder.model.record import Result
    from autograder.submissions.work import read_work

    old_modules.make_importable(Path(options["old_modules"]))
    bundle = Bundle(Path("autograder.zip").read_bytes())
    bundle.unpack_support(Path.cwd())
    sys.path.append(str(Path.cwd()))
    problem = None
    try:
        lab, tests, files = bundle.lab, bundle.tests, bundle.support_files
        authors_words = bundle.authors_words
    except KitError as error:
        problem = error

    def serve(pool_line: socket.socket, bare: socket.socket, opened: socket.socket) -> None:
        threading.Thread(target=_leave_with_pool, daemon=True).start()
        pool = Connection(pool_line.detach())
        while problem:
            pool.recv()
            pool.send(problem)
        # A small value can ask numpy for a huge array. That must fail the case, not the machine.
        confine.limit_memory(max(lab.settings.memory_mb, _JUDGE_MEMORY_MB))
        grader = Grader(lab, tests, files, Wardens(bare, opened, files), authors_words)
        while job := pool.recv():
            try:
                result = grader.grade(job.work or read_work(job.files, lab), job)
            except NotGradable as cause:
                result = Result(not_graded=str(cause))
            except (EOFError, ConnectionError):
                raise
            except Exception as error:
                traceback.print_exc()
                result = GraderFault("the grader met an error", f"{error!r:.300}").as_result()
            pool.send(result)

    forks.serve_each(options["slots"], serve)
    os._exit(0)


def _leave_with_pool() -> None:
    """Standard input closes when the grader ends, however it ends. The warden then cleans up."""
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    main()
