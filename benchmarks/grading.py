"""Grading a class: against Otter, nbgrader and the floor, and at several sizes.

Each part yields the goals that it missed.
"""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import harmonic_mean

from autograder.authoring import course
from autograder.authoring.course import LabFolder
from autograder.gradebook import marks, totals
from autograder.gradebook.book import Gradebook
from benchmarks import marking, measure, others
from benchmarks.measure import LABKIT, heading, row

HEADLINE = "02-logistic-regression"
CLASS, SAMPLE = 200, 20
_COLUMNS = ("Lab", "labkit /s", "Otter /s", "Floor /s", "Times Otter", "Time over floor", "Peak MB")


def headline(temp: Path) -> Iterator[str]:
    heading(*_COLUMNS)
    yield from _one_lab(course.labs((HEADLINE,))[0], temp, goal=40)


def other_labs(temp: Path) -> Iterator[str]:
    heading(*_COLUMNS)
    for folder in course.labs():
        if folder.name != HEADLINE:
            yield from _one_lab(folder, temp / folder.name, goal=12)


def against_nbgrader(temp: Path) -> Iterator[str]:
    (folder,) = course.labs((HEADLINE,))
    sample = _tidy(measure.write_class(folder, CLASS, temp / "class"))
    ours = CLASS / measure.grade(folder, temp / "class", temp / "results").seconds
    theirs = others.nbgrader(folder, sample, temp)
    heading("Lab", "labkit /s", "nbgrader /s", "Times nbgrader")
    row(HEADLINE, f"{ours:.1f}", f"{theirs:.2f}", f"{ours / theirs:.1f}")
    yield from ()


def class_sizes(temp: Path) -> Iterator[str]:
    (folder,) = course.labs((HEADLINE,))
    heading("Class", "Grade s", "Peak MB", "Unchanged rerun s", "Feedback s", "Export s")
    first, again = {}, {}
    for size in (1, CLASS, 10 * CLASS):
        place, out = temp / f"class-{size}", temp / f"results-{size}"
        measure.write_class(folder, size, place)
        first[size], again[size] = (measure.grade(folder, place, out) for _ in range(2))
        if size > CLASS:
            next_answer = marking.next_answer_seconds(out)
        sheet = _mark_everything(out)
        shutil.rmtree(out / "feedback")
        feedback = measure.grade(folder, place, out)
        export = measure.run(LABKIT, "export", out, "--sheet", sheet)
        others_seconds = (f"{run.seconds:.2f}" for run in (again[size], feedback, export))
        row(size, f"{first[size].seconds:.1f}", f"{first[size].peak_mb:.0f}", *others_seconds)

    single = next((temp / "class-1").iterdir())
    bundle = folder.build / "autograder.zip"
    otter = measure.run(sys.executable, "-m", "otter", "run", "-a", bundle, "-o", temp, single)
    regrade = measure.run(
        LABKIT,
        "grade",
        HEADLINE,
        temp / f"class-{CLASS}",
        "--out",
        temp / f"results-{CLASS}",
        "--jobs",
        measure.JOBS,
        "--seconds",
        6,
    )
    small, large = first[CLASS], first[10 * CLASS]
    goals = [
        ("One submission, over `otter run`", first[1].seconds / otter.seconds, 1),
        ("Time for 2,000, over 200", large.seconds / small.seconds, 11),
        ("Memory for 2,000, over 200", large.peak_mb / small.peak_mb, 1.25),
        ("Unchanged rerun of 200, over the first run", again[CLASS].seconds / small.seconds, 0.25),
        ("Regrade of 200, over the first run", regrade.seconds / small.seconds, 1.25),
        ("Next answer on the marking page with 2,000, ms", 1000 * next_answer, 100),
    ]
    heading("Measure", "Result", "At most")
    for name, value, most in goals:
        row(name, f"{value:.2f}", most)
    yield from (name for name, value, most in goals if value > most)


def _one_lab(folder: LabFolder, temp: Path, goal: int) -> Iterator[str]:
    sample = _tidy(measure.write_class(folder, CLASS, temp / "class"))
    bundle = folder.build / "autograder.zip"
    # Half of the sample comes before labkit's run and half after, as a machine's speed drifts.
    first, second = sample[: SAMPLE // 2], sample[SAMPLE // 2 :]
    otter_before, first_scores = others.otter(bundle, first)
    floor_before = others.floor(bundle, first)
    run = measure.grade(folder, temp / "class", temp / "results")
    floor_after = others.floor(bundle, second)
    otter_after, second_scores = others.otter(bundle, second)

    ours = CLASS / run.seconds
    otter = harmonic_mean([otter_before, otter_after])
    floor = harmonic_mean([floor_before, floor_after])
    rates = (f"{ours:.1f}", f"{otter:.2f}", f"{floor:.1f}")
    row(folder.name, *rates, f"{ours / otter:.1f}", f"{floor / ours:.2f}", f"{run.peak_mb:.0f}")

    if ours / otter < goal and (folder.name == HEADLINE or floor / ours > 1.3):
        yield f"{goal} times Otter on {folder.name}"
    if run.peak_mb > 1500:
        yield f"under 1.5 GB on {folder.name}"
    with Gradebook(temp / "results") as book:
        questions = {grade.student: grade.result.questions for grade in totals.grades(book)}
    for path, theirs in zip(sample, first_scores + second_scores, strict=True):
        before = sum(question.score_before_follow_through for question in questions[path.stem])
        if abs(before - sum(theirs.values())) > 0.011:
            yield f"the same score as Otter for {path.stem} on {folder.name}"


def _tidy(paths: list[Path]) -> list[Path]:
    """A sample for the other graders, without the one in four that may stop them."""
    return [path for number, path in enumerate(paths) if number % 4 != 1][:SAMPLE]


def _mark_everything(out: Path) -> Path:
    """Only complete grades are exported. Returns a Canvas sheet for the class."""
    with Gradebook(out) as book:
        for question in book.lab.questions:
            if question.manual_points:
                seen = {m.student: m.revision for m in marks.markings(book, question.name)}
                marks.save(book, question.name, seen, marks.Mark(adjustment=1))
        students = [grade.student for grade in totals.grades(book)]
    rows = [f"{name},{number},{name},A," for number, name in enumerate(students, 1)]
    sheet = out / "canvas.csv"
    sheet.write_text(
        "\n".join(["Student,ID,SIS Login ID,Section,Lab (1)", "Points Possible,,,,20", *rows])
    )
    return sheet
