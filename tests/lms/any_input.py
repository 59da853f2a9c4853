"""Readers that must give a result or a KitError for any bytes, each with inputs to start from.

A coverage-guided fuzzer can drive these too. Everybody named here is invented.
"""

import contextlib
import io
import zipfile
from pathlib import Path

import msgspec
import openpyxl
from office import LAB

from autograder.gradebook import grades_csv, opening, results, totals, versions
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.gradebook.lateness import deadlines
from autograder.gradebook.people import enrolment, sources
from autograder.lms import fill, held_back, roster, systems
from autograder.lms.columns import Choices
from autograder.model.errors import KitError
from autograder.model.people import Origin
from autograder.model.record import QuestionResult, Result
from autograder.pages.explanation import account
from autograder.submissions import saved_checks
from autograder.submissions.submission import Fingerprint
from autograder.submissions.text import label
from labkit import files

SHEETS = [
    b'Student,ID,Section,Lab 2: Sample means (7)\nPoints Possible,,,20.00\n"Quill, Ada",4101,A,EX\n'
    b"Bo Roe,4102,A,\n",
    b"Identifier;Full name;Status;Group;Grade;Maximum Grade;Last modified (submission)\n"
    b"Participant 4102;Bo Roe;Submitted;Team 1;;100,00;Monday, 1 March 2027, 5:05 PM\n",
    b"Last Name\tUsername\tLast Access\tLab 2 [Total Pts: 20 Score] |55\nRoe\t4102\t\tExempt\n",
    b"OrgDefinedId,Last Name,Lab 2 Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n"
    b"#4102,Roe,,#\n",
    b"Title\n\nName,Email,Team\nAda Quill,aq@example.org,1\nBo Roe,br@example.org,1\n",
    b"4101,Ada Quill\n4102,Bo Roe\n",
]
LATENESS_SHEETS = [
    b"student,submitted,extension\n4102,2027-03-02 17:00 UTC+2,1d 12h\nada,1 Mar 2027 5pm,none\n",
    b"id,date,time,days,hours\n4102,13/03/2027,17.05,2,3\n",
    b"4102,2027-03-05T10:00:00-05:00\n",
]
NAMES = [
    b"quillada_LATE_4101_900018_lab.ipynb\nteam_1_4102_900019_helpers-1.py\nanon_ab12c_7_a.zip",
    b"Ada Quill_5521_assignsubmission_file/lab.ipynb\nTeam 1_7_assignsubmission_onlinetext_a.html",
    b"Lab_2_aq12_attempt_2027-03-01-16-05-00_lab.ipynb\nLab_2_b_r_attempt_2027-03-01-16-05-00.txt",
    b"Lab_a_attempt_0001-01-01-00-00-00.txt\nLab_b_attempt_9999-12-31-23-59-59.txt",
    b"1-2 - Bo Roe - Dec 31, 9999 1159 PM/lab.ipynb",
    b"1234-567 - Ada Quill - Mar 1, 2027 405 PM/lab.ipynb\nQUILL_ada-lab2 (1)",
]
SAVED_CHECKS = [
    b'[{"metadata": {"labkit_check": {"question": "q1", "verdicts": [{"outcome": "passed"}]}},'
    b' "data": {"text/plain": "[ok] q1: passed"}}]',
    b'{"labkit_hand_in": [{"question": "q1", "verdicts": [{"outcome": "wrong"}]}]}',
]


class Readers:
    """Each method takes any bytes. The gradebook is put back after each."""

    def __init__(self, folder):
        self.folder, self.sheet = Path(folder), Path(folder, "sheet")
        opening.create(self.folder)
        with Gradebook(self.folder) as book:
            results.set_lab(book, LAB, "tests")
            for origin in [Origin("4102", "roebo", "canvas"), Origin("ada", "ada", place="mail")]:
                _hand_in(book, origin)
            policy = deadlines.Options(due="2027-03-01 17:00", zone="Asia/Tokyo", per_day="10%")
            deadlines.apply(book, policy)
        self.gradebook_file = (self.folder / FILENAME).read_bytes()
        self.book = Gradebook(self.folder)
        workbook, saved = openpyxl.Workbook(), io.BytesIO()
        for row in [["ID", "Name", "Group"], [4101, "Ada Quill", 1.5], [4102.0, "Bo Roe", True]]:
            workbook.active.append(row)
        workbook.save(saved)
        with zipfile.ZipFile(saved) as archive:
            self.workbook_parts = {name: archive.read(name) for name in archive.namelist()}

    def close(self):
        self.book.db.close()

    def seeds(self):
        return {
            "people": SHEETS,
            "grade_sheet": SHEETS,
            "workbook": [self.workbook_parts["xl/worksheets/sheet1.xml"]],
            "lateness": LATENESS_SHEETS,
            "file_names": NAMES,
            "saved_checks": SAVED_CHECKS,
            "gradebook": [bytes(range(200, 212)), b"\xcc\xff\xff\xff", b"\x00\x1f\xf0\x41"],
        }

    def people(self, data):
        self.sheet.write_bytes(data)
        with self._then_graded():
            sources.set_roster(self.book, roster.read_roster(self.sheet, Choices(), LAB))
            with contextlib.suppress(KitError):
                sources.set_groups(self.book, roster.read_groups(self.sheet, Choices()))

    def workbook(self, data):
        self.people(files.zipped(self.workbook_parts | {"xl/worksheets/sheet1.xml": data}))

    def grade_sheet(self, data):
        self.sheet.write_bytes(data)
        with contextlib.suppress(KitError):
            sheet = fill.read(self.sheet, LAB, Choices(), work_from=set())
            students = enrolment.work_out(self.book, sheet.people).students.values()
            calculator = totals.Totals(self.book)
            grades = [calculator.of(number, each) for number, each in enumerate(students, 1)]
            filled = fill.fill(sheet, grades, held_back.Rules(zero_missing=True), calculator.rules)
            sheet.to_upload(filled.rows)

    def lateness(self, data):
        self.sheet.write_bytes(data)
        for option in ("times", "extensions"):
            with self._then_graded():
                deadlines.apply(self.book, deadlines.Options(**{option: self.sheet}))

    def file_names(self, data):
        paths = [label(line) for line in data.decode(errors="replace").split("\n") if line]
        named = systems.read_names(paths)
        with self._then_graded():
            for path in paths:
                origin = named[path].origin if path in named else Origin(path, path, place="mail")
                _hand_in(self.book, origin, work=path)
                if origin.lms:
                    systems.BY_NAME[origin.lms].feedback_name(origin, "lab.ipynb")

    def saved_checks(self, data):
        msgspec.json.encode(saved_checks.in_outputs(data) + saved_checks.in_record(data))

    def gradebook(self, data):
        """Each four bytes say where to change one byte of a sound gradebook, and to what."""
        damaged = bytearray(self.gradebook_file)
        used = [at for at, byte in enumerate(damaged) if byte or at < 100]
        for start in range(0, len(data) - 3, 4):
            damaged[used[int.from_bytes(data[start : start + 3]) % len(used)]] = data[start + 3]
        folder = self.folder / "damaged"
        for old in folder.glob(f"{FILENAME}*"):
            old.unlink()
        files.write(folder / FILENAME, bytes(damaged))
        with contextlib.suppress(KitError):
            opening.prepare(folder)
            with Gradebook(folder) as book:
                grades_csv.write(book)

    @contextlib.contextmanager
    def _then_graded(self):
        """What a reader accepted must not break the steps that use it."""
        self.book.run("BEGIN")
        try:
            with contextlib.suppress(KitError):
                yield
                enrolment.update(self.book)
                for grade in totals.grades(self.book):
                    account.of(self.book, grade, grade.result)
        finally:
            self.book.run("ROLLBACK")


def _hand_in(book, origin, work="work"):
    (version,) = versions.add(book, [(origin, Fingerprint(work, work))])
    enrolment.update(book)
    result = Result(questions=[QuestionResult("q1", 50, 100, [])])
    results.store(book, version.id, result, results.Inputs("tests", ""))
