"""Make a class, with innocent likenesses and planted copies, and store it as if graded."""

import random
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from autograder.gradebook import opening, results, versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people import enrolment
from autograder.model.lab import Lab, LabCell, Question
from autograder.model.people import Origin
from autograder.model.record import Cell, Result
from autograder.submissions.submission import Fingerprint
from benchmarks.copies.disguises import DISGUISES, disguised
from benchmarks.copies.students import Exercise, Student

_IMPORTS = """import numpy as np
import matplotlib.pyplot as plt
from collections import Counter
from sklearn.metrics import accuracy_score, confusion_matrix, mean_squared_error"""
_EARLIER_NOTE = (
    "Before you go on, restart the kernel and run every cell above. Last week several people lost "
    "marks to a variable that lived on in memory after its cell had been deleted. If a check still "
    "fails, bring your laptop to the help desk on the second floor, which opens after lunch."
)


@dataclass
class Class:
    lab: Lab
    works: dict[str, list[Cell]] = field(default_factory=dict)
    copies: dict[frozenset[str], str] = field(default_factory=dict)
    """Each planted pair, and how it was copied."""


def lab_of(exercises: list[Exercise]) -> Lab:
    cells = [LabCell("text", "# A simulated lab"), LabCell("given", _IMPORTS)]
    questions = []
    for number, exercise in enumerate(exercises, 1):
        name = f"q{number}"
        cells.append(LabCell("text", f"### Question {number}\n\n{exercise.prompt}"))
        if exercise.is_written:
            cells.append(LabCell("written", exercise.blank, name, name))
        else:
            cells.append(LabCell("answer", exercise.blank, name, name, exercise.model))
            cells.append(LabCell("check", f'grader.check("{name}")'))
        questions.append(Question(name, 1, model_answer=exercise.model))
    return Lab("simulated", "A simulated lab", questions, cells)


def releases(lab: Lab) -> list[list[Cell]]:
    blanks = [cell.source for cell in lab.cells if cell.question]
    return [notebook(lab, blanks), notebook(lab, blanks, is_early=True)]


def notebook(lab: Lab, answers: list[str], is_early: bool = False) -> list[Cell]:
    """An early download has other wording in two prompts, and a note that was later removed."""
    places = [at for at, cell in enumerate(lab.cells) if cell.role in ("answer", "written")]
    cells = lab.work_with(dict(zip(places, answers, strict=True))).cells
    if is_early:
        for at in (places[1] - 1, places[3] - 1):
            backwards = " ".join(reversed(f"{cells[at].source} {_EARLIER_NOTE[at:]}".split()))
            cells[at] = Cell("markdown", backwards)
        cells.insert(places[-1], Cell("markdown", _EARLIER_NOTE))
    return cells


def simulate(exercises: list[Exercise], size: int, pairs: int, seed: int, ring: int = 0) -> Class:
    """`pairs` people copy from one person each, and `ring` more all copy from the same one."""
    chance, made = random.Random(seed), Class(lab_of(exercises))
    students = [Student(chance) for _ in range(size)]
    answers = [{exercise: each.answer(exercise) for exercise in exercises} for each in students]
    keys = [f"simulated-{number:04}" for number in range(size)]
    moving = set()
    for pair in range(pairs):
        source, copier = 2 * pair, 2 * pair + 1
        how = list(DISGUISES)[(seed + pair) % len(DISGUISES)]
        answers[copier] = DISGUISES[how](answers[source], answers[copier], students[copier])
        made.copies[frozenset([keys[source], keys[copier]])] = how
        if "disguised" in how:
            moving.add(copier)
    for copier in range(size - ring, size):
        answers[copier] = disguised(answers[size - ring - 1], {}, students[copier])
    early = chance.sample(range(size), max(2, size // 30))
    for number, key in enumerate(keys):
        cells = notebook(made.lab, list(answers[number].values()), number in early)
        if number in moving:
            cut = chance.randrange(2, len(cells))
            cells = [replace(cell, id="") for cell in cells[:2] + cells[cut:] + cells[2:cut]]
        made.works[key] = cells
    return made


def as_stock_otter(made: Class) -> Class:
    """The bundle lists no cells and no solution, and the cells have no ids."""
    works = {key: [replace(c, id="") for c in cells] for key, cells in made.works.items()}
    return Class(replace(made.lab, cells=[]), works, made.copies)


def store(made: Class, folder: Path) -> Path:
    folder.mkdir()
    opening.create(folder)
    with Gradebook(folder) as book, book.writing():
        results.set_lab(book, made.lab, "tests")
        given = [(Origin(key, key, place="class"), Fingerprint(key, key)) for key in made.works]
        for version, cells in zip(versions.add(book, given), made.works.values(), strict=True):
            results.store(book, version.id, Result(cells=cells), results.Inputs("tests", ""))
        enrolment.update(book)
    return folder
