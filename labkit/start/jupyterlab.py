"""Run JupyterLab on a student's folder."""

import os
from pathlib import Path

from labkit.start import index

_SETTINGS = Path(__file__).with_name("jupyter")
"""Turns off the news pop-up, and holds a kernel that is this Python, with `labkit.reminder`."""


def run(folder: Path, port: int | None, browser: bool) -> None:
    """Returns when JupyterLab is shut down."""
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        folders = [str(_SETTINGS), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, folders))
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    options = [
        f"--ServerApp.root_dir={Path.cwd()}",
        f"--LabApp.default_url=/lab/tree/{index.FILE}",
        "--ServerApp.allow_root=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
    ]
    options.append("--ServerApp.log_level=WARN" if browser else "--no-browser")
    if port is not None:
        options.append(f"--port={port}")
    LabApp.launch_instance(options)
