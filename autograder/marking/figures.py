"""Reduce a student's plotly JSON to a figure that cannot link to or fetch anything.

This is the first of two guards. The figure is then drawn in a sandboxed frame, whose content
security policy allows no request.
"""

import importlib.util
import re
from pathlib import Path
from typing import Any

import msgspec

MAX_DEPTH = 30
# Maps fetch their tiles and outlines, an image trace may name an address, and `splom` and
# `parcoords` draw only where `eval` is allowed.
_TRACES = {
    *("scatter", "bar", "box", "violin", "histogram", "histogram2d", "histogram2dcontour"),
    *("heatmap", "contour", "pie", "sunburst", "treemap", "table", "scatterpolar", "barpolar"),
    *("scatter3d", "surface", "mesh3d", "cone", "isosurface", "volume"),
}
_FETCHING_KEY = re.compile(r"images|source|geojson|(geo|map|mapbox)\d*")
_ACTIVE_TAG = re.compile(r"<(?!/?(?:b|i|br|em|sub|sup|extra) ?/?>)")


def plotly_script() -> Path:
    """The copy that comes with the plotly package, found without importing it."""
    package = importlib.util.find_spec("plotly")
    assert package and package.origin
    return Path(package.origin).parent / "package_data" / "plotly.min.js"


def sanitise(untrusted: str) -> dict[str, Any]:
    """The figure's `data`, `layout` and `frames`, and a `problem` to tell the marker of."""
    try:
        figure = msgspec.json.decode(untrusted, type=_Figure)
        traces = _drawable(figure.data)
        frames = [frame | {"data": _drawable(frame.get("data", []))} for frame in figure.frames]
        safe = _inert({"data": traces, "layout": figure.layout, "frames": frames}, MAX_DEPTH)
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {"data": [], "layout": {}, "frames": [], "problem": "This figure cannot be read."}
    left_out = len(figure.data) - len(traces)
    problem = f"Not shown: {left_out} of its traces, such as a map, an image or a scatter matrix."
    return {**safe, "problem": problem if left_out else ""}


class _Figure(msgspec.Struct):
    data: list[dict[str, Any]]
    layout: dict[str, Any] = {}
    frames: list[dict[str, Any]] = []


def _drawable(traces: list[dict[str, Any]]) -> list[dict[str, Any]]:
    # plotly.express picks `scattergl` for many points. It too needs `eval`, and looks the same.
    plain = (t | {"type": "scatter"} if t.get("type") == "scattergl" else t for t in traces)
    return [trace for trace in plain if trace.get("type", "scatter") in _TRACES]


def _inert(value: Any, depth_left: int) -> Any:
    if not depth_left:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        kept = (key for key in value if not _FETCHING_KEY.match(key))
        return {key: _inert(value[key], depth_left - 1) for key in kept}
    if isinstance(value, list):
        return [_inert(item, depth_left - 1) for item in value]
    return _ACTIVE_TAG.sub("&lt;", value) if isinstance(value, str) else value
