"""Run cells as a notebook would, and undo what a cell can damage by accident."""

import base64
import builtins
import contextlib
import io
import linecache
import os
import signal
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from autograder.engine.sandbox import stand_ins
from autograder.engine.sandbox.wire import CellRequest
from labkit.cases import describe

MAX_PRINTED = 20_000
MAX_FIGURES = 8
MAX_FIGURE_CHARACTERS = 750_000


class Printed(io.StringIO):
    """Standard output that keeps only its beginning."""

    def __init__(self, limit: int = MAX_PRINTED) -> None:
        super().__init__()
        self.room = limit

    def write(self, text: str) -> int:
        if self.room > 0:
            super().write(text[: self.room])
            self.room -= len(text)
        return len(text)


class Shell:
    def __init__(self) -> None:
        config = Config()
        config.HistoryManager.enabled = False
        self.ipython = cast(Any, InteractiveShell.instance(config=config))
        # Errors are reported from the result. Formatting a traceback takes longer than most cells.
        self.ipython.showtraceback = self.ipython.showsyntaxerror = lambda *args, **kwargs: None
        self.ipython.showindentationerror = lambda: None
        self.ipython.displayhook.write_output_prompt = lambda: None
        self.ipython.display_formatter.active_types = ["text/plain"]
        self.names: dict[str, Any] = self.ipython.user_ns
        self.notes: list[str] = []
        self.figures: list[tuple[str, str]] | None = None
        self.folder = Path()
        self.imported: dict[str, ModuleType] = {}
        self.guarded: list[tuple[Any, dict[str, Any]]] = []
        stand_ins.install(self.ipython, self.notes, self._show_pyplot, self._show_plotly)
        self.run(CellRequest("pass"))

    def enter(self, folder: Path) -> None:
        """Start a submission whose files are in `folder`."""
        self.folder = folder
        os.chdir(folder)
        sys.path.append(str(folder))
        stand_ins.fix_randomness()
        # A forgotten timer would otherwise end the process in some later, blameless cell.
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        self.guarded = [(module, dict(vars(module))) for module in (builtins, np, plt)]

    def run(self, cell: CellRequest) -> dict[str, Any]:
        self.figures = [] if cell.keep_outputs else None
        self.ipython.ast_node_interactivity = "last_expr" if cell.keep_outputs else "none"
        printed = sys.stdout = sys.stderr = Printed()
        with self._as_released(cell.released_names):
            result = self.ipython.run_cell(cell.source, store_history=False)
        self._repair()
        if cell.ends_cell:
            self._show_pyplot()
        error = result.error_before_exec or result.error_in_exec
        outputs, self.figures = self.figures or [], None
        if cell.keep_outputs and not printed.closed and (text := printed.getvalue()):
            outputs.insert(0, ("text", text + ("\n[cut short]" if printed.room < 0 else "")))
        notes, self.notes[:] = list(dict.fromkeys(self.notes)), []
        return {
            "error": "" if error is None else _describe(error),
            "line": "" if error is None else self._failing_line(error),
            "out_of_memory": isinstance(error, MemoryError),
            "notes": notes,
            "outputs": outputs,
        }

    @contextlib.contextmanager
    def _as_released(self, used: frozenset[str]) -> Iterator[None]:
        """While a given cell runs, `np` and `sum` mean what they did before the student's code."""
        meant = {name: self.imported.get(name, vars(builtins).get(name)) for name in used}
        rebound = {name: self.names[name] for name in used if name in self.names}
        rebound = {k: v for k, v in rebound.items() if meant[k] is not None and meant[k] is not v}
        self.names.update({name: meant[name] for name in rebound})
        yield
        for name in used:
            value = self.names.get(name)
            if isinstance(value, ModuleType):
                self.imported[name] = value
            if name in rebound and value is meant[name]:
                self.names[name] = rebound[name]

    def _repair(self) -> None:
        for module, originals in self.guarded:
            current = vars(module)
            for name, value in originals.items():
                if current.get(name) is not value and name[0] != "_":
                    current[name] = value
                    self.notes.append(f"overwrote {module.__name__}.{name}, which was restored")
        with contextlib.suppress(OSError):
            if not self.guarded or Path.cwd().is_relative_to(self.folder):
                return
        os.chdir(self.folder)
        self.notes.append("left the lab's folder, so the grader went back to it")

    def _show_pyplot(self, *args: object, **kwargs: object) -> None:
        """As in a notebook, showing closes every figure. Only those to be marked are drawn."""
        for number in plt.get_fignums() if self.figures is not None else []:
            try:
                self._keep("png", base64.b64encode(_as_png(plt.figure(number))).decode())
            except Exception as error:
                self._keep("text", f"A figure could not be drawn: {describe(error)}")
        plt.close("all")

    def _show_plotly(self, figure: Any, *args: object, **kwargs: object) -> None:
        if self.figures is not None:
            self._keep("plotly", sys.modules["plotly.io"].to_json(figure))

    def _keep(self, kind: str, data: str) -> None:
        if self.figures is not None and len(self.figures) < MAX_FIGURES:
            fits = len(data) <= MAX_FIGURE_CHARACTERS
            self.figures.append(
                (kind, data) if fits else ("text", "A figure was too large to keep.")
            )

    def _failing_line(self, error: BaseException) -> str:
        if isinstance(error, SyntaxError):
            return (error.text or "").strip()
        frames = traceback.walk_tb(error.__traceback__)
        own = [(frame, line) for frame, line in frames if frame.f_globals is self.names]
        return linecache.getline(own[-1][0].f_code.co_filename, own[-1][1]).strip() if own else ""


def _as_png(figure: Any) -> bytes:
    """A tight box costs a second layout, so it is used only if something would be cut off."""
    image = io.BytesIO()
    figure.set_dpi(80)
    figure.canvas.print_png(image)
    drawn, (width, height) = figure.get_tightbbox(), figure.get_size_inches()
    if min(drawn.x0, drawn.y0, width - drawn.x1, height - drawn.y1) < 0:
        figure.savefig(image := io.BytesIO(), format="png", dpi=80, bbox_inches="tight")
    return image.getvalue()


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "It called exit(), so the rest of the cell did not run."
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return describe(error)
