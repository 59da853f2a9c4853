"""Turn each declared case into the lines of a test function, which still lack their values."""

import ast
import inspect
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from autograder.authoring import unfailing
from autograder.authoring.oracle import literals, variants
from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.messages import Refusal
from autograder.checks import Call, Case, Options, Question
from labkit.frozen import Answers


@dataclass
class Draft:
    name: str
    case: Case
    parameters: list[str]
    lines: list[str]
    uses: set[str] = field(default_factory=set)
    """The names that it needs from checks.py."""
    answers: Answers = field(default_factory=Answers)
    seed: int = 0
    calls_shown: list[str] = field(default_factory=list)
    """Each of its calls, as a message shows it."""
    is_graded: bool = True


def make(
    question: Question, solution: list[str], names: dict[str, Any], file: ChecksFile
) -> list[Draft]:
    """`names` are the lesson's, once the question is answered."""
    if not question.cases:
        raise Refusal(question.line, f"{question.name} has no case. Give it an `example`.")
    drafts = []
    for seed, case in enumerate(question.cases):
        if case.calls:
            drafts.append(of_calls(case, seed, solution, names, file))
        elif case.variable:
            line = f"same({case.variable}, {case.variable!r}, {case.hint or case.options.hint!r})"
            drafts.append(Draft(case.variable, case, [case.variable], [line]))
        else:
            drafts.append(_of_function(case, file))
        for name in set(drafts[-1].parameters) - {"env", *names}:
            raise Refusal(case.line, f"The master has no `{name}` by the end of {question.name}.")
    variables = [case.variable for case in question.cases if case.variable]
    if variables:
        drafts = _with_form_checked(drafts, variables, names, question)
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[draft.name] += 1
        if seen[draft.name] > 1:
            draft.name += f"_{seen[draft.name]}"
        draft.answers = Answers(rtol=draft.case.options.rtol, atol=draft.case.options.atol)
    return drafts


def _with_form_checked(
    drafts: list[Draft], variables: list[str], names: dict[str, Any], question: Question
) -> list[Draft]:
    """A public case cannot hold the value that is asked for, so it earns nothing by default."""
    if all(draft.case.hidden for draft in drafts):
        lines = [_form_of(name, names[name]) for name in variables]
        case = Case(question.line, Options(), hidden=False, points=None, hint="")
        drafts = [Draft("form", case, variables, lines), *drafts]
    for draft in drafts:
        if not draft.case.hidden and draft.case.points is None:
            draft.case.points = 0
    return drafts


def _form_of(name: str, value: Any) -> str:
    if isinstance(value, int | float | np.number):
        return f"expect.number({name}, {name!r})"
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return f"expect.array({name}, {name!r}, shape={value.shape})"
    return f"expect.given({name}, {name!r})"


def _of_function(case: Case, file: ChecksFile) -> Draft:
    statement = file.definition_at(case.line)
    if case.body is None or statement is None or not isinstance(statement.node, ast.FunctionDef):
        raise Refusal(case.line, "Write `@q.case()` above a function, outside any other.")
    if problem := unfailing.of_function(statement.node):
        raise Refusal(statement.node.lineno, problem)
    name, parameters = case.body.__name__, list(inspect.signature(case.body).parameters)
    if name in parameters:
        raise Refusal(statement.node.lineno, f"`{name}` is the student's. Rename this case.")
    return Draft(name, case, parameters, [f"{name}({', '.join(parameters)})"], {name})


def of_calls(
    case: Case, seed: int, solution: list[str], names: dict[str, Any], file: ChecksFile
) -> Draft:
    options = case.options
    function = variants.find(options.function, solution, case.line)[1].name
    if function not in names:
        raise Refusal(case.line, f"`{function}` is a method. Call it in a `@q.case()`.")
    draft = Draft("hidden" if case.hidden else "example", case, [function], [], seed=seed)
    rest = ", keeps_inputs=True" if options.keeps_inputs else ""
    if options.check:
        rest += f", check={_named(options.check, draft, file, case.line)}"
    if any(call.shapes is not None for call in case.calls):
        draft.lines.append(f"rng = np.random.default_rng({seed})")
    for call in case.calls:
        hint = call.hint or case.hint or options.hint
        if call.shapes is None:
            inputs = [_written_out(call, function, names[function], draft, file)]
        else:
            inputs = [(made, f"{function}(...)") for made in _generated(call, draft, file)]
        for arguments, what in inputs:
            draft.calls_shown.append(what)
            draft.lines.append(f"call({function}, {arguments}, {what!r}, {hint!r}{rest})")
    return draft


def _generated(call: Call, draft: Draft, file: ChecksFile) -> list[str]:
    if not draft.case.hidden or len(call.arguments) != 1 or not call.shapes:
        raise Refusal(call.line, "Write `hidden(make, shapes=[...])`, with at least one shape.")
    make = _named(call.arguments[0], draft, file, call.line)
    made = []
    for shape in call.shapes:
        parts = shape if isinstance(shape, tuple) else (shape,)
        sources = [_input(part, True, draft, file, call.line)[0] for part in parts]
        made.append(f"made_by({', '.join([make, 'rng', *sources])})")
    return made


def _written_out(
    call: Call, name: str, function: Any, draft: Draft, file: ChecksFile
) -> tuple[str, str]:
    """The arguments' source, and the call as a message shows it."""
    signature = inspect.signature(function)
    try:
        bound = signature.bind(*call.arguments, **call.named)
    except TypeError as error:
        raise Refusal(call.line, f"This does not fit {name}{signature}: {error}.") from error
    if bound.kwargs:
        problem = "Students may rename parameters, so arguments go by position."
        raise Refusal(call.line, f"{problem} Give each one before `{next(iter(bound.kwargs))}`.")
    parameters = list(signature.parameters)
    lists = [parameters.index(each) for each in draft.case.options.lists if each in parameters]
    inputs = [_input(v, at in lists, draft, file, call.line) for at, v in enumerate(bound.args)]
    sources, shown = (", ".join(pair[side] for pair in inputs) for side in (0, 1))
    return f"[{sources}]", f"{name}({shown})"


def _input(
    value: Any, keep_list: bool, draft: Draft, file: ChecksFile, line: int
) -> tuple[str, str]:
    try:
        return literals.argument(value, keep_list)
    except literals.CannotWrite:
        name = _named(value, draft, file, line)
        return name, name


def _named(value: object, draft: Draft, file: ChecksFile, line: int) -> str:
    name = file.name_of(value)
    if not name:
        kind = type(value).__name__
        raise Refusal(line, f"Give this {kind} a name of its own in checks.py, and pass that.")
    if name in draft.parameters:
        raise Refusal(line, f"`{name}` is the student's here. Give yours another name.")
    draft.uses.add(name)
    return name
