"""Keep `grades.csv`, the feedback and the report in step with the marks, off the request path."""

import threading
import time
from pathlib import Path
from typing import Self

from autograder.gradebook import grades_csv
from autograder.gradebook.book import Gradebook
from autograder.model.errors import KitError
from autograder.pages import publish

_REST_FOR_EACH_SECOND_OF_WORK = 4
_LONGEST_REST = 5.0


class Publisher:
    """Use in a `with` block. It writes once on the way in, and once more on the way out."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problem = ""
        """Why the last attempt failed, to show to the marker."""
        self.is_stale, self.is_stopping = threading.Event(), threading.Event()
        self.thread = threading.Thread(target=self._keep_up, daemon=True)

    def __enter__(self) -> Self:
        # An earlier server may have been killed between a mark and its pages.
        self.is_stale.set()
        self.thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.is_stopping.set()
        self.is_stale.set()
        self.thread.join()
        self._write()
        if self.problem:
            raise KitError(self.problem)

    def _keep_up(self) -> None:
        while self.is_stale.wait() and not self.is_stopping.is_set():
            self.is_stale.clear()
            start = time.monotonic()
            self._write()
            # In a large class, resting leaves the processor to the marker.
            rest = (time.monotonic() - start) * _REST_FOR_EACH_SECOND_OF_WORK
            if self.problem:
                self.is_stale.set()
                rest = _LONGEST_REST
            if self.is_stopping.wait(min(rest, _LONGEST_REST)):
                return

    def _write(self) -> None:
        try:
            with Gradebook(self.folder) as book:
                publish.refresh(book)
            self.problem = ""
        except (KitError, OSError) as error:
            self.problem = (
                f"The marks are saved, but {grades_csv.FILENAME} or the feedback is out of date: "
                f"{error}. If a spreadsheet has the file open, close it."
            )
