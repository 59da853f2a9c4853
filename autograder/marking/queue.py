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
        students, with_overrides = enrolment.stored(book), overrides.identities(book)
        teams: dict[int, list[Marking]] = defaultdict(list)
        set_scores: dict[int, overrides.Override | None] = {}
        for marking in marks.markings(book, question):
            student = students[marking.number]
            if marker.has_student(student):
                teams[marking.version].append(marking)
                if with_overrides.intersection(student.identities):
                    found = overrides.in_force(book, student)
                    set_scores[marking.number] = found.get(overrides.TOTAL) or found.get(question)
    return [_answer(team, [set_scores.get(m.number) for m in team]) for team in teams.values()]


def digests(book: Gradebook, question: str, marker: Marker) -> dict[int, str]:
    """By student. Quicker than `read`."""
    with book.reading():
        found = {m.number: m.digest[:_SHORT_DIGEST] for m in marks.markings(book, question)}
        if not marker.sections:
            return found
        students = enrolment.stored(book)
    return {number: found[number] for number in found if marker.has_student(students[number])}


def _answer(team: list[Marking], set_scores: list[overrides.Override | None]) -> Answer:
    first, *others = team
    apart = []
    if first.has_notice:
        apart.append("notice")
    if any(set_scores):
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
        is_overridden=all(score and not score.earlier_work for score in set_scores),
    )
