"""What labkit needs to know of an LMS. Each has a module of its own that fills this in."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from autograder.lms.columns import Choices, Target
from autograder.lms.sheets import Row, Sheet
from autograder.model import names
from autograder.model.lab import Lab
from autograder.model.people import Origin, Person


@dataclass(frozen=True)
class Named:
    """What the name of one file in a download says."""

    origin: Origin
    files: tuple[str, ...]
    """The names to give it among the student's files. Empty for the LMS's own note."""
    hand_in: str = ""
    """Tells apart one person's attempts in the same download."""


class System(ABC):
    name: str
    title: str
    how_to_download_sheet: str
    how_to_upload_feedback = ""
    """Empty if it takes no feedback in bulk."""
    ids_are_ambiguous = False
    """The same number may be a group's and a student's, so the name must agree too."""

    @abstractmethod
    def read_names(self, paths: list[str]) -> dict[str, Named]:
        """Those paths of one folder or zip that this LMS named."""

    def has_own_id(self, origin: Origin) -> bool:
        """Whether the id in a download is one that its sheet uses too."""
        return True

    def sender(self, origin: Origin) -> Person:
        """Who handed in, as a row to look for among the people."""
        return Person(origin.id, origin.name, lms=self.name if self.has_own_id(origin) else "")

    def is_name_of(self, name: str, person: Person) -> bool:
        """Whether a name from a download can be this person's. Their id already fits."""
        run_together = names.joined(name)
        return any(word in run_together for word in names.words(person.name) if len(word) > 1)

    @abstractmethod
    def made(self, sheet: Sheet, choices: Choices) -> bool:
        """Whether this is its grade sheet."""

    @abstractmethod
    def people(self, sheet: Sheet, choices: Choices) -> list[tuple[Row, Person]]:
        """The students on its sheet."""

    @abstractmethod
    def target(self, sheet: Sheet, lab: Lab, choices: Choices) -> Target:
        """Where on its sheet this lab's grades go."""

    @abstractmethod
    def required_columns(self, sheet: Sheet) -> list[int]:
        """The columns to upload beside this lab's. None may hold another assignment's grades."""

    def why_fixed(self, sheet: Sheet, row: Row, cell: str) -> str:
        """Why the grade in `cell` must stay as it is, if it must."""
        return ""

    @abstractmethod
    def how_to_upload_sheet(self, sheet: Sheet, has_penalties: bool) -> list[str]:
        """Steps and warnings for the instructor."""

    def upload_for(self, person: Person) -> Origin | None:
        """Where to attach feedback for a student on the sheet who uploaded nothing, if anywhere."""
        return None

    def feedback_name(self, origin: Origin, graded_file: str) -> str:
        """The name under which the LMS takes back feedback on this work, if it does."""
        return ""
