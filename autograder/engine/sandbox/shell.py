"""Run cells as a notebook would, and undo what a cell can damage by accident."""

import builtins
import contextlib
import itertools
import linecache
import operator
import os
import random
import signal
import site
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.engine.sandbox import stand_ins
from autograder.engine.sandbox.figures import Figures
from autograder.engine.sandbox.ipython import GradingShell
from autograder.engine.sandbox.printed import Printed
from autograder.engine.sandbox.wire import CellRequest
from labkit.cases import describe

# This module puts built-ins back, so it has its own copy of them, which no cell can overwrite.
globals()["__builtins__"] = dict(vars(builtins))

MAX_PRINTED = 20_000
RECURSION_LIMIT = 3000
"""A kernel has 1,000 at first, and this many once its code completion has been used."""


class Shell:
    def __init__(self) -> None:
        self.ipython = GradingShell.instance()
        self.names: dict[str, Any] = self.ipython.user_ns
        self.notes = self.ipython.notes
        self.printed = Printed(MAX_PRINTED)
        self.figures = Figures()
        self.folder = Path()
        self.imported: dict[str, ModuleType] = {}
        self.guarded: list[tuple[ModuleType, dict[str, object]]] = []
        self.paused_random_state: tuple[Any, ...] | None = None
        stand_ins.install(
            self.names, self.notes, self.figures.show_pyplot, self.figures.show_plotly
        )
        # Whatever a first cell has to load is then loaded once, and not in every fork.
        self.run(
            CellRequest("pass", continues=True, restores=False), statement_finished=lambda: None
        )

    def enter(self, scratch: Path, files: dict[str, bytes]) -> None:
        """Start a submission with these files. After `pause`, go on from where it paused."""
        self.folder = scratch / "lab"
        _write(files, self.folder)
        os.chdir(self.folder)
        sys.stdout = sys.stderr = self.printed
        if self.paused_random_state:
            random.setstate(self.paused_random_state)
        else:
            self._set_up(scratch)

    def pause(self) -> None:
        """Before forking, which seeds Python's generator afresh."""
        self.paused_random_state = random.getstate()

    def _set_up(self, scratch: Path) -> None:
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)
        # The list of the machine's users is outside the sandbox.
        os.environ["USER"] = "student"
        self.ipython.start_in(self.folder, scratch)
        sys.dont_write_bytecode = True
        sys.setrecursionlimit(RECURSION_LIMIT)
        # As in a kernel, the current folder comes after the standard library and before packages.
        packages = [at for at, path in enumerate(sys.path) if path in site.getsitepackages()]
        sys.path.insert(min(packages, default=0), "")
        sys.path.append(str(self.folder))
        stand_ins.fix_randomness()
        # A forgotten timer would otherwise end the process in some later, blameless cell.
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        self.guarded = [(module, dict(vars(module))) for module in (builtins, np, plt)]

    def run(self, cell: CellRequest, statement_finished: Callable[[], None]) -> dict[str, Any]:
        self._prepare(cell, statement_finished)
        rebound = self._rebound(cell.released_names)
        kept = {name: self.names[name] for name in cell.kept_names if name in self.names}
        with self._as_released(cell.released_names, rebound):
            result = self.ipython.run_cell(cell.source, store_history=not cell.continues)
        self.names.update(kept)
        restored = self.restore() if cell.restores else []
        if cell.ends_cell:
            self.figures.show_pyplot()
        outputs = self.figures.end_cell()
        error = result.error_before_exec or result.error_in_exec
        if cell.keep_outputs and (text := self.printed.take()):
            outputs.insert(0, ("text", text))
        notes, self.notes[:] = list(dict.fromkeys(self.notes)), []
        return {
            "error": "" if error is None else _describe(error),
            "line": "" if error is None else self._failing_line(error),
            "out_of_memory": isinstance(error, MemoryError),
            "restored": bool(restored or rebound),
            "notes": notes + restored,
            "outputs": outputs,
        }

    def _prepare(self, cell: CellRequest, statement_finished: Callable[[], None]) -> None:
        counter = itertools.count()

        def may_start_statement() -> bool:
            finished = next(counter)
            if finished and cell.reports_progress:
                statement_finished()
            return cell.statements is None or finished < cell.statements

        self.ipython.may_start_statement = may_start_statement
        self.ipython.keeps_outputs = cell.keep_outputs
        self.ipython.use_shortcuts(cell.takes_shortcuts)
        self.figures.start_cell(cell.keep_outputs)
        self.printed.take()
        if cell.seed is not None and cell.seed_variable:
            self.names[cell.seed_variable] = cell.seed
        elif cell.seed is not None:
            np.random.seed(cell.seed)
            random.seed(cell.seed)
        # A stream of the student's own stays in place, unless it would break every later cell.
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name, None)
            if not hasattr(stream, "write") or getattr(stream, "closed", False):
                setattr(sys, name, self.printed)

    def _rebound(self, used: frozenset[str]) -> dict[str, object]:
        """The modules and built-ins among `used` that now mean something else, as released."""
        released = {name: self.imported.get(name, vars(builtins).get(name)) for name in used}
        return {
            name: value
            for name, value in released.items()
            if value is not None and self.names.get(name, value) is not value
        }

    @contextlib.contextmanager
    def _as_released(self, used: frozenset[str], rebound: dict[str, object]) -> Iterator[None]:
        """While a given cell runs, `np` and `sum` mean what they did before the student's code."""
        own = {name: self.names[name] for name in rebound}
        self.names.update(rebound)
        yield
        for name in used:
            value = self.names.get(name)
            if isinstance(value, ModuleType):
                self.imported[name] = value
            if name in rebound and value is rebound[name]:
                self.names[name] = own[name]

    def restore(self) -> list[str]:
        """Returns a note on each thing that was put back."""
        notes = []
        for module, originals in self.guarded:
            current = vars(module)
            is_whole = len(current) >= len(originals)
            if is_whole and all(map(operator.is_, originals.values(), current.values())):
                continue
            for name, value in originals.items():
                if current.get(name) is not value and name[0] != "_":
                    current[name] = value
                    notes.append(f"overwrote {module.__name__}.{name}, which was restored")
        with contextlib.suppress(OSError):
            if Path.cwd().is_relative_to(self.folder):
                return notes
        os.chdir(self.folder)
        return [*notes, "left the lab's folder, so the grader went back to it"]

    def _failing_line(self, error: BaseException) -> str:
        if isinstance(error, SyntaxError):
            return (error.text or "").strip()
        frames = traceback.walk_tb(error.__traceback__)
        own = [(frame, line) for frame, line in frames if frame.f_globals is self.names]
        return linecache.getline(own[-1][0].f_code.co_filename, own[-1][1]).strip() if own else ""


def _write(files: dict[str, bytes], folder: Path) -> None:
    folder.mkdir()
    for name, content in files.items():
        # A student's file named like one of the lab's folders must not stop the run.
        with contextlib.suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "It called exit(), so the rest of the cell did not run."
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return describe(error)
