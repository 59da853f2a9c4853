"""Write the notebook that JupyterLab opens on: links to the work, and what was corrected."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat

from labkit.blanks import is_placeholder
from labkit.start import notebooks, record
from labkit.start.notebooks import Copy

FILE = "index.ipynb"
_STAMP = "labkit_index"
_TEXT = """\
# Your labs

{links}

1. Run a cell with **Shift+Enter**. Work from the top, and replace each `...` with your answer.
2. Run the check below an answer. If something is wrong, it gives a hint.
3. To write an answer in words, **double-click** the line marked ✎.
4. The last cell saves your work, runs it afresh and makes a zip. Upload that to your course's site.

When you reopen a lab, Python has forgotten its cells. Click where you left off, and choose
**Run > Run All Above Selected Cell**.

To come back, or to bring in corrections, paste this into a terminal. Your work is kept.

```
{command}
```"""


def is_in(folder: Path) -> bool:
    return bool(_stamp(folder))


def write(folder: Path, news: dict[str, list[str]], command: str) -> None:
    """`news` has an entry for each released lab. A lab's last news stays until there is more."""
    path, earlier = folder / FILE, _stamp(folder)
    if os.path.lexists(path) and _cells(path) != [earlier.get("text")]:
        # Somebody has typed in it, or it is another file of that name.
        return
    labs = sorted({*news, *earlier.get("labs", [])})
    news = earlier.get("news", {}) | {lab: lines for lab, lines in news.items() if lines}
    links = [line for lab in labs for line in _links(folder / lab)]
    text = _TEXT.format(links="\n".join(links), command=command)
    if news:
        text += "\n\n## Latest corrections\n\n" + "\n\n".join(map(_as_list, news.values()))
    if text != earlier.get("text"):
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        metadata = {"kernelspec": kernel, _STAMP: {"text": text, "labs": labs, "news": news}}
        index = nbformat.v4.new_notebook(metadata=metadata)
        index.cells = [nbformat.v4.new_markdown_cell(text, id="labs")]
        notebooks.write(path, index)


def _links(own: Path) -> list[str]:
    """A link to the copy with the most work in it. If there are several, each is listed below."""
    copies = notebooks.copies(own, notebooks.read(own / f"{own.name}.ipynb"))
    copies.sort(key=lambda copy: (_answers_begun(copy), copy.path.stat().st_mtime), reverse=True)
    if not copies:
        return [f"- {_link(path.name, path, own)}" for path in sorted(own.glob("[!.]*.ipynb"))]
    lines = [f"- {_link(_title(copies[0]) or own.name, copies[0].path, own)}"]
    if len(copies) > 1 or copies[0].path.parent != own:
        for copy in copies:
            line = f"    - {_link(copy.path.name, copy.path, own)}"
            if copy.original:
                total = sum(cell.is_answer for cell in copy.original)
                line += f": {_answers_begun(copy)} of {total} answers begun"
            if copy.path.parent != own:
                line += f" (to run it, drag it into the folder `{own.name}`)"
            lines.append(line)
    return lines


def _title(copy: Copy) -> str:
    text = "\n".join(cell.source for cell in copy.notebook.cells if cell.cell_type == "markdown")
    found = re.search(r"^# +(.+)", text, re.MULTILINE)
    return found[1] if found else ""


def _answers_begun(copy: Copy) -> int:
    blanks = {cell.lines for cell in copy.original or []}
    cells = [cell for cell in copy.notebook.cells if not is_placeholder(cell.source)]
    return sum(
        cell.is_answer and cell.lines not in blanks for cell in map(record.fingerprint, cells)
    )


def _link(text: str, path: Path, own: Path) -> str:
    plain = re.sub(r"[\\`*_\[\]<>&]", r"\\\g<0>", text)
    return f"[{plain}]({quote(path.relative_to(own.parent).as_posix())})"


def _as_list(lines: list[str]) -> str:
    return "\n".join([lines[0], "", *(f"- {line}" for line in lines[1:])])


def _stamp(folder: Path) -> dict[str, Any]:
    """What we last wrote in the folder's index, if anything."""
    notebook = notebooks.read(folder / FILE)
    return dict(notebook.metadata.get(_STAMP, {})) if notebook else {}


def _cells(path: Path) -> list[str]:
    notebook = notebooks.read(path)
    return [cell.source for cell in notebook.cells if cell.source] if notebook else []
