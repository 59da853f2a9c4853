"""Pick out the parts of a notebook that a page shows."""

import re

from autograder.model.lab import Lab, Question
from autograder.model.record import Answer, Result
from labkit import earlier

HEADING = re.compile(r"^#{1,6} +(.+)", re.MULTILINE)
_CODE_BLOCK = re.compile(r"^```python\n.*?\n```$", re.MULTILINE | re.DOTALL)


def answer_to(result: Result, question: str) -> Answer:
    return next((a for a in result.answers if a.question == question), Answer(question))


def own_cells(lab: Lab, result: Result) -> list[int]:
    """The numbers of the cells that a student wrote or changed."""
    released = {"", *(cell.source.strip() for cell in lab.cells)}
    return [n for n, cell in enumerate(result.cells, 1) if cell.source.strip() not in released]


def opening(result: Result, number: int) -> str:
    """A cell's first line. Jupyter does not show a cell's place, so this is how to find it."""
    if not 1 <= number <= len(result.cells):
        return ""
    return result.cells[number - 1].source.strip().partition("\n")[0][:80]


def words_first(model_answer: str) -> str:
    """Tests check the code, so a marker needs the written part most."""
    return "\n\n".join([*_CODE_BLOCK.split(model_answer), *_CODE_BLOCK.findall(model_answer)])


def spoken(names: list[str]) -> str:
    """`q1a` and `q2` as a lesson calls them: "question 1a and question 2"."""
    *first, last = map(earlier.spoken, names)
    return f"{', '.join(first)} and {last}" if first else last


def title(question: Question) -> str:
    """The heading of a question's prompt as plain text, or else its name."""
    heading = HEADING.search(question.prompt)
    text = re.sub(r"[`*$\\]|\(\s*[\d.]+ points?\s*\)", "", heading[1]) if heading else ""
    return text.strip() or question.name
