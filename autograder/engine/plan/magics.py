"""Read IPython's own syntax as plain Python, line for line, so that a cell can be studied."""

import re
import textwrap

# The rest of such a cell runs as if the magic were not there. Any other cell magic, `%%timeit`
# included, defines nothing in the notebook.
_TRANSPARENT = re.compile(r"\A(\s*)%%(?:time|capture|prun)\b.*")
_ONLY_REPORTS = re.compile(r"\A(\s*)%%(?:time|capture)[ \t]*$", re.MULTILINE)
_TIMED_LINE = re.compile(r"^([ \t]*(?:[\w, ]+=[ \t]*)?)%time[ \t]+", re.MULTILINE)
_LINE = re.compile(r"^([ \t]*(?:[\w, ]+=[ \t]*)?)([%!?].*|[\w.]+\?\??[ \t]*$)", re.MULTILINE)
_NAME = re.compile(r"^[ \t]*(?:[\w, ]+=[ \t]*)?%%?(\w+)", re.MULTILINE)
MARK = "_magic_"


def readings(source: str) -> list[str]:
    """The cell as Python, likeliest reading first: a line may also start with the operator `%`."""
    source = _TRANSPARENT.sub(r"\1", source)
    if source.lstrip().startswith("%%"):
        return [f"{MARK}({source.strip()!r})"]
    plain = textwrap.dedent(source) if source.lstrip("\n").startswith((" ", "\t")) else source
    plain = _TIMED_LINE.sub(r"\1", plain)
    return [plain, _LINE.sub(lambda match: f"{match[1]}{MARK}({match[2]!r})", plain)]


def names(source: str) -> set[str]:
    return set(_NAME.findall(source))


def unwrapped(source: str) -> str:
    """Without a `%%time` line, under which IPython would run the whole cell as one statement."""
    return _ONLY_REPORTS.sub(r"\1", source)
