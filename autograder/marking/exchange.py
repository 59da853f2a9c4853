"""One exchange with a question's page: its marks come in, and the question's state goes back.

It is one transaction, so an answer is never let go before its mark is saved.
"""

import itertools

from msgspec import Struct

from autograder.gradebook import marker_holds, marks, rubric
from autograder.gradebook.book import Gradebook
from autograder.gradebook.marks import Mark, Marking
from autograder.gradebook.people import enrolment
from autograder.marking import queue
from autograder.marking.likeness import Likeness
from autograder.marking.queue import Answer
from autograder.marking.team import Marker
from autograder.model.errors import KitError

HELD_AHEAD = 3
"""So that the next answer needs no wait, on a slow connection too."""


class Seen(Struct):
    """An answer and its mark, as the page last saw them."""

    student: int
    version: int
    digest: str
    stamp: str


class Save(Struct):
    answers: list[Seen]
    mark: Mark | None
    changed: bool = False


class Sent(Struct):
    saves: list[Save] = []
    at: list[int] | None = None
    """The students whose answer the marker has open. None if the marker is idle."""
    keep: list[int] = []
    """Those whose answers the page may move to. Each is held if it is free and unmarked."""


class Refusal(Struct):
    text: str
    can_replace: bool = False
    """The obstacle is somebody's mark, which `text` shows in full."""


class State(Struct):
    answers: list[Answer]
    rubric: list[rubric.Item]
    comments: list[str]
    refused: dict[int, Refusal]
    is_team: bool
    problem: str = ""


def save_and_read(
    book: Gradebook, question: str, marker: Marker, sent: Sent, likeness: Likeness, markers: int
) -> State:
    """`markers` is how many have a link for this question. With none, nothing is held."""
    at = sent.at if markers else None
    with book.writing() if sent.saves or at is not None else book.reading():
        refused = _save_all(book, question, marker, sent.saves) if sent.saves else {}
        answers = likeness.in_order(queue.read(book, question, marker))
        _note_holders(book, question, answers)
        if at is not None:
            wanted = _to_hold(answers, marker.name, set(at), set(sent.keep), markers)
            marker_holds.take(book, question, marker.name, [answer.version for answer in wanted])
            _note_holders(book, question, answers)
        items, comments = rubric.items(book, question), rubric.comments(book, question)
    return State(answers, items, comments, refused, is_team=bool(markers))


def _save_all(
    book: Gradebook, question: str, marker: Marker, saves: list[Save]
) -> dict[int, Refusal]:
    """Each answer is saved or refused by itself, so one clash loses no other mark."""
    answers = {answer.student: answer for answer in queue.read(book, question, marker)}
    asked, items = rubric.marked_question(book, question), rubric.items(book, question)
    refused = {}
    for save in saves:
        accepted = []
        for seen in save.answers:
            now = answers.get(seen.student)
            if now is None:
                refused[seen.student] = Refusal("This answer is no longer one for you to mark.")
            # A regrade may draw a figure anew, and a resubmission may leave an answer as it was.
            elif now.digest != seen.digest and now.version != seen.version:
                refused[seen.student] = Refusal("A resubmission has changed this answer.")
            elif (now.mark, now.changed) == (save.mark, save.changed):
                continue  # The page never heard that this was saved, and has sent it again.
            elif now.stamp != seen.stamp:
                theirs = _marking(book, question, seen.student)
                text = f"{theirs.author or 'Somebody'} changed the mark first, to: "
                refused[seen.student] = Refusal(text + marks.in_words(theirs, asked, items), True)
            else:
                accepted.append(_marking(book, question, seen.student))
        try:
            revisions = {marking.student: marking.revision for marking in accepted}
            marks.save(book, question, revisions, save.mark, marker.name, save.changed)
        except KitError as error:
            refused |= {marking.number: Refusal(str(error)) for marking in accepted}
    return refused


def _marking(book: Gradebook, question: str, number: int) -> Marking:
    key = enrolment.key_of(book, number)
    return marks.markings(book, question, key)[0]


def _note_holders(book: Gradebook, question: str, answers: list[Answer]) -> None:
    holders = marker_holds.holders(book, question)
    for answer in answers:
        answer.holder = holders.get(answer.version, "")


def _to_hold(
    answers: list[Answer], marker: str, at: set[int], keep: set[int], markers: int
) -> list[Answer]:
    """The answer that is open, those that the page relies on, and the next few that are free."""

    def is_free(answer: Answer) -> bool:
        return answer.needs_mark and answer.holder in ("", marker) and answer.student not in at

    start = next((place for place, answer in enumerate(answers) if answer.student in at), None)
    if start is None:
        start = _starting_place(answers, marker)
    free = [answer for answer in answers[start:] + answers[:start] if is_free(answer)]
    digests = list(dict.fromkeys(answer.digest for answer in free))
    # Near the end, nobody takes more than their part of what is left.
    ahead = min(HELD_AHEAD, len(digests) // (markers + 1))
    if not at:
        # One more, for the page to open.
        ahead += 1
    next_few = digests[:ahead]
    opened = [answer for answer in answers if answer.student in at]
    return opened + [a for a in free if a.digest in next_few or a.student in keep]


def _starting_place(answers: list[Answer], marker: str) -> int:
    """Far from the other markers, so that each has a run of similar answers to themselves."""
    if all(answer.holder in ("", marker) for answer in answers):
        return 0
    stretches = itertools.groupby(
        range(len(answers)), lambda place: answers[place].needs_mark and not answers[place].holder
    )
    longest = max((list(places) for is_free, places in stretches if is_free), key=len, default=[0])
    return longest[len(longest) // 2]
