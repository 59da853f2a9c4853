"""`solution.html`: a notebook that has been run, as one file that reads and prints offline.

The notebook is the author's own, so its HTML and scripts are trusted.
"""

import base64
import mimetypes
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING
from urllib.parse import unquote

from markupsafe import Markup

from autograder.pages import formatting, templating

if TYPE_CHECKING:
    from nbformat import NotebookNode

PLOTLY = "application/vnd.plotly.v1+json"
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
_PICTURE_ADDRESS = re.compile(r"""(<img\b[^>]*?\bsrc=)(["'])(.*?)\2""")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def render(notebook: "NotebookNode", title: str, files: Mapping[str, bytes]) -> str:
    """`files` are those beside the notebook, for the pictures that its text shows."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    has_plotly = any(PLOTLY in output.get("data", {}) for output in outputs)
    page = templating.environment().get_template("solution.html")
    return page.render(
        title=title,
        blocks=[block for cell in notebook.cells for block in _blocks(cell, files)],
        plotly_script=_plotly_script() if has_plotly else "",
    )


def _blocks(cell: "NotebookNode", files: Mapping[str, bytes]) -> list[Markup]:
    if cell.cell_type == "markdown":
        return [_prose(cell.source, files, cell.get("attachments", {}))]
    if cell.cell_type == "code" and cell.source.strip():
        return [Markup(formatting.highlighted(cell.source)), *map(_output, cell.outputs)]
    return []


def _prose(
    source: str, files: Mapping[str, bytes], attachments: Mapping[str, dict[str, str]]
) -> Markup:
    def embedded(picture: re.Match[str]) -> str:
        name = unquote(picture[3]).removeprefix("./")
        if pasted := attachments.get(name.removeprefix("attachment:")):
            kind, data = next(iter(pasted.items()))
        elif name in files:
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            data = base64.b64encode(files[name]).decode()
        else:
            return picture[0]
        return f'{picture[1]}"data:{kind};base64,{data}"'

    html = formatting.trusted_markdown(source)
    return Markup('<div class="prose">{}</div>').format(
        Markup(_PICTURE_ADDRESS.sub(embedded, html))
    )


def _output(output: "NotebookNode") -> Markup:
    """In the richest form that the kernel gave."""
    if output.output_type == "stream":
        return _printed(output.text)
    if output.output_type == "error":
        return _printed(f"{output.ename}: {output.evalue}")
    data = output.data
    if PLOTLY in data:
        from jinja2.utils import htmlsafe_json_dumps

        figure = Markup(
            '<div class="plotly-figure"><script type="application/json">{}</script></div>'
        )
        return figure.format(htmlsafe_json_dumps(data[PLOTLY]))
    if "text/html" in data:
        return Markup('<div class="prose output">{}</div>').format(Markup(data["text/html"]))
    for kind in _PICTURES:
        if kind in data:
            return _picture(kind, data[kind], output.metadata.get(kind, {}).get("width"))
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return _prose(data[kind], {}, {})
    return _printed(data.get("text/plain", ""))


def _printed(printed: str) -> Markup:
    return Markup('<pre class="output">{}</pre>').format(_TERMINAL_COLOUR.sub("", printed).rstrip())


def _picture(kind: str, data: str, width: int | None) -> Markup:
    """A notebook keeps an SVG as text, and any other picture in base64."""
    if kind == "image/svg+xml":
        data = base64.b64encode(data.encode()).decode()
    size = Markup(' width="{}"').format(width) if width else ""
    picture = Markup('<figure><img src="data:{};base64,{}"{} alt="A figure"></figure>')
    return picture.format(kind, data, size)


def _plotly_script() -> Markup:
    from plotly.offline import get_plotlyjs

    return Markup(get_plotlyjs())
