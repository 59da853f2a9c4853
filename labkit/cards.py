"""Show a message in a notebook, as HTML for any theme and as plain text for everywhere else."""

import html
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

if TYPE_CHECKING:
    from IPython.display import DisplayHandle

Tone = Literal["good", "form", "bad", "waiting"]
"""`form` is for an answer of the right form, whose value only grading will check."""

# Text keeps the theme's own colour, and backgrounds are translucent, so no theme need be known.
_COLOURS: dict[Tone, str] = {
    "good": "0,158,115",
    "form": "30,136,210",
    "bad": "213,94,0",
    "waiting": "128,134,145",
}
_MARKS: dict[Tone, str] = {"good": "✓", "form": "?", "bad": "✗", "waiting": "○"}
_WORDS: dict[Tone, str] = {"good": "[ok]", "form": "[ ?]", "bad": "[!!]", "waiting": "[  ]"}


@dataclass(frozen=True)
class Line:
    text: str
    """Plain text. What is in backticks is shown as code."""
    label: str = ""
    tone: Tone | None = None
    """Makes the line a row of a list, with a mark in front."""
    download: str = ""
    """Makes the line a link to this file, which is beside the notebook."""


@dataclass(frozen=True)
class Card:
    tone: Tone
    title: str
    lines: list[Line] = field(default_factory=list)

    def __repr__(self) -> str:
        return "\n".join([f"{_WORDS[self.tone]} {self.title}", *map(_as_text, self.lines)])

    def _repr_html_(self) -> str:
        colour = _COLOURS[self.tone]
        return (
            # The classes keep MathJax away from dollar signs in a student's values.
            f'<div class="labkit-card tex2jax_ignore mathjax_ignore" style="max-width:52em;'
            f"border-left:4px solid rgb({colour});background-color:rgba({colour},0.1);"
            'border-radius:4px;padding:8px 14px;line-height:1.5;overflow-wrap:anywhere">'
            f"<div>{_mark(self.tone)}<b>{_inline(self.title)}</b></div>"
            f"{''.join(map(_as_html, self.lines))}</div>"
        )


class Place:
    """One output of a cell. Each card shown in it replaces the one before."""

    def __init__(self) -> None:
        self.handle: DisplayHandle | None = None

    def show(self, card: Card, **metadata: object) -> None:
        from IPython.display import display

        if self.handle:
            self.handle.update(card, metadata=metadata)
        else:
            self.handle = display(card, metadata=metadata, display_id=True)


def _as_text(line: Line) -> str:
    mark = _WORDS[line.tone] if line.tone else ""
    return "  " + " ".join(part for part in (mark, line.label, line.text) if part)


def _as_html(line: Line) -> str:
    text = _inline(line.text)
    if line.download:
        target = f'href="{quote(line.download)}" download="{html.escape(line.download)}"'
        text = f'<a {target} style="font-weight:bold;text-decoration:underline">{text}</a>'
    label = f"<b>{_inline(line.label)}</b> " if line.label else ""
    mark = _mark(line.tone) if line.tone else ""
    indent = "padding-left:2.8em;text-indent:-1.4em" if mark else "padding-left:1.4em"
    style = f"margin-top:3px;{indent};white-space:pre-wrap"
    return f'<div style="{style}">{mark}{label}{text}</div>'


def _mark(tone: Tone) -> str:
    style = f"display:inline-block;width:1.4em;text-indent:0;color:rgb({_COLOURS[tone]})"
    return f'<b style="{style}">{_MARKS[tone]}</b>'


def _inline(text: str) -> str:
    style = "background-color:rgba(128,128,128,0.18);color:inherit;padding:1px 4px"
    # JupyterLab typesets between dollar signs whatever the class, but never across elements.
    safe = html.escape(text).replace("$", "<span>$</span>")
    return re.sub(r"`([^`]+)`", rf'<code style="{style}">\1</code>', safe)
