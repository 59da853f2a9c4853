"""IPython's own shell, changed only where a kernel's needs a browser, a terminal or a network."""

import contextlib
import re
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magics import execution
from traitlets.config import Config

_INSTALLS = re.compile(r"\b(?:pip[\d.]*|conda|mamba|apt(?:-get)?)\b.*\b(?:un)?install\b")
_MAY_BE_IPYTHON = re.compile(r"[%!?]|^\s*[,;/]")
_SKIPPED_INSTALL = "tried to install a package, which was skipped"
_REAL_TIMER = execution.Timer


class _Results(DisplayHook):
    """Keeps a cell's last value as `_`, but formats it only if somebody will read it."""

    def write_output_prompt(self) -> None:
        pass

    @staticmethod
    def semicolon_at_end_of_expression(expression: str) -> bool:
        # IPython finds out by reading the whole cell once more.
        return ";" in expression and DisplayHook.semicolon_at_end_of_expression(expression)

    def compute_format_data(self, result: object) -> Any:
        return super().compute_format_data(result) if self.shell.keeps_outputs else ({}, {})  # type: ignore[union-attr]


class _QuickTimer(execution.Timer):
    """Runs the code under `%timeit` once, in place of thousands of times."""

    seconds: float | None = None

    def timeit(self, number: int = 1) -> float:
        if self.seconds is None:
            self.seconds = super().timeit(1)
        return self.seconds * number


class _Transformers(TransformerManager):
    def do_token_transforms(self, lines: list[str]) -> Any:
        """Most cells have none of IPython's own syntax, and need not be searched token by token."""
        if any(map(_MAY_BE_IPYTHON.search, lines)):
            return super().do_token_transforms(lines)
        return lines


class GradingShell(InteractiveShell):
    keeps_outputs = False
    takes_shortcuts = True
    _is_in_statement = False

    def __init__(self) -> None:
        config = Config()
        config.HistoryManager.enabled = False
        super().__init__(config=config, displayhook_class=_Results)
        self.input_transformer_manager = _Transformers()
        self._store_class = type(self.db)
        self.notes: list[str] = []
        self.may_start_statement: Callable[[], bool] = lambda: True
        self.display_formatter.active_types = ["text/plain"]  # type: ignore[union-attr]
        for installer in ("pip", "conda", "mamba", "micromamba", "uv"):
            self._skip_magic(installer, _SKIPPED_INSTALL)
        self._skip_missing_extensions()
        # A kernel loads this one as it starts.
        self.magics_manager.register_lazy("store", "IPython.extensions.storemagic")
        # Loading a magic for the first time imports its module, which is slow to do in every fork.
        self.find_cell_magic("time")

    def start_in(self, folder: Path, home: Path) -> None:
        """Keep what `%cd` and `%store` remember where a submission may write."""
        self.starting_dir = str(folder)
        self.user_ns["_dh"][:] = [folder]
        self.db = self._store_class(home / ".ipython")

    def use_shortcuts(self, wanted: bool) -> None:
        self.takes_shortcuts = wanted
        vars(execution)["Timer"] = _QuickTimer if wanted else _REAL_TIMER

    def should_run_async(self, raw_cell: str, **kwargs: Any) -> bool:
        # A kernel runs every cell inside an event loop. Few cells can tell, and it takes time.
        if not self.takes_shortcuts and not self._is_in_statement:
            return True
        # IPython finds out by compiling the cell once more.
        may_wait = "await" in raw_cell or "async" in raw_cell
        return may_wait and super().should_run_async(raw_cell, **kwargs)

    async def run_code(self, *args: Any, **kwargs: Any) -> Any:
        """IPython calls this for each top-level statement. True ends the cell."""
        if self._is_in_statement:
            return await super().run_code(*args, **kwargs)
        if not self.may_start_statement():
            return True
        self._is_in_statement = True
        try:
            return await super().run_code(*args, **kwargs)
        finally:
            self._is_in_statement = False

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        """The student's editor or extensions may have magics that are not here."""
        if magic_name not in self.magics_manager.lazy_magics and not self.find_magic(magic_name):
            return self.notes.append(f"used %{magic_name}, which the grader lacks and skipped")
        return super().run_line_magic(magic_name, line, _stack_depth + 1)

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        """`%matplotlib` and `%pylab` run as usual, but there is no screen to draw on."""
        return None, "agg"

    def system(self, command: str) -> None:
        """`!command`. IPython's own needs a terminal."""
        status, output = 0, ""
        if _INSTALLS.search(command):
            self.notes.append(_SKIPPED_INSTALL)
        else:
            status, output = subprocess.getstatusoutput(self.var_expand(command, depth=1))
        self.user_ns["_exit_code"] = status
        print(output)

    def _ignore(self, *args: Any, **kwargs: Any) -> Any:
        return {}

    # Errors are reported from a cell's result. Formatting a traceback takes longer than most cells.
    showtraceback = showsyntaxerror = showindentationerror = _ignore
    _format_exception_for_storage = _ignore

    def _skip_magic(self, name: str, note: str) -> None:
        self.register_magic_function(lambda line: self.notes.append(note), "line", name)

    def _skip_missing_extensions(self) -> None:
        manager: Any = self.extension_manager
        load = manager.load_extension

        def load_if_installed(name: str) -> object:
            with contextlib.suppress(ModuleNotFoundError):
                return load(name)
            self.notes.append(f"loaded the extension {name}, which the grader lacks and skipped")
            return None

        manager.load_extension = load_if_installed
