"""What students get, what only the judge reads, and labs that could not be graded."""

import io
import json
import zipfile
from unittest import mock

import pytest
from conftest import write_demo
from labs_for_tests import (
    CHECKS,
    MEAN,
    SET_UP,
    bundle_in,
    for_students,
    otter_master,
    save_as_notebook,
    write_lab,
)

from autograder.authoring import build, wheel
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.sandbox import confine
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.model.record import Cell, Work
from labkit import files, otter_files
from labkit.start import workplace

LAYERS = "def relu(x):\n    # BEGIN SOLUTION\n    return max(x, 0)\n    # END SOLUTION\n"


def light_lab(root, given="", config="", **others):
    head = f"# %% [raw]\n# # ASSIGNMENT CONFIG\n# {config}\n\n"
    return write_lab(
        root, {"master.py": head + SET_UP + given + MEAN, "checks.py": CHECKS} | others
    )


def run(bundle, code):
    """The errors of a submission of one cell."""
    with Pool(bundle, 1) as pool:
        result = pool.grade(Job(work=Work("a.ipynb", [Cell("code", cell) for cell in code])))
    assert not result.not_graded
    return [error.message for error in result.errors]


def test_a_submission_reads_only_what_students_were_given(tmp_path):
    files.write(tmp_path / "data/named.csv", b"1")
    files.write(tmp_path / "data/class-list.csv", b"Ada")
    others = {"private/reference.py": "x = 1", "holdout.csv": "2", "files/layers.py": LAYERS}
    config = "{autograder_files: holdout.csv, labkit: {data: [named.csv]}}"
    folder = light_lab(tmp_path, config=config, **others)
    built = build.make(folder)
    bundle, shipped = bundle_in(folder, built), for_students(folder, built)
    assert shipped["files/layers.py"] == b"def relu(x):\n    ...\n"
    assert bundle.support_files == {
        name: shipped[name] for name in ("named.csv", "files/layers.py")
    }
    assert bundle.not_honoured() == []
    from_otter = Bundle(files.zipped({k: v for k, v in bundle.members.items() if k != "lab.json"}))
    assert "can read files/layers.py, holdout.csv" in from_otter.not_honoured()[-1]
    assert bundle.lab.student_files == ["files/layers.py"]
    assert bundle.lab.model_work().files == {"files/layers.py": LAYERS.encode()}
    assert not any(
        name.endswith(".csv")
        for name in zipfile.ZipFile(io.BytesIO(wheel.for_grading()[1])).namelist()
    )
    errors = run(bundle, ["open('named.csv')", "open('holdout.csv')", "import private.reference"])
    assert [error.split(":")[0] for error in errors] == ["FileNotFoundError", "ModuleNotFoundError"]


def test_an_otter_solution_may_open_a_private_file_and_the_build_says_so(tmp_path):
    master = otter_master(
        "autograder_files: [a.txt, b.txt]", "x = len(open('a.txt').read()) # SOLUTION"
    )
    folder, notices = write_lab(tmp_path, {"hw.ipynb": master, "a.txt": "1", "b.txt": "2"}), []
    built = build.make(folder, notices)
    assert notices == ["Submissions can read a.txt, because the model solution opens it."]
    assert list(bundle_in(folder, built).support_files) == ["a.txt"]
    assert "a.txt" not in for_students(folder, built)


@pytest.mark.parametrize(
    ("given", "others", "problem"),
    [
        (
            "open('private/a.csv')",
            {"private/a.csv": ""},
            "opens private/a.csv, which only the judge",
        ),
        ("import private.a", {"private/a.py": ""}, "opens private/a.py, which only the judge"),
        ("open('t' + '.csv')", {"t.csv": ""}, r"master.py:9: Students would not get t.csv"),
        ("import tools", {"tools.py": ""}, "Students would not get tools.py"),
        ("import no_such_library", {}, "`no_such_library` is not installed"),
        ("import hypothesis", {}, r"Add `requirements: \[hypothesis\]`"),
        ("import labkit.plots.iris", {}, "labkit has no module `labkit.plots.iris`"),
        ("", {"files/a.py": "x = 1  # SOLUTON"}, "files/a.py:1: .* misspelt"),
        ("", {"files/a.R": "# BEGIN SOLUTION"}, "files/a.R holds a solution"),
    ],
)
def test_what_students_would_lack_or_should_not_get_is_named(given, others, problem, tmp_path):
    with pytest.raises(KitError, match=problem):
        build.make(light_lab(tmp_path, given, **others))


def test_a_module_that_the_lesson_writes_is_no_library(tmp_path):
    folder = light_lab(tmp_path, "\n# %%\n# %%writefile made.py\n# x = 1\n\n# %%\nimport made\n")
    assert list(bundle_in(folder).tests) == ["q1"]


def test_an_otter_course_may_name_its_cases_and_ask_for_a_file(tmp_path):
    test = (
        '''""" # BEGIN TEST CONFIG\nname: own\n""" # END TEST CONFIG\nimport mine\nassert mine.y'''
    )
    master = otter_master("student_files: [mine.py]", "x = 1 # SOLUTION", test)
    bundle = bundle_in(write_lab(tmp_path, {"hw.ipynb": master, "mine.py": "y = 1"}))
    assert (bundle.lab.solved_files, bundle.support_files) == ({"mine.py": b"y = 1"}, {})


def test_requirements_reach_students(tmp_path):
    folder = light_lab(
        tmp_path, "import hypothesis", **{"requirements.txt": "hypothesis\nno-such>=1"}
    )
    build.write(folder, build.make(folder))
    with zipfile.ZipFile(folder.build / "student.zip") as pack:
        assert pack.read("small/requirements.txt").split() == [b"hypothesis", b"no-such>=1"]
        assert pack.read("README.txt").count(b".whl -r small/requirements.txt") == 2
    said = list(workplace.fill({"small": folder.student}, tmp_path / "mine", ""))
    assert said[1].startswith("small needs no-such. ")


@pytest.mark.parametrize(
    ("config", "test"),
    [
        ("", "def test_x(x):\n    assert x == 1"),
        ("tests: {ok_format: false}", "def test_x(x):\n    x == 1"),
        ("tests: {ok_format: false}", "def test_x(x):\n    print(x)\n    assert True"),
    ],
)
def test_a_test_that_can_never_fail_does_not_build(config, test, tmp_path):
    folder = write_lab(tmp_path, {"hw.ipynb": otter_master(config, "x = 1 # SOLUTION", test)})
    with pytest.raises(KitError, match="hw.ipynb: cell 8, .* can never fail"):
        build.make(folder)


def test_a_master_in_raw_markers_means_the_same_as_a_notebook(tmp_path):
    folder = write_demo(tmp_path)
    as_script = bundle_in(folder)
    save_as_notebook(folder.master, "lesson.ipynb")
    (folder.source / "master.py").unlink()
    assert bundle_in(folder).digest == as_script.digest


def test_a_test_file_need_not_say_that_it_holds_doctests():
    source = "test = {'name': 'q1', 'points': 1, 'suites': [{'cases': [{'code': '>>> x\\n1'}]}]}"
    assert [case.body for case in otter_files.parse(source, "q1.py").cases] == [">>> x\n1"]


def test_an_old_notebook_imports_a_renamed_module(tmp_path):
    config = "labkit: {renamed: {labkit.plots.old: files.new}}"
    bundle = bundle_in(light_lab(tmp_path, config=config, **{"files/new.py": "x = 1"}))
    assert run(bundle, ["import labkit.plots.old\nassert labkit.plots.old.x == 1"]) == []


def test_a_bundle_of_format_1_opens_whole_with_the_modules_and_data_that_it_names():
    loader = b"import pathlib\nx = (pathlib.Path(__file__).parent / '_data/a.csv').read_text()"
    old_kit = {"labkit/data.py": loader, "labkit/expect.py": b"stale ("}
    old_kit |= {"labkit/_data/a.csv": b"7", "labkit/_data/class-list.csv": b"Ada"}
    cells = [{"role": "answer", "source": "y = ...", "question": "q1", "solution": "y = '7'"}]
    questions = [
        {"name": "q1", "auto_points": 1, "names": ["y"], "rubric": [{"text": "a", "points": 0}]}
    ]
    lab = {"name": "old", "title": "Old", "questions": questions, "cells": cells, "strict": True}
    test = b"""from otter.test_files import test_case
OK_FORMAT, name = False, "q1"
@test_case()
def test_y(y):
    from labkit import data, expect
    expect.equal(y, data.x, "y")"""
    manifest = json.dumps({"format": 1, "labkit": "1.0.0", "lab": lab}).encode()
    bundle = Bundle(
        files.zipped({"lab.json": manifest, "tests/q1.py": test, "kit.whl": files.zipped(old_kit)})
    )
    assert bundle.digest == "96b65578c1b96616c18f690509875a8126ef1892b2db5f1f788c240c5ecf9928"
    assert sorted(bundle.old_modules) == ["_data/a.csv", "data.py"]
    with Pool(bundle, 1) as pool:
        result = pool.grade(Job(work=bundle.lab.work_with({0: "from labkit.data import x as y"})))
    assert [question.score for question in result.questions] == [1]


def test_a_kernel_without_landlock_is_refused_whatever_its_release():
    landlock = pytest.importorskip("landlock")
    # This is the step at which the library reads the release, to word its error.
    failing = mock.patch.object(
        landlock, "landlock_abi_version", landlock.plumbing.find_generic_reason_from_platform
    )
    with failing, mock.patch("platform.release", return_value="6.12.43+deb13-amd64"):
        assert "no Landlock" in confine.why_no_sandbox()


def test_a_librarys_data_under_share_is_readable_and_the_rest_is_not(tmp_path):
    record = b"../../../share/maps/tiles.json,,\n../../../share/jupyter/a.json,,\n"
    files.write(tmp_path / "lib/maps-1.dist-info/RECORD", record)
    for name in ("maps", "jupyter", "keyrings"):
        (tmp_path / "share" / name).mkdir(parents=True)
    with (
        mock.patch("sys.prefix", str(tmp_path)),
        mock.patch("sysconfig.get_path", return_value=str(tmp_path / "lib")),
    ):
        readable = confine.readable()
    assert [path.name for path in readable if path.is_relative_to(tmp_path / "share")] == ["maps"]
