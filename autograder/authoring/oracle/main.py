"""The oracle's process: run the lesson, and at each question record what its cases see."""

import contextlib
import difflib
import os
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import msgspec

import labkit
from autograder.authoring.oracle import variants
from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.drafts import Solution
from autograder.authoring.oracle.lesson import Lesson, Names, PrivateFiles
from autograder.authoring.oracle.messages import Refusal, Reply, Request, Step
from autograder.authoring.oracle.question import QuestionTests
from autograder.checks import Question, Variant
from autograder.model.attempt import Attempt

_IMPORTS_MASTER = re.compile(r"^(from|import) master\b", re.MULTILINE)


class Oracle:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.reply = Reply()
        self.private = PrivateFiles(request.private)
        self.lesson = Lesson(request.seconds)
        self.answer_names: dict[str, list[str]] = {}

    def run(self) -> Reply:
        # With no checks.py, the lesson is run only to see which files it needs.
        if not self.request.checks or _IMPORTS_MASTER.search(self.request.checks):
            for step in self.request.steps:
                self._run_step(step)
            sys.modules["master"] = self.lesson.module
            # Later cells may have changed what a question sees, so its cases get a new run.
            self.lesson = Lesson(self.request.seconds)
        if self.request.checks and not self.reply.failures:
            with self._collecting_refusals():
                self._write_all_tests(ChecksFile(self.request.checks, self.private))
        return self.reply

    def _run_step(self, step: Step) -> None:
        with self.private.watch() as opened:
            if failure := self.lesson.run(step):
                self.reply.failures.append(failure)
        for name in opened:
            self.reply.opened.setdefault(name, step.number)

    def _write_all_tests(self, checks: ChecksFile) -> None:
        """Run the lesson, and stop after each question's last answer cell to write its tests."""
        questions = self._by_name(checks.questions)
        names_before: Names = {}
        for step in self.request.steps:
            own = self._steps_of(step.question) if step.question in questions else []
            if own and step is own[0]:
                names_before = self.lesson.snapshot(own)
            self._run_step(step)
            if self.reply.failures:
                return
            if own and step is own[-1]:
                with self._collecting_refusals():
                    self._write_tests(questions[step.question], names_before, checks)

    def _steps_of(self, question: str) -> list[Step]:
        """From its first answer cell to its last, with any given cells between them."""
        places = [at for at, step in enumerate(self.request.steps) if step.question == question]
        return self.request.steps[places[0] : places[-1] + 1]

    def _by_name(self, questions: list[Question]) -> dict[str, Question]:
        found: dict[str, Question] = {}
        for question in questions:
            name, known = question.name, self.request.points
            if name in found:
                raise Refusal(question.line, f"{name} is declared twice. Keep one `question`.")
            if name not in known:
                close = difflib.get_close_matches(name, known, n=1)
                advice = f" Did you mean {close[0]}?" if close else ""
                raise Refusal(question.line, f"The master has no code answer to {name}.{advice}")
            found[name] = question
        return found

    def _write_tests(self, question: Question, names_before: Names, checks: ChecksFile) -> None:
        steps, points = self._steps_of(question.name), self.request.points[question.name]
        cells = [step.unmarked for step in steps if step.question]
        solution = Solution(cells, self.lesson.names, checks)
        tests = QuestionTests(question, points, solution, self.lesson, self.private)
        self.answer_names[question.name] = tests.answer_names
        # Alternatives come first: a mistake can only be told from all that is right.
        for variant in sorted(question.variants, key=lambda each: each.kind != "alternative"):
            with self._collecting_refusals(), self.lesson.rewound_to(names_before, steps):
                answer = variants.cells_of(variant, cells, checks)
                self.reply.attempts.append(self._attempt(question.name, variant, answer))
                tests.record(variant, answer, steps)
        self.reply.tests[question.name] = tests.files(self.answer_names)

    def _attempt(self, question: str, variant: Variant, cells: list[str]) -> Attempt:
        is_right = variant.kind in ("right", "alternative")
        place = f"{self.request.checks_shown_as}:{variant.line}"
        hint = "" if is_right else variant.text
        return Attempt(is_right, question, variant.text, tuple(cells), hint, place)

    @contextlib.contextmanager
    def _collecting_refusals(self) -> Iterator[None]:
        """Note a fault in checks.py and go on, so that the author is told of all at once."""
        try:
            yield
        except Refusal as refusal:
            self.reply.problems.append(f"{self.request.checks_shown_as}:{refusal.line}: {refusal}")


def main(message: Path) -> None:
    request = msgspec.json.decode(message.read_bytes(), type=Request)
    warnings.simplefilter("ignore")
    sys.path.insert(0, str(Path.cwd()))
    with mock.patch.object(labkit, "Notebook"):
        reply = Oracle(request).run()
    message.with_name("reply").write_bytes(msgspec.json.encode(reply))
    message.unlink()
    # The lesson may have left threads running.
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
