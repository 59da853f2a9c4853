"""Pictures for the lab on evaluating a classifier."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from files import data
from labkit.plots import BLUE, GREEN, GREY, ORANGE, RED

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import NDArray

_SPECIES = [("setosa", BLUE, "o"), ("versicolor", ORANGE, "s"), ("virginica", GREEN, "^")]
# Twelve made-up flowers: a model's probabilities for the negative ones, then the positive ones.
_SCORES = ([0.06, 0.13, 0.21, 0.32, 0.43, 0.57, 0.69], [0.37, 0.63, 0.79, 0.86, 0.94])


def species() -> None:
    """The three species, by their sepals and by their petals."""
    import numpy as np

    sizes = np.loadtxt(data.path("iris.data"), delimiter=",", usecols=range(4)).reshape(3, 50, 2, 2)
    axes = _panels(2)
    for at, (ax, part) in enumerate(zip(axes, ("Sepal", "Petal"), strict=True)):
        for flowers, (name, colour, marker) in zip(sizes, _SPECIES, strict=True):
            ax.scatter(*flowers[:, at].T, s=22, color=colour, marker=marker, alpha=0.7, label=name)
        ax.set(xlabel=f"{part} length (cm)", ylabel=f"{part} width (cm)")
    axes[1].legend()


def splits() -> None:
    """The species in each part, for three ways to cut 150 rows."""
    import numpy as np

    in_file = np.repeat([0, 1, 2], 50)
    orders = {
        "Cut in file order": in_file,
        "Shuffled, then cut": np.random.default_rng(3).permutation(in_file),
        "Stratified": np.tile([0, 1, 2], 50),
    }
    axes = _panels(3, sharey=True)
    for ax, (title, order) in zip(axes, orders.items(), strict=True):
        counts = np.array([np.bincount(part, minlength=3) for part in np.split(order, [105, 120])])
        shares = counts / counts.sum(axis=1, keepdims=True)
        for at, (name, colour, _) in enumerate(_SPECIES):
            below = shares[:, :at].sum(axis=1)
            parts = ["training", "validation", "test"]
            bars = ax.bar(parts, shares[:, at], bottom=below, color=colour, label=name)
            ink = "white" if colour == BLUE else "black"
            ax.bar_label(
                bars, [str(n or "") for n in counts[:, at]], label_type="center", color=ink
            )
        ax.set(title=title, ylim=(0, 1))
    axes[0].set_ylabel("Share of the part")
    axes[2].legend(loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)


def ingredients() -> None:
    """The logistic function, one row's loss, and a central difference."""
    import numpy as np
    from scipy.special import expit, log_expit

    curve, loss, slope = _panels(3)
    z = np.linspace(-6, 6, 200)
    curve.plot(z, expit(z))
    curve.set(title="Logistic function", xlabel="Logit $z$", ylabel=r"Probability $\hat{y}$")
    loss.plot(expit(z), -log_expit(z), label="$y = 1$")
    loss.plot(expit(z), -log_expit(-z), "--", label="$y = 0$")
    loss.set(title="One row's loss", xlabel=r"Probability $\hat{y}$", ylabel="Loss")
    loss.legend(loc="upper center")
    ends = np.array([-2.0, 1.0])
    slope.plot(z[40:160], -log_expit(z[40:160]), label="loss")
    slope.plot(ends, -log_expit(ends), "o--", color=RED, label="estimated slope")
    slope.set_xticks([-2, -0.5, 1], [r"$\theta_j - h$", r"$\theta_j$", r"$\theta_j + h$"])
    slope.set(title="Central difference", xlabel="One parameter", ylabel="Loss")
    slope.legend()


def boundary(model: Callable[[NDArray[Any]], Any], x: NDArray[Any], y: NDArray[Any]) -> None:
    """A model's probability of setosa over two standardised sepal features, with these rows."""
    import matplotlib.pyplot as plt
    import numpy as np

    across, up = np.meshgrid(*np.linspace(x.min(axis=0) - 0.5, x.max(axis=0) + 0.5, 60).T)
    chance = np.reshape(model(np.column_stack([across.ravel(), up.ravel()])), across.shape)
    figure, ax = plt.subplots()
    shading = ax.contourf(across, up, chance, np.linspace(0, 1, 11), cmap="Blues", alpha=0.5)
    ax.contour(across, up, chance, [0.5], colors="black", linestyles="dashed")
    ax.scatter(*x[y == 1].T, color=BLUE, label="setosa")
    ax.scatter(*x[y == 0].T, color=ORANGE, marker="s", label="other species")
    ax.set(xlabel="Sepal length (standardised)", ylabel="Sepal width (standardised)")
    ax.legend(loc="lower right")
    figure.colorbar(shading, label="Probability of setosa")


def few_rows(*arrays: NDArray[Any]) -> None:
    """Training rows beside validation rows, from `train_x, train_y, valid_x, valid_y`."""
    axes = _panels(2, sharex=True, sharey=True)
    names = ("training", "validation")
    for ax, name, x, y in zip(axes, names, arrays[::2], arrays[1::2], strict=True):
        ax.scatter(*x[y == 1].T, color=GREEN, marker="^", label="virginica")
        ax.scatter(*x[y == 0].T, color=GREY, label="other species")
        ax.set(title=f"{len(x)} {name} rows", xlabel="Sepal length (standardised)")
    axes[0].set_ylabel("Sepal width (standardised)")
    axes[0].legend()


def outcomes() -> None:
    """The four outcomes, as the corners that a threshold makes."""
    import matplotlib.pyplot as plt

    _, ax = plt.subplots(figsize=(6.4, 2.6), layout="constrained")
    _flowers(ax)
    ax.axvline(0.5, color="black", linestyle="--")
    ax.axhline(0.6, color=GREY, linewidth=0.6)
    names = [("true negatives", "false positives"), ("false negatives", "true positives")]
    for row, (left, right) in enumerate(names):
        ax.text(0.25, row + 0.25, left, ha="center")
        ax.text(0.75, row + 0.25, right, ha="center")


def thresholds() -> None:
    """Three thresholds, and the point of the ROC curve that each gives."""
    from sklearn.metrics import roc_curve

    strip, curve = _panels(2, width_ratios=[3, 2])
    _flowers(strip)
    labels = [label for label, scores in enumerate(_SCORES) for _ in scores]
    across, up, cuts = roc_curve(labels, [*_SCORES[0], *_SCORES[1]], drop_intermediate=False)
    curve.plot(across, up)
    diagonal(curve)
    for name, threshold in zip("ABC", (0.25, 0.5, 0.75), strict=True):
        strip.axvline(threshold, color="black", linestyle="--")
        strip.text(threshold + 0.01, 1.45, name)
        point = across[cuts > threshold][-1], up[cuts > threshold][-1]
        curve.plot(*point, "o", color="black")
        curve.annotate(name, point, xytext=(5, -13), textcoords="offset points")
    curve.set(xlabel="False-positive rate", ylabel="True-positive rate", aspect="equal")


def diagonal(ax: Axes) -> None:
    """The ROC curve of guessing."""
    ax.plot([0, 1], [0, 1], ":", color=GREY)


def _flowers(ax: Axes) -> None:
    for row, (scores, colour, marker) in enumerate(zip(_SCORES, (ORANGE, BLUE), "so", strict=True)):
        ax.scatter(scores, [row] * len(scores), color=colour, marker=marker)
    ax.set_yticks([0, 1], ["actually\nnegative", "actually\npositive"])
    ax.set(xlabel="Predicted probability", xlim=(0, 1), ylim=(-0.4, 1.6))


def _panels(count: int, **options: Any) -> Any:
    import matplotlib.pyplot as plt

    return plt.subplots(1, count, figsize=(9.6, 3.3), layout="constrained", **options)[1]
