"""Run a question's public cases, and put what they found into words."""

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from labkit import cases
from labkit.cards import Card, Line, Tone, count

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

    @property
    def passes(self) -> int:
        return [verdict.outcome for verdict in self.verdicts].count("passed")

    @property
    def tone(self) -> Tone:
        outcomes = {verdict.outcome for verdict in self.verdicts}
        if outcomes == {"passed"}:
            return "form" if self.form_only else "good"
        return "waiting" if outcomes <= {"blank"} else "bad"

    @property
    def summary(self) -> str:
        total = len(self.verdicts)
        if not total:
            return "has no public cases"
        if self.tone == "waiting":
            return "not answered yet"
        if self.tone == "form":
            return "the form is right; the value is checked in grading"
        if total == 1:
            return "the public case passes" if self.passes else "the public case does not pass"
        if self.tone == "good":
            return f"{'both' if total == 2 else f'all {total}'} public cases pass"
        return f"{self.passes} of {total} public cases {'passes' if self.passes == 1 else 'pass'}"

    def card(self) -> Card:
        if self.tone == "bad":
            lines = self.problems()
        elif self.tone == "waiting" and self.verdicts:
            lines = [Line("Write your answer, run its cell, then run this check again.")]
        else:
            praise = dict.fromkeys(verdict.hint for verdict in self.verdicts if verdict.hint)
            lines = [*map(Line, praise), Line(self._what_remains())]
        return Card(self.tone, f"{self.question}: {self.summary}", lines)

    def problems(self) -> list[Line]:
        """Each different failure, with its hint. Cases that share a cause are told of once."""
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


def run(test: cases.Test, names: dict[str, Any]) -> Check:
    with _unseen():
        verdicts = [cases.run_here(case, names) for case in test.cases]
    return Check(test.name, verdicts, test.hidden_cases, test.form_only)


@contextlib.contextmanager
def _unseen() -> Iterator[None]:
    """Hide what the student's code prints or draws for a case's inputs."""
    from unittest import mock

    from IPython.utils.capture import capture_output

    with contextlib.ExitStack() as stack:
        stack.enter_context(capture_output())
        if plt := sys.modules.get("matplotlib.pyplot"):
            # Showing a figure is slow, and closes it before the case can read it.
            stack.enter_context(mock.patch.object(plt, "show"))
        yield
