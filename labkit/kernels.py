"""Run a notebook from top to bottom in a new Jupyter kernel, in a folder of its own."""

import logging
import os
import subprocess
import tempfile
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

_CELLS_WORTH_IN_ALL = 5
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


@dataclass(frozen=True)
class Stop:
    """Why a notebook did not reach its end."""

    cell: int
    """Its index."""
    reason: str


def execute(
    notebook: Any,
    files: Mapping[str, bytes],
    seconds: int,
    environment: Mapping[str, str],
    extension: str = "",
) -> Stop | None:
    """Fill in the outputs of `notebook`. An error does not stop it.

    A cell has `seconds`, and the whole notebook five times as long. The kernel first loads
    `extension`, if that names a module.
    """
    deadline = time.monotonic() + _CELLS_WORTH_IN_ALL * seconds
    started = [0]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    # With no folders to search, the kernel is this Python, whatever else is installed.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), log=_SILENT)
    client = NotebookClient(notebook, manager, allow_errors=True, record_timing=False, log=_SILENT)
    client.timeout_func = lambda cell: max(1, min(seconds, int(deadline - time.monotonic())))
    client.on_cell_start = lambda cell, cell_index: started.append(cell_index)
    client.shutdown_kernel = "immediate"
    if extension:
        client.extra_arguments = [f"--ext={extension}"]
    inherited = {name: value for name, value in os.environ.items() if name != "JPY_SESSION_NAME"}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        try:
            client.execute(cleanup_kc=True, cwd=folder, env={**inherited, **environment}, **quiet)
        except CellTimeoutError:
            return Stop(started[-1], f"ran out of time (a cell has at most {seconds} seconds)")
        except DeadKernelError:
            return Stop(started[-1], "ended the kernel")
        finally:
            # Inside a notebook the client has a thread of its own, which an interrupt misses.
            if manager.has_kernel:
                run_sync(manager.shutdown_kernel)(now=True)
    return None
