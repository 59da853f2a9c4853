"""The Jinja environment that every page shares. It escapes whatever is not `Markup`."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.pages import cells
from labkit.phrases import count

if TYPE_CHECKING:
    from jinja2 import Environment

FOLDER = Path(__file__).with_name("templates")


@functools.cache
def environment(*more_folders: Path) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    jinja = Environment(
        loader=FileSystemLoader([*more_folders, FOLDER]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters |= {"points": points, "counted": count, "title_of": cells.title}
    jinja.globals |= {"opening": cells.opening, "spoken": cells.spoken}
    return jinja


def points(value: float) -> str:
    return f"{value:z.2f}".rstrip("0").removesuffix(".")
