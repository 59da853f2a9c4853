"""What the pool sends to a judge."""

from dataclasses import dataclass, field

from autograder.model.record import Work


@dataclass(frozen=True)
class Job:
    files: dict[str, bytes] = field(default_factory=dict)
    """What one student handed in, by relative path. The judge unpacks and reads it."""
    work: Work | None = None
    """Instead of `files`, for work that the kit made itself."""
    only: tuple[str, ...] = ()
    """Judge just these questions, and run nothing after the last one's check cell."""
    keep_outputs: bool = True
    explains: bool = True
    """Take a second look at wrong answers. Without it, the hints are the tests' own."""
    compare_with_notebook: bool = False
    """Run public cases as the notebook does too, and report disagreements to the instructor.

    With `only`, for the first of those questions.
    """
