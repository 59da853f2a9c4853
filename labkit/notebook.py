"""The `grader` object of a lab notebook. Heavy work is imported only when it is needed."""

import difflib
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from labkit import checks, colab, lab_info, otter_files, progress, reminder, standalone
from labkit.cards import Card, Line, Place


class Notebook:
    """Checks answers against the lab's public cases, and packs the work for handing in."""

    def __init__(self, lab: str) -> None:
        from labkit import saving

        reminder.install()
        self.lab = lab
        places = [place for folder in saving.folders() for place in (folder, folder / lab)]
        if carried := standalone.lab_folder():
            places = [carried]
        places.append(lab_info.installed_labs() / lab)
        found = map(otter_files.in_lab_folder, places)
        self._files: dict[str, Path] = next(filter(None, found), {})

    def check(self, question: str) -> None:
        """Run one question's public cases, and show what they found."""
        names = sys._getframe(1).f_globals
        if otter_files.check_for_otter(question, names):
            return
        if question not in self._files:
            Place().show(self._no_such_check(str(question)))
            return
        check = self._run(question, names)
        Place().show(check.card(), labkit_check=asdict(check))

    def check_all(self) -> None:
        """Show how far every question has got."""
        from labkit import saving

        if otter_files.otter_is_grading():
            return
        names, place = sys._getframe(1).f_globals, Place()
        can_see_screen = saving.can_ask_editor() or (colab.is_running() and saving.has_editor())
        fresh = saving.save(place) if can_see_screen else None
        saved = fresh or saving.last_saved(self.lab)
        found = {question: self._run(question, names) for question in self._files}
        rows = progress.rows(saved.notebook.cells if saved else [], found)
        notes = [] if found else self._no_such_check("").lines
        if not saved:
            notes.append(Line("Written answers are not listed: the notebook's file was not read."))
        elif not fresh and len(rows) > len(found):
            notes.append(Line(f"Written answers are as last saved in `{saved.path.name}`."))
        is_done = bool(rows) and progress.is_done(rows)
        title = f"Progress: {progress.tally(rows)}"
        card = Card("good" if is_done else "waiting", title, rows + notes)
        saving.show_result(place, card, fresh)

    def hand_in(self) -> None:
        """Save the notebook, run it from a clean start, and link to a zip to upload."""
        if not otter_files.otter_is_grading():
            from labkit import hand_in

            hand_in.run(self.lab, self._files)

    def _run(self, question: str, names: dict[str, Any]) -> checks.Check:
        return checks.run(otter_files.load(self._files[question]), names, self._files)

    def _no_such_check(self, question: str) -> Card:
        if not self._files:
            advice = "Put this notebook beside the lab's `tests` folder, and restart the kernel."
            return Card("bad", f"The checks for {self.lab} were not found", [Line(advice)])
        close = difflib.get_close_matches(question.lower(), self._files, n=1)
        lines = [Line(f'Did you mean `grader.check("{name}")`?') for name in close]
        lines.append(Line(f"The checks are {', '.join(self._files)}. Written answers have none."))
        return Card("bad", f"There is no check called `{question}`", lines)
