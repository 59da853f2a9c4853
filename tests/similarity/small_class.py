"""A small lab, on which most people write the natural answers, and a few their own."""

import csv

import pytest

from autograder.model.lab import Lab, LabCell, Question
from autograder.similarity.search import search
from benchmarks.copies import classes

NATURAL = [
    "def standardise(x):\n    return (x - x.mean()) / x.std()",
    "def outliers(x):\n    z = standardise(x)\n    return x[np.abs(z) > 3]",
    "def summary(x):\n    return {'low': x.min(), 'middle': np.median(x), 'high': x.max()}",
]
ODD = [
    """def standardise(x):
    total = 0
    for value in x:
        total = total + value
    centre = total / len(x)
    spread = (sum([(value - centre) ** 2 for value in x]) / len(x)) ** 0.5
    return np.array([(value - centre) / spread for value in x])""",
    """def outliers(x):
    kept = list()
    scores = standardise(x)
    at = 0
    while at != len(scores):
        if scores[at] > 3 or -scores[at] > 3:
            kept.insert(len(kept), x[at])
        at += 1
    return np.asarray(kept, dtype=float)""",
    """def summary(x):
    ordered = sorted(x.tolist())
    half, odd = divmod(len(ordered), 2)
    middle = ordered[half] if odd else sum(ordered[half - 1 : half + 1]) / 2
    return dict(zip(["low", "middle", "high"], [ordered[0], middle, ordered[-1]]))""",
]
ESSAY = (
    "One traveller was stuck behind a broken tram for two hours, and her journey drags the mean "
    "far above what a commuter would call normal. The median shrugs this off, since it only asks "
    "who stands in the middle of the queue, and so I would quote it to a newspaper instead."
)
MODEL_ESSAY = (
    "The longest journey adds its whole length to the sum, so it raises the mean above most of "
    "the values, and its squared distance inflates the standard deviation even more. The median "
    "depends on order alone, and would be the same if that journey were ten times as long."
)
PROMPT = "### Question 4\n\nWhich average describes a typical journey better, and what distorts it?"
LAB = Lab(
    "journeys",
    "Journeys",
    [Question(f"q{number}", model_answer=MODEL_ESSAY) for number in range(1, 5)],
    [
        LabCell("given", "import numpy as np"),
        *(
            cell
            for number, code in enumerate(NATURAL, 1)
            for cell in (
                LabCell("text", f"### Question {number}"),
                LabCell("answer", f"answer_{number} = ...", f"a{number}", f"q{number}", code),
                LabCell("check", f"grader.check('q{number}')"),
            )
        ),
        LabCell("text", PROMPT),
        LabCell("written", "Type your answer here.", "a4", "q4"),
        LabCell("text", "## Hand in"),
    ],
)
PROMPT_AT, ESSAY_AT = 10, 11

either_bundle = pytest.mark.parametrize("stock", [False, True], ids=["labkit", "stock Otter"])


def work(code=NATURAL, essay="The median."):
    return LAB.work_with(dict(zip([2, 5, 8, ESSAY_AT], [*code, essay], strict=True))).cells


def honest(size=20):
    """Everybody writes the natural code, and a sentence of their own."""
    endings = ("x" * (number + 1) for number in range(size))
    return {f"s{len(end)}": work(essay=f"The median is better, {end}.") for end in endings}


def stored(folder, works, stock=False):
    made = classes.Class(LAB, works)
    return classes.store(classes.as_stock_otter(made) if stock else made, folder)


def rows(folder):
    with (folder / "similar.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def pairs(folder, *against):
    search(folder, [str(each) for each in against])
    return {(row["student"], row["other"]) for row in rows(folder)}
