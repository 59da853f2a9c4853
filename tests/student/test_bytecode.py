"""Each Python compiles a function differently, and what a check says of it must not differ."""

import pytest

from labkit import bytecode
from labkit.blanks import is_blank


def function(body):
    names = {}
    exec(f"def f(x, rate):\n    {body}", names)
    return names["f"]


@pytest.mark.parametrize("body", ["...", "pass", "return ...", "return None", "'Text.'; ..."])
def test_a_body_that_does_nothing_is_blank(body):
    assert is_blank(function(body))


@pytest.mark.parametrize("constant", [0, 2, -1, 300, 0.5, True, ""])
def test_any_constant_is_an_answer_and_can_be_swapped_for_a_parameter(constant):
    answer = function(f"return {constant!r}")
    assert not is_blank(answer)
    assert not bytecode.never_returns(answer)

    answer = function(f"return [x, {constant!r}]")
    [swap] = bytecode.swaps(answer)
    assert bytecode.with_swap(swap, answer)(1, "passed in") == [1, "passed in"]


@pytest.mark.parametrize(
    ("body", "unread", "never_returns"),
    [
        ("print(x * rate)", [], True),
        ("rate = 2; return x * rate", ["rate"], False),
        ("x, rate = len('a'), 2; print(x)", ["x", "rate"], True),
        ("return [each * rate for each in x]", [], False),
        ("return x if x else None", ["rate"], False),
    ],
)
def test_what_a_function_reads_and_returns(body, unread, never_returns):
    assert bytecode.unread_parameters(function(body)) == unread
    assert bytecode.never_returns(function(body)) == never_returns
