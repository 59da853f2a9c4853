"""Where a course keeps each lab's sources and built files."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path

from autograder import kit
from autograder.model.errors import KitError
from labkit import files

SOURCES = "sources.sha256"
"""In a built bundle: a digest of everything that it was built from."""
_STARTS_QUESTION = re.compile(rb"(?i:begin question *)(\\r)?\\n|<!-- QUESTION ")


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
    def data(self) -> Path:
        """The course's data files, of which a lab gets those that it names."""
        return self.root / "data"

    @property
    def master(self) -> Path:
        masters = sorted(
            [*self.source.glob("master.py"), *filter(_is_master, self.source.glob("*.ipynb"))]
        )
        if not masters:
            raise KitError(f"{self.source} has no master. Add a master.py or a master.ipynb.")
        if len(masters) > 1:
            names = " and ".join(path.name for path in masters)
            raise KitError(f"{self.source} has more than one master: {names}. Keep one.")
        return masters[0]

    @property
    def solution(self) -> Path:
        """The built solution version, which never takes the master's own name."""
        usual = self.source / f"{self.name}.ipynb"
        return usual.with_stem(f"{self.name}-solution") if usual == self.master else usual

    def sources(self) -> dict[str, bytes]:
        """The files in the lab's folder, without its built tests and solution version."""
        solution = self.solution.name
        return {
            name: content
            for name, content in files.under(self.source).items()
            if not name.startswith("tests/") and name != solution
        }

    def sources_digest(self) -> str:
        # The build's copy of a data file, beside the solution version, counts as the file itself.
        master = self.master.read_bytes()
        named = [path for path in self.data.glob("*") if path.name.encode() in master]
        data = {path.name: path.read_bytes() for path in named if path.is_file()}
        return kit.digest_of(data | self.sources(), data, kit.environment_digest())


def _is_master(notebook: Path) -> bool:
    """The built solution version has neither kind of marker."""
    return notebook.stem == "master" or bool(_STARTS_QUESTION.search(notebook.read_bytes()))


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
