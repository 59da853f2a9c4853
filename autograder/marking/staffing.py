"""`labkit markers`: add markers, share the work among them, and withdraw their links."""

import socket
from collections.abc import Sequence

from autograder.gradebook import marker_holds, rubric
from autograder.gradebook.book import Gradebook
from autograder.gradebook.history import INSTRUCTOR, MASTER
from autograder.gradebook.people import enrolment
from autograder.marking import queue, team
from autograder.marking.team import Marker, Team
from autograder.model.errors import KitError
from autograder.terminal import say
from labkit.phrases import count

ALL = "all"
_LONGEST_NAME = 60


def assign(
    book: Gradebook, name: str, questions: Sequence[str], sections: Sequence[str], new_link: bool
) -> None:
    """Add a marker, or change one. What is not given stays as it was."""
    name = _checked_name(name)
    with team.changing(book.folder) as found:
        marker = found.named(name)
        if marker is None:
            marker = Marker(name)
            found.markers.append(marker)
        if questions:
            named = [] if ALL in questions else dict.fromkeys(questions)
            marker.questions = [rubric.marked_question(book, each).name for each in named]
        if sections:
            marker.sections = [] if ALL in sections else _checked_sections(book, sections)
        link = ""
        if new_link or not marker.digest:
            found.port = found.port or _free_port()
            link = found.new_link(marker)
    marker_holds.release_all(book, marker.name)
    if not link:
        say(f"{marker.name} marks {marker.share}. Their link is as it was: see --new-link.")
        return
    say(f"{marker.name} marks {marker.share} at {link}")
    say("Send it to them alone. It is not kept, so it cannot be shown again.")
    if not found.url:
        say("It works on this machine, or by SSH. For other computers, see labkit mark --url.")


def withdraw(book: Gradebook, name: str) -> None:
    with team.changing(book.folder) as found:
        if name.casefold() == INSTRUCTOR.casefold():
            found.own_digest, found.old_digests = "", {}
            say("No address that labkit mark printed works now. Start it again for a new one.")
            return
        marker = found.named(" ".join(name.split()))
        if marker is None:
            known = ", ".join(each.name for each in found.markers) or "none"
            raise KitError(f"No marker is called {name!r}. The markers are: {known}.")
        marker.digest = ""
    marker_holds.release_all(book, marker.name)
    say(f"The link of {marker.name} no longer works. Their marks stand.")


def list_markers(book: Gradebook) -> None:
    found = team.read(book.folder)
    if not found.markers:
        say(f"There are no markers yet. Add one with: labkit markers {book.folder} NAME")
        return
    for marker in found.markers:
        say(f"{marker.name}: {marker.share if marker.digest else 'withdrawn'}")
    for question in book.lab.questions:
        if question.manual_points and (left := _in_no_share(book, found, question.name)):
            say(f"Left to the instructor: {count(left, 'answer')} to {question.name}")


def _in_no_share(book: Gradebook, found: Team, question: str) -> int:
    left = {answer.version for answer in queue.read(book, question, Marker(INSTRUCTOR))}
    for marker in found.active:
        if marker.has_question(question):
            left -= {answer.version for answer in queue.read(book, question, marker)}
    return len(left)


def _checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
        raise KitError(f"A marker needs a name of at most {_LONGEST_NAME} characters.")
    if name.casefold() in (INSTRUCTOR.casefold(), MASTER.casefold()):
        raise KitError(f"The history already uses the name {name}. Give the person's own.")
    return name


def _checked_sections(book: Gradebook, sections: Sequence[str]) -> list[str]:
    students = enrolment.stored(book).values()
    known = {student.row.section for student in students if student.row} - {""}
    if not known:
        raise KitError("No student has a section. Give labkit grade a --roster that has them.")
    for section in sections:
        if section not in known:
            listed = ", ".join(map(repr, sorted(known)))
            raise KitError(f"The roster has no section {section!r}. It has {listed}.")
    return list(dict.fromkeys(sections))


def _free_port() -> int:
    with socket.create_server((team.HOST, 0)) as listener:
        return int(listener.getsockname()[1])
