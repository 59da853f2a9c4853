"""Run the real commands in this process, with a stand-in for the engine. Everybody is invented.

A hand-in here is a file whose text starts with its score out of 100, so that a grade shows whose
work it came from. Whatever follows the score is its written answer.
"""

import contextlib
import csv
import io
import zipfile
from pathlib import Path
from unittest import mock

import msgspec
from click.testing import CliRunner
from conftest import read_grades

from autograder.batch import grade_class
from autograder.cli import main
from autograder.gradebook import marks, overrides
from autograder.gradebook.book import Gradebook
from autograder.model.lab import Lab, Question
from autograder.model.record import Answer, Cell, QuestionResult, Result
from labkit import files

LAB = Lab("02-sample-means", "Lab 2: Sample means", [Question("q1", 100)])
MARKED_LAB = Lab(LAB.name, LAB.title, [Question("q1", 100), Question("q2", manual_points=10)])


class Engine(contextlib.AbstractContextManager):
    def __exit__(self, *exception):
        pass

    def grade_all(self, jobs):
        for key, job in jobs:
            name, data = max(job.files.items(), default=("", b""), key=lambda file: len(file[1]))
            score, _, written = data.decode().partition(" ")
            if not score.isdigit():
                yield key, Result(f"{name} is empty.")
                continue
            questions = [QuestionResult("q1", int(score), 100, [])]
            cells, answers = [Cell("markdown", written)], [Answer("q2", [1])]
            yield key, Result(filename=name, questions=questions, cells=cells, answers=answers)


class Office:
    """A folder with a lab, downloads and sheets in it. Paths are relative to it."""

    def __init__(self, folder, lab=LAB):
        self.folder, self.out = Path(folder), Path(folder) / "out"
        self.set_lab(lab)

    def set_lab(self, lab, test="# first"):
        manifest = msgspec.json.encode({"format": 1, "labkit": "1.0.0", "lab": lab})
        self.write("lab.zip", files.zipped({"lab.json": manifest, "tests/q1.py": test.encode()}))

    def write(self, name, content):
        files.write(
            self.folder / name, content if type(content) is bytes else f"{content}".encode()
        )
        return name

    def zip(self, name, members, dated=(2027, 3, 1, 12, 0, 0)):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for member, content in members.items():
                archive.writestr(zipfile.ZipInfo(member, dated), str(content))
        return self.write(name, data.getvalue())

    def run(self, *words, fails=False):
        with (
            contextlib.chdir(self.folder),
            mock.patch.object(grade_class, "_start", side_effect=self._start),
        ):
            done = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert fails is None or bool(done.exit_code) == fails, done.output
        return done.output

    def _start(self, request, bundle, most):
        self.settings = bundle.settings
        return Engine()

    def grade(self, *words, fails=False):
        return self.run("grade", "lab.zip", *words, "--out", "out", fails=fails)

    def match(self, name, student, fails=False):
        return self.run("match", "out", name, student, fails=fails)

    def late(self, *words, fails=False):
        return self.run("late", "out", *words, fails=fails)

    def export(self, sheet, *words, fails=False):
        """`sheet` is its text, or None."""
        if sheet is not None:
            words = ("--sheet", self.write("sheet.csv", sheet), *words)
        self.said = self.run("export", "out", *words, fails=fails)
        return self.said

    def sent(self, sheet, *words, key=1, column=-1, may_fail=False):
        """The grades that an export fills in, by the cell in the column `key`."""
        if "No grade is ready" in self.export(sheet, *words, fails=None if may_fail else False):
            return {}
        rows = list(csv.reader(io.StringIO(self.filled())))[1:]
        numbers = [(row[key], row[column].replace(",", ".")) for row in rows if row[key]]
        return {who: float(cell) for who, cell in numbers if cell[:1].isdigit()}

    def filled(self):
        return (self.out / "export/sheet-filled.csv").read_text("utf-8")

    def feedback(self):
        with zipfile.ZipFile(self.out / "export/feedback.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def column(self, name="q1"):
        return {student: row[name] for student, row in read_grades(self.out).items()}

    def mark(self, student, points, comment=""):
        with Gradebook(self.out) as book:
            (seen,) = marks.markings(book, "q2", student)
            mark = marks.Mark(adjustment=points, comment=comment)
            marks.save(book, "q2", {student: seen.revision}, mark)

    def override(self, student, score, reason="Agreed.", question=overrides.TOTAL):
        with Gradebook(self.out) as book:
            seen = overrides.revisions(book, student)[question]
            overrides.save(book, student, question, seen, score, reason)


def table(*rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def canvas_sheet(*people):
    """Each is an id, a name such as `Quill, Ada`, and a login."""
    head = ["Student", "ID", "SIS Login ID", "Section", "Lab 2 (77)"]
    rows = ([name, id_, login, "A", ""] for id_, name, login in people)
    return table(head, ["Points Possible", "", "", "", "100.00"], *rows)


def moodle_sheet(*people):
    """Each is an id, a name, a group and a status."""
    head = ["Identifier", "Full name", "Status", "Group", "Maximum Grade"]
    rows = (
        [f"Participant {n}", name, status, group, 100, "-", ""] for n, name, group, status in people
    )
    return table([*head, "Last modified (grade)", "Grade"], *rows)


def blackboard_sheet(*people):
    """Each is a username, a first name and a last name."""
    head = ["Last Name", "Username", "First Name", "Last Access"]
    rows = ([last, login, first, "", ""] for login, first, last in people)
    return table([*head, "Lab 2 [Total Pts: 100 Score] |1344236"], *rows)


def brightspace_sheet(*people):
    """Each is an id, a first name and a last name."""
    head = ["OrgDefinedId", "Last Name", "First Name", "Lab 2 Points Grade <Numeric MaxPoints:100>"]
    rows = ([f"#{id_}", last, first, "", "#"] for id_, first, last in people)
    return table([*head, "End-of-Line Indicator"], *rows)
