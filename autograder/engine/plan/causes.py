"""Trace lost points back to the first cell that went wrong."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from autograder.engine.plan.steps import Step
from autograder.model.record import CellError


def first_cause(
    names: Iterable[str], steps: list[Step], errors: dict[int, CellError]
) -> CellError | None:
    """The earliest error among the steps that `names` depend on, directly or not."""
    needed, cause = set(names), None
    for at in reversed(range(len(steps))):
        if steps[at].code.binds & needed:
            needed |= steps[at].code.reads
            cause = at if at in errors else cause
    return None if cause is None else explained(errors[cause], steps[cause + 1 :])


def defined_later(message: str, later: list[Step]) -> str:
    """A sentence for a NameError whose name is defined further down, or nothing."""
    missing = re.search(r"NameError: name '(\w+)' is not defined", message)
    step = next((s for s in later if missing and s.cell and missing[1] in s.code.binds), None)
    if not step:
        return ""
    return f". It is defined further down, in cell {step.cell}, but cells run from top to bottom."


def explained(error: CellError, later: list[Step]) -> CellError:
    return replace(error, message=error.message + defined_later(error.message, later))
