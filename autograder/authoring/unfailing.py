"""Recognise a test that can never fail, and so would give its points to a blank notebook."""

import ast
import doctest

from autograder.engine.plan.code import parse
from labkit.cases import Test


def of_function(function: ast.FunctionDef) -> str:
    """Why this case can never fail, or nothing."""
    parameters = {argument.arg for argument in function.args.args}
    nodes = list(ast.walk(function))
    # A case with no parameter may import a module that the student wrote.
    if parameters and not any(isinstance(n, ast.Name) and n.id in parameters for n in nodes):
        return "This case can never fail: it uses none of the student's names."
    if not any(map(_can_fail, nodes)):
        return "This case can never fail: it checks nothing. Use `expect`, `same` or `assert`."
    return ""


def of_doctests(test: Test) -> str:
    """Why one of this question's doctests, or all of them, can never fail."""
    cases = [_statements(case.body) for case in test.cases if isinstance(case.body, str)]
    statements = [statement for case in cases for statement in case]
    used = {node.id for each in statements for node in ast.walk(each) if isinstance(node, ast.Name)}
    # A case that calls the wrong function can fail, and grading names it as faulty.
    unchecked = [
        case for case in cases if not any(isinstance(s, ast.Expr | ast.Assert) for s in case)
    ]
    for node in (statement for case in unchecked for statement in case):
        if isinstance(node, ast.FunctionDef) and node.name not in used and "test" in node.name:
            return (
                f"`{node.name}` is never called, so it can never fail. Call it, or put "
                "`tests: {ok_format: false}` in the master's config."
            )
    if statements and all(isinstance(node, ast.Pass | ast.FunctionDef) for node in statements):
        return f"The tests of {test.name} can never fail: they check nothing."
    return ""


def _statements(text: str) -> list[ast.stmt]:
    trees = (parse(example.source) for example in doctest.DocTestParser().get_examples(text))
    return [statement for tree in trees if tree for statement in tree.body]


def _can_fail(node: ast.AST) -> bool:
    if isinstance(node, ast.Assert):
        # `assert (x == 1, "why")` asserts a tuple, which is always true.
        is_constant = isinstance(node.test, ast.Constant) and bool(node.test.value)
        return not is_constant and not isinstance(node.test, ast.Tuple)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return ast.unparse(node.value.func) != "print"
    if isinstance(node, ast.Call):
        return ast.unparse(node.func).startswith("expect.")
    return isinstance(node, ast.Raise)
