"""Write a question's Otter test file from its drafts."""

from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.drafts import Draft
from autograder.authoring.oracle.messages import Refusal
from labkit.frozen import Answers

OTTER_IMPORT = "from otter.test_files import test_case"
_IMPORTS = f"""\
# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
{OTTER_IMPORT}

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same"""
_RESERVED = {"name", "points", "all_or_nothing", "hidden_cases", "form_only", "test_case"}
_RESERVED |= {"call", "made_by", "Answers", "OK_FORMAT", "rng", "labkit_answers", "labkit_shown"}


def write(
    question: str,
    points: float,
    drafts: list[Draft],
    checks: ChecksFile,
    answer_names: dict[str, list[str]],
) -> str:
    """`answer_names` has the names that answer this question, and each one before it."""
    needed = checks.needed_for(name for draft in drafts for name in draft.uses)
    for statement in needed:
        if clashes := statement.binds & _RESERVED:
            problem = f"A test file has its own `{min(clashes)}`. Rename this."
            raise Refusal(statement.first_line, problem)
    imports = [each.text for each in needed if each.is_import]
    parts = [
        "\n".join([_IMPORTS, *(line for line in imports if f"{line}\n" not in _IMPORTS)]),
        f'OK_FORMAT = False\n\nname = "{question}"\npoints = {points:g}',
        f"labkit_answers = {answer_names!r}",
        *(each.text for each in needed if not each.is_import),
        *map(_function, drafts),
    ]
    if shown := [f"test_{draft.name}" for draft in drafts if not draft.is_graded]:
        parts.append(f"labkit_shown = [{', '.join(shown)}]")
    return "\n\n\n".join(parts) + "\n"


def _function(draft: Draft) -> str:
    case = draft.case
    message = case.hint or case.options.hint or None
    options = f"points={case.points}, hidden={case.hidden}, failure_message={message!r}"
    lines = [
        f"def test_{draft.name}({', '.join(draft.parameters)}):",
        "    with Answers(",
        *(f"        {line}" for line in _arguments(draft.answers)),
        "    ):",
        *(f"        {line}" for line in draft.lines),
    ]
    return "\n".join([f"@test_case({options})", *lines] if draft.is_graded else lines)


def _arguments(answers: Answers) -> list[str]:
    lines = []
    lists = {
        "values": answers.values,
        "mistakes": answers.mistakes,
        "errors": answers.errors,
        "alternatives": answers.alternatives,
    }
    for key, items in lists.items():
        if items:
            lines += [f"{key}=[", *(f"    {item!r}," for item in items), "],"]
    return [*lines, f"rtol={answers.rtol!r},", f"atol={answers.atol!r},"]
