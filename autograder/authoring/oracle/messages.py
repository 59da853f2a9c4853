"""What the build and the oracle's process say to each other."""

import re

from msgspec import Struct

from autograder.model.attempt import Attempt

WRITES_FILE = re.compile(r"%%writefile +(\S+) *\n")


class Step(Struct):
    """A code cell of the master."""

    number: int
    source: str
    question: str = ""
    """The question that it answers, or nothing for a given cell."""
    unmarked: str = ""
    """An answer without its solution markers. This is what a mistake edits."""


class Request(Struct):
    steps: list[Step]
    points: dict[str, float]
    """What the tests of each question with a code answer are worth."""
    private: list[str]
    seconds: float
    checks: str
    """The text of checks.py, or nothing."""
    checks_shown_as: str


class CellFailure(Struct):
    number: int
    line: int
    message: str
    is_missing_something: bool


class TestFiles(Struct):
    whole: str
    public: str


class Reply(Struct):
    failures: list[CellFailure] = []
    opened: dict[str, int] = {}
    """Each private file that the solution opened, with the cell that did."""
    problems: list[str] = []
    tests: dict[str, TestFiles] = {}
    attempts: list[Attempt] = []


class Refusal(Exception):
    """A fault in checks.py."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line
