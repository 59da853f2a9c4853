"""Say to run the cells above, when a name is missing only because Python was restarted.

This is an IPython extension, so that a kernel can load it before any cell has imported labkit.
"""

import symtable
from collections.abc import Iterable
from typing import TYPE_CHECKING

from labkit.cards import Card, Line, Place

if TYPE_CHECKING:
    from IPython.core.interactiveshell import ExecutionResult, InteractiveShell

TITLE = "run the cells above first"


def load_ipython_extension(shell: "InteractiveShell") -> None:
    if _after_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _after_cell)


def install() -> None:
    """For a kernel that did not load this as it started."""
    from IPython.core.getipython import get_ipython

    if shell := get_ipython():
        load_ipython_extension(shell)


def advice(name: str) -> list[Line]:
    return [
        Line(
            f"`{name}` comes from a cell above, which has not been run yet, or has failed. "
            "Whenever you reopen a notebook or restart its kernel, Python starts with nothing."
        ),
        Line(
            "Click this cell, choose Run > Run All Above Selected Cell (on Colab, Runtime > "
            "Run before), and then run this one again."
        ),
    ]


def first_defined_above(names: Iterable[str], code: str) -> str:
    """The first of `names` that a cell defines, above the one that holds `code`. Else nothing."""
    from labkit import saving

    saved = saving.last_saved("labkit.Notebook(") if saving.has_editor() else None
    if saved is None:
        return ""
    defined: set[str] = set()
    for cell in saved.notebook.cells:
        if cell.cell_type == "code":
            if code in cell.source:
                break
            defined |= _defined_by(cell.source)
    return next((name for name in names if name in defined), "")


def _after_cell(result: "ExecutionResult | None") -> None:
    if result and isinstance(error := result.error_in_exec, NameError) and error.name:
        cell = result.info.raw_cell if result.info else ""
        if first_defined_above([error.name], cell or ""):
            Place().show(Card("waiting", TITLE.capitalize(), advice(error.name)))


def _defined_by(source: str) -> set[str]:
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        table = symtable.symtable(TransformerManager().transform_cell(source), "cell", "exec")
    except (SyntaxError, ValueError):
        return set()
    return {each.get_name() for each in table.get_symbols() if each.is_local()}
