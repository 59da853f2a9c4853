"""What must be guessed when a bundle is Otter's own, with no released cells and no solution."""

from pathlib import PurePosixPath

from autograder.model.record import CaseResult, Work

_ONLY_A_TEST_RAISES = ("NameError", "ModuleNotFoundError", "UnboundLocalError")


def is_beyond_any_answer(failure: CaseResult, work: Work) -> bool:
    """With no solution to ask, only a test's own undefined name or missing library is its fault."""
    own_modules = (
        PurePosixPath(name).parts[0].removesuffix(".py") for name in [work.filename, *work.files]
    )
    if any(f"No module named '{name}'" in failure.reason for name in own_modules):
        return False
    return failure.crashed_with in _ONLY_A_TEST_RAISES
