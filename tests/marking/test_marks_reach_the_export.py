import csv
import shutil
import zipfile

from browser_fixtures import *  # noqa: F403
from conftest import run_labkit
from marker import open_question, press, serving
from playwright.sync_api import expect

from autograder.authoring.simulate import as_notebook
from autograder.model.bundle import Bundle
from labkit import files

SHEET = """\
Identifier,Full name,Grade,Maximum Grade,Grade can be changed
Participant 1,Student A,,8.00,Yes
Participant 2,Student B,,8.00,Yes
Participant 3,Student C,,8.00,Yes
Participant 4,Student D,,8.00,Yes
"""
WRITTEN = {"A": "The long journey raises $\\bar{x}$.", "B": "It raises both.", "C": None}
WRITTEN["D"] = WRITTEN["A"]


def moodle_download(lab):
    place = next(at for at, cell in enumerate(lab.cells) if cell.role == "written")
    members = {}
    for number, (letter, text) in enumerate(WRITTEN.items(), 1):
        work = lab.work_with(lab.solutions() | ({place: text} if text else {}))
        folder = f"Student {letter}_{number}_assignsubmission_file"
        members[f"{folder}/demo.ipynb"] = as_notebook(work.cells)
    return files.zipped(members)


def column(path, title):
    with path.open(encoding="utf-8-sig", newline="") as sheet:
        return [float(row[title]) for row in csv.DictReader(sheet)]


def test_marks_by_keyboard_survive_a_restart_and_a_regrade(demo_course, tmp_path, context):
    course, out = shutil.copytree(demo_course, tmp_path / "course"), tmp_path / "results"
    lab = Bundle.read(course / "build/demo/autograder.zip").lab
    (tmp_path / "download.zip").write_bytes(moodle_download(lab))
    (tmp_path / "sheet.csv").write_text(SHEET)
    grade = ["grade", "demo", tmp_path / "download.zip", "--out", out, "--jobs=1", "--no-sandbox"]
    run_labkit(*grade, cwd=course)

    with serving(out) as server:
        page = open_question(context, server, "q2")
        press(page, "0 j 1 c")
        page.keyboard.type("And the spread?")
        press(page, "Escape j")
        expect(page.locator("#answer")).to_contain_text("It raises both.")
        server.kill()
        server.wait()
        press(page, "1 2", then="Not saved")
    # The open tab finds the new server by itself.
    with serving(out):
        expect(page.locator("#saved")).to_have_text("Saved")
        expect(page.locator("#finished")).to_contain_text("Every answer is marked")
    assert column(out / "grades.csv", "total") == [4, 5, 3, 4]
    assert "And the spread?" in (out / "feedback/4.html").read_text("utf-8")

    master = course / "solutions/demo/master.py"
    master.write_text(master.read_text("utf-8").replace("points: 3", "points: 6"), "utf-8")
    run_labkit("build", cwd=course)
    run_labkit(*grade, cwd=course)
    run_labkit("export", out, "--sheet", tmp_path / "sheet.csv")
    assert column(out / "export/sheet-filled.csv", "Grade") == [7, 8, 6, 7]
    with zipfile.ZipFile(out / "export/feedback.zip") as packed:
        commented = [name for name in packed.namelist() if b"the spread?" in packed.read(name)]
    assert [name[:9] for name in commented] == ["Student A", "Student D"]
