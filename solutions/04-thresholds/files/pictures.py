"""Pictures of separable classes, of folds, and of what a threshold does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import matplotlib.pyplot as plt
import numpy as np

from labkit.plots import BLUE, GREEN, GREY, ORANGE

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import NDArray
    from plotly.graph_objects import Figure

CLASSES = ("benign", "malignant")


def separability() -> list[Axes]:
    """Made-up classes that a point or a line can separate, beside some that none can."""
    figure = plt.figure(figsize=(7, 4.8), layout="constrained")
    axes = figure.subplots(2, 2, height_ratios=[1, 4])
    rng = np.random.default_rng(3)
    along, across = rng.uniform(-2, 2, (2, 20)), rng.uniform(0.3, 1.5, (2, 20))
    for column, (title, overlap) in enumerate([("Separable", 0.0), ("Not separable", 0.8)]):
        one, two = axes[:, column]
        for label, (side, colour, marker) in enumerate([(-1, BLUE, "o"), (1, ORANGE, "^")]):
            offsets = side * (across[label] - overlap)
            look = {"color": colour, "marker": marker, "label": f"class {label}"}
            one.scatter(offsets[:8], np.zeros(8), **look)
            two.scatter(along[label] + offsets, offsets - along[label], **look)
        one.set(title=title, xlabel="One feature", yticks=[])
        two.set(xlabel="First feature", ylabel="Second feature")
    axes[0, 0].axvline(0, color="black", linestyle="--")
    axes[1, 0].axline((0, 0), slope=-1, color="black", linestyle="--")
    axes[1, 1].legend()
    return list(axes.flat)


def folds(count: int) -> Axes:
    """Which part of the training rows each round of cross-validation holds out."""
    _, ax = plt.subplots(figsize=(6.4, 2.4), layout="constrained")
    for turn, fold in np.ndindex(count, count):
        colour, text, ink = (ORANGE, "measure", "black") if turn == fold else (BLUE, "fit", "white")
        bar = ax.barh(turn + 1, 0.96, left=fold + 0.52, color=colour)
        ax.bar_label(bar, [text], label_type="center", color=ink)
    numbers = range(1, count + 1)
    ax.set(xlabel="Fold of the training rows", ylabel="Round", xticks=numbers, yticks=numbers)
    ax.invert_yaxis()
    return ax


def against_threshold(thresholds: NDArray[Any], curves: Mapping[str, Any], ylabel: str) -> Axes:
    """Named curves against the threshold."""
    _, ax = plt.subplots(figsize=(6.4, 3.6), layout="constrained")
    ax.set_prop_cycle(color=[BLUE, ORANGE], linestyle=["-", "--"])
    for name, values in curves.items():
        ax.plot(thresholds, values, label=name)
    ax.set(xlabel="Threshold, $T$", ylabel=ylabel)
    ax.legend()
    return ax


def slider(y: NDArray[Any], probabilities: NDArray[Any]) -> Figure:
    """Each tumour's probability, with a slider that moves the threshold. It needs no kernel."""
    from plotly.subplots import make_subplots

    figure = make_subplots(cols=2, column_widths=[0.64, 0.36], horizontal_spacing=0.1)
    steps = [_slider_step(y, probabilities, percent / 100) for percent in range(101)]
    start = 50
    bars, layout = steps[start]["args"][:2]
    figure.add_bar(
        x=["accuracy", "precision", "recall"],
        y=bars["y"][0],
        texttemplate="%{y:.3f}",
        textposition="outside",
        marker_color=GREEN,
        row=1,
        col=2,
    )
    heights = y + np.random.default_rng(0).uniform(-0.3, 0.3, len(y))
    dots = {"color": np.where(y, ORANGE, BLUE), "opacity": 0.6}
    hover = "probability %{x:.3f}<extra></extra>"
    figure.add_scatter(x=probabilities, y=heights, mode="markers", marker=dots, hovertemplate=hover)
    return figure.update_layout(
        layout,
        xaxis={"title": "Probability (shaded: called malignant)", "range": [-0.02, 1.02]},
        yaxis={"title": "True class", "tickvals": [0, 1], "ticktext": ["benign", "malignant"]},
        yaxis2={"title": "Score", "range": [0, 1.1]},
        sliders=[
            {"steps": steps, "active": start, "currentvalue": {"prefix": "T = "}, "pad": {"t": 55}}
        ],
        showlegend=False,
        template="simple_white",
        height=460,
        margin={"t": 60},
    )


def _slider_step(y: NDArray[Any], probabilities: NDArray[Any], threshold: float) -> dict[str, Any]:
    from sklearn import metrics

    called = probabilities >= threshold
    (_, false_alarms), (missed, _) = metrics.confusion_matrix(y, called)
    precision, recall, *_ = metrics.precision_recall_fscore_support(
        y, called, average="binary", zero_division=np.nan
    )
    bars = {"y": [[metrics.accuracy_score(y, called), precision, recall]]}
    shade = {"type": "rect", "x0": threshold, "x1": 1.02, "yref": "y domain", "y0": 0, "y1": 1}
    layout = {
        "title.text": f"Missed cancers: {missed}. False alarms: {false_alarms}.",
        "shapes": [shade | {"fillcolor": GREY, "opacity": 0.2}],
    }
    return {"label": f"{threshold:.2f}", "method": "update", "args": [bars, layout, [0]]}


def strip(x: NDArray[Any], y: NDArray[Any], boundary: float | None = None) -> Axes:
    """Each tumour's radius in a strip for its class, with the decision boundary if given."""
    _, ax = plt.subplots(figsize=(6.4, 2.8), layout="constrained")
    _scatter_classes(ax, x, y, spread=0.3)
    ax.set(yticks=[0, 1], yticklabels=CLASSES, ylabel="True class", ylim=(-0.5, 1.5))
    if boundary is not None:
        ax.axvline(boundary, color="black", linestyle="--", label=f"boundary: {boundary:.2f}")
        ax.legend(handles=ax.get_lines(), loc="lower right")
    return ax


def descent_paths(x: NDArray[Any], y: NDArray[Any], paths: Mapping[str, Any]) -> Axes:
    """Named paths of (intercept, slope) over the contours of the loss, for a standardised x."""
    _, ax = plt.subplots(layout="constrained")
    intercepts, slopes = np.linspace(-2, 1, 60), np.linspace(-0.3, 5, 60)
    losses = _loss_grid(x, y, intercepts, slopes)
    levels = [0.31, 0.32, 0.35, 0.4, 0.5, 0.7]
    ax.clabel(ax.contour(slopes, intercepts, losses.T, levels, colors=GREY, linewidths=0.7))
    for name, path in paths.items():
        steps = np.asarray(path)
        ax.plot(steps[:, 1], steps[:, 0], ".-" if len(steps) < 200 else "-", lw=1, label=name)
    ax.set(xlabel=r"Slope $\theta_1$", ylabel=r"Intercept $\theta_0$", title="Contours of the loss")
    ax.legend(loc="upper right")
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
