"""Pictures that explain nearest neighbours, least squares and held-out rows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sklearn.datasets import load_breast_cancer

from labkit.plots import BLUE, GREY, ORANGE, RED, SKY

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import NDArray


def nearest_by_units() -> None:
    """One tumour's nearest neighbours, before and after the features are put on one scale."""
    import matplotlib.pyplot as plt
    import numpy as np
    from sklearn.preprocessing import minmax_scale

    features = ["mean area", "mean smoothness"]
    raw = load_breast_cancer(as_frame=True).data[features].to_numpy()
    chosen = np.abs(raw[:, 0] - 700).argmin()
    versions = {"Distance in the original units": raw, "Distance after scaling": minmax_scale(raw)}
    axes = _panels(2)
    for ax, (title, points) in zip(axes, versions.items(), strict=True):
        nearest = np.linalg.norm(points - points[chosen], axis=1).argsort()[1:21]
        ax.scatter(*raw.T, s=8, color=GREY, alpha=0.3)
        ax.scatter(*raw[nearest].T, s=18, color=RED, label="its 20 nearest")
        ax.scatter(*raw[chosen], s=110, color="black", marker="*", label="one tumour")
        ax.set(title=title, xlabel=features[0], ylabel=features[1])
        ax.label_outer()
    axes[-1].legend(reverse=True)
    plt.show()


def votes() -> None:
    """The vote among a new record's k nearest neighbours, for three values of k."""
    import matplotlib.pyplot as plt
    import numpy as np
    from matplotlib.patches import Circle

    across = [58, 32, 45, 21, 66, 28, 6, 10, 90, 74, 95, 93]
    up = [56, 60, 30, 36, 21, 91, 68, 12, 72, 92, 34, 93]
    points, classes = (
        np.column_stack([across, up]) / 100,
        np.array([1, 0, 0, 0, 1, 0, 0, 0] + [1] * 4),
    )
    distances = np.linalg.norm(points - 0.5, axis=1)
    axes = _panels(3)
    for ax, k in zip(axes, (1, 3, 5), strict=True):
        nearest = distances.argsort()[:k]
        for_b = classes[nearest].sum()
        _two_classes(ax, points, classes, size=45)
        ax.scatter(0.5, 0.5, s=110, color="black", marker="*", label="new record")
        ax.add_patch(Circle((0.5, 0.5), distances[nearest].max() + 0.045, fill=False, ls="--"))
        ax.set_title(f"k = {k}: {k - for_b} for A, {for_b} for B")
    axes[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
    plt.show()


def regions() -> None:
    """What nearest neighbours predicts everywhere, as k goes from too small to too large."""
    import matplotlib.pyplot as plt
    import numpy as np
    from sklearn.datasets import make_moons
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.preprocessing import minmax_scale

    points, classes = make_moons(160, noise=0.3, random_state=3)
    points = minmax_scale(points, (0.03, 0.97))
    across, up = np.meshgrid(*[np.linspace(0, 1, 120)] * 2)
    grid = np.column_stack([across.ravel(), up.ravel()])
    axes = _panels(3)
    verdicts = {1: "follows the noise", 15: "follows the shape", 121: "misses the shape"}
    for ax, (k, verdict) in zip(axes, verdicts.items(), strict=True):
        predicted = KNeighborsClassifier(k).fit(points, classes).predict(grid).reshape(up.shape)
        ax.contourf(across, up, predicted, [-1, 0.5, 2], colors=[BLUE, ORANGE], alpha=0.2)
        _two_classes(ax, points, classes, size=12)
        ax.set_title(f"k = {k} {verdict}")
    axes[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
    plt.show()


def residuals() -> None:
    """A least-squares line through made-up points, with each point's residual."""
    import matplotlib.pyplot as plt
    import numpy as np

    x, y = np.arange(1, 9), np.array([2.6, 1.9, 4.8, 3.6, 6.4, 5.2, 6.3, 8.6])
    fitted = np.polynomial.Polynomial.fit(x, y, 1)(x)
    _, ax = plt.subplots(figsize=(5.6, 3.2))
    ax.scatter(x, y, color=BLUE, zorder=3, label="made-up records")
    ax.plot(x, fitted, color=GREY, label="least-squares line")
    ax.vlines(x, y, fitted, color=RED, label="residuals")
    ax.set(xlabel="x", ylabel="y")
    ax.legend()
    plt.show()


def orders() -> None:
    """Polynomials of three orders, fitted to the same made-up points."""
    import matplotlib.pyplot as plt
    import numpy as np

    x, smooth = np.linspace(0, 1, 23), np.linspace(0, 1, 300)
    y = np.sin(6 * x) + np.random.default_rng(10).normal(0, 0.22, x.size)
    axes = _panels(3)
    verdicts = {1: "under-fits", 3: "fits", 11: "over-fits"}
    for ax, (order, verdict) in zip(axes, verdicts.items(), strict=True):
        curve = np.polynomial.Polynomial.fit(x[::2], y[::2], order)
        ax.scatter(x[::2], y[::2], color=BLUE, label="training")
        ax.scatter(x[1::2], y[1::2], color=ORANGE, marker="^", label="test")
        ax.plot(smooth, curve(smooth), color=GREY, label="fit")
        ax.set(title=f"Order {order} {verdict}", xlabel="x", ylabel="y", ylim=(-2.4, 2.4))
        ax.label_outer()
    axes[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
    plt.show()


def three_sets() -> None:
    """How the records are shared among training, validation and test, and what each is for."""
    import matplotlib.pyplot as plt

    parts = [
        (0, 60, SKY, "Training\nfits each candidate"),
        (60, 20, ORANGE, "Validation\nchooses one"),
        (80, 20, "lightgrey", "Test\nscores it, once"),
    ]
    _, ax = plt.subplots(figsize=(7.5, 1.1))
    for start, share, colour, text in parts:
        bar = ax.barh(0, share, left=start, color=colour, edgecolor="white")
        ax.bar_label(bar, [text], label_type="center")
    ax.set(xlabel="Shuffled records (%), with 40% held out", xlim=(0, 100), yticks=[])
    ax.spines["left"].set_visible(False)
    plt.show()


def _panels(count: int) -> Any:
    import matplotlib.pyplot as plt

    return plt.subplots(1, count, figsize=(9.5, 3.2), sharey=True, layout="constrained")[1]


def _two_classes(ax: Axes, points: NDArray[Any], classes: NDArray[Any], size: int) -> None:
    for number, (name, colour, marker) in enumerate([("A", BLUE, "o"), ("B", ORANGE, "^")]):
        x, y = points[classes == number].T
        ax.scatter(x, y, s=size, color=colour, marker=marker, label=f"class {name}")
    ax.set(xlabel="feature 1", ylabel="feature 2", xlim=(0, 1), ylim=(0, 1), aspect="equal")
    ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    ax.label_outer()
