"""Read code and prose as tokens that renaming and reformatting do not change."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

NAME = "<name>"

# Python's own tokenizer stops at the first slip, and students' cells are full of them.
_CODE = re.compile(
    r"""(?P<comment>\#.*)
    |(?P<string>[rbfuRBFU]{0,2}(?:(?s:\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z))
        |"(?:\\.|[^"\n])*+"?|'(?:\\.|[^'\n])*+'?))
    |(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)
    |(?P<name>\w+)(?=[ \t]*(?P<next>\(|=(?!=))?)
    |(?P<layout>[(),;\\])
    |(?P<sign>\.\.\.|\S)""",
    re.VERBOSE,
)
_IMPORTED = re.compile(r"^[ \t]*from [\w.]+ import (\([^()]*\)|.*)", re.MULTILINE)
_FIELD = re.compile(r"\{[^{}]*\}")
_SWITCHED_OFF_CODE = re.compile(r"\w[(\[]|\w ?= ?\S|^#\s*(?:import|from \S+ import|return) ")
# Formulas, numbers, quoted code and addresses come out alike whoever writes them.
_WORD = re.compile(
    r"(?s:```.*?(?:```|\Z)|<!--.*?(?:-->|\Z)|\\begin\{.*?(?:\\end\{|\Z))"
    r"|\$\$[^$]*\$\$|\$[^$\n]*\$|\\\w+|(?:https?|data|attachment):\S+|</?\w[^<>\n]{0,200}>"
    r"|(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)?)"
)
_KEYWORDS, _BUILTINS = frozenset(keyword.kwlist), frozenset(dir(builtins))


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Code(NamedTuple):
    shape: list[Token]
    """Without brackets and commas, and with `NAME` for each name that its author could change."""
    names: list[Token]
    comments: list[Token]
    """The words of its comments and docstrings."""


def words(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    found = _WORD.finditer(text, start, len(text) if end is None else end)
    return [Token(_plain(match["word"]), *match.span()) for match in found if match["word"]]


def imported(source: str) -> set[str]:
    return {name for names in _IMPORTED.findall(source) for name in re.findall(r"\w+", names)}


def code(source: str, library: frozenset[str] = frozenset()) -> Code:
    """`library` holds the names that the notebook imports. A call of one keeps its name."""
    read = Code([], [], [])
    for match, is_argument in _scan(source):
        text, (start, end) = match[0], match.span()
        if match["name"]:
            is_attribute = bool(read.shape) and read.shape[-1].text == "."
            is_library_call = match["next"] == "(" and (text in _BUILTINS or text in library)
            if not (text in _KEYWORDS or is_attribute or is_library_call or is_argument):
                read.names.append(Token(text, start, end))
                text = NAME
        elif match["comment"]:
            if not _SWITCHED_OFF_CODE.search(text):
                read.comments.extend(words(source, start, end))
            continue
        elif match["string"]:
            if text.endswith(('"""', "'''")):
                read.comments.extend(words(source, start, end))
                continue
            text = repr(_FIELD.sub("", text.lstrip("rbfuRBFU").strip("\"'")))
        elif match["number"]:
            text = repr(float(text))
        read.shape.append(Token(text, start, end))
    return read


def _scan(source: str) -> Iterator[tuple[re.Match[str], bool]]:
    """Each token that is not mere layout, and whether it names an argument in a call."""
    depth, in_signature = 0, False
    for match in _CODE.finditer(source):
        text = match[0]
        if text == "(":
            depth += 1
        elif text == ")":
            depth = max(depth - 1, 0)
            in_signature = in_signature and depth > 0
        elif text == "def":
            in_signature = True
        if not match["layout"]:
            yield match, depth > 0 and not in_signature and match["next"] == "="


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold().replace("’", "'")
