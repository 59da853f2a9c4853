"""Read the colours on a student's Axes, so that a test can tell which class is drawn where."""

import math
from collections.abc import Mapping
from typing import Any

from labkit import drawing

Colour = tuple[float, ...]
"""Red, green, blue, and a small fourth number that tells a hollow shape from a filled one."""
_FILLED, _HOLLOW = 0.0, 0.01


def points(axes: Any) -> dict[tuple[float, float], Colour]:
    """The colour of the marker at each position."""
    return dict(drawing.beside(axes, _points))


def bars(axes: Any) -> list[tuple[float, float, Colour]]:
    """Centre, height and colour of each bar, whether a rectangle or one step of an outline."""
    return list(drawing.beside(axes, _bars))


def _points(axes: Any) -> dict[tuple[float, float], Colour]:
    marked = [
        (line, line.get_xydata())
        for line in axes.get_lines()
        if line.get_marker() not in drawing.NO_MARKER
    ]
    marked += [(dots, dots.get_offsets()) for dots in axes.collections if drawing.is_scatter(dots)]
    found = {}
    for artist, positions in marked:
        colours = _colours(artist)
        for at, (x, y) in enumerate(positions.tolist()):
            found[x, y] = colours[at % len(colours)]
    return found


def _bars(axes: Any) -> list[tuple[float, float, Colour]]:
    found = drawing.rectangles(axes) + drawing.steps(axes)
    return [(centre, height, _colours(it)[0]) for it, (centre, _, height) in found if height]


def legend_misleads(axes: Any, drawn: Mapping[str, Colour]) -> bool:
    """Whether a legend entry is nearer in colour to another class than to the one that it names.

    `drawn` maps a lower-case word from each class's name to the colour that the class has.
    """
    for text, key in drawing.legend_entries(axes):
        named = [word for word in drawn if word in text.lower()]
        if len(named) == 1 and key is not None:
            shown = _colours(key)[0]
            distances = {word: math.dist(shown, colour) for word, colour in drawn.items()}
            if distances[named[0]] > min(distances.values()):
                return True
    return False


def _colours(artist: Any) -> list[Colour]:
    """An artist's fill colours or, if it is hollow, those of its edges."""
    from matplotlib.colors import to_rgba_array

    if hasattr(artist, "update_scalarmappable"):
        artist.update_scalarmappable()  # Otherwise a colour map is not applied until drawing.
    if not hasattr(artist, "get_marker"):
        choices = [artist.get_facecolor(), artist.get_edgecolor()]
    elif artist.get_marker() in drawing.NO_MARKER:
        choices = ["none", artist.get_color()]
    else:
        choices = [artist.get_markerfacecolor(), artist.get_markeredgecolor()]
    white = (1.0, 1.0, 1.0)
    for hollow, choice in zip((_FILLED, _HOLLOW), choices, strict=True):
        rows = to_rgba_array(choice).tolist()
        if any(row[3] and tuple(row[:3]) != white for row in rows):
            return [(*row[:3], hollow) for row in rows]
    return [(*white, _FILLED)]
