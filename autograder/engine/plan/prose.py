"""Find what a student wrote in words, wherever it is: a text cell, a comment, a string."""

import ast
import re
from functools import cached_property, lru_cache

from autograder.engine.plan import magics
from autograder.engine.plan.align import Alignment, same_text
from autograder.engine.plan.code import parse
from autograder.engine.plan.pieces import Piece
from autograder.engine.plan.wording import earlier_release, recorded_part
from autograder.model.lab import Lab

_COMMENT = re.compile(r"(?:^|[ \t])#+(.*)", re.MULTILINE)
_WORD = re.compile(r"[^\W\d_]{2,}")
_LOOKS_LIKE_CODE = re.compile(r"\w[(\[]|^\s*(?:import|from|return)\b|^[\w, ]+=")
_POINTS_ELSEWHERE = re.compile(
    r"\b(?:see|below|above|end|bottom|top|next|last|cells?|comments?|continue[ds]?|notebook)\b",
    re.IGNORECASE,
)
_WORDS_IN_A_SENTENCE = 3
_WORDS_IN_AN_ANSWER = 15


class Prose:
    """The student's own words in each piece. They are looked for only when they are asked for."""

    def __init__(self, lab: Lab, aligned: Alignment) -> None:
        self.lab_name = lab.name
        self.aligned = aligned
        self.released = {text for cell in lab.cells for text in (cell.source, cell.solution)}
        self.released_code = [
            cell.source + "\n" + cell.solution
            for cell in lab.cells
            if cell.role not in ("text", "written")
        ]

    @cached_property
    def everywhere(self) -> set[int]:
        """The pieces that hold any."""
        return {at for at in range(len(self.aligned.pieces)) if self.at(at)}

    def naming(self, question: str) -> set[int]:
        """The pieces in which the student mentions a question, as in `# Q1c:` or `answer_1c`."""
        number = re.escape(question.removeprefix("q"))
        # A bare number could be anything, but "1c" is a question.
        prefix = r"(?:q|question|answer)[ _.]*" if number.isdigit() else r"(?:q|question)?"
        name = re.compile(rf"(?<![a-z\d.]){prefix}{number}(?![a-z\d]|[-+]\d)", re.IGNORECASE)
        return {
            at
            for at, piece in enumerate(self.aligned.pieces)
            if piece.source not in self.released
            and name.search(piece.source)
            and (self.at(at) or (piece.is_code and not self._is_the_labs(at)))
        }

    def at(self, place: int) -> bool:
        piece = self.aligned.pieces[place]
        if piece.source in self.released:
            return False
        if not piece.is_code:
            is_released = same_text(piece.source, False) in self._released_texts
            return not is_released and not self._is_the_labs(place)
        return any(
            text not in self._released_phrases
            and text not in _phrases(recorded_part(piece.source, self.lab_name))
            and not earlier_release(text, self._released_phrases)
            for text in _phrases(piece.source)
        )

    def _is_the_labs(self, place: int) -> bool:
        source = self.aligned.pieces[place].source
        return place in self.aligned.copies or recorded_part(source, self.lab_name) == source

    @cached_property
    def _released_texts(self) -> set[tuple[str, ...]]:
        return {same_text(source, False) for source in self.released}

    @cached_property
    def _released_phrases(self) -> set[str]:
        return {text for source in self.released_code for text in _phrases(source)}


def may_point_elsewhere(pieces: list[Piece]) -> bool:
    """Whether an answer is too short to stand alone, or says something like "see the end"."""
    text = " ".join(piece.source for piece in pieces if not piece.is_code)
    return len(text.split()) < _WORDS_IN_AN_ANSWER or bool(_POINTS_ELSEWHERE.search(text))


@lru_cache(maxsize=512)
def _phrases(source: str) -> tuple[str, ...]:
    """A code cell's comments, and the strings in it that are meant to be read."""
    comments = [text.strip() for text in _COMMENT.findall(source) if _WORD.search(text)]
    found = [text for text in comments if not (_LOOKS_LIKE_CODE.search(text) and parse(text))]
    tree = parse(source)
    if tree is None:
        # Words typed straight into a code cell.
        return (*found, source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and _is_sentence(node.value):
            found.append(str(node.value))
        elif isinstance(node, ast.Expr) and (shown := _shown_alone(node.value)):
            found.append(shown)
    return tuple(found)


def _is_sentence(value: object) -> bool:
    is_text = isinstance(value, str) and not re.match(r"[!?]|%\w", value)
    return is_text and len(str(value).split()) >= _WORDS_IN_A_SENTENCE


def _shown_alone(node: ast.expr) -> str:
    """The text of `"convex"` or `print("convex")`, however short."""
    if isinstance(node, ast.Call) and len(node.args) == 1:
        is_shown = isinstance(node.func, ast.Name) and node.func.id != magics.MARK
        return _shown_alone(node.args[0]) if is_shown else ""
    text = node.value if isinstance(node, ast.Constant) else None
    return text if isinstance(text, str) and _WORD.search(text) else ""
