"""Replacements for what cannot work, or must not happen, while a notebook is graded."""

import builtins
import importlib.util
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import numpy as np
import plotly.io

import labkit
from autograder.engine.sandbox import parallel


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
    names: dict[str, Any],
    notes: list[str],
    show: Callable[..., None],
    show_plotly: Callable[..., None],
) -> None:
    # A plain function, since pyplot sets attributes on it.
    plt.show = lambda *args, **kwargs: show()
    plotly.io.show = show_plotly
    builtins.input = _no_input
    exits = {"exit": sys.exit, "quit": sys.exit}
    vars(builtins).update(exits)
    names.update(exits)
    _replace_graders()
    _replace_colab(notes)
    parallel.install()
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


def _replace_graders() -> None:
    """The judge runs the checks, so a notebook's own `grader` has nothing to do."""
    labkit.Notebook = Inert  # type: ignore[misc, assignment]
    spec: Any = importlib.util.find_spec("otter")
    otter = sys.modules["otter"] = importlib.util.module_from_spec(spec)

    def import_for_real(name: str) -> object:
        """That takes a second, so it waits until more than `Notebook` is asked for."""
        if name.startswith("_") and name != "__version__":
            raise AttributeError(name)
        del vars(otter)["__getattr__"]
        spec.loader.exec_module(otter)
        vars(otter)["Notebook"] = Inert
        return getattr(otter, name)

    vars(otter).update(Notebook=Inert, __getattr__=import_for_real)


def _replace_colab(notes: list[str]) -> None:
    def colab_name(name: str) -> Inert:
        if not name.startswith("_"):
            notes.append("used google.colab, which does nothing outside Colab")
        return getattr(Inert(), name)  # type: ignore[no-any-return]

    colab = ModuleType("google.colab")
    vars(colab).update(__getattr__=colab_name, __path__=[])
    spec = importlib.util.find_spec("google")
    google = importlib.import_module("google") if spec else ModuleType("google")
    vars(google)["colab"] = colab
    sys.modules.update({"google": google, "google.colab": colab})


def _optional_in_scratch(change: Callable[..., None]) -> Callable[..., None]:
    """The sandbox refuses to set any file's mode or time, but `shutil.copy` must still work."""

    def attempt(path: Any, *args: object, **kwargs: object) -> None:
        try:
            change(path, *args, **kwargs)
        except PermissionError:
            if isinstance(path, int):
                raise
            if not Path(os.fsdecode(path)).resolve().is_relative_to(Path.home()):
                raise

    return attempt
