"""What passes between the stages: a student's work on the way in, a result on the way out.

The gradebook stores results as JSON, so a field that is added later needs a default.
Every string that comes from a student is untrusted text. Cells are numbered from 1.
"""

from typing import Literal

from msgspec import Struct


class Cell(Struct, frozen=True):
    kind: Literal["code", "markdown"]
    source: str
    id: str = ""
    attachments: dict[str, str] = {}
    """Pictures pasted into a Markdown cell: name to `data:` URL (PNG, JPEG, GIF or WebP)."""
    otter_ignore: bool = False
    otter_checks: list[str] = []
    """Otter's cell metadata, which counts only for a bundle made by stock Otter."""


class SavedCheck(Struct, frozen=True):
    """A check's result, as the student's own machine left it. It earns nothing."""

    question: str
    passed: list[bool]
    """For each public case. One True alone stands for all of them."""
    at_hand_in: bool = False


class Work(Struct, frozen=True):
    """The one notebook or script to grade, with the files that came beside it."""

    filename: str
    cells: list[Cell]
    is_script: bool = False
    """A script is one code cell, or one for each of its cell marks."""
    files: dict[str, bytes] = {}
    claimed_lab: str = ""
    """`otter.assignment_name` in the notebook's metadata."""
    notes: list[str] = []
    saved_checks: list[SavedCheck] = []


class CaseResult(Struct, frozen=True):
    name: str
    hidden: bool
    points: float
    outcome: Literal["passed", "wrong", "blank", "error", "crashed", "stopped"]
    """As in `labkit.cases.Outcome`; `stopped` hit a limit or ended the interpreter."""
    reason: str = ""
    """Safe to show the student: for a hidden case it quotes nothing."""
    hint: str = ""
    outside_judge: bool = False
    """It passed only when run beside the student's code, where a pass can be forged."""
    is_named_mistake: bool = False
    """The hint names a mistake that was established, and is no fallback."""
    crashed_with: str = ""
    """For `crashed`, the type of the test's own exception. Cleared before a student sees it."""


class CellError(Struct, frozen=True):
    cell: int
    """0 for a released cell that the grader put back."""
    message: str
    line: str = ""
    """The text of the failing line."""
    stopped: bool = False
    """It passed a limit or ended the interpreter, and was left out from `line` on."""


class OwnRun(Struct, frozen=True):
    """A question's result before follow-through. No model answer had any part in it."""

    score: float
    cases: list[CaseResult]
    cause: CellError | None
    builds_on: list[str]
    """The earlier questions that it uses, and that lost points."""
    model_answers: list[str] = []
    """The questions whose model answers were in its last replay."""
    replay_score: float | None = None
    """What it scored there, even if that did not count. None if it was not judged there."""


class QuestionResult(Struct, frozen=True):
    name: str
    score: float
    possible: float
    cases: list[CaseResult]
    cause: CellError | None = None
    """The first error in a cell that this question depends on, if it lost points."""
    given_right: list[str] = []
    """The earlier questions whose model answers were put in, if that changed its result."""
    own_run: OwnRun | None = None
    """Set for every question that was judged again, whatever came of that."""

    @property
    def score_before_follow_through(self) -> float:
        return self.own_run.score if self.own_run else self.score


class Output(Struct, frozen=True):
    """Something that a cell showed in the grader's own run. For markers only."""

    cell: int
    kind: Literal["text", "png", "plotly"]
    data: str
    """Text, base64 or a figure's JSON. The student's process made it, so it may be anything."""


class Answer(Struct, frozen=True):
    """Where a student answered a question. There is one for every question."""

    question: str
    cells: list[int] = []
    outputs: list[Output] = []
    """Kept only for questions that a person marks."""
    untouched: bool = False
    whole: bool = False
    """No place could be singled out, or the whole notebook is marked: show every cell."""


class Flag(Struct, frozen=True):
    """A use of a library in a lab that is to be done from scratch."""

    cell: int
    line_number: int
    line: str
    name: str


class StepRecord(Struct, frozen=True, array_like=True):
    """What happened to one cell, or to one part of a cell that was cut up."""

    cell: int
    """0 for code that the grader added, such as a given cell that it put back."""
    outcome: Literal["ran", "raised", "stopped", "skipped", "check"]
    detail: str = ""
    """The error, the reason for skipping, or the questions that a check names."""
    first_line: str = ""
    """Set unless this is one whole cell of the student's."""


class Judged(Struct, frozen=True, array_like=True):
    """How one question did in one run."""

    question: str
    score: float
    after_cell: int | None
    """None if it was judged at the end."""
    counts: bool
    """No other run did better, and no earlier one as well."""


class Run(Struct, frozen=True):
    """One way of running the submission. For instructors only."""

    how: str
    """Such as "with the given functions as they were released". Empty for the first run."""
    steps: list[StepRecord]
    judged: list[Judged]


class Result(Struct, frozen=True):
    not_graded: str = ""
    """The cause, if there is no grade. `questions` is then empty."""
    grader_fault: bool = False
    """The cause lies in a test or the grader, not in the file: a rerun should try again."""
    filename: str = ""
    questions: list[QuestionResult] = []
    cells: list[Cell] = []
    answers: list[Answer] = []
    errors: list[CellError] = []
    flags: list[Flag] = []
    notes: list[str] = []
    """What the grader skipped, restored or repaired, for student and instructor alike."""
    instructor_notes: list[str] = []
    disagreements: list[str] = []
    """For the instructor: each public case that passed for the student but failed in grading."""
    runs: list[Run] = []


def cell_name(cell: int) -> str:
    """What messages call a cell, by its number in a record."""
    return f"Cell {cell}" if cell else "A given cell"
