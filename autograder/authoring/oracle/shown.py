"""Small inputs like those of the hidden cases, which feedback may show. They earn no points."""

import contextlib
import inspect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from autograder.authoring.oracle import drafts
from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.drafts import Draft
from autograder.authoring.oracle.messages import Refusal
from autograder.checks import Call
from labkit import expect
from labkit.calls import made_by
from labkit.frozen import Answers

MOST_CHARACTERS = 330
MOST_NUMBERS = 30
"""In one argument. A message would shorten a longer one."""
SMALL = 6
"""A whole number in a shape that is above this is drawn again, from 3 up to it."""
DRAWS_A_SHAPE = 2


def make(
    graded: list[Draft], solution: list[str], names: dict[str, Any], file: ChecksFile
) -> list[Draft]:
    """Candidates, smallest first. The solution has yet to accept each."""
    taken = {_key(arguments) for draft in graded for arguments in _graded_inputs(draft)}
    public_names = {name for draft in graded if not draft.case.hidden for name in draft.uses}
    found = []
    for draft in graded:
        for arguments in _like(draft, names, file) if draft.case.hidden else []:
            if _key(arguments) in taken or not all(map(_is_small, arguments)):
                continue
            taken.add(_key(arguments))
            case = replace(draft.case, calls=[Call(draft.case.line, arguments, {}, "", None)])
            with contextlib.suppress(Refusal):
                new = drafts.of_calls(case, 0, solution, names, file)
                # A student can look up only what a public case uses.
                is_readable = new.uses - {file.name_of(case.options.check)} <= public_names
                if is_readable and len(new.calls_shown[0]) <= MOST_CHARACTERS:
                    found.append(new)
    found.sort(key=lambda draft: len(draft.calls_shown[0]))
    for number, draft in enumerate(found, 1):
        draft.name, draft.is_graded = f"shown_{number}", False
        draft.answers = Answers(rtol=draft.case.options.rtol, atol=draft.case.options.atol)
    return found


def _graded_inputs(draft: Draft) -> Iterator[Sequence[Any]]:
    rng = np.random.default_rng(draft.seed)
    for call in draft.case.calls:
        if call.shapes is None:
            yield [*call.arguments, *call.named.values()]
        for shape in call.shapes or []:
            made = made_by(call.arguments[0], rng, *_parts(shape))
            yield from (made, _rounded(tuple(made)))


def _like(draft: Draft, names: dict[str, Any], file: ChecksFile) -> Iterator[tuple[Any, ...]]:
    rng = np.random.default_rng([draft.seed, 1])
    for call in draft.case.calls:
        if call.shapes is None:
            signature = inspect.signature(names[draft.parameters[0]])
            arguments = signature.bind(*call.arguments, **call.named).args
            # A value question may ask about the lesson's own data.
            if not any(map(file.is_lessons_data, arguments)):
                yield from _neighbours(arguments)
        for shape in list(call.shapes or []) * DRAWS_A_SHAPE:
            parts = [_smaller(part, rng) for part in _parts(shape)]
            # The author's function need not work for a shape that the author did not give.
            with contextlib.suppress(Exception):
                yield _rounded(tuple(made_by(call.arguments[0], rng, *parts)))


def _parts(shape: Any) -> tuple[Any, ...]:
    return shape if isinstance(shape, tuple) else (shape,)


def _smaller(part: Any, rng: np.random.Generator) -> Any:
    return int(rng.integers(3, SMALL + 1)) if type(part) is int and part > SMALL else part


def _neighbours(arguments: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    """With a row less, or a row twice. That keeps the ties and types that it was typed for."""
    lists = [at for at, value in enumerate(arguments) if isinstance(value, list) and value]
    if not lists:
        return
    tables = [at for at in lists if isinstance(arguments[at][0], list)]
    leader = max(tables or lists, key=lambda at: len(arguments[at]))
    # Weights come before their table, and may be as many as its rows by chance.
    rows = [at for at in lists if at >= leader and len(arguments[at]) == len(arguments[leader])]
    edits = [lambda items: [items[0], *items], lambda items: [*items, items[-1]]]
    if len(arguments[leader]) > 3:
        edits += [lambda items: items[1:], lambda items: items[:-1]]
    for edit in edits:
        yield tuple(edit(value) if at in rows else value for at, value in enumerate(arguments))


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


def _key(arguments: Sequence[Any]) -> str:
    return repr(expect.plain(list(arguments)))
