"""Pictures for logistic regression on one feature of the tumour data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

import matplotlib.pyplot as plt
import numpy as np

from labkit.plots import BLUE, ORANGE

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import NDArray
    from plotly.graph_objects import Figure

CLASSES = ("benign", "malignant")


def strip(x: NDArray[Any], y: NDArray[Any], boundary: float | None = None) -> Axes:
    """Each tumour's radius in a strip for its class, with the decision boundary if given."""
    _, ax = plt.subplots(figsize=(6.4, 2.8), layout="constrained")
    _scatter_classes(ax, x, y, spread=0.3)
    ax.set(yticks=[0, 1], yticklabels=CLASSES, ylabel="True class", ylim=(-0.5, 1.5))
    if boundary is not None:
        ax.axvline(boundary, color="black", linestyle="--", label=f"boundary: {boundary:.2f}")
        ax.legend(handles=ax.get_lines(), loc="lower right")
    return ax


def model_curves(
    x: NDArray[Any], y: NDArray[Any], model: Callable[..., Any], thetas: Iterable[Any]
) -> Axes:
    """The data, under the curve that `model(theta, X)` gives for each of up to three thetas."""
    _, ax = plt.subplots(layout="constrained")
    _scatter_classes(ax, x, y, spread=0.03)
    radii = np.linspace(x.min(), x.max(), 200)
    for theta, style in zip(thetas, ("-", "--", ":"), strict=False):
        curve = model(np.array(theta, dtype=float), np.column_stack([np.ones(200), radii]))
        label = rf"$\theta = ({theta[0]:.3g},\ {theta[1]:.3g})$"
        ax.plot(radii, curve, style, color="black", label=label)
    ax.set(ylabel="Probability of malignancy")
    ax.legend(loc="center right")
    return ax


def row_losses() -> Axes:
    """The cross-entropy of one row against its predicted probability, for each true class."""
    _, ax = plt.subplots(figsize=(6.4, 3.4), layout="constrained")
    p = np.linspace(0.005, 0.995, 200)
    losses = -np.log(p)
    ax.plot(p, losses, color=ORANGE, label="truly malignant, $y = 1$")
    ax.plot(1 - p, losses, color=BLUE, linestyle="--", label="truly benign, $y = 0$")
    ax.set(xlabel="Predicted probability of malignancy, $p$", ylabel="Loss")
    ax.legend(loc="upper center")
    return ax


def loss_surface(x: NDArray[Any], y: NDArray[Any]) -> Figure:
    """An interactive surface of the mean loss over intercepts and slopes."""
    import plotly.graph_objects as go

    intercepts, slopes = np.linspace(-25, 0, 101), np.linspace(0, 1.8, 91)
    losses = _loss_grid(x, y, intercepts, slopes)
    ticks = [0.35, 0.5, 1, 2, 5, 10]
    surface = go.Surface(
        x=intercepts,
        y=slopes,
        z=losses,
        # Colour follows the logarithm, or the whole valley would be one shade.
        surfacecolor=np.log(losses),
        colorscale="Viridis",
        colorbar={"title": "Loss", "tickvals": np.log(ticks), "ticktext": ticks, "len": 0.7},
        hovertemplate="θ₀ = %{x:.2f}<br>θ₁ = %{y:.2f}<br>loss = %{z:.3f}<extra></extra>",
    )
    scene = {
        "xaxis_title": "Intercept θ₀",
        "yaxis_title": "Slope θ₁",
        "zaxis_title": "Mean cross-entropy",
        "aspectratio": {"x": 1, "y": 1, "z": 0.65},
        "camera": {"eye": {"x": 1.55, "y": -0.85, "z": 0.9}, "center": {"z": -0.15}},
    }
    margin = {"l": 0, "r": 0, "t": 40, "b": 0}
    title = "Loss on the training rows (drag to turn, hover to read)"
    return go.Figure(surface).update_layout(title=title, scene=scene, height=520, margin=margin)


def class_counts(labels: Mapping[str, NDArray[Any]]) -> list[Axes]:
    """A count plot for each named array of 0s and 1s."""
    figure = plt.figure(figsize=(2.8 * len(labels), 3), layout="constrained")
    axes = figure.subplots(1, len(labels), sharey=True, squeeze=False)
    for ax, (title, values) in zip(axes[0], labels.items(), strict=True):
        counts = np.bincount(np.asarray(values, dtype=int), minlength=2)
        ax.bar_label(ax.bar(CLASSES, counts, color=[BLUE, ORANGE]))
        ax.set(title=title, xlabel="Class", ylabel="Tumours")
        ax.margins(y=0.12)
        ax.label_outer()
    return list(axes[0])


def confusion(matrix: Any, title: str) -> Axes:
    """A heat map of a 2 by 2 confusion matrix, of counts or of fractions."""
    import seaborn as sns

    _, ax = plt.subplots(figsize=(4.2, 3.4), layout="constrained")
    sns.heatmap(
        np.asarray(matrix, dtype=float),
        annot=True,
        fmt=".3g",
        cmap="Blues",
        vmin=0,
        cbar=False,
        xticklabels=CLASSES,
        yticklabels=CLASSES,
        ax=ax,
    )
    ax.set(title=title, xlabel="Predicted class", ylabel="True class")
    return ax


def _loss_grid(
    x: NDArray[Any], y: NDArray[Any], intercepts: NDArray[Any], slopes: NDArray[Any]
) -> NDArray[Any]:
    from scipy.stats import logistic

    scores = intercepts[None, :, None] + slopes[:, None, None] * np.ravel(x)
    # The library's log-probabilities stay finite in the corner where log(1 - p) does not.
    return np.asarray(-logistic.logcdf(np.where(y, scores, -scores)).mean(axis=2), np.float32)


def _scatter_classes(ax: Axes, x: NDArray[Any], y: NDArray[Any], spread: float) -> None:
    heights = y + np.random.default_rng(0).uniform(-spread, spread, len(y))
    for label, (name, colour) in enumerate(zip(CLASSES, (BLUE, ORANGE), strict=True)):
        rows = y == label
        ax.scatter(np.ravel(x)[rows], heights[rows], s=14, alpha=0.6, color=colour, label=name)
    ax.set(xlabel="Mean radius")
