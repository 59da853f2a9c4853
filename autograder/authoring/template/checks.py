"""The lab's cases, with simulated mistakes and other right answers.

No expected value is typed here: `labkit build` takes each one from the master's solution.
"""

import numpy as np
import pandas as pd

from autograder.checks import question
from labkit import drawing, expect, same


def waiting_times(rng, size):
    return rng.exponential(4, size)


# A function: give it inputs. Each mistake is an edit of the solution, and becomes a hint.
q1 = question("q1", keeps_inputs=True, hint="Subtract the mean, then divide.")
q1.example([1.0, 5.0])
q1.hidden(waiting_times, shapes=[3, 8])
q1.mistake("That divides by the variance. Take its square root.", "x.std()", "x.var()")
q1.mistake("That divides by n - 1; this question divides by n.", "x.std()", "x.std(ddof=1)")
q1.mistake("Centre on the mean, not the median.", "x.mean()", "np.median(x)")
q1.wrong("as it was", "x -= x.mean()\nreturn x / x.std()")
q1.right("a list", "return [(value - np.mean(x)) / np.std(x) for value in x]")


# A plot: say which parts of it must be the solution's.
def markers_and_labels(axes):
    drawn = drawing.read(axes, "plot_journeys")
    markers = sorted(point for group in drawn.points for point in group.tolist())
    same(markers, "the list of markers", "Draw one marker for each journey.")
    expect.that(drawn.xlabel and drawn.ylabel, "An axis has no label.", "Label both axes.")


q3 = question("q3", check=markers_and_labels)
q3.example([2, 5], [7, 12])
q3.hidden([9, 1, 4], [30, 4, 11])
q3.mistake(
    "Distance goes across, and time goes up.", "scatter(km, minutes)", "scatter(minutes, km)"
)
q3.right("markers from plot", "scatter(km, minutes)", "plot(km, minutes, 'o')")

# A private file: only the judge can read it, so only a hidden case may.
q4 = question("q4")


@q4.case(points=0)
def one_time_for_each_distance(predict):
    expect.array(predict(np.array([3.0, 8.0])), "predict([3, 8])", shape=(2,))


@q4.case(hidden=True)
def unseen_journeys(predict):
    unseen = pd.read_csv("private/unseen.csv")
    predicted = expect.array(predict(unseen["km"].to_numpy()), "predict(km)", shape=(len(unseen),))
    error = np.mean(np.abs(predicted - unseen["minutes"]))
    same(error, "The mean error", "Your times are too far off.", better="lower", atol=0.5)


q4.mistake("The long journey sways a mean. Which average does it leave alone?", "median", "mean")
q4.right(
    "leaves the long journey out", "return km * (journeys.minutes / journeys.km).drop(7).mean()"
)
