"""What the grader knows about a lab. A bundle stores this as `lab.json`."""

from itertools import takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from autograder.model.record import Cell, Work

Role = Literal["text", "given", "display", "answer", "written", "check"]


class RubricItem(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    points: float
    range: tuple[float, float] | None = None
    """For a band: the least and the most that a marker may give in it."""
    id: str = ""
    """Keeps the marks given with this item when its text is reworded. By default, the text."""
    missed: str = ""
    """What a student is told who does not earn this item."""

    @property
    def most(self) -> float:
        return self.range[1] if self.range else self.points


class Question(Struct, frozen=True):
    name: str
    auto_points: float = 0
    manual_points: float = 0
    prompt: str = ""
    model_answer: str = ""
    """Markdown, with code fenced. For markers only."""
    rubric: list[RubricItem] = []
    bands: bool = False
    """The marker picks one rubric item, instead of adding items up."""
    whole_notebook: bool = False
    names: list[str] = []
    """The names that its answer cells define and its tests use."""

    @property
    def possible(self) -> float:
        return round(self.auto_points + self.manual_points, 6)


class LabCell(Struct, frozen=True):
    """A cell of the student version."""

    role: Role
    source: str
    id: str = ""
    question: str = ""
    solution: str = ""
    """For an answer cell, its code in the solution version."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The `labkit:` block of a master's assignment config."""

    seconds: float = 30
    """For one cell or one case: CPU time plus time asleep."""
    memory_mb: int = 2048
    from_scratch: list[str] = []
    """Modules and functions whose use is flagged to the marker."""
    follow_through: bool | None = None
    """Judge an answer again, given right earlier ones. Unset, only labkit's own labs do."""


class Lab(Struct, frozen=True):
    name: str
    title: str
    questions: list[Question]
    cells: list[LabCell] = []
    """Empty for a bundle made by stock Otter."""
    settings: Settings = Settings()
    strict: bool = False
    """The tests were written for the judge, so no case is run again beside the student's code."""
    imports: list[str] = []
    """Modules that are worth loading before the first submission."""
    seed: int | None = None
    seed_variable: str | None = None
    student_files: list[str] = []
    """Support files that students are to edit. A submitted copy is graded in place of ours."""
    solved_files: dict[str, bytes] = {}
    """The model's copy of each of `student_files`."""
    private_files: list[str] = []
    """Support files that only the judge may read."""
    renamed: dict[str, str] = {}
    """A `labkit` module that older copies of the notebook import, to the lab's own module."""

    def question(self, name: str) -> Question:
        return next(question for question in self.questions if question.name == name)

    def solutions(self) -> dict[int, str]:
        """The model code for each answer cell, by its index in `cells`."""
        return {at: cell.solution for at, cell in enumerate(self.cells) if cell.role == "answer"}

    def answer_cells(self, question: str) -> list[int]:
        return [at for at in self.solutions() if self.cells[at].question == question]

    def opening_cells(self) -> list[str]:
        """The code of the given cells that come before any other code."""
        code = (cell for cell in self.cells if cell.role not in ("text", "written"))
        return [cell.source for cell in takewhile(lambda cell: cell.role == "given", code)]

    def without_wording(self) -> "Lab":
        """Only what a run depends on: no title, prose, rubric or number of marker's points."""
        questions = [
            replace(
                question,
                manual_points=bool(question.manual_points),
                prompt="",
                model_answer="",
                rubric=[],
                bands=False,
            )
            for question in self.questions
        ]
        cells = [replace(cell, id="") for cell in self.cells if cell.role != "text"]
        return replace(self, title="", questions=questions, cells=cells)

    def work_with(self, answers: dict[int, str]) -> Work:
        """The student version, with these cells filled in."""
        cells = [
            Cell(
                kind="markdown" if cell.role in ("text", "written") else "code",
                source=answers.get(at, cell.source),
                id=cell.id,
                otter_ignore=cell.role == "display",
            )
            for at, cell in enumerate(self.cells)
        ]
        return Work(f"{self.name}.ipynb", cells)

    def model_work(self, changes: dict[int, str] | None = None) -> Work:
        """The model solution with its files, and with these answers in place of its own."""
        return replace(self.work_with(self.solutions() | (changes or {})), files=self.solved_files)
