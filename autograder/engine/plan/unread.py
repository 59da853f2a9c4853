"""Find a parameter that the model answer reads and the student's never does."""

import ast
import warnings
from types import CodeType, FunctionType

from autograder.engine.plan.code import depends_on_session, parse
from autograder.engine.plan.steps import Step
from autograder.model.lab import Lab, Question
from labkit import bytecode


def parameter(question: Question, steps: list[Step], lab: Lab) -> str:
    """A sentence that names the first one, or nothing. No code is run."""
    solutions = [lab.cells[at].solution for at in lab.answer_cells(question.name)]
    for name in question.names:
        own = _function(name, [step.source for step in steps if name in step.code.binds])
        model = _function(name, solutions)
        if not own or not model:
            continue
        unread, needless = bytecode.unread_parameters(own), bytecode.unread_parameters(model)
        # Students may rename parameters, so they go by position.
        for theirs, ours in zip(bytecode.parameters(own), bytecode.parameters(model), strict=False):
            if theirs in unread and ours not in needless:
                return f"`{name}` never reads the value that is passed in as `{theirs}`."
    return ""


def _function(name: str, sources: list[str]) -> FunctionType | None:
    """The last plain definition of `name`, compiled to be read."""
    trees = [parse(source) for source in sources if not depends_on_session(source)]
    statements = [statement for tree in trees if tree for statement in tree.body]
    found = [each for each in statements if isinstance(each, ast.FunctionDef) and each.name == name]
    if not found or found[-1].decorator_list:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            module = compile(ast.Module([found[-1]], []), "answer", "exec")
    except (SyntaxError, RecursionError):
        return None
    bodies = [code for code in module.co_consts if isinstance(code, CodeType)]
    return next((FunctionType(code, {}) for code in bodies if code.co_name == name), None)
