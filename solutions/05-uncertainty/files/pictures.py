"""Pictures of uncertain classifiers, on the simulated births: boundaries, chains and subgroups."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike, NDArray

from labkit.plots import BLUE, COLOURS, GREY, ORANGE

_GRID_SIDE = 120
_AXIS_LABELS = {"xlabel": "Income (simulated)", "ylabel": "Age (simulated)"}


def coefficients(model: Any) -> NDArray[Any]:
    """A fitted linear model's intercept, then its slopes, in one array."""
    return np.append(model.intercept_, model.coef_)


def plot_boundaries(
    models: Iterable[Any], X: ArrayLike, y: ArrayLike, degree: int = 1, title: str = ""
) -> Axes:
    """Draw each model's decision boundary over the data.

    A model is a fitted logistic regression, or its coefficients with the intercept first. Its
    features are those of `PolynomialFeatures(degree, include_bias=False)` on the two columns of X.
    """
    points = np.asarray(X, dtype=float)
    if points.ndim != 2 or points.shape[1] != 2:
        raise ValueError(f"X should have the two original columns, not the shape {points.shape}.")
    thetas = [coefficients(model) if hasattr(model, "coef_") else model for model in models]
    low, high = points.min(axis=0) - 0.3, points.max(axis=0) + 0.3
    curves = _zero_contours(thetas, degree, low, high)

    _, ax = plt.subplots(figsize=(7.6, 4.8), layout="constrained")
    colours = np.where(np.asarray(y) == 1, ORANGE, BLUE)
    ax.scatter(points[:, 0], points[:, 1], c=colours, s=9, alpha=0.5, lw=0)
    opacity = max(len(thetas), 1) ** -0.5
    ax.add_collection(LineCollection(curves, colors="black", linewidths=1.2, alpha=opacity))
    key = [
        Line2D([], [], color=BLUE, marker="o", linestyle="", label="full term"),
        Line2D([], [], color=ORANGE, marker="o", linestyle="", label="preterm"),
        Line2D([], [], color="black", label="probability 0.5"),
    ]
    ax.legend(handles=key, loc="upper left", bbox_to_anchor=(1, 1))
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), title=title, **_AXIS_LABELS)
    return ax


def plot_traces(chains: ArrayLike, names: Sequence[str], warm_up: int, title: str) -> None:
    """One panel a parameter, from chains shaped (chain, step, parameter)."""
    figure, panels = plt.subplots(len(names), figsize=(8, 4.8), sharex=True, layout="constrained")
    for ax, name, traces in zip(np.ravel(panels), names, np.asarray(chains).T, strict=True):
        ax.plot(traces, linewidth=0.6, alpha=0.8)
        ax.axvspan(0, warm_up, color=GREY, alpha=0.2, linewidth=0)
        ax.set(ylabel=name, xlim=(0, len(traces)))
    ax.set_xlabel("Step (one colour a chain; the warm-up is shaded)")
    figure.suptitle(title)


def plot_spreads(samples: Mapping[str, ArrayLike], names: Sequence[str]) -> None:
    """One panel a parameter, with a smoothed density for each named table of samples."""
    import seaborn as sns

    figure, panels = plt.subplots(1, len(names), figsize=(9, 3), layout="constrained")
    for column, (ax, name) in enumerate(zip(np.ravel(panels), names, strict=True)):
        for label, table in samples.items():
            sns.kdeplot(np.asarray(table)[:, column], fill=True, label=label, ax=ax)
        ax.set(xlabel=name, ylabel="" if column else "Density", yticks=[])
    figure.legend(*ax.get_legend_handles_labels(), loc="outside upper center", ncols=len(samples))


def plot_subgroups(mixture: Any, X: ArrayLike) -> Axes:
    """Colour each row by its subgroup, and outline each Gaussian at two standard deviations."""
    points = np.asarray(X)
    angles = np.linspace(0, 2 * np.pi, 100)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    # Blue and orange stand for the two classes elsewhere.
    colours = np.resize(COLOURS[2:], mixture.n_components)
    _, ax = plt.subplots(figsize=(6.4, 4.8))
    ax.scatter(points[:, 0], points[:, 1], c=colours[mixture.predict(points)], s=9, alpha=0.6, lw=0)
    for group, centre in enumerate(mixture.means_):
        outline = centre + 2 * circle @ np.linalg.cholesky(mixture.covariances_[group]).T
        ax.plot(*outline.T, color=colours[group])
        ax.annotate(str(group), centre, ha="center", va="center", size=16, weight="bold")
    ax.set(title="Subgroups found without the labels", **_AXIS_LABELS)
    return ax


def _zero_contours(
    thetas: Iterable[ArrayLike], degree: int, low: NDArray[Any], high: NDArray[Any]
) -> list[Any]:
    """Where each model's log-odds are 0. Axes.contour would make a costly artist for each."""
    from contourpy import contour_generator
    from sklearn.preprocessing import PolynomialFeatures

    across, up = np.meshgrid(*np.linspace(low, high, _GRID_SIDE).T)
    features = PolynomialFeatures(degree).fit_transform(np.c_[across.ravel(), up.ravel()])
    curves: list[Any] = []
    for theta in thetas:
        if np.shape(theta) != features.shape[1:]:
            raise ValueError(
                f"A model of degree {degree} has {features.shape[1]} coefficients, with the "
                f"intercept, but one here has {np.size(theta)}. Check `degree`, and pass a list "
                "of models even if there is only one."
            )
        log_odds = (features @ np.asarray(theta, dtype=float)).reshape(across.shape)
        curves += contour_generator(across, up, log_odds).lines(0)
    return curves
