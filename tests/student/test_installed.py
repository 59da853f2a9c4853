"""The kit outside its clone: from a wheel, from a git URL, and from a student pack."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest
from browsing import TOKEN, jupyterlab
from conftest import ROOT, bundle_of
from hatchling.builders.wheel import WheelBuilder
from uv import find_uv_bin
from wheel.wheelfile import WheelFile

from autograder.authoring import packs, wheel
from autograder.engine.sandbox import confine
from labkit import files

LABS = sorted(path.parent.name for path in ROOT.glob("solutions/*/master.py"))

IMPORT_EVERY_MODULE = """
import importlib.util, pkgutil, labkit
assert not importlib.util.find_spec("otter") and not importlib.util.find_spec("autograder")
for module in pkgutil.walk_packages(labkit.__path__, "labkit."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""


def run(*command, cwd=None):
    # Else each command would compile the new environment's libraries again.
    keeping_bytecode = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    words = list(map(str, command))
    done = subprocess.run(words, cwd=cwd, env=keeping_bytecode, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def unzipped(data):
    """Every file, with those of any wheel inside."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for name in [name for name in members if name.endswith(".whl")]:
        members |= unzipped(members.pop(name))
    return members


def text_of(members):
    """Without spaces, so that a line is found however it is indented or wrapped."""
    texts = [
        "".join(line for cell in json.loads(data)["cells"] for line in cell["source"])
        if name.endswith(".ipynb")
        else data.decode(errors="replace")
        for name, data in members.items()
    ]
    return "".join("".join(texts).split())


@pytest.fixture(scope="module")
def built_wheel(tmp_path_factory):
    [path] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("dist")))
    return Path(path)


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Put the kit in a new environment, in place of any earlier one. Returns its command."""
    folder = tmp_path_factory.mktemp("environment")
    run(find_uv_bin(), "venv", "--no-project", "--python", sys.executable, folder)

    def install(source, *more):
        options = ["--python", folder, "--constraint", ROOT / "constraints.txt", *more]
        run(find_uv_bin(), "pip", "install", *options, "--reinstall-package", "ml-labkit", source)
        return shutil.which("labkit", path=folder / ("Scripts" if os.name == "nt" else "bin"))

    return install


def test_the_git_url_installs_what_the_wheel_does(built_wheel, tmp_path):
    # A repository of the tree as it is now, whether or not that has been committed.
    folder = tmp_path / "repository"
    for name in ("labkit", "autograder", "data", "labs", "solutions"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=folder)
    options = ["--python", sys.executable, "--no-deps", "--target", tmp_path / "site"]
    run(find_uv_bin(), "pip", "install", *options, f"git+{folder.as_uri()}")
    expected = unzipped(built_wheel.read_bytes())
    expected = {name: data for name, data in expected.items() if "/." not in name}
    del expected[next(name for name in expected if name.endswith("/RECORD"))]
    installed = files.under(tmp_path / "site")
    assert [name for name in expected if installed.get(name) != expected[name]] == []


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows, instructors use WSL")
def test_every_command_works_in_an_empty_folder(install, built_wheel, tmp_path):
    labkit = install(built_wheel)
    run(labkit, "start", "--copy-only", cwd=tmp_path)
    assert sorted(path.stem for path in tmp_path.glob("my-labs/*/*.ipynb")) == LABS
    for command in (["new", "first"], ["build"], ["verify", "--jobs", 1]):
        run(labkit, *command, cwd=tmp_path)
    # An installed kit makes the very wheel that the clone does.
    with zipfile.ZipFile(tmp_path / "build/first/student.zip") as pack:
        assert pack.read(wheel.for_students()[0]) == wheel.for_students()[1]

    (tmp_path / "elsewhere").mkdir()
    work = [tmp_path / "solutions/first/first.ipynb", "--out", "results", "--jobs", 1]
    work += ["--no-sandbox"] * bool(confine.why_no_sandbox())
    by_path = shutil.copy(tmp_path / "build/first/autograder.zip", tmp_path / "elsewhere")
    for lab, folder in (("first", tmp_path), (by_path, tmp_path / "elsewhere")):
        run(labkit, "grade", lab, *work, cwd=folder)
        [row] = csv.DictReader((folder / "results/grades.csv").read_text("utf-8-sig").splitlines())
        assert (row["status"], float(row["autograded"])) == ("graded", 7)


def test_a_student_pack_installs_and_opens_jupyterlab(install, demo_course, tmp_path):
    shutil.unpack_archive(demo_course / "build/demo/student.zip", tmp_path / "pack")
    [own_wheel] = tmp_path.glob("pack/*.whl")
    assert f"pip install ./{own_wheel.name}\n" in (tmp_path / "pack/README.txt").read_text()
    with WheelFile(own_wheel) as checked:
        # Reading a file checks it against the wheel's RECORD.
        assert sum(len(checked.read(name)) for name in checked.namelist())
    labkit = install(own_wheel, "--exact")
    python = shutil.which("python", path=Path(labkit).parent)
    run(python, "-c", IMPORT_EVERY_MODULE, cwd=tmp_path)
    with jupyterlab(tmp_path / "pack", tmp_path / "home", [labkit]) as address:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{address}/api/contents?token={TOKEN}") as reply:
            names = {entry["name"] for entry in json.load(reply)["content"]}
    assert names == {"index.ipynb", "demo"}


def test_the_students_wheel_adds_at_most_six_packages_and_no_grader():
    members = unzipped(wheel.for_students()[1])
    assert {name.split("/")[0].split("-")[0] for name in members} == {"labkit", "ml_labkit"}
    [metadata] = [data.decode() for name, data in members.items() if name.endswith("/METADATA")]
    assert "Requires-Python: >=3.11\n" in metadata
    needs = re.findall(r"Requires-Dist: ([\w-]+)", metadata)
    usual = [
        "jupyterlab",
        "matplotlib",
        "numpy",
        "pandas",
        "plotly",
        "scikit-learn",
        "scipy",
        "seaborn",
    ]
    added = wheel.installed_for(*needs).keys() - wheel.installed_for(*usual).keys()
    assert set(usual) < set(needs)
    assert len({"ml-labkit", *added}) <= 6, added


@pytest.mark.parametrize("lab", LABS)
def test_no_answer_or_hidden_case_is_shipped(lab, built_wheel):
    bundle = bundle_of(lab)
    pack = unzipped(packs.student_zip(lab, files.under(ROOT / "labs" / lab)))
    shipped = text_of(unzipped(built_wheel.read_bytes()) | pack)
    assert text_of({"": bundle.lab.cells[0].source.encode()}) in shipped

    hidden = [case for test in bundle.tests.values() for case in test.cases if case.hidden]
    assert hidden
    assert "hidden=True" not in text_of({k: v for k, v in pack.items() if "/tests/" in k})
    answers = [cell.solution for cell in bundle.lab.cells if cell.role == "answer"]
    answers += [question.model_answer for question in bundle.lab.questions]
    lines = {"".join(line.split()) for answer in answers for line in answer.splitlines()}
    # No secret: what the lab itself shows, `return ax`, or a list of the keys that it asks for.
    released = "".join("".join(cell.source for cell in bundle.lab.cells).split())
    telling = [line for line in lines if len(re.sub('"[^"]*"', "", line)) > 24]
    secrets = [line for line in telling if line not in released]
    assert secrets
    assert [line for line in secrets if line in shipped] == []


def test_a_new_labs_pack_does_not_carry_the_template_with_its_answer(demo_course):
    shipped = text_of(unzipped((demo_course / "build/demo/student.zip").read_bytes()))
    assert "deftest_two_values" in shipped
    assert "x.mean())/x.std()" not in shipped
    assert "deftest_other_values" not in shipped
    assert "unseen_journeys" not in shipped
