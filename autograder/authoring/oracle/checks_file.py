"""Load checks.py, and copy out of it just the definitions that a case or an answer needs."""

import ast
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from autograder import checks
from autograder.authoring.oracle.lesson import Names, PrivateFiles, lines_of
from autograder.authoring.oracle.messages import Refusal
from autograder.engine.plan.code import study
from labkit.cases import describe

_FILENAME = "checks.py"
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Statement:
    node: ast.stmt
    first_line: int
    text: str
    """Without the decorators that declare it to a question."""
    binds: frozenset[str]
    reads: frozenset[str]

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)


class ChecksFile:
    def __init__(self, text: str, private: PrivateFiles) -> None:
        self.lines = text.split("\n")
        self.names: Names = {"__name__": "checks"}
        try:
            tree = ast.parse(text, _FILENAME)
            with private.watch() as opened:
                exec(compile(tree, _FILENAME, "exec"), self.names)
        except Exception as error:
            raise Refusal(lines_of(error, _FILENAME)[-1], f"{describe(error)}.") from error
        self.opens_private_files = bool(opened)
        self.questions = list(checks.declared)
        self.statements = [self._statement(node) for node in tree.body]

    def definition_at(self, line: int) -> Statement | None:
        """The function or class that the declaration on this line decorates."""
        for statement in self.statements:
            node = statement.node
            if isinstance(node, _DEFINITIONS) and statement.first_line <= line < node.lineno:
                return statement
        return None

    def name_of(self, value: object) -> str:
        """The name that checks.py has for this very object, or nothing."""
        return next((name for name, own in self.names.items() if own is value), "")

    def is_lessons_data(self, value: object) -> bool:
        """Whether this very list came from `from master import ...`."""
        lesson = vars(sys.modules["master"]) if "master" in sys.modules else {}
        return isinstance(value, list) and any(own is value for own in lesson.values())

    def needed_for(self, names: Iterable[str], *, in_notebook: bool = False) -> list[Statement]:
        """The statements that define these names and whatever those use, in the file's order.

        Imports from the master are left out `in_notebook`, which has those names already.
        """
        found: list[Statement] = []
        waiting = sorted(names)
        for name in waiting:
            sources = [statement for statement in self.statements if name in statement.binds]
            if len(sources) > 1 and not all(source.is_import for source in sources):
                problem = f"`{name}` is set or changed more than once, and a case depends on it."
                raise Refusal(sources[1].first_line, f"{problem} Make it in one step.")
            for source in sources:
                if _is_from_master(source.node) and not in_notebook:
                    raise Refusal(
                        source.first_line,
                        f"A case depends on the master's `{name}`, which no test file can hold. "
                        "Take it as a parameter, or pass it to `example` or `hidden` as a value.",
                    )
                if source not in found and not _is_from_master(source.node):
                    found.append(source)
                    waiting += sorted(source.reads - set(waiting))
        return sorted(found, key=lambda statement: statement.first_line)

    def line_holding(self, code: str, after: int) -> int:
        """Where a line of a test file came from: the first such line from `after` on."""
        numbers = [at for at, line in enumerate(self.lines, 1) if line == code]
        return next((number for number in numbers if number >= after), min(numbers, default=after))

    def _statement(self, node: ast.stmt) -> Statement:
        decorators = node.decorator_list if isinstance(node, _DEFINITIONS) else []
        kept = [f"@{ast.unparse(each)}" for each in decorators if not self._declares(each)]
        text = "\n".join([*kept, *self.lines[node.lineno - 1 : node.end_lineno]])
        code = study(text)
        first_line = min([node.lineno, *(each.lineno for each in decorators)])
        return Statement(node, first_line, text, code.binds | _changed_by(node), code.reads)

    def _declares(self, decorator: ast.expr) -> bool:
        used = (node.id for node in ast.walk(decorator) if isinstance(node, ast.Name))
        return any(isinstance(self.names.get(name), checks.Question) for name in used)


def _is_from_master(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name == "master" for alias in node.names)
    return isinstance(node, ast.ImportFrom) and node.module == "master"


def _changed_by(node: ast.stmt) -> set[str]:
    """The names that a statement changes in place, as `table["x"] = 1` changes `table`."""
    if not isinstance(node, ast.Assign):
        return set()
    changed = set()
    for target in node.targets:
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        if isinstance(target, ast.Name):
            changed.add(target.id)
    return changed
