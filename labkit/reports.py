"""Check a classifier's printed report and its ROC curve, however they are laid out."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from labkit import expect

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_LEADER = re.compile(r"\.{2,}|_{2,}")
_NUMBER = re.compile(r"(?<![\w.])(\d+\.?\d*|\.\d+)( ?%)?")
_NEGATIVE_ROW = re.compile(r"^\W*(?:actual\w*\W*(?:0|neg)|neg)", re.IGNORECASE)
_SCORE_NAMES = {
    "precision": r"precision",
    "recall": r"recall",
    "F1": r"\bf[ _-]?(?:1|₁|beta|β|score|measure)|\bf\b",
}
_TWO_PLACES = 0.00501


def check_table(text: str, table: Sequence[Sequence[int]]) -> None:
    """Fail unless `text` shows this confusion table as two lines of two counts.

    The counts must differ from each other, and from 0 and 1, which may label the classes.
    """
    (tp, fn), (fp, tn) = table
    lines = _plain(text).splitlines()
    rows = [[n for _, n in _numbers(line) if n in (tp, fn, fp, tn)] for line in lines]
    pairs = itertools.pairwise(row for row in rows if len(row) == 2)
    shown = [(*upper, *lower) for upper, lower in pairs]
    mistakes: dict[tuple[float, ...], str] = {
        (tp, fp, fn, tn): (
            "The table is transposed, or FP and FN are swapped. Rows are actual classes."
        ),
        (tn, fp, fn, tp): "Put the positive class first, in the rows and in the columns.",
        (tn, fn, fp, tp): "Put the positive class first, and make each row an actual class.",
    }
    hint = "Print the four counts as two lines of two, laid out as in the question."
    expect.that(
        (tp, fn, fp, tn) in shown,
        f"With TP = {tp}, FN = {fn}, FP = {fp} and TN = {tn}, the table is not as asked.",
        next((mistakes[counts] for counts in shown if counts in mistakes), hint),
    )
    expect.that(
        not _NEGATIVE_ROW.match(lines[rows.index([tp, fn])]),
        "The row that holds TP and FN is labelled as the negative class.",
        "The counts are in the right places. Make the headings agree: the positive class is first.",
    )


def check_scores(text: str, scores: Mapping[str, float]) -> None:
    """Fail unless `text` gives each score by name. The scores must differ by more than 0.01."""
    text = _plain(text)
    labels, places = [], []
    for name, score in scores.items():
        names = [found.start() for found in re.finditer(_SCORE_NAMES[name], text, re.IGNORECASE)]
        expect.that(names, f"The report does not name {name}.", "Print each score with its name.")
        values = [at for at, value in _numbers(text) if abs(value - score) < _TWO_PLACES]
        hint = f"Check the {name} score, and print at least two decimal places."
        expect.that(values, f"The report should give {name} as {score:.3f}.", hint)
        # A title or a remark may mention it too.
        labels.append((names[0], names[-1]))
        places.append((values[0], values[-1]))
    # Names and values in the same order suit a list of lines, a single line and a table alike.
    orders = [_order(mentions) for mentions in zip(*labels, strict=True)]
    expect.that(
        any(_order(values) in orders for values in itertools.product(*places)),
        "The three scores are there, but not beside their own names.",
        "Two scores have changed places. Are the true labels passed first?",
    )


def check_order(text: str, count: int) -> None:
    """Fail unless this count of the table is printed before the last of the scores."""
    values = [value for _, value in _numbers(_plain(text))]
    after = values[values.index(count) :] if count in values else []
    hint = "Print the table first, and then the scores."
    expect.that(any(0 < value < 1 for value in after), "No score follows the table.", hint)


def check_curve(got: object, true_rates: ArrayLike, false_rates: ArrayLike, what: str) -> None:
    """Fail unless `got` traces this ROC curve. It may run either way, and repeat a point.

    The tests in lab 3's bundles of format 1 call this.
    """
    import numpy as np

    rates = [expect.array(part, what).ravel() for part in expect.items(got, what, 2)]
    hint = "Return one rate of each kind for each threshold."
    expect.that(len(rates[0]) == len(rates[1]), f"The lists from {what} differ in length.", hint)

    def path(true: ArrayLike, false: ArrayLike) -> NDArray[np.float64]:
        points = np.column_stack([true, false]).astype(float)
        points = points[np.diff(points, axis=0, prepend=np.inf).any(axis=1)]
        return points[::-1] if points[:1].sum() < points[-1:].sum() else points

    found, wanted = path(*rates), path(true_rates, false_rates)
    true, false = wanted.T
    mistakes = {
        "Return the true-positive rates first.": path(false, true),
        "The corner (0, 0) is missing. Do your thresholds reach 1?": wanted[:-1],
        "The corner (1, 1) is missing. Do your thresholds start at 0?": wanted[1:],
        "That is the share of negatives that are right, not the false alarms.": path(
            true, 1 - false
        ),
        "Give both lists in the same order of thresholds.": path(true[::-1], false),
        "Predict 1 above the threshold, not below it.": path(1 - true, 1 - false),
    }
    fits = [
        hint
        for hint, points in {"": wanted, **mistakes}.items()
        if points.shape == found.shape and np.allclose(points, found, atol=1e-4)
    ]
    hint = (
        "Use every threshold_step from 0 to 1, and divide each count by the size of its own class."
    )
    expect.that(
        "" in fits,
        f"{what} should pass through the (true, false) rates {wanted.round(3).tolist()}, "
        f"but it gives {expect.show(found.round(3).tolist())}.",
        fits[0] if fits else hint,
    )


def _order(places: Sequence[int]) -> list[int]:
    return sorted(range(len(places)), key=places.__getitem__)


def _plain(text: str) -> str:
    """`text` without its colours, or the rows of dots that lead the eye to a number."""
    expect.that(text.strip(), "Nothing was printed.", "Print the report; do not return it.")
    return _LEADER.sub(" ", _COLOUR_CODE.sub("", text))


def _numbers(text: str) -> list[tuple[int, float]]:
    """Where each number starts, and its value. A percentage counts as a fraction."""
    return [(n.start(), float(n[1]) / (100 if n[2] else 1)) for n in _NUMBER.finditer(text)]
