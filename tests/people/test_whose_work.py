import shutil

import pytest
from office import Office, brightspace_sheet, canvas_sheet

from labkit import files

SHEET = canvas_sheet(
    (4101, "Quill, Ada", "aquill"),
    (4102, "Ross, Daniel", "daniel"),
    (4103, "Roe, Sam", "sroe1"),
    (4104, "Roe, Sam", "sroe2"),
    (2027, "Lopez, Maria", "mlopez"),
)
DOWNLOAD = {
    "quillada_4101_900017_lab.ipynb": 11,
    "rossdaniel_4102_900018_lab.ipynb": 12,
    "roesam_4103_900019_lab.ipynb": 13,
    "roesam_4104_900020_lab.ipynb": 14,
}
SENT = {"4101": 11, "4102": 12, "4103": 13, "4104": 14}


@pytest.fixture
def office(tmp_path):
    return Office(tmp_path)


@pytest.fixture(params=["roster", "sheet at export only"])
def canvas(request, office):
    roster = ["--roster", office.write("roster.csv", SHEET)] if request.param == "roster" else []
    office.grade(office.zip("download.zip", DOWNLOAD), *roster)
    return office


@pytest.mark.parametrize(
    ("first", "second", "keys"),
    [
        ("mon/alex", "tue/alex", ["alex", "alex (tue)"]),
        ("a/02-sample-means", "b/02-sample-means", ["02-sample-means", "02-sample-means (b)"]),
        ("ada_2027_3_lab", "bo_2027_3_lab", ["ada_2027_3_lab", "bo_2027_3_lab"]),
        ("ada_5_101_lab", "bo_5_101_lab", ["5", "5 (bo)"]),
    ],
)
def test_a_file_that_only_shares_a_name_replaces_nothing(office, first, second, keys):
    office.grade(office.write(f"{first}.ipynb", 11))
    office.grade(office.write(f"{second}.ipynb", 22))
    office.grade(f"{first}.ipynb")
    assert office.column() == dict(zip(keys, ["11", "22"], strict=True))


def test_the_instructor_can_say_that_it_is_the_same_person_and_take_it_back(office):
    office.grade(office.write("mon/alex.ipynb", 11))
    assert "Held from export" in office.grade(office.write("tue/alex.ipynb", 22))
    assert "also called alex" in office.export(None) and list(office.feedback()) == ["alex.html"]
    assert "Moved: alex: 11 -> 22" in office.match("alex (tue)", "alex")
    office.grade(office.write("tue/alex.ipynb", 33), "mon")
    assert office.column() == {"alex": "33"}
    office.match("alex (tue)", "none")
    assert office.column() == {"alex": "11", "alex (tue)": "33"}
    assert "Held" not in office.match("alex (tue)", "alex (tue)")
    assert "Held" not in office.export(None)


def test_the_roster_can_say_that_it_is_the_same_person(office):
    office.grade(office.write("mon/aquill.ipynb", 11))
    office.grade(office.write("tue/aquill.ipynb", 22))
    office.grade("--roster", office.write("roster.csv", SHEET))
    assert (office.column()["aquill"], office.column("roster_id")["aquill"]) == ("22", "4101")
    assert "aquill (tue)" not in office.column()


def test_one_place_is_one_student_and_a_moved_folder_is_no_new_class(office):
    office.grade(office.write("class/alex.ipynb", 11).partition("/")[0])
    office.grade(office.write("class/alex.ipynb", 22))
    shutil.copytree(office.folder / "class", office.folder / "copy")
    assert "ran 0 submissions" in office.grade("copy")
    assert office.column() == {"alex": "22"}


def test_namesakes_in_one_run_are_named_for_their_places(office):
    office.grade(office.write("mon/ada.ipynb", 11), office.write("tue/ada.ipynb", 11))
    assert office.column() == {"ada (mon)": "11", "ada (tue)": "11"}


@pytest.mark.parametrize(
    "name", ["Daniel Kim", "Ana Maria Lopez", "ada_2027_3_lab", "x_2027_70003_a"]
)
def test_a_part_of_a_name_sends_nobody_a_grade(canvas, name):
    canvas.grade(canvas.write(f"inbox/{name}.ipynb", 99))
    assert canvas.sent(SHEET) == SENT
    assert "labkit match" in canvas.said


def test_a_match_is_remembered(canvas):
    canvas.grade(canvas.write("inbox/Ana Maria Lopez.ipynb", 99))
    assert "It may be by 2027 (Lopez, Maria)" in canvas.export(SHEET)
    canvas.match("Ana Maria Lopez.ipynb", "mlopez")
    canvas.grade("download.zip", canvas.write("inbox/Ana Maria Lopez.ipynb", 98))
    assert canvas.sent(SHEET) == SENT | {"2027": 98}


@pytest.mark.parametrize("name", ["Ada Quill", "quill_ada_v2", "AQUILL (1)", "4101"])
def test_an_emailed_file_counts_over_the_download(canvas, name):
    canvas.grade(canvas.write(f"inbox/{name}.ipynb", 99))
    canvas.grade("download.zip")
    assert canvas.sent(SHEET) == SENT | {"4101": 99}
    assert b"99" in canvas.feedback()["quillada_4101_900017_lab.ipynb"]


def test_a_file_from_one_of_two_namesakes_holds_both(canvas):
    canvas.grade(canvas.write("inbox/Sam Roe.ipynb", 99))
    assert canvas.sent(SHEET) == {"4101": 11, "4102": 12}
    assert "Sam Roe may be their work" in canvas.said
    assert "could be 4103" in canvas.match("Sam Roe", "roe sam", fails=True)
    canvas.match("Sam Roe", "4104")
    assert canvas.sent(SHEET) == SENT | {"4104": 99}


def test_two_files_from_one_student_in_one_run_are_not_guessed_between(canvas):
    canvas.grade(canvas.write("in/aquill.ipynb", 98), canvas.write("in/aquill v2.ipynb", 99))
    assert "4101" not in canvas.sent(SHEET) and "nothing says which is the latest" in canvas.said
    canvas.match("aquill v2", "4101")
    assert canvas.sent(SHEET)["4101"] == 99


def test_a_wrong_match_is_refused_or_can_be_mended_with_its_override(office):
    office.grade(office.write("in/mystery.ipynb", 50), "--roster", office.write("r.csv", SHEET))
    office.override("mystery", 77)
    before = files.under(office.out)
    assert "Still to match: mystery" in office.match("mistery", "4101", fails=True)
    assert "Did you mean 4101" in office.match("mystery", "Quill", fails=True)
    assert files.under(office.out) == before
    office.match("mystery", "4101")
    office.match("mystery", "4102")
    assert office.sent(SHEET) == {"4102": 77}


def test_an_upload_under_the_wrong_login_sends_no_feedback_there(canvas):
    canvas.match("4101", "2027")
    assert canvas.sent(SHEET) == {"2027": 11, "4102": 12, "4103": 13, "4104": 14}
    assert not [name for name in canvas.feedback() if "4101" in name]


def test_a_score_outlasts_a_roster_with_other_ids(office):
    office.write("list.csv", "Student number,Name\n7,Ada Quill\n8,Maria Lopez\n9,Gone Away\n")
    office.grade(office.write("in/7.ipynb", 50), "--roster", "list.csv")
    office.override("8", 60)
    assert office.sent(SHEET) == {"4101": 50, "2027": 60}
    office.grade("--roster", office.write("canvas.csv", SHEET))
    assert office.column("total")["2027"] == "60" and "9" not in office.column()


def test_a_plain_rosters_numbers_are_not_taken_for_the_lmss(office):
    office.write("list.csv", "ID,Name\n4102,Ada Quill\n4101,Daniel Ross\n")
    office.grade(office.zip("download.zip", DOWNLOAD), "--roster", "list.csv")
    assert office.sent(SHEET) == SENT


def test_a_student_who_changes_their_name_is_still_one_student(office):
    renamed = {"smithada_4101_900030_lab.ipynb": 99, "rossdaniel_4102_900018_lab.ipynb": 12}
    office.grade(office.zip("second.zip", renamed), office.zip("first.zip", DOWNLOAD))
    assert office.column() == {"4101": "99", "4102": "12", "4103": "13", "4104": "14"}


@pytest.mark.parametrize("on_sheet", [1, 2])
def test_brightspaces_namesakes_are_held_until_each_is_matched(office, on_sheet):
    people = [("B9", "Bo", "Reed"), ("S1", "Sam", "Roe"), ("S2", "Sam", "Roe")]
    sheet = brightspace_sheet(*people[: 1 + on_sheet])
    scores = {"11-5 - Sam Roe": 1, "12-5 - Sam Roe": 2, "13-5 - Bo Reed": 3}
    members = {f"{who} - May 18, 2027 905 AM/lab.ipynb": score for who, score in scores.items()}
    office.grade(office.zip("d.zip", members), "--roster", office.write("r.csv", sheet))
    assert office.sent(sheet, key=0, column=3) == {"#B9": 3}
    office.match("12-5", "S1")
    office.match("11-5", "S2" if on_sheet == 2 else "11-5")
    expected = {"#B9": 3, "#S1": 2, "#S2": 1}
    assert office.sent(sheet, key=0, column=3) == dict(list(expected.items())[: 1 + on_sheet])
