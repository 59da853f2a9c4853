"""Show figures as a notebook does, but draw only those that a marker will see."""

import base64
import io
import sys

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from labkit.cases import describe

MAX_FIGURES = 8
MAX_FIGURE_CHARACTERS = 750_000


class Figures:
    def __init__(self) -> None:
        self.is_in_cell = False
        self.is_marked = False
        self.kept: list[tuple[str, str]] = []

    def start_cell(self, is_marked: bool) -> None:
        self.is_in_cell, self.is_marked, self.kept = True, is_marked, []

    def end_cell(self) -> list[tuple[str, str]]:
        """The kind and the data of each figure that was drawn."""
        self.is_in_cell = self.is_marked = False
        return self.kept

    def show_pyplot(self) -> None:
        """Showing closes every figure, except in a case, which may go on to read it."""
        if not self.is_in_cell:
            return
        for number in plt.get_fignums() if self.is_marked else []:
            try:
                self._keep("png", base64.b64encode(as_png(plt.figure(number))).decode())
            except Exception as error:
                self._keep("text", f"A figure could not be drawn: {describe(error)}")
        plt.close("all")

    def show_plotly(self, figure: object, *args: object, **kwargs: object) -> None:
        if self.is_marked:
            self._keep("plotly", sys.modules["plotly.io"].to_json(figure))

    def _keep(self, kind: str, data: str) -> None:
        if len(data) > MAX_FIGURE_CHARACTERS:
            kind, data = "text", "A figure was too large to keep."
        if len(self.kept) < MAX_FIGURES:
            self.kept.append((kind, data))


def as_png(figure: Figure) -> bytes:
    """A tight box costs a second layout, so it is used only if something would be cut off."""
    image = io.BytesIO()
    figure.set_dpi(80)
    figure.canvas.print_png(image)  # type: ignore[attr-defined]
    drawn, (width, height) = figure.get_tightbbox(), figure.get_size_inches()
    if min(drawn.x0, drawn.y0, width - drawn.x1, height - drawn.y1) < 0:
        figure.savefig(image := io.BytesIO(), format="png", dpi=80, bbox_inches="tight")
    return image.getvalue()
