"""The warm process that every submission is forked from.

A fork inherits memory, descriptors and environment, so this process starts afresh with a bare
environment, and is told only limits and module names: never a test, a solution or a submission.
"""

import contextlib
import gc
import importlib
import io
import json
import os
import shutil
import signal
import socket
import sys
from pathlib import Path


def main() -> None:
    gc.disable()
    options = json.loads(sys.argv.pop())
    from autograder.engine.sandbox import confine, forks, opening, server, shell, warden, wire
    from autograder.model import old_modules

    old_modules.make_importable(Path(options["old_modules"]))
    _warm_up(options["imports"])
    notebook = shell.Shell()
    enter = confine.prepare(options["mode"], options["memory_mb"])

    def student(judge: socket.socket, scratch: Path) -> None:
        server.serve(judge, notebook, scratch, enter)

    def open_lab(cells: wire.Opening, scratch: Path) -> bool:
        return opening.run(cells, notebook, scratch)

    def watch_over(judge: socket.socket) -> None:
        warden.Warden(judge, student, open_lab, options["memory_mb"], options["temp"]).serve()

    # Wardens leave when their judges do, after cleaning up, even if all are told to stop at once.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    forks.serve_each(options["slots"], watch_over)
    # Done here because this process outlives a grader that is killed.
    shutil.rmtree(options["temp"], ignore_errors=True)
    os._exit(0)


def _warm_up(imports: list[str]) -> None:
    """Do what every submission would otherwise repeat: imports, and each library's first use."""
    # cloudpickle rebuilds the functions that a test passes to an answer.
    for name in ["cloudpickle", *imports]:
        # The lab's own modules are not here. Whatever else fails will fail again in its cell.
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    import matplotlib.pyplot as plt

    plt.plot([0, 1])
    plt.savefig(io.BytesIO(), format="png")
    plt.close()
    if graphs := sys.modules.get("plotly.graph_objects"):
        graphs.Figure(graphs.Scatter(x=[0]))
        # plotly loads its renderers when they are first used.
        list(importlib.import_module("plotly.io").renderers)
    if linear_model := sys.modules.get("sklearn.linear_model"):
        import pandas as pd

        linear_model.LogisticRegression().fit(pd.DataFrame({"x": [0.0, 1.0]}), pd.Series([0, 1]))
    if metrics := sys.modules.get("sklearn.metrics"):
        metrics.pairwise_distances_argmin([[0.0]], [[1.0]])


if __name__ == "__main__":
    main()
