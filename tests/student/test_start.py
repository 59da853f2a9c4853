import json
import os
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest
from click.testing import CliRunner

from autograder.cli import main
from labkit import files


@pytest.fixture
def pack(demo_course, tmp_path, monkeypatch):
    with zipfile.ZipFile(demo_course / "build/demo/student.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def start(*arguments, status=0):
    done = CliRunner().invoke(main, ["start", "--copy-only", *arguments], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def test_a_pack_is_copied_with_an_index(pack):
    assert "demo: copied." in start()
    own, released = files.under(pack / "my-labs/demo"), files.under(pack / "demo")
    cells = [json.loads(each.pop("demo.ipynb"))["cells"] for each in (own, released)]
    assert own == released and cells[0] == cells[1]
    assert "[Standard scores](demo/demo.ipynb)" in (pack / "my-labs/index.ipynb").read_text()


def test_a_course_gives_its_own_labs(demo_course, tmp_path, monkeypatch):
    monkeypatch.chdir(demo_course)
    start(str(tmp_path / "my own é"))
    assert {path.name for path in (tmp_path / "my own é").iterdir()} == {"demo", "index.ipynb"}


def test_running_it_again_overwrites_nothing(pack):
    start()
    index = json.loads((pack / "my-labs/index.ipynb").read_text())
    index["cells"][0]["source"] = "My notes"
    edits = {"index.ipynb": json.dumps(index), "demo/demo.ipynb": "mine", "demo/tests/q1.py": "x"}
    for name, text in edits.items():
        (pack / "my-labs" / name).write_text(text)
    said = start()
    assert {name: (pack / "my-labs" / name).read_text() for name in edits} == edits
    assert "your work is kept, and the lab is up to date" in said


def test_a_renamed_notebook_is_not_hidden_behind_a_blank_one(pack):
    start()
    (pack / "my-labs/demo/demo.ipynb").rename(pack / "my-labs/demo/my lab.ipynb")
    (pack / "my-labs/demo/tests/q1.py").unlink()
    start()
    assert set(files.under(pack / "my-labs/demo")) == {
        "my lab.ipynb",
        "tests/q1.py",
        "tests/lab.json",
    }
    assert "(demo/my%20lab.ipynb)" in (pack / "my-labs/index.ipynb").read_text()


def test_the_index_leads_to_the_copy_that_holds_the_work(pack):
    start()
    notebook = nbformat.read(pack / "my-labs/demo/demo.ipynb", 4)
    next(cell for cell in notebook.cells if "def standardise" in cell.source).source = "mine"
    nbformat.write(notebook, pack / "my-labs/demo/copy [1].ipynb")
    (pack / "my-labs/demo/demo.ipynb").touch()
    shutil.copy(pack / "my-labs/demo/demo.ipynb", pack / "my-labs/astray.ipynb")
    start()
    index = nbformat.read(pack / "my-labs/index.ipynb", 4).cells[0].source
    assert "- [Standard scores](demo/copy%20%5B1%5D.ipynb)" in index
    assert r"[copy \[1\].ipynb](demo/copy%20%5B1%5D.ipynb): 1 of 2 answers begun" in index
    assert "[demo.ipynb](demo/demo.ipynb): 0 of 2 answers begun" in index
    assert "(astray.ipynb): 0 of 2 answers begun (to run it, drag it into" in index


def test_the_command_in_the_index_works_from_anywhere_without_the_venv(pack, tmp_path_factory):
    start("my own é")
    index = nbformat.read(pack / "my own é/index.ipynb", 4).cells[0].source
    command = index.split("```")[1].strip().removeprefix("& ")
    (pack / "demo/new.csv").write_text("1")
    bare = os.environ | {"PATH": ""}
    subprocess.run(command, shell=True, check=True, cwd=tmp_path_factory.mktemp("far"), env=bare)
    assert (pack / "my own é/demo/new.csv").exists()


def test_a_folder_without_labs_is_no_source(pack):
    assert "There are no released labs in demo" in start("--from", "demo", status=1)
    start()
    assert "Your own copies stay as they are" in start("--from", "since deleted")


def test_a_later_pack_joins_the_index(pack):
    start()
    (pack / "demo").rename(pack / "next")
    (pack / "next/demo.ipynb").rename(pack / "next/next.ipynb")
    start()
    index = (pack / "my-labs/index.ipynb").read_text()
    assert "(demo/demo.ipynb)" in index
    assert "(next/next.ipynb)" in index


def test_inside_its_own_folder_it_makes_no_second_one(pack, monkeypatch):
    start()
    before = files.under(pack / "my-labs")
    monkeypatch.chdir(pack / "my-labs/demo")
    assert start().endswith(f"Your labs are in {pack / 'my-labs'}\n")
    assert files.under(pack / "my-labs") == before


@pytest.mark.parametrize("folder", [".", "demo/x"])
def test_the_released_labs_are_no_place_to_work(pack, folder):
    assert "holds the released labs" in start(folder, status=1)


def test_the_student_side_needs_nothing_that_windows_lacks(pack):
    code = """
import os, sys
import psutil  # On Linux it needs `resource` itself.
del os.fork, os.geteuid
absent = ["landlock", "pyseccomp", "resource", "autograder"]
sys.modules.update(dict.fromkeys(absent))
import labkit.hand_in, labkit.command
labkit.command.main(["start", "--copy-only"])
"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert (pack / "my-labs/demo/demo.ipynb").exists()
