"""`similar.csv`: one row for each pair of people."""

import csv
import io
import itertools
from collections import Counter

from autograder.gradebook.grades_csv import as_text
from autograder.similarity.compare import Pair
from autograder.similarity.passages import Kind
from labkit.phrases import count

FILENAME = "similar.csv"
_HEADER = ["student", "other", "against", "evidence", "shared", "student_name", "other_name"]


def render(pairs: list[Pair]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(_HEADER)
    for pair in pairs:
        names, other_names = pair.first.work.authors, pair.second.work.authors
        about = [pair.second.cohort.label, f"{pair.evidence:.1f}", summary(pair)]
        for student, other in itertools.product(names, other_names):
            rows.writerow(
                map(as_text, [student, other, *about, names[student], other_names[other]])
            )
    return text.getvalue().encode()


def summary(pair: Pair) -> str:
    """What the two share, such as "code in 3 cells, prose in 1 cell, misspellings"."""
    cells = Counter(kind for kind, _ in {(s.passage.kind, s.passage.cell) for s in pair.shared})
    in_cells = {Kind.CODE: "code", Kind.PROSE: "prose", Kind.COMMENTS: "comments"}
    anywhere = {Kind.NAMES: "names", Kind.SPELLING: "misspellings"}
    parts = [f"{noun} in {count(cells[k], 'cell')}" for k, noun in in_cells.items() if cells[k]]
    return ", ".join([*parts, *(noun for kind, noun in anywhere.items() if cells[kind])])
