import contextlib
import shutil
import sqlite3

import pytest
from msgspec.structs import replace
from office import MARKED_LAB, Office

from autograder.gradebook import backups
from autograder.gradebook.book import FILENAME, FORMAT
from autograder.model.lab import LabCell, RubricItem
from labkit import files

COMMANDS = [
    ["grade", "lab.zip", "class", "--out", "out"],
    ["late", "out"],
    ["match", "out", "ada", "bo"],
    ["export", "out"],
    ["mark", "out", "--no-browser"],
]


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path, MARKED_LAB)
    office.write("class/ada.py", "50 " + "Long words. " * 2000)
    office.write("class/bo.py", "60 Short.")
    office.grade("class")
    office.mark("ada", 5)
    office.late()
    return office


def saved(office):
    return sorted(office.out.glob("backups/*.sqlite"))


def test_new_prose_or_a_new_rubric_regrades_nobody(office):
    code, written = MARKED_LAB.questions
    written = replace(written, prompt="Why?", rubric=[RubricItem("Says why.", 10)])
    mended = replace(MARKED_LAB, cells=[LabCell("text", "Mended.")], questions=[code, written])
    office.set_lab(mended)
    said = office.grade("class/bo.py")
    assert "ran 0 submissions" in said and "older tests" not in said
    assert "Why?" in (office.out / "feedback/ada.html").read_text()
    assert "1 page" in office.export(None)


def test_limits_are_remembered_until_given_again(office):
    office.grade("class/ada.py", "--seconds", 90, "--memory-mb", 4000)
    assert "older tests" not in office.column("notes")["bo"]
    assert "--seconds 90 --memory-mb 4000" in office.grade("class")
    assert (office.settings.seconds, office.settings.memory_mb) == (90, 4000)
    office.grade("class", "--seconds", 30)
    assert (office.settings.seconds, office.settings.memory_mb) == (30, 4000)


def zero_a_page(number):
    def damage(data):
        start = (number % (len(data) // 4096)) * 4096
        return data[:start] + bytes(4096) + data[start + 4096 :]

    return damage


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"student,total\n" * 100, lambda data: data[:9000]]
    + [zero_a_page(number) for number in (0, 1, 3, 8, -3)],
)
def test_a_damaged_gradebook_is_refused_and_a_backup_restores_it(office, damage):
    office.late("--flat", "1")
    book = office.out / FILENAME
    book.write_bytes(damage(book.read_bytes()))
    before = files.under(office.out)
    for command in COMMANDS:
        said = office.run(*command, fails=True)
        assert "is damaged" in said and f"copy out/backups/{saved(office)[-1].name} to" in said
    assert files.under(office.out) == before

    book.unlink()
    assert "is missing. To restore" in office.grade("class", fails=True)
    shutil.copy(saved(office)[-1], book)
    office.grade("class")
    assert office.column("total") == {"ada": "55", "bo": ""}


def test_a_newer_gradebook_is_refused(office):
    with contextlib.closing(sqlite3.connect(office.out / FILENAME)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    assert "newer labkit" in office.grade("class", fails=True)


def test_only_a_command_that_changes_something_makes_a_backup(office):
    before = saved(office)
    office.grade("class")
    office.late("--cap", "too much", fails=True)
    assert saved(office) == before
    (office.folder / "class/ada.py").unlink()
    office.grade("class", "--drop", "ada")
    assert list(office.column()) == ["bo"] and len(list(office.out.glob("work/*"))) == 1
    shutil.copy(saved(office)[-1], office.out / FILENAME)
    office.late()
    assert office.column("total")["ada"] == "55"
    for points in range(backups.KEPT + 2):
        office.late("--flat", points)
    assert len(saved(office)) == backups.KEPT
