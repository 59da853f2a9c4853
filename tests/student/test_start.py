import json
import subprocess
import sys
import zipfile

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
    assert files.under(pack / "my-labs/demo") == files.under(pack / "demo")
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
    assert "your work is kept. These differ from the released files: tests/q1.py" in said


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
