"""A feedback page as a zip, a notebook or a script, for an LMS that decides the file's name."""

import json
import re
from html.parser import HTMLParser

from labkit import files

_BODY = re.compile(r"<main[^>]*>(.*)</main>", re.DOTALL)
_FORMULA = re.compile(r'<math alttext="([^"]*)"([^>]*)>.*?</math>', re.DOTALL)
# Plain text cannot fold a prompt away, and it would bury the feedback.
_PROMPT = re.compile(r'<details class="asked">.*?</details>', re.DOTALL)
_PARAGRAPHS = {"h1", "h2", "h3", "section", "pre", "table", "div"}
_LINES = {"p", "li", "tr", "br", "header"}
_RULES = {"h1": "=", "h2": "-"}


def to_open_as(name: str, page: str) -> bytes:
    """The page, as the kind of file that `name` says it is."""
    kind = name.rpartition(".")[2].lower()
    if kind == "html":
        return page.encode()
    if kind == "zip":
        return files.zipped({"feedback.html": page.encode()})
    (body,) = _BODY.findall(page)
    text = as_text(_FORMULA.sub(_as_latex, _PROMPT.sub("", body)))
    if kind == "ipynb":
        return _notebook(_for_jupyter(body), text)
    if kind == "py":
        # Python looks for an encoding's name in the first two lines, so those are ours.
        lines = ["Feedback on your script. There is nothing here to run.", "", *text.splitlines()]
        return "".join(f"# {line}".rstrip() + "\n" for line in lines).encode()
    return text.encode()


def _as_latex(formula: re.Match[str]) -> str:
    latex, attributes = formula.groups()
    dollars = "$$" if 'display="block"' in attributes else "$"
    return f"{dollars}{latex}{dollars}"


def _for_jupyter(body: str) -> str:
    """Jupyter strips MathML and style sheets from an output, but it typesets LaTeX."""

    def dollars(found: re.Match[str]) -> str:
        # Alone in an element, a price's dollar sign cannot pair up with another.
        return "<span>$</span>" if found[0] == "$" else _as_latex(found)

    body = re.sub(rf"{_FORMULA.pattern}|\$", dollars, body, flags=re.DOTALL)
    return re.sub(r'class="(note )?lines"', 'style="white-space: pre-wrap"', body)


def as_text(body: str) -> str:
    reader = _TextReader()
    reader.feed(body)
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
        self.keeps_lines = False
        """Inside a comment or a message, whose line breaks the page shows."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._break_at(tag)
        if "lines" in (dict(attrs).get("class") or "").split():
            self.keeps_lines = True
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
        if tag in ("p", "div"):
            self.keeps_lines = False
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if self.is_code or self.keeps_lines:
            first, *rest = data.split("\n")
            self.lines[-1] += first
            self.lines += [f"    {line}" if self.is_code else line for line in rest]
        else:
            self.lines[-1] = (self.lines[-1] + re.sub(r"\s+", " ", data)).lstrip()

    def _break_at(self, tag: str) -> None:
        if tag in _PARAGRAPHS:
            self.lines += ["", ""]
        elif tag in _LINES and self.lines[-1].strip("- "):
            self.lines.append("")
