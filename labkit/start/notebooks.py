"""Find a student's copies of a lab's notebook, and bring each one up to date."""

import contextlib
import difflib
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
from nbformat import NotebookNode

from labkit import files
from labkit.phrases import count, listed
from labkit.start import pairing, record
from labkit.start.backup import Backup
from labkit.start.merge import Change, Kind, merge

_MESSAGES: dict[Kind, str] = {
    "corrected": "{cells} corrected, under {headings}.",
    "added": "{cells} added, under {headings}.",
    "removed": "{cells} removed, under {headings}.",
    "moved": "The order of the cells changed, under {headings}.",
    "both kept": (
        "**Look under {headings}.** Your version of {cells} differs from the lab's, so both are "
        "there, yours first. Move what you need into the second, and delete the first."
    ),
    "answer kept": (
        "The starting code changed under {headings}. Your answer is as you left it, and the new "
        "starting code is in the list of changes."
    ),
}
_IS_OPEN = (
    "**`{name}` has corrections waiting,** but may be open. Save it, choose Kernel > Shut Down "
    "All Kernels, close its tab, and run this command again."
)


@dataclass(frozen=True)
class Copy:
    path: Path
    notebook: NotebookNode
    original: list[record.Fingerprint] | None


def read(path: Path) -> NotebookNode | None:
    """None for a file that is missing, or is no notebook that could be written back."""
    try:
        notebook: NotebookNode = nbformat.reader.reads(path.read_text("utf-8-sig"))
        nbformat.v4.writes(notebook).encode()
        is_sound = isinstance(notebook.metadata, dict) and all(map(_is_sound, notebook.cells))
    except Exception:  # nbformat passes on whatever a missing or mistyped field raises.
        return None
    return notebook if is_sound else None


def _is_sound(cell: NotebookNode) -> bool:
    texts = [cell.cell_type, cell.source, cell.get("id", "")]
    tags = cell.metadata.get("tags", [])
    return all(isinstance(text, str) for text in texts) and isinstance(tags, list)


def write(path: Path, notebook: NotebookNode) -> None:
    files.write(path, f"{nbformat.v4.writes(notebook)}\n".encode())


def copies(own: Path, released: NotebookNode | None = None) -> list[Copy]:
    """Those in the lab's folder `own`, and any that were saved beside that folder."""
    found = []
    for path in sorted([*own.rglob("*.ipynb"), *own.parent.glob("*.ipynb")]):
        is_hidden = any(part.startswith(".") for part in path.relative_to(own.parent).parts)
        notebook = None if is_hidden else read(path)
        if notebook is None:
            continue
        if known := record.read(notebook):
            if known.lab == own.name:
                found.append(Copy(path, notebook, known.cells))
        elif path == own / f"{own.name}.ipynb" or (released and _has_most_of(released, notebook)):
            found.append(Copy(path, notebook, None))
    return found


def first_copy(own: Path, released: NotebookNode) -> None:
    record.write(released, own.name, released.cells)
    write(own / f"{own.name}.ipynb", released)


def update(copy: Copy, lab: str, released: NotebookNode, backup: Backup) -> list[str]:
    """Returns what to tell the student."""
    as_built = released.metadata.get("labkit")
    if copy.original is None and as_built and copy.notebook.metadata.get("labkit") == as_built:
        return []
    cells, changes = merge(copy.original, copy.notebook.cells, released.cells)
    if not changes:
        return []
    # An editor would offer to load the new file, and so to drop what was typed since the last save.
    if _has_kernel_in(copy.path.parent):
        return [_IS_OPEN.format(name=copy.path.name)]

    backup.keep(copy.path)
    details = copy.path.with_name(f"{copy.path.stem}-changes.txt")
    files.write(backup.place_of(details), "\n\n".join(map(_in_full, changes)).encode())
    copy.notebook.cells = cells
    copy.notebook.nbformat_minor = released.nbformat_minor
    record.write(copy.notebook, lab, released.cells)
    write(copy.path, copy.notebook)
    messages = [f"`{copy.path.name}`: {line}" for line in _in_brief(changes)]
    return [*messages, f"Each change is listed in `{backup.shown(details)}`."]


def _has_most_of(released: NotebookNode, notebook: NotebookNode) -> bool:
    """A scratch notebook that borrows a few of the lab's cells is no copy of it."""
    theirs = list(map(record.fingerprint, released.cells))
    own = list(map(record.fingerprint, notebook.cells))
    pairs = pairing.across_releases(own, theirs)
    unchanged = sum(own[at].lines == theirs[other].lines for at, other in pairs.items())
    return unchanged > len(theirs) / 2


def _has_kernel_in(folder: Path) -> bool:
    """Editors start a notebook's kernel in its folder. Jupyter's kernels also name their file."""
    for process in psutil.process_iter(["cmdline"]):
        if any("ipykernel" in part for part in process.info["cmdline"] or []):
            with contextlib.suppress(psutil.Error):
                named = Path(process.environ().get("JPY_SESSION_NAME", ""))
                if folder.resolve() in (Path(process.cwd()), named.parent):
                    return True
    return False


def _in_brief(changes: list[Change]) -> list[str]:
    messages = []
    for kind, text in _MESSAGES.items():
        if headings := [f'"{change.heading}"' for change in changes if change.kind == kind]:
            different = listed(list(dict.fromkeys(headings)))
            messages.append(text.format(cells=count(len(headings), "cell"), headings=different))
    return messages


def _in_full(change: Change) -> str:
    difference = difflib.ndiff(change.before.splitlines(), change.after.splitlines())
    lines = [line for line in difference if not line.startswith("?")]
    return "\n".join([f"=== {change.heading} ({change.kind})", *lines])
