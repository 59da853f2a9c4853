import pytest
from office import MARKED_LAB, Office, canvas_sheet, moodle_sheet, table

# The groups' numbers are also those of students in the other group.
TEAMS = {
    "Team A_7_assignsubmission_file/lab.ipynb": "70 By team A.",
    "RD_8_assignsubmission_file/lab.ipynb": "80 By the others.",
}
PEOPLE = [(8, "Ada Quill", "Team_A"), (9, "Bo Reed", "Team_A"), (7, "Cy Stone", "R&D")]
PEOPLE += [
    (10, "Di Torr", "R&D"),
    (11, "Ed Noe", "Default group"),
    (12, "Flo Webb", "Default group"),
]
ENGLISH = moodle_sheet(*[(*person, "Submitted for grading") for person in PEOPLE])
GERMAN = table(
    ["ID", "Vollständiger Name", "E-Mail-Adresse", "Status", "Gruppe", "Bestwertung", "Bewertung"],
    *(
        [f"Teilnehmer/in{id_}", name, f"s{id_}@example.org", "Abgegeben", group, "100,00", ""]
        for id_, name, group in PEOPLE
    ),
)
IN_GERMAN = ["--column", "Bewertung", "--max-column", "Bestwertung"]

CANVAS = canvas_sheet(
    (1, "One, Al", "al"), *((n, f"Roe, S{n}", f"s{n}") for n in range(5001, 5009))
)
CANVAS_TEAMS = {
    "team_1_5001_90001_lab.ipynb": 10,
    "team_2_LATE_5003_90002_lab.ipynb": 20,
    "team_300_5005_90003_lab.ipynb": 30,
    "4_5007_90004_lab.ipynb": 40,
}
GROUP_OF = dict(
    zip(
        range(5001, 5009),
        2 * ["Team 1"] + 2 * ["Team 2"] + 2 * ["Team 300"] + 2 * ["4"],
        strict=True,
    )
)
CANVAS_EXPORT = table(
    ["name", "canvas_user_id", "user_id", "login_id", "sections", "group_name", "canvas_group_id"],
    *([f"Roe, S{n}", n, "", f"s{n}", "A", group, 1] for n, group in GROUP_OF.items()),
    ["One, Al", 1, "", "al", "A", "", ""],
)


@pytest.fixture
def office(tmp_path):
    return Office(tmp_path)


def by_number(sent):
    return {int("".join(filter(str.isdigit, key))): points for key, points in sent.items()}


@pytest.mark.parametrize("as_roster", [True, False])
@pytest.mark.parametrize(("sheet", "options"), [(ENGLISH, []), (GERMAN, IN_GERMAN)])
def test_moodles_groups(office, sheet, options, as_roster):
    roster = ["--roster", office.write("roster.csv", sheet)] if as_roster else []
    nobodys = {"Default group_assignsubmission_file/lab.ipynb": 99}
    office.grade(office.zip("download.zip", TEAMS | nobodys), *roster)
    assert by_number(office.sent(sheet, *options, key=0)) == {8: 70, 9: 70, 7: 80, 10: 80}
    assert sorted(office.feedback()) == sorted(
        n.replace("lab.ipynb", "feedback.html") for n in TEAMS
    )
    office.match("Default group", "Ed Noe")
    assert by_number(office.sent(sheet, *options, key=0))[11] == 99


def test_a_groups_number_is_never_taken_for_a_students(office):
    office.grade(office.zip("download.zip", TEAMS))
    without_groups = moodle_sheet(*[(id_, name, "", "") for id_, name, _ in PEOPLE])
    assert "Nobody in sheet.csv" in office.export(without_groups, fails=True)


def test_two_groups_whose_folders_have_one_name_are_held(office):
    folders = {f"Team A_{n}_assignsubmission_file/lab.ipynb": n for n in (1, 2)}
    sheet = moodle_sheet((5, "Ada Quill", "Team A", ""), (6, "Bo Reed", "Team_A", ""))
    office.grade(office.zip("download.zip", folders))
    assert "It may be by the group Team A" in office.export(sheet, fails=True)


def test_a_column_of_groups_shares_nothing_unless_the_work_is_by_group(office):
    folders = {f"{name}_{n}_assignsubmission_file/a.py": n for n, name, _ in PEOPLE[:3]}
    office.grade(office.zip("download.zip", folders), "--roster", office.write("r.csv", ENGLISH))
    assert by_number(office.sent(ENGLISH, key=0)) == {8: 8, 9: 9, 7: 7}


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        (CANVAS_EXPORT, ["--groups"]),
        (CANVAS_EXPORT, ["--roster"]),
        (table(["Team", "Student"], *((g, n) for n, g in GROUP_OF.items())), ["--groups"]),
        (
            table(
                ["Wer", "Gruppe"],
                *((f"{n}.0", g.upper() if n % 2 else g) for n, g in GROUP_OF.items()),
            ),
            ["--group-column", "gruppe", "--groups"],
        ),
    ],
)
def test_canvass_groups(office, sheet, options):
    office.grade(office.zip("download.zip", CANVAS_TEAMS))
    assert office.sent(CANVAS, "--zero-missing") == {"5003": 20, "5005": 30, "5007": 40}
    assert "It may be by 1 (One, Al) or 5001" in office.said

    office.grade(*options, office.write("groups.csv", sheet))
    office.grade(office.write("team_2_5004_90009_lab.ipynb", 25))
    if sheet is not CANVAS_EXPORT:
        office.grade("--roster", office.write("roster.csv", CANVAS))
    expected = [10, 10, 25, 25, 30, 30, 40, 40]
    assert office.sent(CANVAS) == dict(zip(map(str, GROUP_OF), expected, strict=True))
    # Canvas reads the first two numbers in a name as the user and the attachment.
    numbers = [[part for part in name.split("_") if part.isdigit()] for name in office.feedback()]
    assert sorted(int(found[1]) for found in numbers) == [90001, 90003, 90004, 90009]


def test_members_share_marks_but_not_overrides(office):
    office.set_lab(MARKED_LAB)
    sheet = ENGLISH.replace(",100,", ",110,")
    office.grade(office.zip("download.zip", TEAMS), "--roster", office.write("r.csv", sheet))
    office.mark("9", 5, "Well argued.")
    office.override("9", 20, "Took no part.")
    assert by_number(office.sent(sheet, key=0)) == {8: 75, 9: 20}
    assert "not the one on their group's feedback" in office.said
    (shared,) = office.feedback().values()
    assert b"Well argued." in shared and b"Took no part" not in shared and b"Ada" not in shared
    office.late()
    own = {key: (office.out / f"feedback/{key}.html").read_text() for key in "89"}
    assert "Well argued." in own["8"] and "Took no part" not in own["8"]
    assert "Well argued." in own["9"] and "Took no part" in own["9"]


def test_a_score_set_before_the_group_was_known_is_the_whole_groups(office):
    office.grade(office.zip("download.zip", TEAMS))
    office.override("7", 33)
    office.grade("--roster", office.write("roster.csv", ENGLISH))
    office.override("9", 44)
    assert by_number(office.sent(ENGLISH, key=0)) == {8: 33, 9: 44, 7: 80, 10: 80}


def test_plain_files_are_shared_by_a_members_name_or_the_groups(office):
    office.write(
        "groups.csv", "Name,Group\nAda Quill,Red\nBo Reed,Red\nCy Stone,Blue\nDi Torr,Blue\n"
    )
    office.grade(
        office.write("c/bo-reed.py", 10), office.write("c/blue.py", 20), "--groups", "groups.csv"
    )
    assert office.column() == {
        "Ada Quill": "10",
        "bo-reed": "10",
        "Cy Stone": "20",
        "Di Torr": "20",
    }
    assert office.column("group")["Cy Stone"] == "Blue"
    office.late("--extend", "red", "2027-04-01")
    assert ["xtension" in note for note in office.column("notes").values()] == [
        True,
        False,
        False,
        True,
    ]


def test_moodle_takes_feedback_for_a_teammate_who_uploaded_nothing(office):
    sheet = moodle_sheet((8, "Ada Quill", "", ""), (9, "Bo Reed", "", ""))
    office.write("groups.csv", "student,group\nAda Quill,1\nBo Reed,1\n")
    download = office.zip("d.zip", {"Ada Quill_8_assignsubmission_file/a.py": 70})
    office.grade(download, "--groups", "groups.csv")
    assert by_number(office.sent(sheet, key=0)) == {8: 70, 9: 70}
    assert [name.split("_")[1] for name in office.feedback()] == ["8", "9"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student,partner\nada,bo\n", "--group-column. Its columns are: student, partner."),
        ("student,group\nada,\n", "puts nobody in a group"),
        ("student,group,team\nada,1,2\n", "has both 'Group' and 'Team'"),
        ("student,group\nada,1\nada,2\n", "rows 2 and 3 are both ada"),
        ("group,member 1,member 2\n1,ada,bo\n", "one row for each student"),
    ],
)
def test_an_unclear_sheet_of_groups_is_refused(office, text, cause):
    given = [office.write("ada.py", 1), "--groups", office.write("groups.csv", text)]
    assert cause in office.grade(*given, fails=True)
