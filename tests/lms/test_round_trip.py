"""From the LMS's download to the files to upload, through the real commands."""

import zipfile

import pytest
from conftest import run_labkit

from autograder.gradebook import marks
from autograder.gradebook.book import Gradebook
from labkit import files

CANVAS = {
    "feedback": ["hw.zip", "hw.ipynb"],
    "prefixes": ["quillada_1_901_", "quillada_LATE_2_902_", "wrenbo_3_903_", "roecy_4_904_"],
    "sheet": """\
Student;ID;Section;Homework (7702)
    Points Possible;;;10,50
Quill, Ada;1;A;
Quill, Ada;2;A;
Wren, Bo;3;A;
Roe, Cy;4;A;
Noe, Ed;5;A;
""",
    "filled": """\
Student;ID;Section;Homework (7702)
    Points Possible;;;10,50
Quill, Ada;1;A;10,50
Quill, Ada;2;A;6,30
""",
}
MOODLE = {
    "feedback": ["feedback.html", "feedback.html"],
    "prefixes": [
        f"{who}_assignsubmission_file/"
        for who in ["Ada Quill_1", "Ada Quill_2", "Bo Wren_3", "Cy Roe_4"]
    ],
    "sheet": """\
Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 1,Ada Quill,,100.00,-
Participant 2,Ada Quill,,100.00,-
Participant 3,Bo Wren,,100.00,-
Participant 4,Cy Roe,,100.00,-
Participant 5,Ed Noe,,100.00,-
""",
    "filled": """\
Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 1,Ada Quill,100.00,100.00,-
Participant 2,Ada Quill,60.00,100.00,-
""",
}


@pytest.mark.parametrize("lms", [CANVAS, MOODLE], ids=["canvas", "moodle"])
def test_from_download_to_upload(demo_course, tmp_path, lms):
    right = (demo_course / "solutions/demo/demo.ipynb").read_bytes()
    wrong = right.replace(b"x.std()", b"x.var()")
    hand_in = files.zipped({"demo/demo (1).ipynb": right, "demo/tests/q1.py": b"stale"})
    work = [("hw.zip", hand_in), ("hw.ipynb", wrong), ("hw.ipynb", right), ("hw.ipynb", right[:99])]
    named = zip(lms["prefixes"], work, strict=True)
    download, sheet, out = tmp_path / "submissions.zip", tmp_path / "grades.csv", tmp_path / "out"
    download.write_bytes(files.zipped({start + name: data for start, (name, data) in named}))
    sheet.write_text(lms["sheet"], encoding="utf-8-sig")
    originals = download.read_bytes(), sheet.read_bytes()

    options = ["--out", out, "--jobs", 1, "--roster", sheet, "--no-sandbox"]
    run_labkit("grade", "demo", download, *options, cwd=demo_course)
    with Gradebook(out) as book:
        seen = {m.student: m.revision for m in marks.markings(book, "q2") if m.student != "3"}
        marks.save(book, "q2", seen, marks.Mark(adjustment=2, comment="Well argued."))
    said = run_labkit("export", out, "--sheet", sheet).stdout

    assert (out / "export/grades-filled.csv").read_text() == lms["filled"]
    with zipfile.ZipFile(out / "export/feedback.zip") as packed:
        names = zip(lms["prefixes"], lms["feedback"], strict=False)
        assert packed.namelist() == [start + name for start, name in names]
        page = packed.read(packed.namelist()[1]).decode()
    assert "square root" in page and "Well argued." in page
    for reason in ("Held back: 3", "Still to mark: q2.", "cut short", "No submission."):
        assert reason in said
    assert (download.read_bytes(), sheet.read_bytes()) == originals
