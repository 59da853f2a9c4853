"""A person's marks on answers. Each save names the revision it saw, so none is lost unnoticed."""

import re
from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder import kit
from autograder.gradebook import history, rubric, versions
from autograder.gradebook.book import Conflict, Gradebook, as_json
from autograder.gradebook.people import enrolment
from autograder.model.errors import KitError
from autograder.model.lab import Question
from autograder.model.record import Answer, Result
from labkit.phrases import count

UNTOUCHED = "untouched"
_SOME_EARLIER_ANSWER = "earlier"
_COLUMNS = "question, version, digest, revision, mark, marked_digest, author, has_notice"
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


class Mark(Struct, frozen=True):
    items: list[int] = []
    """Ids of rubric items. With bands, at most one."""
    band_points: float | None = None
    """What was given within the band's range. None follows the band's own points."""
    adjustment: float = 0
    """Added to the items. Without a rubric, it is the whole score."""
    comment: str = ""
    done: bool = True
    """False for a draft, such as a comment with nothing decided yet."""


class Marking(Struct, frozen=True):
    """How the marking of one student's answer to one question stands."""

    student: str
    number: int
    question: str
    version: int
    digest: str
    """The same for identical answers, figures included."""
    revision: int
    mark: Mark | None
    changed: bool
    """A resubmission changed the answer after `mark` was given, so the mark does not count."""
    author: str
    """Who last saved the mark. Empty if that was never recorded."""
    has_notice: bool
    """The result has something to tell the marker, such as a flag."""

    @property
    def untouched(self) -> bool:
        return self.digest == UNTOUCHED

    @property
    def is_marked(self) -> bool:
        return self.mark is not None and self.mark.done and not self.changed


def markings(
    book: Gradebook, question: str | None = None, student: str | None = None
) -> list[Marking]:
    """The answers that count, to one question, or of one student, or both, or all."""
    query = f"""SELECT key, number, {_COLUMNS}
        FROM answers JOIN students ON counted = version WHERE digest IS NOT NULL"""
    values = []
    if question is not None:
        query += " AND question = ?"
        values.append(question)
    if student is not None:
        query += " AND key = ?"
        values.append(student)
    rows = book.run(f"{query} ORDER BY number", *values)
    return [_marking(*row) for row in rows]


def of_version(book: Gradebook, version: int, student: str, number: int) -> dict[str, Marking]:
    """By question, whether or not the version counts."""
    query = f"SELECT {_COLUMNS} FROM answers WHERE version = ? AND digest IS NOT NULL"
    return {row[0]: _marking(student, number, *row) for row in book.run(query, version)}


def save(
    book: Gradebook,
    question: str,
    revisions: Mapping[str, int],
    mark: Mark | None,
    author: str = history.INSTRUCTOR,
    changed: bool = False,
) -> None:
    """Give every student in `revisions` this mark, or clear theirs. Each revision goes up by one.

    The members of a group have one answer between them, so a mark for one is a mark for all.
    With `changed`, it stays the mark of an earlier answer, which waits for a marker's decision.
    """
    with book.writing():
        asked, items = rubric.marked_question(book, question), rubric.items(book, question)
        if mark:
            _check(mark, asked, items)
        answers: dict[int, Marking] = {}
        for student, revision in revisions.items():
            enrolment.find(book, student)
            found = markings(book, question, student)
            if not found or found[0].revision != revision:
                raise Conflict("This answer or its mark was changed somewhere else. Not saved.")
            answers[found[0].version] = found[0]
        for before in answers.values():
            after = replace(before, mark=mark, changed=changed and bool(mark), author=author)
            _store(book, after)
            _record(book, before, after, asked, items)


def in_words(marking: Marking, question: Question, items: list[rubric.Item]) -> str:
    mark = marking.mark or Mark(done=False)
    text = count(score(mark, question, items), "point") if mark.done else "Unmarked"
    if mark.done and marking.changed:
        text += ", for an earlier answer"
    lines = [text, *(f"• {item.text}" for item in items if item.id in mark.items)]
    if mark.comment.strip():
        lines.append(f"“{mark.comment.strip()}”")
    return "\n".join(lines)


def score(mark: Mark, question: Question, items: list[rubric.Item]) -> float:
    points = mark.adjustment
    for item in items:
        if item.id in mark.items and item.range and mark.band_points is not None:
            points += min(max(mark.band_points, item.range[0]), item.range[1])
        elif item.id in mark.items:
            points += item.points
    return round(min(max(points, 0), question.manual_points), 6)


def note_answers(book: Gradebook, version: int, result: Result) -> None:
    """Store each answer's digest. A mark still counts if the files or the answer are as marked."""
    marked = {question.name for question in book.lab.questions if question.manual_points}
    digests = {a.question: _digest(a, result) for a in result.answers if a.question in marked}
    work = versions.work_digest(book, version)
    followed_through = {tested.name for tested in result.questions if tested.given_right}
    for question in marked:
        book.run(
            "INSERT OR IGNORE INTO answers (question, version) VALUES (?, ?)", question, version
        )
        book.db.execute(
            """UPDATE answers SET digest = :digest, revision = revision + (digest IS NOT :digest),
            has_notice = :has_notice,
            marked_digest = CASE WHEN marked_work = :work AND :digest IS NOT NULL
                THEN :digest ELSE marked_digest END,
            marked_work = CASE WHEN marked_digest = :digest THEN :work ELSE marked_work END
            WHERE question = :question AND version = :version""",
            {
                "digest": digests.get(question),
                "has_notice": bool(result.flags) or question in followed_through,
                "work": work,
                "question": question,
                "version": version,
            },
        )


def _store(book: Gradebook, marking: Marking) -> None:
    given_for: tuple[str | None, str | None] = (None, None)
    if marking.changed:
        given_for = (_SOME_EARLIER_ANSWER, None)
    elif marking.mark:
        work = versions.work_digest(book, marking.version)
        given_for = (marking.digest, work)
    book.run(
        """UPDATE answers SET revision = revision + 1, mark = ?, author = ?,
        marked_digest = ?, marked_work = ? WHERE question = ? AND version = ?""",
        marking.mark and as_json(marking.mark),
        marking.author,
        *given_for,
        marking.question,
        marking.version,
    )


def _record(
    book: Gradebook, before: Marking, after: Marking, question: Question, items: list[rubric.Item]
) -> None:
    values = (in_words(before, question, items), in_words(after, question, items))
    old, new = (each.mark or Mark(done=False) for each in (before, after))
    entry = history.Entry(
        after.author, "mark", question.name, *values, after.version, items=new.items
    )
    if before.changed == after.changed and replace(old, comment=new.comment) == new:
        history.record_typing(book, entry)
    else:
        history.record(book, entry)


def _marking(
    student: str,
    number: int,
    question: str,
    version: int,
    digest: str,
    revision: int,
    mark: str | None,
    marked_digest: str | None,
    author: str | None,
    has_notice: int,
) -> Marking:
    return Marking(
        student=student,
        number=number,
        question=question,
        version=version,
        digest=digest,
        revision=revision,
        mark=msgspec.json.decode(mark, type=Mark) if mark else None,
        changed=marked_digest not in (None, digest),
        author=author or "",
        has_notice=bool(has_notice),
    )


def _digest(answer: Answer, result: Result) -> str:
    if answer.untouched:
        return UNTOUCHED
    cells = [
        (cell.kind, cell.source.strip(), cell.attachments)
        for number, cell in enumerate(result.cells, 1)
        if answer.whole or number in answer.cells
    ]
    shown = [_ADDRESS.sub("", o.data) if o.kind == "text" else o.data for o in answer.outputs]
    return kit.digest_of(cells, shown)


def _check(mark: Mark, question: Question, items: list[rubric.Item]) -> None:
    chosen = [item for item in items if item.id in mark.items]
    if len(chosen) != len(set(mark.items)):
        raise Conflict("The rubric was changed somewhere else.")
    if question.bands and len(chosen) > 1:
        raise KitError(f"{question.name} is marked in bands: choose one.")
    if mark.band_points is not None:
        ranges = [item.range for item in chosen if item.range]
        if len(ranges) != 1:
            raise KitError("Choose one band with a range before giving points within it.")
        rubric.check_points(mark.band_points, *ranges[0])
    # Typed points are kept as their difference from the items, which may add up to anything.
    reach = question.manual_points + sum(abs(item.points) for item in items)
    rubric.check_points(mark.adjustment, -reach, reach)
    if mark.comment.strip():
        rubric.checked_text(mark.comment, "A comment")
