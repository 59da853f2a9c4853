import os
import zipfile

import pytest
from handed_in import BLANK, PDF, SCRIPT, SOLVED, WRONG, lay_out, notebook, zip_of

from autograder.model.errors import KitError, NotGradable
from autograder.submissions import entries
from autograder.submissions.find import find

CANVAS = {
    "quillada_4101_900017_hw01.ipynb": SOLVED,
    "quillada_4101_900018_helpers-1.py": SCRIPT,
    "quillada_LATE_4102_900019_lab_2_3 (1).ipynb": WRONG,
    "de_la_peña_4103_900020_2027_11_hw.zip": b"zip",
    "wren_4104_text.html": b"<p>",
    "LATE_anon_Xk3pQ_900021_hw01.ipynb": SOLVED,
}


def given(tmp_path, files, form, wrapper=""):
    files = {wrapper + name: content for name, content in files.items()}
    if form == "folder":
        return lay_out(tmp_path / "class", files)
    return lay_out(tmp_path, {"class.zip": zip_of(files)}) / "class.zip"


def contents(*paths, **options):
    return {s.origin.id: sorted(s.read()) for s in find(list(paths), **options)}


@pytest.mark.parametrize("wrapper", ["", "submissions/"])
@pytest.mark.parametrize("form", ["zip", "folder"])
def test_canvas(tmp_path, form, wrapper):
    found = find([given(tmp_path, CANVAS, form, wrapper)])
    assert [
        (s.origin.id, s.origin.name, s.origin.late, s.origin.attempt, sorted(s.read()))
        for s in found
    ] == [
        (
            "4101",
            "quillada",
            False,
            900018,
            ["helpers-1.py", "helpers.py", "hw01.ipynb"],
        ),
        ("4102", "quillada", True, 900019, ["lab_2_3 (1).ipynb"]),
        ("4103", "de_la_peña", False, 900020, ["2027_11_hw.zip"]),
        ("4104", "wren", False, 0, ["text.html"]),
        ("anon_Xk3pQ", "", True, 900021, ["hw01.ipynb"]),
    ]
    assert {s.origin.lms for s in found} == {"canvas"}


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
@pytest.mark.parametrize("form", ["zip", "folder"])
def test_moodle(tmp_path, form, joint):
    files = {
        f"Ada Quill_5521_assignsubmission_onlinetext{joint}onlinetext.html": b"<p>",
        f"Ada Quill_5521_assignsubmission_file{joint}hw_1_2_a.ipynb": SOLVED,
        f"Ada Quill_5522_assignsubmission_file{joint}hw.ipynb": WRONG,
        f"Participant_5523_assignsubmission_file{joint}hw.ipynb": WRONG,
    }
    ada, namesake, blind = find([given(tmp_path, files, form)])
    assert (ada.origin.id, namesake.origin.id, blind.origin.id) == ("5521", "5522", "5523")
    assert (ada.origin.lms, ada.origin.name) == ("moodle", "Ada Quill")
    assert ada.origin.uploads[0] == f"Ada Quill_5521_assignsubmission_file{joint}"
    assert ada.read() == {"hw_1_2_a.ipynb": SOLVED, "onlinetext.html": b"<p>"}


def test_a_shells_wildcard_gives_the_same_class(tmp_path):
    moodle = {f"Ada_{n}_assignsubmission_file/hw.ipynb": SOLVED for n in (1, 2)}
    plain = {
        "ada/means.ipynb": SOLVED,
        "ada/tools.py": SCRIPT,
        "bo.py": SCRIPT,
        "cy.zip": zip_of({"x.ipynb": SOLVED}),
    }
    for name, files in {"canvas": CANVAS, "moodle": moodle, "plain": plain}.items():
        folder = lay_out(tmp_path / name, files)
        assert contents(*folder.iterdir(), lab="means") == contents(folder, lab="means")


def test_a_download_alone_in_a_folder(tmp_path):
    assert contents(given(tmp_path, CANVAS, "zip")) == contents(tmp_path)


@pytest.mark.parametrize(("form", "wrapper"), [("folder", ""), ("zip", ""), ("zip", "a/b/")])
def test_a_plain_class(tmp_path, capsys, form, wrapper):
    files = {
        "ada.ipynb": SOLVED,
        "ada.pdf": PDF,
        "b.o.IPYNB.txt": SOLVED,
        "cy.d/deep/hw.ipynb": SOLVED,
        "di-machine-learning-lab-2.zip": b"zip",
        "ed.pdf": PDF,
        "flo/.ipynb_checkpoints/hw.ipynb": SOLVED,
        "Zoe\u0308 李.py": SCRIPT,
        "roster.csv": b"",
        ".DS_Store": b"",
    }
    assert contents(given(tmp_path, files, form, wrapper)) == {
        "ada": ["ada.ipynb", "ada.pdf"],
        "b.o": ["b.o.IPYNB.txt"],
        "cy.d": ["deep/hw.ipynb"],
        "di-machine-learning-lab-2": ["di-machine-learning-lab-2.zip"],
        "ed": ["ed.pdf"],
        "flo": [],
        "Zoë 李": ["Zoë 李.py"],
    }
    assert capsys.readouterr().out == "Passed over as nobody's work: roster.csv.\n"


@pytest.mark.parametrize(
    "names",
    [
        ["lab_1_2_ada.ipynb", "lab_1_2_bo.ipynb"],
        ["ada_2027_11_02T13_15_41_1.zip", "bo_2027_01_02T13_15_41_2.zip"],
        ["ada_20271102_131541_hw.ipynb"],
        ["ada_101_2_hw.ipynb", "bo_101_3_hw.ipynb"],
        ["ada_4_2_final.ipynb", "bo.ipynb", "cy.ipynb"],
        ["ada_2027_3_lab.ipynb", "bo_2026_4_lab.ipynb"],
        [f"lab02_2027_03_01T09_{minute}_12_104233.zip" for minute in (18, 41, 42)],
        [f"lab_2027_11_12_13_{minute}_104233_a.zip" for minute in (18, 41, 42)],
        ["ada.py", "bo.py"],
        ["means.ipynb", "means-ada.ipynb"],
    ],
)
@pytest.mark.parametrize("form", ["zip", "folder"])
def test_plain_names_stay_plain_and_apart(tmp_path, names, form):
    path = given(tmp_path, dict.fromkeys([*names, "zed.ipynb"], SOLVED), form)
    students = [name.rpartition(".")[0] for name in names]
    assert list(contents(path, lab="means")) == sorted([*students, "zed"])


@pytest.mark.parametrize(
    "files",
    [
        {"hw.ipynb": SOLVED},
        {"hw.ipynb": SOLVED, "hw.pdf": PDF, "__zip_filename__": b"", "spare.py": b""},
        {"x/hw.ipynb": notebook("x = 1\nimport os, tools"), "x/tools.py": b"", "x/data/a.csv": b""},
        {"main.py": b"from lib.tools import f", "lib/tools.py": b""},
        {"means.ipynb": BLANK, "means-Copy1.ipynb": SOLVED, "Untitled.ipynb": b""},
        {"ml/means/means.ipynb": SOLVED, "ml/trees/trees.ipynb": b"", "ml/index.ipynb": b""},
        {"hw.ipynb": SOLVED, "../evil.ipynb": b""},
    ],
)
def test_one_students_zip(tmp_path, files):
    lay_out(tmp_path, {"ada.zip": zip_of(files)})
    assert contents(tmp_path / "ada.zip", lab="means") == {"ada": ["ada.zip"]}


def test_a_folder_with_one_student_in_it_is_a_class(tmp_path):
    assert contents(lay_out(tmp_path / "a", {"ada/x.ipynb": SOLVED})) == {"ada": ["x.ipynb"]}
    assert contents(lay_out(tmp_path / "b", {"bo.ipynb": SOLVED})) == {"bo": ["bo.ipynb"]}


def test_prose_does_not_make_a_classmates_script_a_helper(tmp_path):
    files = {"ada.ipynb": notebook("# Then run bo, or import bo, from bo on."), "bo.py": SCRIPT}
    assert list(contents(lay_out(tmp_path, files))) == ["ada", "bo"]


def test_one_name_in_two_places_is_two_hand_ins(tmp_path):
    lay_out(tmp_path, {"mon/ada.ipynb": SOLVED, "tue/ada.ipynb": WRONG})
    for end in ("", "ada.ipynb"):
        found = find([tmp_path / "mon" / end, tmp_path / "tue" / end, tmp_path / "mon" / end])
        assert {s.origin.place: s.read()["ada.ipynb"] for s in found} == {
            str(tmp_path / "mon"): SOLVED,
            str(tmp_path / "tue"): WRONG,
        }


def test_one_id_in_two_downloads_is_two_attempts(tmp_path):
    first = {"a_7_901_hw.ipynb": WRONG}
    lay_out(tmp_path, {"1.zip": zip_of(first), "2/a_LATE_7_902_hw.ipynb": SOLVED})
    assert [(s.origin.attempt, s.origin.late) for s in find([tmp_path])] == [
        (901, False),
        (902, True),
    ]


@pytest.mark.parametrize(
    ("path", "student"),
    [
        ("team_1_5001_90001_lab.ipynb", "5001"),
        ("team_2_LATE_5003_90002_lab.ipynb", "5003"),
        ("team3_5005_90003_lab.ipynb", "5005"),
        ("4_5007_90004_lab.ipynb", "5007"),
        ("quillada_4101_900017_20231234_lab.ipynb", "4101"),
        ("quillada_2027_900017_lab02_2027_03_01T09_41_12_104233.zip", "2027"),
    ],
)
def test_numbers_in_a_groups_or_a_files_name(tmp_path, path, student):
    assert list(contents(given(tmp_path, {path: SOLVED}, "zip"))) == [student]


@pytest.mark.parametrize("form", ["zip", "folder"])
def test_blackboard(tmp_path, form):
    files = {
        "Lab_2_a_q_attempt_2027-01-01-10-00-00.txt": b"receipt",
        "Lab_2_a_q_attempt_2027-01-01-10-00-00_my_lab.ipynb": WRONG,
        "Lab_2_a_q_attempt_2027-01-01-10-00-00_tools.py": SCRIPT,
        "Lab_2_a_q_attempt_2027-01-02-23-59-01_lab.ipynb": SOLVED,
        "Lab_2_b.r_attempt_2027-01-01-11-00-00.txt": b"receipt",
    }
    found = find([given(tmp_path, files, form)])
    assert [(s.origin.id, str(s.origin.handed_in), sorted(s.read())) for s in found] == [
        ("a_q", "2027-01-01 10:00:00", ["my_lab.ipynb", "tools.py"]),
        ("a_q", "2027-01-02 23:59:01", ["lab.ipynb"]),
        ("b.r", "2027-01-01 11:00:00", []),
    ]


@pytest.mark.parametrize("joint", ["/", " - "])
@pytest.mark.parametrize("form", ["zip", "folder"])
def test_brightspace(tmp_path, form, joint):
    files = {
        f"1234-567 - Ada Quill-Roe - Jan 1, 2027 1205 AM{joint}lab - v2.ipynb": WRONG,
        f"1234-567 - Ada Quill-Roe - May 18, 2027 905 PM{joint}lab.ipynb": SOLVED,
        f"1235-567 - Bo Reed - 3 février 2027 1224{joint}lab.ipynb": SOLVED,
        "index.html": b"<html>",
    }
    found = find([given(tmp_path, files, form)])
    assert [(s.origin.name, str(s.origin.handed_in), list(s.read())) for s in found] == [
        ("Ada Quill-Roe", "2027-01-01 00:05:00", ["lab - v2.ipynb"]),
        ("Ada Quill-Roe", "2027-05-18 21:05:00", ["lab.ipynb"]),
        ("Bo Reed", "None", ["lab.ipynb"]),
    ]


def test_links_and_pipes_are_never_opened(tmp_path):
    folder = lay_out(tmp_path / "class", {"ada.ipynb": SOLVED, "bo/hw.ipynb": WRONG})
    lay_out(tmp_path, {"private/solution.ipynb": SOLVED})
    (folder / "bo/stolen.ipynb").symlink_to(tmp_path / "private/solution.ipynb")
    (folder / "cy").symlink_to(tmp_path / "private")
    os.mkfifo(folder / "di.ipynb")
    ada, *others = find([folder])
    assert ada.read() == {"ada.ipynb": SOLVED}
    assert [s.origin.id for s in others] == ["bo", "cy", "di"]
    for submission in others:
        assert submission.fingerprint()
        with pytest.raises(NotGradable, match="link or a device"):
            submission.read()


def test_an_environment_and_the_results_are_passed_over(tmp_path):
    files = {"ada/hw.ipynb": SOLVED, "ada/env/pyvenv.cfg": b"", "ada/env/lib/x.py": b""}
    lay_out(tmp_path, files | {"out/feedback/ada.html": b""})
    (tmp_path / "ada/env/lib64").symlink_to("lib")
    assert contents(tmp_path, ignore=tmp_path / "out") == {"ada": ["env/pyvenv.cfg", "hw.ipynb"]}


def test_damage_in_the_download_costs_one_student(tmp_path):
    data = zip_of({"a_1_901_hw.ipynb": WRONG, "b_2_902_hw.ipynb": SOLVED}, zipfile.ZIP_STORED)
    lay_out(tmp_path, {"all.zip": data.replace(b"spread = 3", b"spread = 4")})
    damaged, sound = find([tmp_path / "all.zip"])
    with pytest.raises(NotGradable, match="hw.ipynb cannot be read"):
        damaged.read()
    assert sound.read() == {"hw.ipynb": SOLVED}


def test_a_huge_file_is_refused_unread(tmp_path):
    (tmp_path / "ada.ipynb").touch()
    os.truncate(tmp_path / "ada.ipynb", entries.MAX_BYTES + 1)
    with pytest.raises(NotGradable, match="more than 256 MB"):
        find([tmp_path])[0].read()


def test_the_fingerprint_follows_content_alone(tmp_path):
    def prints(form, files):
        return [s.fingerprint() for s in find([given(tmp_path, files, form)])]

    before = prints("zip", CANVAS)
    assert prints("folder", CANVAS) == before
    after = prints("folder", CANVAS | {"quillada_4101_900017_hw01.ipynb": WRONG})
    assert [a == b for a, b in zip(before, after, strict=True)] == [False, True, True, True, True]


def test_nothing_to_grade(tmp_path):
    with pytest.raises(KitError, match="no submissions"):
        find([tmp_path])
    with pytest.raises(KitError, match="does not exist"):
        find([tmp_path / "typo.zip"])
    with pytest.raises(KitError, match="results folder too"):
        find([tmp_path], tmp_path)
