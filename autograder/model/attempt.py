"""A simulated answer whose right grade is known. A bundle keeps those of its checks.py."""

from msgspec import Struct

from autograder.model.lab import Lab


class Attempt(Struct, frozen=True):
    is_right: bool
    question: str
    title: str
    cells: tuple[str, ...]
    """The code in each of its question's answer cells."""
    hint: str
    """For a wrong attempt: words that one of its hints must hold."""
    place: str

    def answers(self, lab: Lab) -> dict[int, str]:
        return dict(zip(lab.answer_cells(self.question), self.cells, strict=True))
