"""Cut a work into passages, and each passage into clues: short runs of tokens."""

import enum
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from autograder.model.record import Cell
from autograder.similarity import tokens
from autograder.similarity.tokens import Token

_CODE_RUN, _WORD_RUN = 6, 4
_BEFORE_A_DEFINITION, _BEFORE_ANY_STATEMENT = 40, 300
"""A cell may hold many answers, so after this many tokens it is cut at an unindented line."""


class Kind(enum.IntEnum):
    CODE = 0
    PROSE = 1
    COMMENTS = 2
    NAMES = 3
    SPELLING = 4


class Stretch(NamedTuple):
    """Tokens of one kind in one cell."""

    kind: Kind
    tokens: list[Token]

    @property
    def run(self) -> int:
        """How many tokens make one clue."""
        return {Kind.CODE: _CODE_RUN, Kind.NAMES: 1}.get(self.kind, _WORD_RUN)

    def clues(self) -> list[int]:
        """Clue `n` starts at token `n`. Words give the same clues in a comment as in prose."""
        texts = [token.text for token in self.tokens]
        return list(map(hash, zip(*(texts[skip:] for skip in range(self.run)), strict=False)))


def library_of(cells: Iterable[Cell]) -> frozenset[str]:
    return frozenset(name for c in cells if c.kind == "code" for name in tokens.imported(c.source))


def stretches(cell: Cell, library: frozenset[str]) -> Iterator[Stretch]:
    if cell.kind == "markdown":
        yield Stretch(Kind.PROSE, tokens.words(cell.source))
        return
    code = tokens.code(cell.source, library)
    start = 0
    for at, token in enumerate(code.shape):
        enough = _BEFORE_A_DEFINITION if token.text in ("def", "class") else _BEFORE_ANY_STATEMENT
        if at - start >= enough and cell.source[token.start - 1] == "\n":
            yield Stretch(Kind.CODE, code.shape[start:at])
            start = at
    yield Stretch(Kind.CODE, code.shape[start:])
    yield Stretch(Kind.COMMENTS, code.comments)
    yield Stretch(Kind.NAMES, code.names)
