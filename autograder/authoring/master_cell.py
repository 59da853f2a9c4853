"""A cell of a master, which remembers where it was written so that errors can say so."""

import re
from dataclasses import dataclass
from typing import Any

import yaml
from nbformat import NotebookNode

from autograder.model.errors import KitError

SOLUTION_MARK = re.compile(r"# ?(BEGIN )?SOLUTION")


@dataclass
class MasterCell:
    node: NotebookNode
    file: str
    line: int | None
    """Where its text starts in a master.py. A notebook has `position` instead."""
    position: int
    """Its number among the cells that the author wrote."""
    number: int = 0
    """Its number in `Master.cells`, where Otter's markers have been filled in."""
    question: str = ""
    block: str = ""
    """The innermost block that it is in, or `marker` for one of Otter's raw cells."""
    light_marker: str = ""
    """For a raw cell that stands for a light marker, the marker as the author wrote it."""

    @property
    def source(self) -> str:
        return str(self.node.source)

    @property
    def written(self) -> str:
        return self.light_marker or self.source

    def error(self, problem: str, line: int = 1) -> KitError:
        if self.line is None:
            return KitError(f"{self.file}: cell {self.position}, line {line}: {problem}")
        return KitError(f"{self.file}:{self.line + line - 1}: {problem}")

    def mapping(self, text: str) -> dict[str, Any]:
        """Read `text`, which starts on this cell's first line, as YAML."""
        try:
            return dict(yaml.safe_load(text) or {})
        except (yaml.YAMLError, ValueError, TypeError) as error:
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            cause = f" ({error.problem})" if isinstance(error, yaml.MarkedYAMLError) else ""
            advice = "Write one `key: value` a line, and put text with : ? [ or { in quotes."
            raise self.error(f"This is not valid YAML{cause}. {advice}", line) from error
