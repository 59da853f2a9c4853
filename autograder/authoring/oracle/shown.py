"""Small inputs like those of the hidden cases, which feedback may show. They earn no points."""

import contextlib
import inspect
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from autograder.authoring.oracle import drafts
from autograder.authoring.oracle.drafts import Draft, Solution
from autograder.authoring.oracle.messages import Refusal
from autograder.checks import Call, Case
from labkit import expect
from labkit.calls import made_by

MOST_CHARACTERS = 330
MOST_NUMBERS = 30
"""In one argument. A message would shorten a longer one."""
SMALL = 6
"""A whole number in a shape that is above this is drawn again, from 3 up to it."""
DRAWS_A_SHAPE = 2

Arguments = tuple[Any, ...]


def make(graded: list[Draft], solution: Solution) -> list[Draft]:
    """Candidates, smallest first. The solution has yet to accept each."""
    taken = {_key(arguments) for draft in graded for arguments in _graded_inputs(draft)}
    public_names = {name for draft in graded if not draft.case.hidden for name in draft.uses}
    found = []
    for hidden in (draft for draft in graded if draft.case.hidden):
        for arguments in _inputs_like(hidden, solution):
            if _key(arguments) in taken or not all(map(_is_small, arguments)):
                continue
            taken.add(_key(arguments))
            if draft := _readable_draft(hidden.case, arguments, solution, public_names):
                found.append(draft)
    found.sort(key=lambda draft: len(draft.calls_shown[0]))
    for number, draft in enumerate(found, 1):
        draft.name, draft.is_graded = f"shown_{number}", False
    return found


def _readable_draft(
    case: Case, arguments: Arguments, solution: Solution, public_names: set[str]
) -> Draft | None:
    """`case` with these arguments, unless a message could not show them to a student."""
    call = Call(case.line, arguments, named={}, hint="", shapes=None)
    try:
        draft = drafts.of_calls(replace(case, calls=[call]), 0, solution)
    except Refusal:
        return None
    # A student can look up a named argument only if a public case uses it too.
    named_arguments = draft.uses - {solution.checks.name_of(case.options.check)}
    is_short = len(draft.calls_shown[0]) <= MOST_CHARACTERS
    return draft if is_short and named_arguments <= public_names else None


def _graded_inputs(draft: Draft) -> Iterator[Arguments]:
    """The arguments of each of its calls. Those that are generated come rounded too."""
    rng = np.random.default_rng(draft.seed)
    for call in draft.case.calls:
        if call.shapes is None:
            yield (*call.arguments, *call.named.values())
            continue
        for shape in call.shapes:
            made = tuple(made_by(call.arguments[0], rng, *drafts.sizes_in(shape)))
            yield made
            yield _rounded(made)


def _inputs_like(draft: Draft, solution: Solution) -> Iterator[Arguments]:
    rng = np.random.default_rng([draft.seed, 1])
    for call in draft.case.calls:
        if call.shapes is None:
            signature = inspect.signature(solution.names[draft.parameters[0]])
            arguments = signature.bind(*call.arguments, **call.named).args
            # A result for the lesson's own data may be the answer to another question.
            if not any(map(solution.checks.is_lessons_data, arguments)):
                yield from _with_a_row_changed(arguments)
            continue
        for shape in list(call.shapes) * DRAWS_A_SHAPE:
            sizes = [_smaller(size, rng) for size in drafts.sizes_in(shape)]
            # The author's function need not work for a shape that the author did not give.
            with contextlib.suppress(Exception):
                yield _rounded(tuple(made_by(call.arguments[0], rng, *sizes)))


def _smaller(size: object, rng: np.random.Generator) -> object:
    return int(rng.integers(3, SMALL + 1)) if type(size) is int and size > SMALL else size


def _with_a_row_changed(arguments: Arguments) -> Iterator[Arguments]:
    """The first or last row is repeated or dropped, which keeps the input's ties and types."""
    with_rows = _arguments_with_rows(arguments)
    if not with_rows:
        return
    edits = [lambda rows: [rows[0], *rows], lambda rows: [*rows, rows[-1]]]
    if len(arguments[with_rows[0]]) > 3:
        edits += [lambda rows: rows[1:], lambda rows: rows[:-1]]
    for edit in edits:
        yield tuple(edit(value) if at in with_rows else value for at, value in enumerate(arguments))


def _arguments_with_rows(arguments: Arguments) -> list[int]:
    """The places of the longest table or list, and of later lists of its length: X and Y."""
    lists = [at for at, value in enumerate(arguments) if isinstance(value, list) and value]
    if not lists:
        return []
    tables = [at for at in lists if isinstance(arguments[at][0], list)]
    longest = max(tables or lists, key=lambda at: len(arguments[at]))
    # Weights come before their table, and may be as many as its rows by chance.
    return [at for at in lists if at >= longest and len(arguments[at]) == len(arguments[longest])]


def _rounded(value: Any) -> Any:
    """To three figures, so that what is shown is short, and is exactly what is passed."""
    if isinstance(value, float):
        return float(f"{value:.3g}")
    if isinstance(value, np.ndarray) and value.dtype.kind == "f" and _is_small(value):
        return np.array(_rounded(value.tolist()))
    if type(value) in (list, tuple):
        return type(value)(map(_rounded, value))
    return value


def _is_small(value: Any) -> bool:
    try:
        return np.size(value) <= MOST_NUMBERS
    except ValueError:
        return False


def _key(arguments: Arguments) -> str:
    return repr(expect.plain(list(arguments)))
