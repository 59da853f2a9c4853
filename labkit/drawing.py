"""Read what a student's Axes shows, as plain values that a test can compare."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from labkit import expect

if TYPE_CHECKING:
    from numpy.typing import NDArray

Bar = tuple[float, float, float]
"""Centre, width and height."""

NO_MARKER = ("None", "", " ", None)


@dataclass(frozen=True)
class Drawing:
    title: str
    xlabel: str
    ylabel: str
    legend: list[str]
    lines: list[NDArray[Any]]
    """An (n, 2) array for each line that is drawn as a line."""
    keyed: dict[str, list[NDArray[Any]]]
    """For each legend entry, the lines that have its colour and dashes."""
    points: list[NDArray[Any]]
    """An (n, 2) array for each set of markers, from `scatter` or from `plot`."""
    bars: list[Bar]
    _axes: Any

    @cached_property
    def xticks(self) -> list[tuple[float, str]]:
        """Position and label. Making ticks is slow, so it waits until a test asks for them."""
        return list(beside(self._axes, _xticks))


def read(axes: Any, what: str) -> Drawing:
    """Read `axes`, then remove it so that the next call starts on an empty one."""
    if not hasattr(axes, "get_xlabel"):
        reason = f"{what} should return its Axes, but it returns {expect.show(axes)}."
        raise expect.Mismatch(reason, "End the function with `return ax`.")
    return Drawing(**beside(axes, _read), _axes=axes)


def beside(axes: Any, function: Callable[[Any], Any]) -> Any:
    """`function(axes)`, in one round trip if `axes` is a handle. It must only read, never judge."""
    apply = getattr(axes, "labkit_apply", None)
    return apply(function) if apply else function(axes)


def _read(axes: Any) -> dict[str, Any]:
    what = "The plotted data"
    lines, looks, points = [], [], []
    for line in axes.get_lines():
        data = expect.array(line.get_xydata(), what)
        if len(data) and line.get_linestyle() != "None" and line.get_linewidth():
            lines.append(data)
            looks.append(_look(line))
        if len(data) and line.get_marker() not in NO_MARKER:
            points.append(data)
    for collection in axes.collections:
        if is_scatter(collection):
            points.append(expect.array(collection.get_offsets(), what))
    keys = [(name, _look(key)) for name, key in legend_entries(axes)]
    titles = [axes.get_title(side) for side in ("left", "center", "right")]
    drawing = {
        "title": " ".join(str(t) for t in titles if t) or str(axes.figure.get_suptitle()),
        "xlabel": str(axes.get_xlabel() or axes.figure.get_supxlabel()),
        "ylabel": str(axes.get_ylabel() or axes.figure.get_supylabel()),
        "legend": [name for name, _ in keys],
        "lines": lines,
        "keyed": {
            name: [lines[at] for at, look in enumerate(looks) if look == key] for name, key in keys
        },
        "points": points,
        "bars": [bar for _, bar in rectangles(axes) or steps(axes)],
    }
    axes.figure.delaxes(axes)
    return drawing


def _xticks(axes: Any) -> list[tuple[float, str]]:
    return [(float(t.get_position()[0]), str(t.get_text())) for t in axes.get_xticklabels()]


def _look(line: Any) -> str:
    from matplotlib.colors import to_hex

    return (
        f"{to_hex(line.get_color())} {line.get_linestyle()}" if hasattr(line, "get_xydata") else ""
    )


def is_scatter(collection: Any) -> bool:
    return hasattr(collection, "get_sizes") and len(collection.get_sizes()) > 0


def legend_entries(axes: Any) -> list[tuple[str, Any]]:
    """Each entry's text and its sample artist, from the Axes' legend or else the figure's."""
    legend = axes.get_legend() or next(reversed(axes.figure.legends), None)
    entries = zip(legend.get_texts(), legend.legend_handles, strict=False) if legend else ()
    return [(str(text.get_text()), key) for text, key in entries]


def rectangles(axes: Any) -> list[tuple[Any, Bar]]:
    # Only bars are kept in containers, so a shaded span is not taken for one.
    return [
        (bar, (float(bar.get_center()[0]), width, float(bar.get_height())))
        for container in axes.containers
        for bar in container
        if hasattr(bar, "get_height") and (width := float(bar.get_width()))
    ]


def steps(axes: Any) -> list[tuple[Any, Bar]]:
    """The bars of histograms that are drawn as stepped outlines, each with its artist."""
    outlines = [(it, it.get_path()) for it in axes.patches if not hasattr(it, "get_height")]
    for line in axes.get_lines():
        if line.get_drawstyle().startswith("steps"):
            outlines.append((line, line.get_path()))
    for area in axes.collections:
        if not is_scatter(area) and not hasattr(area, "get_segments"):
            outlines += [(area, path) for path in area.get_paths()]
    return [(it, bar) for it, path in outlines for bar in _level_edges(path.vertices.tolist())]


def _level_edges(corners: list[list[float]]) -> list[Bar]:
    levels = defaultdict(list)
    for (x, y), (next_x, next_y) in pairwise(corners):
        if y == next_y and x != next_x:
            levels[(x + next_x) / 2, abs(next_x - x)].append(y)
    # A filled outline has a floor under each step, which is above 0 if classes are stacked.
    return [(*at, max(ys) - min(ys) if len(ys) > 1 else ys[0]) for at, ys in levels.items()]
