import contextlib
import sqlite3

import pytest
from conftest import ROOT, run_labkit
from msgspec.structs import replace
from small_class import ESSAY, LAB, MODEL_ESSAY, ODD, honest, pairs, rows, stored, work

from autograder.authoring.simulate import as_notebook
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.gradebook.people import enrolment, sources
from autograder.model.errors import KitError
from autograder.model.people import Person
from autograder.model.record import Cell
from benchmarks.copies import classes
from labkit import files

COPIES = {"ann": work(ODD, ESSAY), "bob": work(ODD, ESSAY)}


def test_the_command_adds_two_files_and_changes_no_other(tmp_path):
    folder = stored(tmp_path / "now", honest() | {"ann": COPIES["ann"], "cut-short": []})
    stored(tmp_path / "2025", honest())
    stored(tmp_path / "2026", honest() | {"old": COPIES["bob"], "older": COPIES["bob"]})
    before = files.under(tmp_path)
    said = run_labkit("similar", "now", "--against", "2025", "2026", cwd=tmp_path).stdout
    assert "2 pairs to look at" in said
    assert "grades.csv gives: cut-short." in said
    assert [list(row.values())[:3] for row in rows(folder)] == [
        ["ann", "old", "2026"],
        ["ann", "older", "2026"],
    ]
    after = files.under(tmp_path)
    assert after.keys() - before.keys() == {"now/similar.csv", "now/similar.html"}
    assert before.items() <= after.items()


def test_a_folder_of_format_1_is_read_and_left_alone(tmp_path):
    old = tmp_path / "old"
    old.mkdir()
    dump = (ROOT / "tests/gradebook/format-1/gradebook.sql").read_text("utf-8")
    with contextlib.closing(sqlite3.connect(old / FILENAME)) as db:
        db.executescript(dump)
        cells = f'[{{"kind": "markdown", "source": "{ESSAY}"}}]'
        db.execute(
            """UPDATE results SET whole = json_set(whole, '$.cells', json(?))
            WHERE student = (SELECT number FROM students WHERE key = '4101')""",
            [cells],
        )
        db.commit()
    before = files.under(old)
    folder = stored(tmp_path / "now", honest() | {"ann": work(essay=ESSAY)})
    assert pairs(folder, old) == {("ann", "4101")}
    assert files.under(old) == before


def test_a_question_that_last_year_lacked_makes_nobody_rare(tmp_path):
    old = stored(tmp_path / "old", {f"o{n}": [Cell("code", f"x = {n}")] for n in range(200)})
    now = {f"s{number}": work(ODD, "x" * number) for number in range(3)}
    assert pairs(stored(tmp_path / "now", now), old) == set()


def test_the_model_solution_is_compared_when_it_is_asked_for(tmp_path):
    folder = stored(tmp_path / "now", honest() | {"ann": work(essay=MODEL_ESSAY)})
    assert pairs(folder) == set()
    assert pairs(folder, "model") == {("ann", "model solution")}
    files.write(tmp_path / "journeys/journeys.ipynb", as_notebook(work(essay=MODEL_ESSAY)))
    stock = stored(tmp_path / "stock", honest() | {"ann": work(essay=MODEL_ESSAY)}, stock=True)
    assert pairs(stock, tmp_path / "journeys") == {("ann", "model solution")}


def test_code_that_the_model_has_too_is_just_right(tmp_path):
    solved = iter(ODD)
    cells = [replace(c, solution=next(solved)) if c.role == "answer" else c for c in LAB.cells]
    works = honest() | {"ann": work(ODD), "bob": work(ODD, "Neither.")}
    made = classes.Class(replace(LAB, cells=cells), works)
    assert pairs(classes.store(made, tmp_path / "now")) == set()


def test_partners_are_not_a_pair_but_each_is_paired_with_a_copier(tmp_path):
    folder = stored(tmp_path / "now", honest() | COPIES | {"cy": work(ODD, ESSAY)})
    with Gradebook(folder) as book:
        book.run("UPDATE versions SET content = 'same' WHERE label IN ('ann', 'bob')")
        sources.set_groups(book, [Person(key, group="Team") for key in ("ann", "bob")])
        enrolment.update(book)
    assert pairs(folder) == {("ann", "cy"), ("bob", "cy")}


def test_students_text_stays_text(tmp_path):
    cells = work([f"{code}\n'</pre><script>'" for code in ODD], f"{ESSAY} <img src=x>")
    folder = stored(tmp_path / "now", honest() | {"=1+1": cells, "@<b>": cells})
    assert pairs(folder) == {("'=1+1", "'@<b>")}
    page = (folder / "similar.html").read_text("utf-8")
    assert '<mark class="rare">One traveller was stuck' in page
    assert "&lt;script&gt;" in page
    assert not any(tag in page for tag in ("<script", "<img", "@<b>"))


def test_a_huge_cell_is_cut_to_its_shared_part(tmp_path):
    works = honest() | COPIES | {"bob": work(ODD, "padding " * 20_000 + ESSAY)}
    folder = stored(tmp_path / "now", works)
    assert pairs(folder) == {("ann", "bob")}
    page = (folder / "similar.html").read_text("utf-8")
    assert page.count("One traveller was stuck") == 2
    assert len(page) < 40_000


@pytest.mark.parametrize(
    ("against", "cause"),
    [
        ("now", "is the class itself"),
        ("missing", "missing is not something to compare against"),
        ("damaged", "^damaged/gradebook.sqlite is damaged"),
        ("model", "holds no solution"),
    ],
)
def test_what_cannot_be_compared_is_named(tmp_path, monkeypatch, against, cause):
    monkeypatch.chdir(tmp_path)
    files.write(tmp_path / "damaged" / FILENAME, b"not a database" * 100)
    with pytest.raises(KitError, match=cause):
        pairs(stored(tmp_path / "now", honest(3), stock=True), against)
