"""Keep what a correction replaces."""

import time
from pathlib import Path

from labkit import files

FOLDER = "backups"


class Backup:
    """A new folder for one run's backups. It is made only if something is put in it.

    It is outside the labs' folders, so that a student who zips a lab hands in no old notebook.
    """

    def __init__(self, workplace: Path) -> None:
        self.workplace = workplace
        self.folder = files.unused_path(workplace / FOLDER, time.strftime("%Y-%m-%d-%H%M%S"))

    def keep(self, path: Path) -> None:
        files.write(self.place_of(path), path.read_bytes())

    def place_of(self, path: Path) -> Path:
        return self.folder / path.relative_to(self.workplace)

    def shown(self, path: Path) -> str:
        """Where the backup of `path` is, as a student sees it in the file browser."""
        return self.place_of(path).relative_to(self.workplace).as_posix()
