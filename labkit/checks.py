"""Run a question's public cases, and put what they found into words."""

import contextlib
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from labkit import cases, earlier, otter_files, reminder
from labkit.blanks import is_blank
from labkit.cards import Card, Line, Tone
from labkit.phrases import count

MOST_PROBLEMS = 3
_AFTER_A_CRASH = (
    "See whether your answer has the type and shape that the question asks for. "
    "If it has, the check may be at fault: tell your instructor."
)


@dataclass(frozen=True)
class Check:
    question: str
    verdicts: list[cases.Verdict]
    hidden_cases: int = 0
    form_only: bool = False
    waits_for: str = ""
    """An earlier question that this answer uses, and whose own check does not pass."""
    left_blank: list[str] = field(default_factory=list)
    """The answer's names that are still blank, when others are not."""
    not_run: str = ""
    """A name that is missing because its cell, above the check, has not been run."""

    @property
    def passes(self) -> int:
        return [verdict.outcome for verdict in self.verdicts].count("passed")

    @property
    def tone(self) -> Tone:
        outcomes = {verdict.outcome for verdict in self.verdicts}
        if outcomes == {"passed"}:
            return "form" if self.form_only else "good"
        return "waiting" if self.not_run or self.waits_for or outcomes <= {"blank"} else "bad"

    @property
    def summary(self) -> str:
        if not self.verdicts:
            return "has no public cases"
        if self.not_run:
            return reminder.TITLE
        if self.waits_for:
            return f"mend {earlier.spoken(self.waits_for)} first"
        if self.tone == "waiting" and self.left_blank:
            return f"{', '.join(f'`{name}`' for name in self.left_blank)} not answered yet"
        if self.tone == "waiting":
            return "not answered yet"
        if self.tone == "form":
            return "the form is right; the value is checked in grading"
        return self._score()

    def _score(self) -> str:
        total = len(self.verdicts)
        if total == 1:
            return "the public case passes" if self.passes else "the public case does not pass"
        if self.tone == "good":
            return f"{'both' if total == 2 else f'all {total}'} public cases pass"
        return f"{self.passes} of {total} public cases {'passes' if self.passes == 1 else 'pass'}"

    def card(self) -> Card:
        if self.not_run:
            lines = reminder.advice(self.not_run)
        elif self.waits_for:
            lines = [
                Line(
                    "This answer uses that one, so it cannot be checked yet. Get "
                    f'`grader.check("{self.waits_for}")` to pass. Then run the cells from there '
                    "to here again."
                )
            ]
        elif self.tone == "bad":
            lines = self.problems()
        elif self.tone == "waiting" and self.verdicts:
            lines = [Line("Write your answer, run its cell, then run this check again.")]
        else:
            praise = dict.fromkeys(verdict.hint for verdict in self.verdicts if verdict.hint)
            lines = [*map(Line, praise), Line(self._what_remains())]
        return Card(self.tone, f"{self.question}: {self.summary}", lines)

    def problems(self) -> list[Line]:
        """Each different failure, with its hint. Cases that share a cause are listed once."""
        different: dict[str, cases.Verdict] = {}
        for verdict in self.verdicts:
            if verdict.outcome != "passed":
                different.setdefault(verdict.hint or verdict.reason, verdict)
        lines = []
        for verdict in list(different.values())[:MOST_PROBLEMS]:
            hint = verdict.hint or (_AFTER_A_CRASH if verdict.outcome == "crashed" else "")
            lines += [Line(verdict.reason), *([Line(hint, "Hint:")] if hint else [])]
        if len(different) > MOST_PROBLEMS:
            lines.append(Line("Mend these first, and run the check again to see the rest."))
        return list(dict.fromkeys(lines))

    def _what_remains(self) -> str:
        if self.form_only:
            return "This check cannot tell whether the value is right, so go over your working."
        if not self.hidden_cases:
            return "This question has no hidden cases."
        return f"{count(self.hidden_cases, 'hidden case')} will also be run when this is graded."


def run(test: cases.Test, names: dict[str, Any], files: Mapping[str, Path] | None = None) -> Check:
    """`files` are the lab's test files, by question, for the earlier answers that this one uses."""
    with _output_hidden():
        verdicts = [cases.run_here(replace(c, looks_for_slips=True), names) for c in test.cases]
        check = Check(test.name, verdicts, test.hidden_cases, test.form_only)
        if check.passes == len(verdicts):
            return check
        if name := _not_run(test, verdicts, names):
            return replace(check, not_run=name)
        own = test.answers.get(test.name, [])
        blank = [name for name in own if is_blank(names.get(name))]
        # A value can be blank although it was answered: a blank function returns None.
        suspects = blank or [*own, *(name for case in test.cases for name in case.names)]
        waits_for = _first_failing(earlier.used_by(test, suspects, names), names, files or {})
        return replace(check, waits_for=waits_for, left_blank=[] if blank == own else blank)


def _not_run(test: cases.Test, verdicts: list[cases.Verdict], names: dict[str, Any]) -> str:
    reasons = " ".join(verdict.reason for verdict in verdicts)
    needed = re.findall(r"NameError: name '(\w+)' is not defined", reasons)
    needed += [name for case in test.cases for name in case.names]
    missing = [name for name in needed if name not in names]
    return reminder.first_defined_above(missing, f'.check("{test.name}")') if missing else ""


def _first_failing(questions: list[str], names: dict[str, Any], files: Mapping[str, Path]) -> str:
    for question in questions:
        public = otter_files.load(files[question]).cases if question in files else []
        if any(cases.run_here(case, names).outcome != "passed" for case in public):
            return question
    return ""


@contextlib.contextmanager
def _output_hidden() -> Iterator[None]:
    """Hide what the student's code prints or draws for a case's inputs."""
    from unittest import mock

    from IPython.utils.capture import capture_output

    with contextlib.ExitStack() as stack:
        stack.enter_context(capture_output())
        if plt := sys.modules.get("matplotlib.pyplot"):
            # Showing a figure is slow, and closes it before the case can read it.
            stack.enter_context(mock.patch.object(plt, "show"))
        yield
