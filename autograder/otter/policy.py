"""How a lab is treated, by where it came from. Other modules ask this, and not the lab."""

from dataclasses import dataclass, replace

from autograder.model.lab import Lab


@dataclass(frozen=True)
class Policy:
    repairs_notebook: bool
    """Given cells are put back and display cells skipped. If not, cells run as under Otter."""
    best_place_counts: bool
    """A question is judged at its checks and at the end. If not, only at its last check."""
    tests_suit_judge: bool
    """Every case can run in the judge. If not, some must run beside the student's code."""
    knows_cells: bool
    """The bundle holds the released cells and the model answers."""
    publishes_hidden_cases: bool = False
    """On Gradescope, unless the config's `show_hidden` says otherwise."""


OWN_LAB = Policy(
    repairs_notebook=True,
    best_place_counts=True,
    tests_suit_judge=True,
    knows_cells=True,
    publishes_hidden_cases=True,
)
OTTER_MASTER = Policy(
    repairs_notebook=False, best_place_counts=False, tests_suit_judge=False, knows_cells=True
)
"""Another course's master notebook, built by `labkit build`. Its scores must match Otter's."""
OTTER_ZIP = replace(OTTER_MASTER, knows_cells=False)
"""An autograder.zip made by Otter itself."""


def policy_for(lab: Lab) -> Policy:
    if lab.strict:
        return OWN_LAB
    return OTTER_MASTER if lab.cells else OTTER_ZIP


def follows_through(lab: Lab) -> bool:
    """Another course has to ask for it, as its scores would no longer match Otter's."""
    if lab.settings.follow_through is None:
        return policy_for(lab) is OWN_LAB
    return lab.settings.follow_through
