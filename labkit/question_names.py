"""Find questions' names in code, and put them in order."""

import re

_CHECK_CALL = re.compile(r"""\.check\(\s*["']([^"'\n]+)["']""")


def checked_in(code: str) -> list[str]:
    """`["q1"]`, for `grader.check("q1")`."""
    return _CHECK_CALL.findall(code)


def natural_order(name: str) -> str:
    """A sort key that puts q2 before q10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), name)
