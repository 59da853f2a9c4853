"""One student's work, laid out for a marker."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from autograder.gradebook.totals import Grade
from autograder.model.lab import Lab
from autograder.model.record import Output, Result
from autograder.pages import cells
from autograder.pages.parts import Part, parts
from autograder.submissions.pictures import PICTURE

_SHORTEST_NAME = 3


@dataclass(frozen=True)
class Shown:
    """An output, and where the figure frame can ask for it."""

    output: Output
    question: str
    index: int

    @property
    def picture(self) -> str:
        address = f"data:image/png;base64,{self.output.data}"
        return address if PICTURE.fullmatch(address) else ""


@dataclass
class StudentWork:
    lab: Lab
    grade: Grade
    result: Result
    shows_names: bool

    @cached_property
    def parts(self) -> list[Part]:
        return parts(self.lab, self.grade, self.result)

    @cached_property
    def outputs(self) -> dict[int, list[Shown]]:
        """By cell. Answers that share a cell each hold its outputs, so any one of them will do."""
        by_cell: dict[int, list[Shown]] = {}
        for answer in self.result.answers:
            own: dict[int, list[Shown]] = {}
            for index, output in enumerate(answer.outputs):
                own.setdefault(output.cell, []).append(Shown(output, answer.question, index))
            by_cell |= own
        return by_cell

    def of_kind(self, kind: str, numbers: list[int]) -> list[int]:
        return [number for number in numbers if self.result.cells[number - 1].kind == kind]

    def cell_groups(self) -> list[tuple[bool, list[int]]]:
        """Every cell's number, in groups, each with whether its cells are just as released."""
        own = {*cells.own_cells(self.lab, self.result), *self.outputs}
        numbers = range(1, len(self.result.cells) + 1)
        groups = itertools.groupby(numbers, lambda number: number not in own)
        return [(is_released, list(group)) for is_released, group in groups]

    def flagged_lines(self, cell: int) -> list[int]:
        return [flag.line_number for flag in self.result.flags if flag.cell == cell]

    def without_names(self, note: str) -> str:
        """The grader's notes quote file names, which often hold the student's."""
        if self.shows_names:
            return note
        known = [self.result.filename, self.grade.student, *self.grade.name.split()]
        return re.sub(_any_of(known), "[hidden]", note, flags=re.IGNORECASE)


def _any_of(names: Iterable[str]) -> str:
    words = [re.escape(name) for name in names if len(name) >= _SHORTEST_NAME]
    file_name = r"[^\s'\"(]{1,255}\.(?:ipynb|py|zip|pdf|html|docx?)"
    return rf"(?<![^\W_])(?:{'|'.join([file_name, *words])})(?![^\W_])"
