"""Failures that are explained to a person instead of shown as a traceback."""

from autograder.model.record import Result


class KitError(Exception):
    """Stops a command. The message names the cause and the fix."""


class NotGradable(Exception):
    """Stops one submission, which becomes `not graded` with this message as its cause."""


class GraderFault(BaseException):
    """Stops one submission through no doing of the student's.

    It is not an `Exception`, so that no test can swallow it and score it as a wrong answer.
    """

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.detail = detail
        """May quote a hidden case, so only the instructor sees it."""

    def as_result(self) -> Result:
        notes = [self.detail] if self.detail else []
        return Result(f"Not the student's fault: {self}.", True, instructor_notes=notes)


class MachineFault(GraderFault):
    """The machine was too busy or too full. That may pass, so it is worth trying again at once."""
