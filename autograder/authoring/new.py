"""Start a lab from the template."""

import re
from pathlib import Path

from autograder import files
from autograder.model.errors import KitError

_TEMPLATE = Path(__file__).with_name("template")


def start(name: str) -> Path:
    if not re.fullmatch(r"[^\W_][\w.-]{0,63}", name):
        raise KitError(f"{name!r} cannot name a lab: use letters, digits, - and _, as in 06-trees.")
    if not _TEMPLATE.is_dir():
        raise KitError(
            "This labkit is from a student pack, with no template. Install the full kit."
        )
    folder = Path("solutions", name)
    if folder.exists():
        raise KitError(f"{folder} exists already, and was left as it is.")
    for path, content in files.under(_TEMPLATE).items():
        files.write(folder / path, content.replace(b"LAB_NAME", name.encode()))
    return folder
