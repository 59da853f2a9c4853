"""Summaries of data, shown: a dict of results, the confusion matrix, the box plot and R²."""

from pathlib import Path

from labkit.plots import BLUE, GREY, ORANGE, RED, SKY


def report(results: object, indent: str = "") -> None:
    """Print a dict of results, a key to a line, with the rows of a matrix lined up."""
    if not isinstance(results, dict):
        print(results)
        return
    for key, value in results.items():
        start = f"{indent}{key}: "
        if isinstance(value, dict):
            print(start.rstrip())
            report(value, indent + "    ")
        else:
            print(start + str(value).replace("\n", "\n" + " " * len(start)))


def confusion_cells(counts: list[list[int]], labels: list[str]) -> None:
    """A confusion matrix with each cell named. The negative label comes first."""
    import matplotlib.pyplot as plt
    from matplotlib.colors import ListedColormap

    names = [["true negatives (TN)", "false positives (FP)"]]
    names += [["false negatives (FN)", "true positives (TP)"]]
    _, ax = plt.subplots(figsize=(5.6, 2.6))
    ax.imshow([[0, 1], [1, 0]], cmap=ListedColormap([SKY, ORANGE]), alpha=0.4, aspect="auto")
    for row in (0, 1):
        for column in (0, 1):
            ax.text(column, row, str(counts[row][column]), ha="center", size=18)
            ax.text(column, row + 0.25, names[row][column], ha="center")
    ticks = [f"{labels[0]}\n(negative)", f"{labels[1]}\n(positive)"]
    ax.set_xticks([0, 1], ticks)
    ax.set_yticks([0, 1], ticks)
    ax.set(xlabel="Predicted", ylabel="Actual")
    ax.spines[:].set_visible(False)
    plt.show()


def box_parts() -> None:
    """A box plot of made-up values, above the values themselves, with each part named."""
    import matplotlib.pyplot as plt

    values = [2, 4, 6, 7, 9, 11, 12, 14, 15, 17, 19, 23, 34]
    parts = {"minimum": 2, "first\nquartile": 7, "median": 12, "third\nquartile": 17}
    parts |= {"end of the\nwhisker": 23, "maximum\n(an outlier)": 34}
    _, ax = plt.subplots(figsize=(7.5, 2.2))
    ax.boxplot(values, orientation="horizontal", widths=0.4, medianprops={"color": RED})
    ax.scatter(values, [0.55] * len(values), color=BLUE)
    for name, value in parts.items():
        ax.text(value, 1.3, name, ha="center")
    ax.set(xlabel="13 made-up values", xlim=(-1, 37), ylim=(0.35, 1.75), yticks=[])
    ax.spines["left"].set_visible(False)
    plt.show()


def anscombe() -> None:
    """Anscombe's quartet, each set with its least-squares line and R²."""
    import matplotlib.pyplot as plt
    import pandas as pd
    from scipy.stats import linregress

    quartet = pd.read_csv(Path(__file__).parent.parent / "anscombe.csv").groupby("set")
    _, axes = plt.subplots(2, 2, figsize=(7.5, 5), sharex=True, sharey=True, layout="constrained")
    for ax, (name, points) in zip(axes.flat, quartet, strict=True):
        fit = linregress(points["x"], points["y"])
        ax.scatter(points["x"], points["y"], color=BLUE)
        ax.axline((0, fit.intercept), slope=fit.slope, color=GREY)
        title = f"{name}:  y = {fit.intercept:.1f} + {fit.slope:.2f}x,  R² = {fit.rvalue**2:.2f}"
        ax.set(title=title, xlabel="x", ylabel="y", xlim=(2, 20))
        ax.label_outer()
    plt.show()
