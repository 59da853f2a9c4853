"""Finish the test files of a lab that was written for labkit."""

import ast

from autograder.authoring.master import Master
from labkit.cases import Test


def restore_wording(tests: dict[str, bytes], master: Master) -> None:
    """Otter rewrites each case with `ast.unparse`, whose quoting depends on the Python version."""
    for question in master.questions:
        if (name := f"tests/{question}.py") not in tests:
            continue
        text = tests[name].decode().replace("\r\n", "\n")
        for cell in master.cells_in(question, "tests"):
            for node in ast.parse(cell.source).body:
                if isinstance(node, ast.FunctionDef):
                    original = ast.get_source_segment(cell.source, node) or ""
                    text = text.replace(f"\n{ast.unparse(node)}\n", f"\n{original}\n\n")
        tests[name] = text.rstrip().encode() + b"\n"


def tell_what_is_hidden(public: dict[str, bytes], whole: dict[str, Test]) -> None:
    """Lets a check in the notebook say what remains for grading."""
    for question, test in whole.items():
        if (name := f"tests/{question}.py") not in public:
            continue
        hidden = [case for case in test.cases if case.hidden]
        lines = f"\nhidden_cases = {len(hidden)}"
        earns_nothing = not any(case.points for case in test.cases if not case.hidden)
        if earns_nothing and any(case.points for case in hidden):
            lines += "\nform_only = True"
        public[name] = public[name].replace(b"\npoints =", f"{lines}\npoints =".encode(), 1)
