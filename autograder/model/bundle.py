"""An `autograder.zip`, made by `labkit build` or by stock Otter."""

import ast
import contextlib
import importlib.metadata
import io
import json
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

import msgspec
from msgspec.structs import replace
from packaging.version import Version

import labkit
from autograder import kit
from autograder.model import old_modules
from autograder.model.attempt import Attempt
from autograder.model.errors import KitError
from autograder.model.lab import Lab, Question, Settings
from labkit import files, otter_files
from labkit.cases import Test, describe
from labkit.phrases import listed
from labkit.question_names import natural_order

FORMAT = 2
MANIFEST = "lab.json"
ATTEMPTS = "attempts.json"
_LIMITS = "limits.json"
_USUAL_IMPORTS = ["scipy.stats", "seaborn", "sklearn.linear_model", "sklearn.model_selection"]
_NOT_HONOURED = {
    "plugins": "plugins are not run",
    "grade_from_log": "the notebook is run; its log is a pickle, and is never opened",
    "points_possible": "scores are not rescaled here; `labkit export` scales to the LMS's maximum",
    "score_threshold": "scores are not turned into pass or fail",
    "pdf": "no PDF is made",
    "token": "no PDF is uploaded",
}


class Manifest(msgspec.Struct):
    format: int
    labkit: str
    lab: Lab


class Bundle:
    def __init__(self, data: bytes, name: str = "autograder.zip") -> None:
        self.data, self.name = data, name
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = [info for info in archive.infolist() if not info.is_dir()]
                self.members = {info.filename: archive.read(info) for info in members}
            self.config: dict[str, Any] = json.loads(self.members.get("otter_config.json", "{}"))
            self.manifest = self._read_manifest()
        except (zipfile.BadZipFile, ValueError, KeyError, msgspec.DecodeError) as error:
            raise KitError(f"{name} cannot be read as an autograder.zip: {error}") from error
        if self.config.get("lang", "python") != "python":
            raise KitError(f"{name} is for R. labkit grades Python only.")
        if not self.manifest and not self._under("tests"):
            raise KitError(f"{name} holds no tests. Is it an autograder.zip?")
        if any(path.startswith("labkit/") for path in self._under("files")):
            raise KitError(f"{name} brings a labkit of its own. Build it again with this one.")

    @classmethod
    def read(cls, path: Path) -> "Bundle":
        return cls(path.read_bytes(), str(path))

    @cached_property
    def digest(self) -> str:
        """Changes with the lab, its tests or its files, but not with the zip's dates."""
        return kit.digest_of(self._parts_read())

    @cached_property
    def grading_digest(self) -> str:
        """Changes only when an automatic score could, so not with prose or a rubric."""
        parts = self._parts_read()
        parts.pop(MANIFEST, None)
        return kit.digest_of(parts, self.manifest and self.manifest.lab.without_wording())

    @property
    def settings(self) -> Settings:
        own = self.manifest.lab.settings if self.manifest else Settings()
        return replace(own, **json.loads(self.members.get(_LIMITS, "{}")))

    def with_limits(self, **limits: float | None) -> "Bundle":
        """A copy in which these settings replace the lab's own. None changes nothing."""
        given = {name: value for name, value in limits.items() if value is not None}
        if not given:
            return self
        return Bundle(files.zipped(self.members | {_LIMITS: json.dumps(given).encode()}), self.name)

    @property
    def imports(self) -> list[str]:
        return self.manifest.lab.imports if self.manifest else _USUAL_IMPORTS

    @cached_property
    def support_files(self) -> dict[str, bytes]:
        """What a submission gets in its folder: every support file but the private ones."""
        private = self.manifest.lab.private_files if self.manifest else []
        return {name: data for name, data in self._under("files").items() if name not in private}

    @property
    def old_modules(self) -> dict[str, bytes]:
        """What students' copies of this lab may import from `labkit`, beyond today's modules."""
        if not self.manifest:
            return {}
        wheels = [data for name, data in self.members.items() if re.fullmatch(r"[^/]+\.whl", name)]
        if self.manifest.format == 1 and wheels:
            lab_text = b"".join([self.members[MANIFEST], *self._under("tests").values()])
            return old_modules.from_wheel(wheels[0], lab_text)
        return old_modules.from_renamed(self.manifest.lab)

    @property
    def attempts(self) -> list[Attempt]:
        return msgspec.json.decode(self.members.get(ATTEMPTS, b"[]"), type=list[Attempt])

    @cached_property
    def lab(self) -> Lab:
        """For a stock bundle this loads the tests, which takes a second or two."""
        if self.manifest:
            return replace(self.manifest.lab, settings=self.settings)
        name = self.config.get("assignment_name") or ""
        questions = [Question(test.name, points(test)) for test in self.tests.values()]
        return Lab(
            name=name,
            title=name or Path(self.name).stem,
            questions=questions,
            settings=self.settings,
            seed=self.config.get("seed"),
            seed_variable=self.config.get("seed_variable"),
        )

    @cached_property
    def tests(self) -> dict[str, Test]:
        tests = {}
        with tempfile.TemporaryDirectory() as folder, working_in(folder):
            self.unpack_support(Path(folder))
            sources = self._under("tests")
            for name in sorted(sources, key=natural_order):
                if name.endswith(".py") and name != "__init__.py":
                    try:
                        test = otter_files.parse(sources[name].decode(), name)
                    except Exception as error:
                        problem = f"tests/{name} does not load ({describe(error)})"
                        raise KitError(f"{self.name}: {problem}.") from error
                    tests[test.name] = test
        return tests

    @property
    def authors_words(self) -> frozenset[str]:
        """Every phrase that is written out in a test file, which includes the hints."""
        sources = [data for name, data in self._under("tests").items() if name.endswith(".py")]
        nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
        values = (node.value for node in nodes if isinstance(node, ast.Constant))
        return frozenset(value for value in values if isinstance(value, str) and " " in value)

    def unpack_support(self, folder: Path) -> None:
        """For the tests, so with the private files too."""
        for name, content in self._under("files").items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    def not_honoured(self) -> list[str]:
        """Sentences on what this bundle asks for and will not get, to show before grading."""
        found = [f"{key}: {why}." for key, why in _NOT_HONOURED.items() if self.config.get(key)]
        if not self.manifest:
            pip_section = self.members.get("environment.yml", b"").decode().partition("pip:")[2]
            for name in re.findall(r"^\s*- ([A-Za-z][\w.-]*)(?!\S*:)", pip_section, re.MULTILINE):
                if not any(importlib.metadata.distributions(name=name)):
                    found.append(
                        f"requirements: {name} is not installed here, so install it first."
                    )
        if self.support_files and (not self.manifest or self.manifest.format == 1):
            found.append(
                "autograder_files: this zip does not say which of its files are private, so "
                f"submissions can read {listed(sorted(self.support_files))}. If students were "
                "not given one of those, build the lab with `labkit build`."
            )
        return found

    def _parts_read(self) -> dict[str, bytes]:
        """The members that the grader reads. The rest only install it on Gradescope."""
        read = (MANIFEST, _LIMITS, "otter_config.json", "tests/", "files/")
        return {name: data for name, data in self.members.items() if name.startswith(read)}

    def _under(self, folder: str) -> dict[str, bytes]:
        paths = {PurePosixPath(name): content for name, content in self.members.items()}
        return {
            str(path.relative_to(folder)): content
            for path, content in paths.items()
            if path.parts[0] == folder and ".." not in path.parts
        }

    def _read_manifest(self) -> Manifest | None:
        if MANIFEST not in self.members:
            return None
        head = json.loads(self.members[MANIFEST])
        if head["format"] > FORMAT or Version(head["labkit"]) > Version(labkit.__version__):
            raise KitError(
                f"{self.name} needs labkit {head['labkit']}, and this is {labkit.__version__}. "
                "Upgrade labkit, or build the lab again with this one."
            )
        return msgspec.json.decode(self.members[MANIFEST], type=Manifest)


def points(test: Test) -> float:
    return round(float(sum(case.points for case in test.cases)), 6)


@contextlib.contextmanager
def working_in(folder: str) -> Iterator[None]:
    """Let code open and import the files in `folder`, as a test file may while it loads."""
    loaded = set(sys.modules)
    sys.path.append(folder)
    try:
        with contextlib.chdir(folder):
            yield
    finally:
        # Another lab may have a module of the same name.
        own = [name for name in sys.modules.keys() - loaded if _is_from(folder, sys.modules[name])]
        for name in own:
            del sys.modules[name]
        sys.path.remove(folder)


def _is_from(folder: str, module: object) -> bool:
    """A package with no `__init__.py` has a path, but no file."""
    known = getattr(module, "__dict__", {})
    places = [known.get("__file__"), *known.get("__path__", [])]
    return any(str(place).startswith(folder) for place in places)
