"""Start a lab from the template, or from a copy of another lab."""

import re
from pathlib import Path

from autograder.authoring import course
from autograder.model.errors import KitError
from labkit import files

_TEMPLATE = Path(__file__).with_name("template")
_BEFORE_THE_NAME = r"""labkit\.Notebook\(\s*\\?["']|(?<!\w)name: *"""


def start(name: str, original: str | None = None) -> course.LabFolder:
    if not re.fullmatch(r"[^\W_][\w.-]{0,63}", name):
        raise KitError(f"{name!r} cannot name a lab: use letters, digits, - and _, as in 06-trees.")
    if original:
        (source,) = course.labs((original,))
        folder, sources = course.LabFolder(source.root, name), _renamed(source, name)
    else:
        folder, sources = course.LabFolder(Path.cwd(), name), _from_template(name)
    if folder.source.exists():
        raise KitError(f"solutions/{name} exists already, and was left as it is.")
    for path, content in sources.items():
        files.write(folder.source / path, content)
    return folder


def _from_template(name: str) -> dict[str, bytes]:
    if not _TEMPLATE.is_dir():
        raise KitError(
            "This labkit is from an autograder.zip, with no template. Install the full kit."
        )
    sources = files.under(_TEMPLATE)
    return {path: data.replace(b"LAB_NAME", name.encode()) for path, data in sources.items()}


def _renamed(original: course.LabFolder, name: str) -> dict[str, bytes]:
    """The original's sources. Its name is changed where it names the lab, and not in the prose."""
    sources = original.sources()
    master = sources.pop(original.master.name).decode()
    naming = rf"({_BEFORE_THE_NAME}){re.escape(original.name)}(?![\w.-])"
    filename = original.master.name.replace(f"{original.name}.", f"{name}.")
    return sources | {filename: re.sub(naming, lambda found: found[1] + name, master).encode()}
