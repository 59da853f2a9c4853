"""How the build treats a master written for labkit, and one from somebody's Otter course."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class BuildRules:
    is_written_for_labkit: bool
    """Recorded in the bundle, where it chooses the grader's policy."""
    refuses_doubtful_cells: bool
    """Stop at whatever might ship an answer or drop a cell, even if Otter would accept it."""
    restyles_output: bool
    """Take the lab's name from its folder, add points to prompts, and keep each case's wording."""
    uses_lab_folders: bool
    """`files/`, `private/`, `checks.py` and `requirements.txt` count without being listed."""
    forgives_needs: bool
    """What the solution needs and the config withholds is supplied and named, not refused."""
    default_config: dict[str, Any] = field(default_factory=dict)
    fixed_config: dict[str, Any] = field(default_factory=dict)


LABKIT = BuildRules(
    is_written_for_labkit=True,
    refuses_doubtful_cells=True,
    restyles_output=True,
    uses_lab_folders=True,
    forgives_needs=False,
    default_config={"init_cell": False, "export_cell": False},
    fixed_config={"tests": {"files": True, "ok_format": False}},
)
OTTER = BuildRules(
    is_written_for_labkit=False,
    refuses_doubtful_cells=False,
    restyles_output=False,
    uses_lab_folders=False,
    forgives_needs=True,
)


def rules_for(filename: str, sources: list[str]) -> BuildRules:
    """Otter has no masters in `.py`, and its notebooks never make a `labkit.Notebook`."""
    if filename.endswith(".py") or any("labkit.Notebook(" in source for source in sources):
        return LABKIT
    return OTTER
