"""A feedback page as a zip, a notebook or a script, for an LMS that decides the file's name."""

import json
import re
from html.parser import HTMLParser

from autograder import files

_BODY = re.compile(r"<main[^>]*>(.*)</main>", re.DOTALL)
_PARAGRAPHS = {"h1", "h2", "h3", "section", "pre", "table"}
_LINES = {"p", "div", "li", "tr", "br", "summary", "header"}
_RULES = {"h1": "=", "h2": "-"}


def to_open_as(name: str, page: str) -> bytes:
    """The page, as the kind of file that `name` says it is."""
    kind = name.rpartition(".")[2].lower()
    if kind == "html":
        return page.encode()
    if kind == "zip":
        return files.zipped({"feedback.html": page.encode()})
    (body,) = _BODY.findall(page)
    text = as_text(body)
    if kind == "ipynb":
        return _notebook(body, text)
    if kind == "py":
        # Python looks for an encoding's name in the first two lines, so those are ours.
        lines = ["Feedback on your script. There is nothing here to run.", "", *text.splitlines()]
        return "".join(f"# {line}".rstrip() + "\n" for line in lines).encode()
    return text.encode()


def as_text(html: str) -> str:
    reader = _TextReader()
    reader.feed(html)
    reader.close()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in reader.lines)).strip()


def _notebook(body: str, text: str) -> bytes:
    """As a cell's output, since a Markdown cell would read the student's text as markup again."""
    shown = {"text/html": body, "text/plain": text}
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "feedback",
        "metadata": {},
        "execution_count": None,
        "source": "# Your feedback is below. Running this cell would clear it.",
        "outputs": [{"output_type": "display_data", "data": shown, "metadata": {}}],
    }
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": [cell], "metadata": {"kernelspec": kernel}}
    return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5}, indent=1).encode()


class _TextReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self.is_code = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._break_at(tag)
        if tag == "pre":
            self.is_code = True
            self.lines[-1] = "    "
        elif tag == "li":
            self.lines[-1] = "- "
        elif tag == "td" and self.lines[-1]:
            self.lines[-1] += ": "

    def handle_endtag(self, tag: str) -> None:
        if tag in _RULES:
            self.lines.append(_RULES[tag] * len(self.lines[-1]))
        if tag == "pre":
            self.is_code = False
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if self.is_code:
            first, *rest = data.split("\n")
            self.lines[-1] += first
            self.lines += [f"    {line}" for line in rest]
        else:
            self.lines[-1] = (self.lines[-1] + re.sub(r"\s+", " ", data)).lstrip()

    def _break_at(self, tag: str) -> None:
        if tag in _PARAGRAPHS:
            self.lines += ["", ""]
        elif tag in _LINES and self.lines[-1].strip("- "):
            self.lines.append("")
