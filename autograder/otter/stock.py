"""What must be guessed when a bundle is Otter's own, with no released cells and no solution."""

from pathlib import PurePosixPath

from autograder.model.record import Work

_ONLY_A_TEST_RAISES = ("NameError", "ModuleNotFoundError", "UnboundLocalError")


def is_beyond_any_answer(reason: str, work: Work) -> bool:
    """With no solution to ask, only a test's own undefined name or missing library is its fault."""
    own_modules = (
        PurePosixPath(name).parts[0].removesuffix(".py") for name in [work.filename, *work.files]
    )
    if any(f"No module named '{name}'" in reason for name in own_modules):
        return False
    return reason.startswith(tuple(f"The check could not finish: {e}" for e in _ONLY_A_TEST_RAISES))
