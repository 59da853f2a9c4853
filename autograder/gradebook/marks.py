"""A person's marks on answers. Each save names the revision it saw, so none is lost unnoticed."""

import re
from collections.abc import Mapping

import msgspec
from msgspec import Struct

from autograder import kit
from autograder.gradebook import rubric
from autograder.gradebook.book import Conflict, Gradebook, as_json
from autograder.gradebook.people import enrolment
from autograder.model.errors import KitError
from autograder.model.lab import Question
from autograder.model.record import Answer, Result

UNTOUCHED = "untouched"
_COLUMNS = "question, digest, revision, mark, marked_digest"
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
    digest: str
    """The same for identical answers, figures included."""
    revision: int
    mark: Mark | None
    changed: bool
    """A resubmission changed the answer after `mark` was given, so the mark does not count."""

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
    wanted = {name: v for name, v in (("question", question), ("key", student)) if v is not None}
    rows = book.run(
        f"""SELECT key, number, {_COLUMNS}
        FROM answers JOIN students ON counted = version WHERE digest IS NOT NULL
        {"".join(f" AND {name} = ?" for name in wanted)} ORDER BY number""",
        *wanted.values(),
    )
    return [_marking(*row) for row in rows]


def of_version(book: Gradebook, version: int, student: str, number: int) -> dict[str, Marking]:
    """By question, whether or not the version counts."""
    query = f"SELECT {_COLUMNS} FROM answers WHERE version = ? AND digest IS NOT NULL"
    return {row[0]: _marking(student, number, *row) for row in book.run(query, version)}


def save(book: Gradebook, question: str, revisions: Mapping[str, int], mark: Mark | None) -> None:
    """Give every student in `revisions` this mark, or clear theirs. Each revision goes up by one.

    The members of a group have one answer between them, so a mark for one is a mark for all.
    """
    with book.writing():
        if mark:
            _check(mark, rubric.marked_question(book, question), rubric.items(book, question))
        answers = {(enrolment.find(book, key)[1].counted, seen) for key, seen in revisions.items()}
        for version, revision in answers:
            saved = book.run(
                """UPDATE answers SET revision = revision + 1, mark = ?,
                marked_digest = CASE WHEN ? THEN digest END, marked_work = CASE WHEN ? THEN
                (SELECT work FROM versions WHERE id = version) END
                WHERE question = ? AND version = ? AND revision = ? AND digest IS NOT NULL""",
                *(mark and as_json(mark), bool(mark), bool(mark)),
                *(question, version, revision),
            )
            if not saved.rowcount:
                raise Conflict("This answer or its mark was changed somewhere else. Not saved.")


def score(mark: Mark, question: Question, items: list[rubric.Item]) -> float:
    points = mark.adjustment
    for item in items:
        if item.id in mark.items and item.range and mark.band_points is not None:
            points += min(max(mark.band_points, item.range[0]), item.range[1])
        elif item.id in mark.items:
            points += item.points
    return round(min(max(points, 0), question.manual_points), 6)


def follow_result(book: Gradebook, version: int, result: Result) -> None:
    """Note a new result's answers. A mark stands if its files, or its answer, are the same."""
    marked = {question.name for question in book.lab.questions if question.manual_points}
    digests = {a.question: _digest(a, result) for a in result.answers if a.question in marked}
    work = book.value("SELECT work FROM versions WHERE id = ?", version)
    for question in marked:
        book.run(
            "INSERT OR IGNORE INTO answers (question, version) VALUES (?, ?)", question, version
        )
        book.db.execute(
            """UPDATE answers SET digest = :digest, revision = revision + (digest IS NOT :digest),
            marked_digest = CASE WHEN marked_work = :work AND :digest IS NOT NULL
                THEN :digest ELSE marked_digest END,
            marked_work = CASE WHEN marked_digest = :digest THEN :work ELSE marked_work END
            WHERE question = :question AND version = :version""",
            {
                "digest": digests.get(question),
                "work": work,
                "question": question,
                "version": version,
            },
        )


def _marking(
    student: str,
    number: int,
    question: str,
    digest: str,
    revision: int,
    mark: str | None,
    marked_digest: str | None,
) -> Marking:
    given = msgspec.json.decode(mark, type=Mark) if mark else None
    changed = marked_digest not in (None, digest)
    return Marking(student, number, question, digest, revision, given, changed)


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
        raise Conflict("The rubric was changed somewhere else. Reload to see it.")
    if question.bands and len(chosen) > 1:
        raise KitError(f"{question.name} is marked in bands: choose one.")
    if mark.band_points is not None:
        ranges = [item.range for item in chosen if item.range]
        if len(ranges) != 1:
            raise KitError("Choose one band with a range before giving points within it.")
        rubric.check_points(mark.band_points, *ranges[0])
    rubric.check_points(mark.adjustment, -question.manual_points, question.manual_points)
    if mark.comment.strip():
        rubric.checked_text(mark.comment, "A comment")
