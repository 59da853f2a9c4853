"""`labkit similar` on simulated classes: precision and recall beside copydetect, and its speed."""

import csv
import importlib
import io
import itertools
import resource
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from sklearn.metrics import precision_recall_curve

from autograder.model.record import Cell
from autograder.similarity import page, pairs_csv
from autograder.similarity.search import search
from benchmarks import measure
from benchmarks.copies import classes, students
from benchmarks.copies.classes import Class
from benchmarks.copies.disguises import DISGUISES

Pair = frozenset[str]

_CLASSES = [(8, 1, 30), (30, 5, 8), (120, 20, 1)]
"""Students, copiers, and how many such classes."""
_FIRST_SEED = 1000
_RIVALS_SETTINGS = [("code", 25), ("code", 50), ("all", 25), ("all", 50)]
"""What copydetect reads, and the length of its runs. Reading code, it ignores names and prose."""


def copies(temp: Path) -> list[str]:
    uv, site = Path(sys.executable).with_name("uv"), temp / "copydetect"
    install = [uv, "pip", "install", "-q", "--python", sys.executable, "--no-deps"]
    measure.run(*install, "--target", site, "copydetect==0.5.0")
    sys.path.append(str(site))
    return [*_accuracy(temp), *_speed(temp)]


def _accuracy(temp: Path) -> list[str]:
    missed, planted, caught = [], Counter[str](), Counter[str]()
    measure.heading("Classes", "Copies", "labkit", "Stock Otter bundle", "copydetect")
    exercises = students.exercises("held_out")
    for size, copiers, number in _CLASSES:
        seeds = range(_FIRST_SEED, _FIRST_SEED + number)
        made = [classes.simulate(exercises, size, copiers, seed) for seed in seeds]
        places = [temp / f"{size}-{seed}" for seed in seeds]
        found = [_listed(each, place) for each, place in zip(made, places, strict=True)]
        stock = [
            _listed(classes.as_stock_otter(each), place / "stock")
            for each, place in zip(made, places, strict=True)
        ]
        scores = [_scored(made, found), _scored(made, stock), _rivals_best(made)]
        shown = [f"{precision:.2f} / {recall:.2f}" for precision, recall in scores]
        measure.row(f"{number} of {size}", number * copiers, *shown)
        if min(map(_f1, scores[:2])) <= _f1(scores[2]):
            missed.append(f"a better F1 than copydetect's in classes of {size}")
        for each, listed in zip(made, found, strict=True):
            planted.update(each.copies.values())
            caught.update(how for pair, how in each.copies.items() if pair in listed)
    measure.heading("Copy", "Found")
    for how in DISGUISES:
        measure.row(how, f"{caught[how]} of {planted[how]}")
    return missed


def _speed(temp: Path) -> list[str]:
    missed = []
    exercises = [*students.exercises("development"), *students.exercises("held_out")]
    measure.heading("2,000 students", "CPU s", "Peak MB", "Pairs", "Of them honest", "Page MB")
    for title, copiers, ring in (("50 copy", 50, 0), ("1,000 hand in one copy", 0, 999)):
        made = classes.simulate(exercises, 2000, copiers, _FIRST_SEED, ring)
        folder = classes.store(made, temp / f"large-{ring}")
        before = _cpu_seconds()
        run = measure.run(measure.LABKIT, "similar", folder)
        seconds, listed = _cpu_seconds() - before, _read(folder)
        in_ring = set(list(made.works)[-ring - 1 :])
        honest = sum(pair not in made.copies and not pair <= in_ring for pair in listed)
        size = f"{(folder / page.FILENAME).stat().st_size / 2**20:.1f}"
        measure.row(title, f"{seconds:.0f}", f"{run.peak_mb:.0f}", len(listed), honest, size)
        if seconds >= 60:
            missed.append(f"2,000 students compared in under a minute, when {title}")
    return missed


def _cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _listed(made: Class, folder: Path) -> set[Pair]:
    search(classes.store(made, folder), [])
    return _read(folder)


def _read(folder: Path) -> set[Pair]:
    with (folder / pairs_csv.FILENAME).open(encoding="utf-8", newline="") as file:
        return {frozenset([row["student"], row["other"]]) for row in csv.DictReader(file)}


def _scored(made: list[Class], found: list[set[Pair]]) -> tuple[float, float]:
    """Precision and recall."""
    right = sum(len(pairs & each.copies.keys()) for each, pairs in zip(made, found, strict=True))
    return right / max(sum(map(len, found)), 1), right / sum(len(each.copies) for each in made)


def _f1(score: tuple[float, float]) -> float:
    precision, recall = score
    return 2 * precision * recall / (precision + recall) if recall else 0


def _rivals_best(made: list[Class]) -> tuple[float, float]:
    """At the setting and threshold with the best F1, which are chosen knowing the truth."""
    options: list[tuple[float, float]] = []
    for reading, length in _RIVALS_SETTINGS:
        truth, overlaps = [], []
        for each in made:
            for pair, both_ways in _rivals_overlaps(each, reading, length).items():
                truth.append(pair in each.copies)
                overlaps.append(both_ways)
        for choose in (min, max):
            precision, recall, _ = precision_recall_curve(truth, list(map(choose, overlaps)))
            options += zip(precision, recall, strict=True)
    return max(options, key=_f1)


def _rivals_overlaps(made: Class, reading: str, length: int) -> dict[Pair, tuple[float, float]]:
    """It is given both releases of the lab as boilerplate."""
    copydetect = importlib.import_module("copydetect")

    def read(cells: list[Cell], given: list[int]) -> Any:
        text = "\n\n".join(cell.source for cell in cells if reading in ("all", cell.kind))
        return copydetect.CodeFingerprint(
            "work.py", length, 1, given, reading == "code", "python", io.StringIO(text)
        )

    given = list({clue for each in classes.releases(made.lab) for clue in read(each, []).hashes})
    prints = {key: read(cells, given) for key, cells in made.works.items()}
    return {
        frozenset([one, other]): copydetect.compare_files(prints[one], prints[other])[1]
        for one, other in itertools.combinations(prints, 2)
    }
