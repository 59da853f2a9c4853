"""Find the file of the notebook that is running, and get it saved.

A kernel cannot see its notebook, and cannot hear from the browser while a cell runs. So the cell
shows a new random mark, and the file that comes to hold that mark is this notebook, saved since.
"""

import contextlib
import importlib.util
import os
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from IPython.core.getipython import get_ipython

from labkit import colab
from labkit.cards import Card, Line, Place

if TYPE_CHECKING:
    from nbformat import NotebookNode

SECONDS_TO_SAVE = 180
"""Long, because after Run All a slow browser saves only once it has drawn every figure."""

_SECONDS_TO_SAVE_RESULT = 20
"""By then the browser has caught up. This ends the wait if the first save was made by hand."""
_SECONDS_BETWEEN_SAVES = 1.5
_KEYS = "Ctrl+S (Cmd+S on a Mac)"
_IF_REOPENED = Line("If you reopen the notebook and find this message, run the cell again.")


@dataclass(frozen=True)
class Saved:
    path: Path
    data: bytes
    notebook: "NotebookNode"


class _Version(NamedTuple):
    path: Path
    modified: float
    size: int


def folders() -> list[Path]:
    """Where the notebook may be, likeliest first. The kernel may have changed folder since."""
    found = [path.parent for path in _named_by_editor() if path.is_file()]
    if started_in := getattr(get_ipython(), "starting_dir", None):
        found.append(Path(started_in))
    return list(dict.fromkeys([*found, Path.cwd()]))


def has_editor() -> bool:
    """False in a script, and in a notebook that a program is running with nobody at it."""
    kernel = getattr(get_ipython(), "kernel", None)
    return bool(kernel and kernel.get_parent().get("content", {}).get("allow_stdin"))


def can_ask_editor() -> bool:
    """Whether the editor may be JupyterLab or Notebook 7, which ipylab can ask to save."""
    is_jupyter = "JPY_SESSION_NAME" in os.environ and not _file_in_vs_code()
    is_equipped = is_installed("ipylab", "nbformat")
    return has_editor() and is_jupyter and is_equipped and not colab.is_running()


def is_installed(*modules: str) -> bool:
    """A standalone notebook may run in a kernel that has little but the lab's libraries."""
    return all(importlib.util.find_spec(module) for module in modules)


def save(place: Place) -> Saved | None:
    """The notebook as it is on the screen now, or None if it was not saved in time."""
    if colab.is_running():
        return _from_colab()
    if can_ask_editor():
        title = "Saving the notebook"
        advice = f"If this message stays, press {_KEYS} now, while the cell is running."
    else:
        title = f"Press {_KEYS} now"
        advice = "This editor cannot be asked to save, so this cell is waiting for you to do it."
    mark = _new_mark()
    # In the text as well as the metadata, because some editors keep only one of them.
    card = Card("waiting", title, [Line(advice), _IF_REOPENED, Line(f"`{mark}`")])
    return _save_showing(place, card, mark, SECONDS_TO_SAVE)


def show_result(place: Place, card: Card, saved: Saved | None) -> None:
    """Show a cell's last card. If the file holds "Saving the notebook", save again over that."""
    if saved and can_ask_editor():
        with contextlib.suppress(KeyboardInterrupt):
            _save_showing(place, card, _new_mark(), _SECONDS_TO_SAVE_RESULT)
    else:
        place.show(card)


def last_saved(holding: str) -> Saved | None:
    """The best guess at this notebook's file, which holds that text. It may be out of date."""
    if colab.is_running():
        return _from_colab() if has_editor() else None
    newest_first = sorted(_versions(), key=lambda version: version.modified, reverse=True)
    for path in [*_named_by_editor(), *(version.path for version in newest_first)]:
        if saved := _read(path, holding):
            return saved
    return None


def _new_mark() -> str:
    return f"labkit-save-{secrets.token_hex(8)}"


def _save_showing(place: Place, card: Card, mark: str, seconds: float) -> Saved | None:
    before = set(_versions())
    place.show(card, labkit_save=mark)
    # JupyterLab takes a save that overlaps the one before for a conflict, and stops to ask.
    if any(abs(time.time() - version.modified) < _SECONDS_BETWEEN_SAVES for version in before):
        time.sleep(_SECONDS_BETWEEN_SAVES)
    deadline = time.monotonic() + seconds
    with _asking_editor() if can_ask_editor() else contextlib.nullcontext():
        while time.monotonic() < deadline:
            for version in set(_versions()) - before:
                if saved := _read(version.path, mark):
                    return saved
            time.sleep(0.05)
    return None


def _file_in_vs_code() -> str:
    return str(getattr(get_ipython(), "user_ns", {}).get("__vsc_ipynb_file__", ""))


def _named_by_editor() -> list[Path]:
    """JupyterLab gives the name once, when the kernel starts, so a rename makes it wrong."""
    name = _file_in_vs_code() or os.environ.get("JPY_SESSION_NAME")
    return [Path(name)] if name and Path(name).is_absolute() else []


def _versions() -> Iterator[_Version]:
    for folder in folders():
        for path in folder.glob("[!.]*.ipynb"):
            with contextlib.suppress(OSError):
                yield _Version(path, path.stat().st_mtime, path.stat().st_size)


def _read(path: Path, holding: str) -> Saved | None:
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        if holding.encode() in data:
            return _parse(path, data)
    return None


def _from_colab() -> Saved | None:
    """It has no file, so its path is only a name."""
    data = colab.notebook_on_screen()
    return _parse(Path.cwd() / "notebook.ipynb", data) if data else None


def _parse(path: Path, data: bytes) -> Saved | None:
    if not is_installed("nbformat"):
        return None
    import nbformat

    # A file that is being written is not yet a notebook.
    with contextlib.suppress(ValueError, nbformat.ValidationError):
        return Saved(path, data, nbformat.reader.reads(data.decode("utf-8-sig")))
    return None


@contextlib.contextmanager
def _asking_editor() -> Iterator[None]:
    from ipylab.commands import CommandRegistry

    with contextlib.closing(CommandRegistry()) as commands:
        # Plain `save` acts on the tab in front, which after Run All may be another one.
        commands.execute("docmanager:save-all")
        yield
