"""The two zips that a build hands out. Each carries a wheel of its side of the kit."""

import re
import sys
from pathlib import Path

import yaml
from packaging.utils import canonicalize_name

from autograder.authoring import wheel
from labkit import files

REQUIREMENTS = "requirements.txt"
_SCRIPTS = Path(__file__).parent.parent / "lms" / "gradescope"
OTTER = "otter-grader"
# On the package index, `labkit` is somebody else's. Otter's version is the kit's to choose.
_NEVER_BY_NAME = {"labkit", wheel.DISTRIBUTION, OTTER}
_INSTRUCTIONS = """\
{lab}

You need Python 3.11 or later. Unpack this zip, open a terminal in the
folder that holds this file, and run three commands.

On macOS or Linux:

    python3 -m venv .venv
    .venv/bin/python -m pip install ./{wheel}{libraries}
    .venv/bin/labkit start

On Windows:

    py -m venv .venv
    .venv\\Scripts\\python -m pip install .\\{wheel}{libraries}
    .venv\\Scripts\\labkit start

JupyterLab opens on your own copy of the lab, in my-labs. Next time, run only
the last command: it keeps your work. For another lab, or a corrected copy of
this one, unpack its zip into this same folder and run the last two commands
that it gives.

Install only what is named above. The package that pip finds under the bare
name "labkit" is an unrelated project.
"""


def autograder_zip(members: dict[str, bytes]) -> bytes:
    """Otter's bundle, with our scripts for Gradescope. `otter run` uses no script."""
    name, content = wheel.for_grading()
    wanted = _requirements(members.get("environment.yml", b""))
    own = {script: (_SCRIPTS / script).read_bytes() for script in ("setup.sh", "run_autograder")}
    own[name] = content
    own["requirements.txt"] = wheel.lines([f"./{name}", *wanted])
    own["constraints.txt"] = wheel.lines(wheel.pins(*map(project, wanted)))
    own["python-version.txt"] = wheel.lines([f"{sys.version_info.major}.{sys.version_info.minor}"])
    return files.zipped(members | own)


def student_zip(lab: str, members: dict[str, bytes]) -> bytes:
    name, content = wheel.for_students()
    libraries = f" -r {lab}/{REQUIREMENTS}" if REQUIREMENTS in members else ""
    instructions = _INSTRUCTIONS.format(lab=lab, wheel=name, libraries=libraries)
    own = {name: content, "README.txt": instructions.encode()}
    return files.zipped({f"{lab}/{path}": data for path, data in members.items()} | own)


def _requirements(environment: bytes) -> list[str]:
    """The libraries that the master asks for, which Otter lists in its environment.yml."""
    needs = (yaml.safe_load(environment) or {}).get("dependencies", [])
    listed = [line for need in needs if isinstance(need, dict) for line in need.get("pip", [])]
    return list(filter(may_be_asked_for, listed))


def otter_requirement() -> str:
    """For students whose notebook uses Otter itself."""
    return next(str(need) for need in wheel.requirements() if need.name == OTTER)


def may_be_asked_for(requirement: str) -> bool:
    return project(requirement) not in _NEVER_BY_NAME


def project(requirement: str) -> str:
    return canonicalize_name(re.split(r"[^\w.-]", requirement.strip())[0] or "-")
