"""The answers to one question in one marker's share, as the question's page is told of them."""

from collections import defaultdict

from msgspec import Struct

from autograder import kit
from autograder.gradebook import marks, overrides
from autograder.gradebook.book import Gradebook
from autograder.gradebook.marks import Mark, Marking
from autograder.gradebook.people import enrolment
from autograder.marking.team import Marker

_SHORT_DIGEST = 16


class Answer(Struct):
    """One piece of work. Students are given by number, so that no name reaches the page."""

    student: int
    teammates: list[int]
    """The others who handed in this work, and so share its mark."""
    version: int
    digest: str
    mark: Mark | None
    changed: bool
    stamp: str
    """Stands for `mark` and `changed`, when a page says what it saw."""
    author: str
    apart: list[str]
    """Why it must be seen by itself, and not among identical answers."""
    is_overridden: bool
    """A score was set for this very work, so it needs no mark."""
    holder: str = ""

    @property
    def is_marked(self) -> bool:
        return self.mark is not None and self.mark.done and not self.changed

    @property
    def needs_mark(self) -> bool:
        return not (self.is_marked or self.is_overridden)


def read(book: Gradebook, question: str, marker: Marker) -> list[Answer]:
    """In order of student."""
    with book.reading():
        own, overridden = _numbers(book, marker), _overrides(book, question)
        teams: dict[int, list[Marking]] = defaultdict(list)
        for marking in marks.markings(book, question):
            if marking.number in own:
                teams[marking.version].append(marking)
    return [_answer(team, [overridden.get(m.number) for m in team]) for team in teams.values()]


def digests(book: Gradebook, question: str, marker: Marker) -> dict[int, str]:
    """By student. Far quicker than `read`."""
    own = _numbers(book, marker)
    rows = book.run(
        """SELECT number, digest FROM answers JOIN students ON counted = version
        WHERE question = ? AND digest IS NOT NULL""",
        question,
    )
    return {number: digest[:_SHORT_DIGEST] for number, digest in rows if number in own}


def _numbers(book: Gradebook, marker: Marker) -> set[int]:
    # This runs after every key press, so students are decoded only if their sections matter.
    if not marker.sections:
        return {number for (number,) in book.run("SELECT number FROM students")}
    return {n for n, student in enrolment.stored(book).items() if marker.has_student(student)}


def _overrides(book: Gradebook, question: str) -> dict[int, overrides.Override | None]:
    """By student: the override that counts in place of their mark."""
    with_overrides = overrides.identities(book)
    if not with_overrides:
        return {}
    found = {}
    for number, student in enrolment.stored(book).items():
        if with_overrides.intersection(student.identities):
            in_force = overrides.in_force(book, student)
            found[number] = in_force.get(overrides.TOTAL) or in_force.get(question)
    return found


def _answer(team: list[Marking], overridden: list[overrides.Override | None]) -> Answer:
    first, *others = team
    apart = []
    if first.has_notice:
        apart.append("notice")
    if any(overridden):
        apart.append("override")
    return Answer(
        student=first.number,
        teammates=[marking.number for marking in others],
        version=first.version,
        digest=first.digest[:_SHORT_DIGEST],
        mark=first.mark,
        changed=first.changed,
        stamp=kit.digest_of(first.mark, first.changed)[:_SHORT_DIGEST] if first.mark else "",
        author=first.author if first.mark else "",
        apart=apart,
        is_overridden=all(score and not score.earlier_work for score in overridden),
    )
