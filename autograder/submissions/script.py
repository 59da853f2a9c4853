"""Read a Python script as cells."""

import re

from autograder.model.errors import NotGradable
from autograder.model.record import Cell, Work
from autograder.submissions import text
from autograder.submissions.notebook import refuse_too_long
from labkit import standalone

_CELL_MARK = re.compile(r"^(# ?%%(?![%\w]).*|# In ?\[[ \d*]*\]:?[ \t]*)$\n?", re.MULTILINE)
_IS_TEXT = re.compile(r"\[(?:markdown|md|raw)\]")
_COMMENT = re.compile(r"^# ?", re.MULTILINE)
_QUOTED = re.compile(r'''r?("""|\'\'\')((?:(?!\1).)*)\1''', re.DOTALL)


def read(name: str, data: bytes) -> Work:
    refuse_too_long(name, 0, len(data) // 4)
    try:
        source = standalone.without_carried(text.clean(text.decode(data)))
    except UnicodeError as error:
        raise NotGradable(f"{name} is not a Python script: it is not text.") from error
    head, *marked = _CELL_MARK.split(source)
    refuse_too_long(name, len(marked) // 2, len(source))
    cells = [Cell("code", head)] if head.strip() or not marked else []
    for mark, body in zip(marked[::2], marked[1::2], strict=True):
        cells += _cells(mark, body.strip("\n"))
    return Work(name, cells, is_script=True)


def _cells(mark: str, body: str) -> list[Cell]:
    if not _IS_TEXT.search(mark):
        return [Cell("code", body, otter_ignore='"otter_ignore"' in mark)]
    if quoted := _QUOTED.fullmatch(body):
        return [Cell("markdown", quoted[2].strip("\n"))]
    # Python runs whatever is not a comment, whichever mark is above it.
    code = re.search(r"^[ \t]*[^#\s]", body, re.MULTILINE)
    end = code.start() if code else len(body)
    prose = Cell("markdown", _COMMENT.sub("", body[:end]).strip("\n"))
    return [prose, Cell("code", body[end:])] if code else [prose]
