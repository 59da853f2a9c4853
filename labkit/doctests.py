"""Run a doctest case as Otter does, but let numpy 2's `np.True_` stand for `True`."""

import doctest
import re
from types import TracebackType
from typing import Any

from labkit.expect import Mismatch

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType]
_NUMPY_SCALAR = re.compile(r"np\.(?:(True|False)_|(?:u?int\d+|float\d+|str_)\(([^()]*)\))")


class _Checker(doctest.OutputChecker):
    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        plain = _NUMPY_SCALAR.sub(lambda match: match[1] or match[2], got)
        check = super().check_output
        return check(want, got, optionflags) or check(want, plain, optionflags)


class _Runner(doctest.DocTestRunner):
    """Stops at the first miss, and keeps the test's traceback out of the message."""

    def report_failure(self, out: object, test: object, example: doctest.Example, got: str) -> None:
        wanted, found = example.want.strip() or "nothing", got.strip()[:300] or "nothing"
        raise Mismatch(f"`{example.source.strip()}` should show {wanted}, but it shows {found}.")

    def report_unexpected_exception(
        self, out: object, test: object, example: doctest.Example, exc_info: _ExcInfo
    ) -> None:
        kind, error, _ = exc_info
        problem = f"{kind.__name__}: {error}"[:300]
        raise Mismatch(f"`{example.source.strip()}` raised {problem}")


def run(source: str, names: dict[str, Any]) -> None:
    test = doctest.DocTestParser().get_doctest(source, names, "case", None, None)
    _Runner(_Checker(), verbose=False).run(test, clear_globs=False)
