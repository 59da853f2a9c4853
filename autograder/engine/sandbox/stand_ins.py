"""Replacements for what cannot work, or must not happen, while a notebook is graded."""

import builtins
import concurrent.futures
import importlib.util
import multiprocessing.context
import multiprocessing.pool
import os
import random
import re
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import numpy as np
import plotly.io

import labkit

_INSTALLS = re.compile(r"\b(?:pip[\d.]*|conda|mamba|apt(?:-get)?)\b.*\b(?:un)?install\b")


class Inert:
    """Accepts any call or attribute, and does nothing."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        pass

    def __call__(self, *args: object, **kwargs: object) -> None:
        pass

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("_"):
            raise AttributeError(name)
        return self


def install(
    ipython: Any, notes: list[str], show: Callable[..., None], show_plotly: Callable[..., None]
) -> None:
    # A plain function, since pyplot sets attributes on it.
    plt.show = lambda *args, **kwargs: show()
    plotly.io.show = show_plotly
    plotly.io.renderers.default = "json"
    builtins.input = _no_input
    exits = {"exit": sys.exit, "quit": sys.exit}
    vars(builtins).update(exits)
    ipython.user_ns.update(exits)
    _replace_magics(ipython, notes)
    _replace_modules(notes)
    _use_threads_for_pools()
    for name in ("chmod", "utime"):
        setattr(os, name, _optional_in_scratch(getattr(os, name)))


def fix_randomness() -> None:
    """Give unseeded code the same numbers on every run."""
    random.seed(0)
    np.random.seed(0)
    entropy = random.Random(0)
    vars(np.random.bit_generator)["randbits"] = entropy.getrandbits
    seed = random.Random.seed

    def repeatable(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() has nobody to ask while a notebook is graded")


def _replace_magics(ipython: Any, notes: list[str]) -> None:
    def skip_install(line: str) -> None:
        notes.append("tried to install a package, which was skipped")

    def system(command: str) -> None:
        if _INSTALLS.search(command):
            return skip_install(command)
        output = subprocess.getoutput(ipython.var_expand(command, depth=1))
        return print(output)

    def time_once(line: str, cell: str = "") -> None:
        ipython.run_cell(cell or re.sub(r"^(\s*-[a-z]\s*\d*)+", "", line)).raise_error()

    ipython.system = system
    for name in ("pip", "conda", "mamba", "uv"):
        ipython.register_magic_function(skip_install, "line", name)
    for name in ("matplotlib", "load_ext", "autoreload", "pdb", "debug"):
        ipython.register_magic_function(lambda line: None, "line", name)
    ipython.register_magic_function(time_once, "line_cell", "timeit")
    # Loading a magic for the first time imports its module, which is slow to do in every fork.
    ipython.find_cell_magic("time")


def _replace_modules(notes: list[str]) -> None:
    labkit.Notebook = Inert  # type: ignore[misc, assignment]
    # Importing Otter takes a second, and its checks have nothing to do here.
    spec = importlib.util.find_spec("otter")
    otter = importlib.util.module_from_spec(spec) if spec else ModuleType("otter")
    vars(otter)["Notebook"] = Inert

    def colab_name(name: str) -> Inert:
        if not name.startswith("_"):
            notes.append("used google.colab, which does nothing outside Colab")
        return getattr(Inert(), name)  # type: ignore[no-any-return]

    colab = ModuleType("google.colab")
    vars(colab).update(__getattr__=colab_name, __path__=[])
    spec = importlib.util.find_spec("google")
    google = importlib.import_module("google") if spec else ModuleType("google")
    vars(google)["colab"] = colab
    sys.modules.update({"otter": otter, "google": google, "google.colab": colab})


def _use_threads_for_pools() -> None:
    """Process pools need shared memory, which is outside the sandbox."""
    context = multiprocessing.context.BaseContext
    context.Lock = lambda self: threading.Lock()  # type: ignore[method-assign, assignment, return-value]
    context.RLock = lambda self: threading.RLock()  # type: ignore[method-assign, assignment, return-value]
    vars(multiprocessing)["Pool"] = multiprocessing.pool.ThreadPool
    vars(concurrent.futures)["ProcessPoolExecutor"] = concurrent.futures.ThreadPoolExecutor


def _optional_in_scratch(change: Callable[..., None]) -> Callable[..., None]:
    """The sandbox refuses to set any file's mode or time, but `shutil.copy` must still work."""

    def attempt(path: Any, *args: object, **kwargs: object) -> None:
        try:
            change(path, *args, **kwargs)
        except PermissionError:
            if isinstance(path, int) or not Path(path).resolve().is_relative_to(Path.home()):
                raise

    return attempt
