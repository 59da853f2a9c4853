"""The oracle's process: run the lesson, and at each question record what its cases see."""

import contextlib
import difflib
import os
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import msgspec

import labkit
from autograder.authoring.oracle import drafts, shown, test_files, variants
from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.lesson import Lesson, PrivateFiles
from autograder.authoring.oracle.messages import Refusal, Reply, Request, Step, TestFiles
from autograder.authoring.oracle.recording import Recording
from autograder.checks import Question, Variant
from autograder.engine.plan.code import study
from autograder.model.attempt import Attempt

_IMPORTS_MASTER = re.compile(r"^(from|import) master\b", re.MULTILINE)


class Oracle:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.reply = Reply()
        self.private = PrivateFiles(request.private)
        self.lesson = Lesson(request.seconds)
        self.answers: dict[str, list[str]] = {}
        self.checks_read_private = False

    def consult(self) -> Reply:
        if not self.request.checks or _IMPORTS_MASTER.search(self.request.checks):
            for step in self.request.steps:
                self._run(step)
            sys.modules["master"] = self.lesson.module
            # Later cells may have changed what a question sees, so its cases get a new run.
            self.lesson = Lesson(self.request.seconds)
        if self.request.checks and not self.reply.failures:
            with self._collecting():
                with self.private.watch() as opened:
                    file = ChecksFile(self.request.checks)
                self.checks_read_private = bool(opened)
                self._check_each_question(file)
        return self.reply

    def _run(self, step: Step) -> None:
        with self.private.watch() as opened:
            if failure := self.lesson.run(step):
                self.reply.failures.append(failure)
        self.reply.opened = dict.fromkeys(opened, step.number) | self.reply.opened

    def _check_each_question(self, file: ChecksFile) -> None:
        questions = self._by_name(file.questions)
        steps = self.request.steps
        before: dict[str, Any] = {}
        for at, step in enumerate(steps):
            places = [n for n, other in enumerate(steps) if other.answers == step.answers]
            own = steps[places[0] : places[-1] + 1]
            if step.answers in questions and at == places[0]:
                before = self.lesson.saved(own)
            self._run(step)
            if self.reply.failures:
                return
            if step.answers in questions and at == places[-1]:
                with self._collecting():
                    self._check(questions[step.answers], own, before, file)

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

    def _check(
        self, question: Question, steps: list[Step], before: dict[str, Any], file: ChecksFile
    ) -> None:
        """`steps` run from the question's first answer cell to its last, after `before`."""
        solution = [step.unmarked for step in steps if step.answers]
        cases = drafts.make(question, solution, self.lesson.names, file)
        public = [draft for draft in cases if not draft.case.hidden]
        points = self.request.points[question.name]
        priced = sum(draft.case.points or 0 for draft in cases)
        if priced > points:
            problem = f"{question.name} is worth {points:g}, but its cases give {priced:g}."
            raise Refusal(question.line, problem)

        with self.private.watch() as opened:
            in_public = Recording(public, file, self.lesson)
            in_public.record_solution()
        for name in sorted(opened):
            problem = f"A public case of {question.name} opens {name}, which students do not have."
            raise Refusal(question.line, f"{problem} Make that case hidden.")
        with self.private.watch() as opened:
            in_hidden = Recording([each for each in cases if each.case.hidden], file, self.lesson)
            in_hidden.record_solution()
        # An input that is made like a private one could give its rows away.
        may_show = not opened and not self.checks_read_private
        candidates = shown.make(cases, solution, self.lesson.names, file) if may_show else []
        in_shown = Recording(candidates, file, self.lesson)
        in_shown.record_where_possible()

        tested = frozenset(name for draft in cases for name in draft.parameters)
        defined = {name for cell in solution for name in study(cell).binds}
        self.answers[question.name] = sorted(tested & defined)
        # What is right must be known in full before a mistake can be told from it.
        for variant in sorted(question.variants, key=lambda each: each.kind != "alternative"):
            with self._collecting(), self.lesson.back_at(before, steps):
                cells = variants.cells_of(variant, solution, file)
                self.reply.attempts.append(self._attempt(question.name, variant, cells))
                if variant.kind == "alternative":
                    self._answer_with(variant, cells, steps, tested)
                    in_public.record_alternative()
                    in_hidden.record_alternative()
                    in_shown.drop_failing()
                elif variant.kind == "right" and in_shown.drafts:
                    # Whether a right answer runs at all is for `verify` to say.
                    with contextlib.suppress(Refusal):
                        self._answer_with(variant, cells, steps, tested)
                        in_shown.drop_failing()
                elif variant.kind == "mistake":
                    self._answer_with(variant, cells, steps, tested)
                    is_named = in_public.record_mistake(variant, is_named=False)
                    in_hidden.record_mistake(variant, is_named)
        self.reply.tests[question.name] = TestFiles(
            whole=test_files.write(
                question.name, points, cases + in_shown.drafts, file, self.answers
            ),
            public=test_files.write(question.name, points, public, file, self.answers),
        )

    def _answer_with(
        self, variant: Variant, cells: list[str], steps: list[Step], tested: frozenset[str]
    ) -> None:
        answers = iter(cells)
        for step in steps:
            source = next(answers) if step.answers else step.source
            if failure := self.lesson.run(Step(step.number, source, ""), tested):
                raise Refusal(variant.line, f"This answer cannot run: {failure.message}.")

    def _attempt(self, question: str, variant: Variant, cells: list[str]) -> Attempt:
        is_right = variant.kind in ("right", "alternative")
        place = f"{self.request.checks_shown_as}:{variant.line}"
        hint = "" if is_right else variant.text
        return Attempt(is_right, question, variant.text, tuple(cells), hint, place)

    @contextlib.contextmanager
    def _collecting(self) -> Iterator[None]:
        """One fault does not hide the next."""
        try:
            yield
        except Refusal as refusal:
            self.reply.problems.append(f"{self.request.checks_shown_as}:{refusal.line}: {refusal}")


def main(message: Path) -> None:
    request = msgspec.json.decode(message.read_bytes(), type=Request)
    warnings.simplefilter("ignore")
    sys.path.insert(0, str(Path.cwd()))
    with mock.patch.object(labkit, "Notebook"):
        reply = Oracle(request).consult()
    message.with_name("reply").write_bytes(msgspec.json.encode(reply))
    message.unlink()
    # The lesson may have left threads running.
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
