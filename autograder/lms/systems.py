"""The LMSs that labkit knows, and which of them made a download or a sheet."""

from autograder.lms.blackboard import Blackboard
from autograder.lms.brightspace import Brightspace
from autograder.lms.canvas import Canvas
from autograder.lms.columns import Choices
from autograder.lms.moodle import Moodle
from autograder.lms.sheets import Sheet
from autograder.lms.system import Named, System

# Canvas comes last, because its names are the easiest to take another's for.
BY_NAME: dict[str, System] = {
    system.name: system for system in (Moodle(), Blackboard(), Brightspace(), Canvas())
}


def read_names(paths: list[str]) -> dict[str, Named]:
    """Those paths of one folder or zip that an LMS named."""
    named: dict[str, Named] = {}
    for system in BY_NAME.values():
        named |= system.read_names([path for path in paths if path not in named])
    return named


def maker_of(sheet: Sheet, choices: Choices) -> System | None:
    return next((system for system in BY_NAME.values() if system.made(sheet, choices)), None)
