"""However downloads are ordered and repeated, a grade that is sent is of the right work."""

import random
from dataclasses import dataclass

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from office import Office, blackboard_sheet, brightspace_sheet, canvas_sheet, moodle_sheet, table

NAMES = [
    ("Sam", "Roe"),
    ("Sam", "Roe"),
    ("Ada", "Quill"),
    ("Maria", "Lopez"),
    ("Ana Maria", "Lopez"),
]


@dataclass(frozen=True)
class Student:
    id: int
    first: str
    last: str
    group: int
    """0 for none. A group's number is also some student's id."""

    @property
    def name(self):
        return f"{self.first} {self.last}"


def canvas_name(who, day, score):
    name = f"team_{who.group}" if who.group else (who.last + who.first).lower().replace(" ", "")
    return f"{name}_{who.id}_{90000 + score}_lab.ipynb"


def moodle_name(who, day, score):
    name = f"Team {who.group}_{who.group}" if who.group else f"{who.name}_{who.id}"
    return f"{name}_assignsubmission_file/lab.ipynb"


def blackboard_name(who, day, score):
    return f"Lab_2_{who.id}_attempt_2027-03-0{day}-10-00-00_lab.ipynb"


def brightspace_name(who, day, score):
    return f"7{who.id}-55 - {who.name} - Mar {day}, 2027 1000 AM/lab.ipynb"


LMSS = {
    "canvas": (canvas_name, lambda s: (s.id, f"{s.last}, {s.first}", ""), canvas_sheet, {}),
    "moodle": (
        moodle_name,
        lambda s: (s.id, s.name, f"Team {s.group}" if s.group else "", ""),
        moodle_sheet,
        {"key": 0},
    ),
    "blackboard": (blackboard_name, lambda s: (s.id, s.first, s.last), blackboard_sheet, {}),
    "brightspace": (
        brightspace_name,
        lambda s: (s.id, s.first, s.last),
        brightspace_sheet,
        {"key": 0, "column": 3},
    ),
}


def hand_in(office, students, name_file, chance):
    """Three days' downloads and an email. Returns their names, and each student's latest score."""
    scores, latest, held_by_lms, paths = iter(range(1, 100)), {}, {}, []
    teams = {}
    for student in students:
        teams.setdefault(student.group or student, []).append(student)
    for day in (1, 2, 3):
        for key, team in teams.items():
            if chance.random() < 0.6 or not held_by_lms:
                score = next(scores)
                held_by_lms[key] = (name_file(chance.choice(team), day, score), score)
                latest |= dict.fromkeys(team, score)
        paths.append(office.zip(f"{day}.zip", dict(held_by_lms.values()), (2027, 3, day, 12, 0, 0)))
    sender = chance.choice(students)
    latest |= dict.fromkeys(teams[sender.group or sender], 99)
    return [*paths, office.write(f"inbox/{sender.name} v2.ipynb", 99)], latest


@pytest.mark.parametrize("lms", LMSS)
@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(st.sampled_from([0, 0, 101, 102]), min_size=5, max_size=5), st.integers(0, 10**6))
def test_each_student_gets_their_latest_works_grade_or_is_held(tmp_path_factory, lms, groups, seed):
    chance, office = random.Random(seed), Office(tmp_path_factory.mktemp(lms))
    name_file, as_row, make_sheet, columns = LMSS[lms]
    students = [Student(101 + at, *NAMES[at], group) for at, group in enumerate(groups)]
    paths, latest = hand_in(office, students, name_file, chance)
    sheet = make_sheet(*map(as_row, students))
    rows = [(s.id, s.name, f"Team {s.group}" if s.group else "") for s in students]

    runs = [chance.sample(paths, chance.randint(1, 3)) for _ in range(chance.randint(0, 2))]
    runs += [[path] for path in paths]
    if chance.random() < 0.5:
        runs.append(["--roster", office.write("roster.csv", sheet), chance.choice(paths)])
    if lms != "moodle" and any(groups):
        office.write("groups.csv", table(["id", "name", "group"], *rows))
        runs.append(["--groups", "groups.csv", chance.choice(paths)])
    chance.shuffle(runs)
    for run in runs:
        office.grade(*run)

    sent = office.sent(sheet, **columns, may_fail=True)
    sent = {int(key[-3:]): points for key, points in sent.items()}
    near_a_namesake = {
        s for s in students for sam in students[:2] if s is sam or s.group == sam.group != 0
    }
    for student in students:
        if student.id in sent or student not in latest:
            assert sent.get(student.id) == latest.get(student), office.said
        else:
            assert student in near_a_namesake, office.said
            assert "may be their work" in office.said
