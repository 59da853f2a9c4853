"""Where a course keeps each lab's sources and built files."""

import contextlib
import difflib
from dataclasses import dataclass
from pathlib import Path

import click

from autograder import files, kit
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError

SOURCES = "sources.sha256"
"""In a built bundle: a digest of everything that it was built from."""


@dataclass(frozen=True)
class LabFolder:
    root: Path
    name: str

    @property
    def source(self) -> Path:
        return self.root / "solutions" / self.name

    @property
    def student(self) -> Path:
        return self.root / "labs" / self.name

    @property
    def build(self) -> Path:
        return self.root / "build" / self.name

    @property
    def master(self) -> Path:
        if (script := self.source / "master.py").exists():
            return script
        masters = [
            path
            for path in sorted(self.source.glob("*.ipynb"))
            if b"begin question\\n" in path.read_bytes().lower()
        ]
        if len(masters) != 1:
            raise KitError(
                f"{self.source} needs a master.py or one Otter master notebook; "
                f"it has {len(masters)}."
            )
        return masters[0]

    @property
    def solution(self) -> Path:
        """The built solution version, which never takes the master's own name."""
        usual = self.source / f"{self.name}.ipynb"
        return usual.with_stem(f"{self.name}-solution") if usual == self.master else usual

    def sources_digest(self) -> str:
        inputs = {
            name: content
            for name, content in files.under(self.source).items()
            if not name.startswith("tests/") and name != self.solution.name
        }
        return kit.digest_of(inputs, kit.environment_digest())

    def bundle(self) -> Bundle:
        """The lab's autograder.zip, made again first if the master or the kit has changed."""
        path = self.build / "autograder.zip"
        if path.exists():
            bundle = Bundle.read(path)
            if bundle.members.get(SOURCES) == self.sources_digest().encode():
                return bundle
        from autograder.authoring.build import make

        data = make(self)[path]
        # Saving it only spares the next command the work, so a read-only course can be graded.
        with contextlib.suppress(OSError):
            files.write(path, data)
        return Bundle(data, str(path))


def find_root() -> Path:
    """The nearest folder, from here upwards, that has `solutions` in it."""
    here = Path.cwd()
    root = next((path for path in (here, *here.parents) if (path / "solutions").is_dir()), None)
    if root is None:
        raise KitError("There is no solutions folder here. `labkit new LAB` starts a course.")
    return root


def labs(names: tuple[str, ...] = ()) -> list[LabFolder]:
    """The labs with these names, or all of them."""
    root = find_root()
    known = sorted(p.name for p in (root / "solutions").glob("[!._]*") if p.is_dir())
    wanted = [Path(name).name for name in names]
    for name in wanted:
        if name not in known:
            close = difflib.get_close_matches(name, known, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"The labs are: {', '.join(known)}."
            raise KitError(f"There is no lab called {name}. {advice}")
    if not known:
        raise KitError(f"{root / 'solutions'} holds no lab. `labkit new LAB` starts one.")
    return [LabFolder(root, name) for name in wanted or known]


def bundle_for(lab: str) -> Bundle:
    """`lab` is a lab's name, or the path of an autograder.zip."""
    if lab.lower().endswith(".zip") or Path(lab).is_file():
        return Bundle.read(Path(lab))
    (folder,) = labs((lab,))
    bundle = folder.bundle()
    for name, content in files.under(folder.source / "tests").items():
        if bundle.members.get(f"tests/{name}", content) != content:
            click.echo(
                f"solutions/{folder.name}/tests/{name} differs from {folder.master.name}, whose "
                "tests are the ones used. Mend tests there, then run `labkit build`.",
                err=True,
            )
    return bundle
