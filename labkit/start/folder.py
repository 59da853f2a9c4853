"""Give a student a folder of labs to work in, and open it. This must run on any platform."""

import contextlib
import importlib.metadata
import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click
import nbformat

from labkit import files, lab_info

USUAL_FOLDER = "my-labs"
INDEX = "index.ipynb"
_STAMP = "labkit_index"
_INDEX_TEXT = """\
# Your labs

{labs}

1. Run a cell with **Shift+Enter**. Work from the top, and replace each `...` with your answer.
2. Run the check below an answer. If something is wrong, it gives a hint.
3. The last cell saves your work, runs it afresh and makes a zip. Upload that to your course's site.

To come back, run `labkit start` again. It never overwrites your work."""


def usual_folder() -> Path:
    """`my-labs`, unless the command is run inside a folder that it made."""
    here = Path.cwd()
    return next(filter(_is_workplace, (here, *here.parents)), here / USUAL_FOLDER)


def released() -> dict[str, Path]:
    """The labs of the course or student pack that we are in, or else those that came installed."""
    here = usual_folder().parent
    packs = [here] if any(here.glob("ml_labkit-*.whl")) else []
    places = [here / "labs", *packs, lab_info.installed_labs()]
    return next(filter(None, (_labs_in(p) for p in places if not _is_workplace(p))), {})


def copy(labs: dict[str, Path], folder: Path) -> Iterator[str]:
    """Add to `folder` whatever it lacks, and say what was done."""
    if not labs and not _is_workplace(folder):
        raise click.ClickException(
            "There are no labs here. Run this in the folder where you unpacked the lab's zip "
            "or, in a course, run `labkit build` first."
        )
    for source in map(Path.resolve, labs.values()):
        if folder.resolve() == source.parent or folder.resolve().is_relative_to(source):
            raise click.ClickException(
                f"{folder} holds the released labs. Name another folder to work in."
            )
    for name, source in labs.items():
        yield _copy_lab(source, folder / name)
        if missing := _not_installed(lab_info.read(source / "tests").requirements):
            command = f'"{sys.executable}" -m pip install -r "{source / "requirements.txt"}"'
            yield f"{name} needs {', '.join(missing)}. To install what it needs, run: {command}"
    _write_index(folder, sorted(labs))


def open_jupyterlab(folder: Path, port: int | None, browser: bool) -> None:
    """Returns when JupyterLab is shut down."""
    # A kernel registered for another Python would lack labkit.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    options = [
        f"--ServerApp.root_dir={Path.cwd()}",
        f"--LabApp.default_url=/lab/tree/{INDEX}",
        "--ServerApp.allow_root=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
    ]
    options += ["--ServerApp.log_level=WARN"] if browser else ["--no-browser"]
    options += [] if port is None else [f"--port={port}"]
    LabApp.launch_instance(options)


def _not_installed(requirements: list[str]) -> list[str]:
    names = [re.split(r"[^\w.-]", requirement)[0] for requirement in requirements]
    return [name for name in names if not any(importlib.metadata.distributions(name=name))]


def _labs_in(place: Path) -> dict[str, Path]:
    notebooks = sorted(place.glob("[!.]*/*.ipynb"))
    return {path.stem: path.parent for path in notebooks if path.stem == path.parent.name}


def _copy_lab(source: Path, own: Path) -> str:
    # A blank notebook beside one that was renamed would look like lost work.
    is_begun = any(own.glob("[!.]*.ipynb"))
    differing = []
    for name, content in files.under(source).items():
        if is_begun and name == f"{source.name}.ipynb":
            continue
        if not os.path.lexists(own / name):
            files.write(own / name, content)
        elif (own / name).is_file() and (own / name).read_bytes() != content:
            differing.append(name)
    said = f"{source.name}: {'your work is kept' if is_begun else 'copied'}."
    if differing:
        said += f" These differ from the released files: {', '.join(differing)}."
        said += " To get the released one, delete yours and run this again."
    return said


def _write_index(folder: Path, released_now: list[str]) -> None:
    """An index that somebody has typed in, like any other file of that name, is left alone."""
    path = folder / INDEX
    earlier, cells = _read_notebook(path)
    if os.path.lexists(path) and cells != [earlier.get("text")]:
        return
    labs = sorted({*released_now, *earlier.get("labs", [])})
    text = _INDEX_TEXT.format(labs="\n".join(filter(None, (_link(folder / lab) for lab in labs))))
    if text != earlier.get("text"):
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        metadata = {"kernelspec": kernel, _STAMP: {"text": text, "labs": labs}}
        index = nbformat.v4.new_notebook(metadata=metadata)
        index.cells = [nbformat.v4.new_markdown_cell(text, id="labs")]
        files.write(path, nbformat.writes(index).encode())


def _link(own: Path) -> str:
    """To the lab's notebook or, if that was renamed, to the one last worked in."""
    notebooks = own.glob("[!.]*.ipynb")
    path = max(notebooks, key=lambda p: (p.stem == own.name, p.stat().st_mtime), default=None)
    if path is None:
        return ""
    title = own.name
    for source in _read_notebook(path)[1][:1]:
        title = next(iter(re.findall(r"^# +([^\n\[\]<>]+)$", source, re.MULTILINE)), title)
    return f"- [{title}]({quote(f'{own.name}/{path.name}')})"


def _read_notebook(path: Path) -> tuple[dict[str, Any], list[str]]:
    """What we last wrote in a notebook, if anything, and the text of its cells."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        notebook = json.loads(path.read_bytes())
        sources = ("".join(cell["source"]) for cell in notebook["cells"])
        return notebook["metadata"].get(_STAMP, {}), list(filter(None, sources))
    return {}, []


def _is_workplace(folder: Path) -> bool:
    return bool(_read_notebook(folder / INDEX)[0])
