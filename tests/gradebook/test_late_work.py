from datetime import UTC, datetime, timedelta

import pytest
from books import give, hand_in, new_book, set_roster
from conftest import read_grades, run_labkit
from hypothesis import given
from hypothesis import strategies as st

from autograder.gradebook import overrides, totals
from autograder.gradebook.lateness import dates, deadlines, late
from autograder.gradebook.lateness.deadlines import Options
from autograder.gradebook.lateness.late import Amount, Extension, Policy
from autograder.gradebook.people import decisions
from autograder.lms.columns import Choices
from autograder.lms.roster import read_roster
from autograder.model.errors import KitError
from autograder.model.people import Origin, Person

LONDON = "Europe/London"
POLICY = {"due": "2027-03-01 17:00", "zone": LONDON, "per_day": "10%"}


@pytest.fixture
def book(tmp_path):
    with new_book(tmp_path, "ada-quill-lab-2", "bo", "4103") as book:
        yield book


def sheet(book, text, name="sheet.csv"):
    (book.folder / name).write_text(text, encoding="utf-8")
    return book.folder / name


def penalties(book, **options):
    """In the order 4103, ada, bo."""
    deadlines.apply(book, Options(**options))
    return [grade.late.penalty for grade in totals.grades(book)]


@pytest.mark.parametrize(
    ("submitted", "extension", "penalty"),
    [
        ("2027-03-26 17:15", None, 0),
        ("2027-03-26 17:15:01", None, 2),
        ("2027-03-27 17:00", None, 2),
        # The clocks go forward on the 28th, so that day of lateness has 23 hours.
        ("2027-03-28 17:00", None, 4),
        ("2027-03-28 17:01", None, 5),
        ("2027-03-28 16:30+00:00", None, 5),
        ("2027-03-26 13:00-04:00", None, 0),
        ("2028-03-26 17:00", None, 5),
        ("2027-03-28 17:10", Extension(days=2), 0),
        ("2027-03-28 17:30", Extension(days=2), 2),
        ("2027-03-30 09:00", Extension(until=datetime(2027, 3, 29, 12)), 2),
        ("2027-03-26 16:00", Extension(until=datetime(2027, 3, 1)), 0),
    ],
)
def test_grace_days_cap_and_extensions(submitted, extension, penalty):
    rules = Policy(datetime(2027, 3, 26, 17), LONDON, 15, Amount(10, True), cap=Amount(5))
    found = late.assess(rules, 20, datetime.fromisoformat(submitted), extension, None)
    assert (found.penalty, found.is_late) == (penalty, penalty > 0)


@given(
    st.datetimes(datetime(2027, 1, 1), datetime(2028, 1, 1)),
    st.sampled_from([LONDON, "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata"]),
    st.lists(st.timedeltas(timedelta(days=-2), timedelta(days=400)), min_size=2, max_size=2),
)
def test_later_work_never_costs_less(due, zone, delays):
    rules = Policy(due, zone, per_day=Amount(1))
    first, second = (
        late.assess(rules, 1000, rules.in_utc(due) + delay, None, None).penalty
        for delay in sorted(delays)
    )
    assert first <= second
    assert abs(second - max(*delays, timedelta()) / timedelta(days=1)) < 1.05


@given(
    st.datetimes(datetime(2020, 1, 1), datetime(2060, 1, 1)),
    st.sampled_from(
        [
            ("%Y-%m-%d %H:%M", None),
            ("%Y/%m/%d %H:%M:00", "dmy"),
            ("%Y-%m-%dT%H:%M", "dmy"),
            ("%A, %-d %B %Y, %-I:%M %p", None),
            ("%b %-d, %Y at %-I:%M%p", None),
            ("%d-%b-%Y %H.%M", None),
            ("%d/%m/%Y %H:%M", "dmy"),
            ("%-d.%-m.%Y, %H.%M", "dmy"),
            ("%-m/%-d/%y %-I:%M %p", "mdy"),
        ]
    ),
)
def test_each_spelling_of_a_time_reads_the_same(when, spelling):
    pattern, order = spelling
    assert dates.moment(when.strftime(pattern), "", order) == when.replace(second=0, microsecond=0)


@given(st.text("0123456789-/.:+ TZaeMrpmUC,", max_size=24))
def test_any_text_is_a_usable_time_or_a_clear_refusal(text):
    try:
        when = dates.deadline(text, LONDON, None)
    except KitError:
        return
    assert Policy(zone=LONDON).in_utc(when).year >= 1999


@pytest.mark.parametrize(
    "text",
    [
        "2027-07-01 16:00Z",
        "2027-07-01 16:00 UTC",
        "2027-07-01 16:00 GMT",
        "2027-07-01T18:00:00+02:00",
        "2027-07-01 18:00 UTC+2",
        "1 July 2027 17:00 BST",
    ],
)
def test_a_time_may_name_its_own_offset(text):
    assert dates.moment(text, LONDON, None) == datetime(2027, 7, 1, 16, tzinfo=UTC)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"due": "01/02/2027 17:00"}, "02 January 2027 or 01 February 2027"),
        ({"due": "13/02/27 17:00"}, "--date-order"),
        ({"due": "13/02/2027 17:00", "date_order": "mdy"}, "not a date"),
        ({"due": "1 March 17:00"}, "a year"),
        ({"due": "Friday"}, "a year"),
        ({"due": "2027-02-30"}, "not a date"),
        ({"due": "2027-03-01 17:00 CST"}, "CST is not the time"),
        ({"due": "2027-03-28 01:30"}, "clocks change"),
        ({"due": "2027-10-31 01:30"}, "clocks change"),
        ({"zone": None}, "--zone"),
        ({"zone": "New York"}, "America/New_York"),
        ({"zone": "EST"}, "no time zone"),
        ({"due": None}, "--per-day needs --due"),
        ({"per_day": "110%"}, "--per-day"),
        ({"cap": "50"}, "points up to 10"),
        ({"flat": "nan"}, "--flat"),
        ({"grace": "15"}, "--grace"),
        ({"extend": [("bo", "2")]}, "such as 2d"),
        ({"extend": [("nobody", "2d")]}, "No one student"),
    ],
)
def test_a_doubtful_policy_is_refused_whole(book, options, message):
    with pytest.raises(KitError, match=message):
        deadlines.apply(book, Options(**POLICY | options))
    assert late.policy(book) == Policy()


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("15m", 15), ("15 Minutes", 15), ("1,5 hours", 90), ("1 day 2h", 1560), ("2 months", None)],
)
def test_lengths_of_time(text, minutes):
    assert dates.minutes(text) == minutes


@pytest.mark.parametrize("due", ["2027-03-01", "1 March 2027 11:59 pm", "2027-03-01 23:59"])
def test_a_deadline_at_midnight_takes_in_the_last_minute(book, due):
    times = sheet(book, "student,submitted\nbo,2027-03-01 23:59:40\n4103,2027-03-02 00:00\n")
    assert penalties(book, **POLICY | {"due": due}, times=times) == [1, 0, 0]


@pytest.mark.parametrize(
    "text",
    [
        "student,submitted\nada-quill-lab-2,2027-03-02 09:00\n4103,2027-03-03 09:00\n",
        "ada-quill-lab-2.zip,2027-03-02 09:00\n4103,2027-03-03 09:00\n",
        "Lab 2\n\nName;Submitted\nQuill, Ada;2 March 2027 9:00\n4103;3 March 2027 9:00\nbo;\n",
        "Who,Submitted\nAda Quill,2027-03-02 09:00\n4103,2027-03-03 09:00\n",
        "Who\tDate\tTime\nAda Quill\t2027-03-02\t09:00\n4103\t2027-03-03\t09:00\n",
    ],
)
def test_sheets_of_times_as_people_make_them(book, text):
    assert penalties(book, **POLICY, times=sheet(book, text)) == [2, 1, 0]
    assert [grade.late.undecided for grade in totals.grades(book)] == [False, False, True]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("bo,02/03/2027 09:00", "row 2: 02/03/2027 could be"),
        ("bo,2027-03-01", "no time of day"),
        ("bo,2027-03-01 09:00\n,2027-03-01 09:00", "row 3: no student"),
        ("bo,2027-03-01 09:00\nbo,2027-03-02 09:00", "rows 2 and 3 disagree"),
    ],
)
def test_a_doubtful_time_is_refused_by_row(book, rows, message):
    with pytest.raises(KitError, match=message):
        penalties(book, **POLICY, times=sheet(book, f"student,submitted\n{rows}\n"))


def test_moodles_worksheet_gives_times_that_the_instructor_can_correct(book):
    worksheet = sheet(
        book,
        "Identifier,Full name,Email address,Grade,Last modified (submission)\n"
        'Participant 4103,Cy Reed,cy@example.org,,"Tuesday, 2 March 2027, 5:03 PM"\n'
        "Participant 4104,Di Vale,di@example.org,,-\n",
    )
    decisions.drop(book, "4103")
    hand_in(book, Origin("4103", "Cy Reed", "moodle"))
    assert penalties(book, **POLICY, times=worksheet)[0] == 2
    deadlines.clear(book)
    set_roster(book, read_roster(worksheet, Choices()))
    assert penalties(book, **POLICY)[0] == 2
    correction = sheet(book, "email,submitted\ncy@example.org,2027-03-02 12:00\n", "mended.csv")
    assert penalties(book, times=correction)[0] == 1
    set_roster(book, read_roster(worksheet, Choices()))
    assert penalties(book)[0] == 1


def test_extensions_follow_their_sheet_and_wait_for_their_student(book, capsys):
    times = "".join(f"{who},2027-03-03 09:00\n" for who in ("4103", "bo", "zed"))
    extensions = sheet(book, "student,days\n4103,1\nbo,2\nzed,2\n", "extensions.csv")
    assert penalties(book, **POLICY, times=sheet(book, times), extensions=extensions) == [1, 0, 0]
    assert "extensions.csv: no one student here answers to zed" in capsys.readouterr().out
    hand_in(book, "zed")
    assert penalties(book) == [1, 0, 0, 0]
    extensions.write_text("student,until\nzed,2027-03-03\n")
    assert penalties(book, extensions=extensions) == [2, 0, 2, 0]
    assert penalties(book, extend=[("BO", "36h"), ("zed", "none")]) == [2, 0, 1, 2]


@pytest.mark.parametrize(
    ("option", "text"),
    [
        ("extensions", "Student,Approved on,Days granted\nbo,2027-02-20,2\n"),
        ("extensions", "student,until,days\nbo,2027-03-09,2\n"),
        ("extensions", "bo,2027-02-20,2d\n"),
        ("times", "student,handed in,due date\nbo,,2027-03-01 17:00\n"),
        ("times", "who,when\nbo,2027-03-01 17:00\n"),
    ],
)
def test_a_column_is_never_taken_by_its_looks(book, option, text):
    columns = ", ".join(text.partition("\n")[0].split(","))
    with pytest.raises(KitError, match=f"--{option[:-1]}-column. Its columns are: {columns}"):
        penalties(book, **POLICY, **{option: sheet(book, text)})


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Student,Approved on,Days granted\n4103.0,2027-02-20,1.5\n", "days granted"),
        ("student,days,hours\n4103.0,1,12\nbo,,\n", None),
        ("ID;Name;Hours\n4103,0;;36\n", None),
        ("4103.0,36h\n", None),
    ],
)
def test_a_day_and_a_half_however_it_is_written(book, text, column):
    penalties(book, **POLICY, extensions=sheet(book, text), extension_column=column)
    assert [g.owner.extension for g in totals.grades(book)] == [Extension(days=1.5), None, None]


def test_an_extension_needs_the_whole_name(book, capsys):
    set_roster(book, [Person("4103", "Maria Lopez")])
    penalties(book, **POLICY, extensions=sheet(book, "name,extension\nAna Maria Lopez,2d\n"))
    assert totals.grade(book, "4103").owner.extension is None
    assert "no one student here answers to Ana Maria Lopez" in capsys.readouterr().out


@pytest.mark.parametrize("row", ["", "bo,\n", "bo,none\n"])
def test_what_was_said_last_about_a_student_counts(book, row):
    times = sheet(book, "bo,2027-03-04 09:00\n4103,2027-03-04 09:00\n")
    first = sheet(book, "student,extension\nbo,2d\n4103,2d\n", "e.csv")
    assert penalties(book, **POLICY, times=times, extensions=first) == [1, 0, 1]
    again = sheet(book, f"student,extension\n{row}4103,2d\n", "e (1).csv")
    assert penalties(book, extensions=again) == [1, 0, 3]
    assert penalties(book, extend=[("4103", "3d")]) == [0, 0, 3]
    assert penalties(book, extensions=again) == [0, 0, 3]
    assert penalties(book, extensions=sheet(book, "4103,1d\n", "other.csv")) == [2, 0, 3]
    assert penalties(book, extend=[("4103", "3d")]) == [0, 0, 3]


def test_canvass_flag_is_shown_and_takes_a_flat_penalty_unless_a_time_is_known(book):
    for student, flagged in (("4103", True), ("bo", True), ("ada-quill-lab-2", False)):
        decisions.drop(book, student)
        hand_in(book, Origin(student, lms="canvas", late=flagged))
    assert totals.grade(book, "bo").late == late.Lateness(True, 0, "Flagged late by the LMS.")
    assert penalties(book, flat="1,5") == [1.5, 0, 1.5]
    assert penalties(book, extend=[("bo", "2027-03-05")]) == [1.5, 0, 0]
    assert penalties(book, **POLICY, times=sheet(book, "4103,2027-03-01 16:59\n")) == [0, 0, 0]


def test_moving_the_deadline_recomputes_every_output(book):
    for student in ("bo", "4103"):
        give(book, student, "why")
        give(book, student, "style")
    overrides.save(book, "4103", overrides.TOTAL, 0, 9, "Agreed with the tutor.")
    times = sheet(book, "bo,2027-03-06 09:00\n4103,2027-03-06 09:00\n")
    penalties(book, **POLICY, times=times)
    assert [grade.total for grade in totals.grades(book)] == [9, None, 0]
    said = run_labkit("late", book.folder, "--due", "2027-03-05 17:00").stdout
    assert "Moved: bo: late penalty 5 -> 1" in said
    assert [row["total"] for row in read_grades(book.folder).values()] == ["9", "", "2"]
    assert "1 day late" in (book.folder / "feedback" / "bo.html").read_text("utf-8")
    run_labkit("late", book.folder, "--clear")
    assert read_grades(book.folder)["bo"]["total"] == "3"


def test_a_stored_zone_that_this_machine_lacks_is_named():
    with pytest.raises(KitError, match="'Asia/Nowhere', is not known"):
        late.Policy(zone="Asia/Nowhere").show(datetime(2027, 3, 1))
