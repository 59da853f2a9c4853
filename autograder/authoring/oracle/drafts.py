"""Turn each declared case into the lines of a test function, which still lack their values."""

import ast
import inspect
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from autograder.authoring import unfailing
from autograder.authoring.oracle import literals, variants
from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.lesson import Names
from autograder.authoring.oracle.literals import Written
from autograder.authoring.oracle.messages import Refusal
from autograder.checks import Call, Case, Options, Question
from labkit.frozen import Answers


@dataclass(frozen=True)
class Solution:
    """The model answer to one question."""

    cells: list[str]
    names: Names
    """The lesson's, once those cells have run."""
    checks: ChecksFile


@dataclass
class Draft:
    """One function of a test file."""

    name: str
    case: Case
    parameters: list[str]
    lines: list[str]
    uses: set[str] = field(default_factory=set)
    """The names that it needs from checks.py."""
    answers: Answers = field(init=False)
    """The values that it expects, once they are recorded."""
    seed: int = 0
    calls_shown: list[str] = field(default_factory=list)
    """Each of its calls, as a message shows it."""
    is_graded: bool = True

    def __post_init__(self) -> None:
        self.answers = Answers(rtol=self.case.options.rtol, atol=self.case.options.atol)


def make(question: Question, solution: Solution) -> list[Draft]:
    if not question.cases:
        raise Refusal(question.line, f"{question.name} has no case. Give it an `example`.")
    drafts = []
    for seed, case in enumerate(question.cases):
        if case.calls:
            draft = of_calls(case, seed, solution)
        elif case.variable:
            draft = _of_variable(case)
        else:
            draft = _of_function(case, solution.checks)
        if unknown := set(draft.parameters) - {"env", *solution.names}:
            problem = f"The master has no `{min(unknown)}` by the end of {question.name}."
            raise Refusal(case.line, problem)
        drafts.append(draft)
    variables = [case.variable for case in question.cases if case.variable]
    if variables:
        drafts = _with_form_checked(drafts, variables, solution.names, question)
    _number_repeated_names(drafts)
    return drafts


def of_calls(case: Case, seed: int, solution: Solution) -> Draft:
    """A case that calls the answer's function, from `example` or `hidden`."""
    options, checks = case.options, solution.checks
    _, definition = variants.find(options.function, solution.cells, case.line)
    function = definition.name
    if function not in solution.names:
        raise Refusal(case.line, f"`{function}` is a method. Call it in a `@q.case()`.")
    draft = Draft("hidden" if case.hidden else "example", case, [function], [], seed=seed)
    keywords = ", keeps_inputs=True" if options.keeps_inputs else ""
    if options.check:
        keywords += f", check={_use_by_name(options.check, draft, checks, case.line)}"
    if any(call.shapes is not None for call in case.calls):
        draft.lines.append(f"rng = np.random.default_rng({seed})")
    for call in case.calls:
        hint = call.hint or case.hint or options.hint
        if call.shapes is None:
            inputs = [_typed_arguments(call, solution.names[function], draft, checks)]
        else:
            inputs = _generated_arguments(call, draft, checks)
        for arguments in inputs:
            what = f"{function}({arguments.shown})"
            draft.calls_shown.append(what)
            draft.lines.append(
                f"call({function}, {arguments.source}, {what!r}, {hint!r}{keywords})"
            )
    return draft


def sizes_in(shape: object) -> tuple[object, ...]:
    """A shape is a tuple, or one size alone."""
    return shape if isinstance(shape, tuple) else (shape,)


def _of_variable(case: Case) -> Draft:
    line = f"same({case.variable}, {case.variable!r}, {case.hint or case.options.hint!r})"
    return Draft(case.variable, case, [case.variable], [line])


def _number_repeated_names(drafts: list[Draft]) -> None:
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[draft.name] += 1
        if seen[draft.name] > 1:
            draft.name += f"_{seen[draft.name]}"


def _with_form_checked(
    drafts: list[Draft], variables: list[str], names: Names, question: Question
) -> list[Draft]:
    """Add a public case that checks the variables' form, unless the author wrote a public one.

    A public case cannot hold the value that is asked for, so it earns nothing by default.
    """
    if all(draft.case.hidden for draft in drafts):
        lines = [_form_of(name, names[name]) for name in variables]
        case = Case(question.line, Options(), hidden=False, points=None, hint="")
        drafts = [Draft("form", case, variables, lines), *drafts]
    for draft in drafts:
        if not draft.case.hidden and draft.case.points is None:
            draft.case.points = 0
    return drafts


def _form_of(name: str, value: object) -> str:
    if isinstance(value, int | float | np.number):
        return f"expect.number({name}, {name!r})"
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return f"expect.array({name}, {name!r}, shape={value.shape})"
    return f"expect.given({name}, {name!r})"


def _of_function(case: Case, checks: ChecksFile) -> Draft:
    """A case that the author wrote as a function, under `@q.case()`."""
    statement = checks.definition_at(case.line)
    if case.body is None or statement is None or not isinstance(statement.node, ast.FunctionDef):
        raise Refusal(case.line, "Write `@q.case()` above a function, outside any other.")
    if problem := unfailing.of_function(statement.node):
        raise Refusal(statement.node.lineno, problem)
    name, parameters = case.body.__name__, list(inspect.signature(case.body).parameters)
    if name in parameters:
        raise Refusal(statement.node.lineno, f"`{name}` is the student's. Rename this case.")
    return Draft(name, case, parameters, [f"{name}({', '.join(parameters)})"], {name})


def _generated_arguments(call: Call, draft: Draft, checks: ChecksFile) -> list[Written]:
    """For each shape, a call of the author's function that makes the arguments."""
    if not draft.case.hidden or len(call.arguments) != 1 or not call.shapes:
        raise Refusal(call.line, "Write `hidden(make, shapes=[...])`, with at least one shape.")
    make = _use_by_name(call.arguments[0], draft, checks, call.line)
    made = []
    for shape in call.shapes:
        sizes = [
            _argument(size, draft, checks, call.line, keep_list=True).source
            for size in sizes_in(shape)
        ]
        made.append(Written(f"made_by({', '.join([make, 'rng', *sizes])})", "..."))
    return made


def _typed_arguments(
    call: Call, function: Callable[..., object], draft: Draft, checks: ChecksFile
) -> Written:
    """The arguments that the author typed, as one list in the function's order."""
    signature = inspect.signature(function)
    try:
        bound = signature.bind(*call.arguments, **call.named)
    except TypeError as error:
        problem = f"This does not fit {draft.parameters[0]}{signature}: {error}."
        raise Refusal(call.line, problem) from error
    if bound.kwargs:
        problem = "Students may rename parameters, so arguments go by position."
        raise Refusal(call.line, f"{problem} Give each one before `{next(iter(bound.kwargs))}`.")
    lists = [at for at, name in enumerate(signature.parameters) if name in draft.case.options.lists]
    arguments = [
        _argument(value, draft, checks, call.line, keep_list=at in lists)
        for at, value in enumerate(bound.args)
    ]
    source = ", ".join(each.source for each in arguments)
    return Written(f"[{source}]", ", ".join(each.shown for each in arguments))


def _argument(
    value: object, draft: Draft, checks: ChecksFile, line: int, *, keep_list: bool
) -> Written:
    try:
        return literals.argument(value, keep_list)
    except literals.CannotWrite:
        name = _use_by_name(value, draft, checks, line)
        return Written(name, name)


def _use_by_name(value: object, draft: Draft, checks: ChecksFile, line: int) -> str:
    """The name that `value` has in checks.py, which is added to those that the draft uses."""
    name = checks.name_of(value)
    if not name:
        kind = type(value).__name__
        raise Refusal(line, f"Give this {kind} a name of its own in checks.py, and pass that.")
    if name in draft.parameters:
        raise Refusal(line, f"`{name}` is the student's here. Give yours another name.")
    draft.uses.add(name)
    return name
