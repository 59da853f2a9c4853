"""Run a question's cases on the solution and on each mistake, and keep what they gave."""

import contextlib
import io
import re
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace

from autograder.authoring.oracle import literals, test_files
from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.drafts import Draft
from autograder.authoring.oracle.lesson import Lesson, Names, TooSlow, time_limit
from autograder.authoring.oracle.messages import Refusal
from autograder.checks import Variant
from labkit import cases, raised
from labkit.expect import Mismatch
from labkit.frozen import Answers, Comparison, Frozen

_FILENAME = "<test file>"


class _Recorder(Answers):
    """Takes whatever the case sees as right."""

    def compare(self, got: object, how: Comparison) -> None:
        self.values = [*self.values, literals.freeze(got, how)]


@dataclass
class _FirstDifference(Answers):
    """Keeps the first value that is not the solution's, with its step."""

    differing: tuple[int, Frozen] | None = None

    def compare(self, got: object, how: Comparison) -> None:
        try:
            super().compare(got, how)
        except Mismatch:
            with contextlib.suppress(literals.CannotWrite):
                self.differing = self.differing or (self.step, literals.freeze(got, how))
            raise


class Recording:
    """Runs the text of a test file, so that what is recorded is what will be graded."""

    def __init__(self, drafts: list[Draft], checks: ChecksFile, lesson: Lesson) -> None:
        self.drafts, self.checks, self.lesson = drafts, checks, lesson
        # Otter is slow to import, and only its decorator is missed.
        self.text = test_files.write("", 0, drafts, checks, {}).replace(test_files.OTTER_IMPORT, "")
        self.defined: Names = {"test_case": lambda **options: lambda body: body}
        exec(compile(self.text, _FILENAME, "exec"), self.defined)

    def record_solution(self) -> None:
        for draft in self.drafts:
            recorder = _Recorder(rtol=draft.answers.rtol, atol=draft.answers.atol)
            if error := self._run(draft, recorder):
                raise self._refusal(draft, error, "This case fails on the solution")
            draft.answers.values = recorder.values
            if error := self._run(draft, replace(draft.answers)):
                raise self._refusal(draft, error, "A second run gave other values. Seed it")

    def record_where_possible(self) -> None:
        """For inputs that no author chose. Those that the solution cannot do well are dropped."""
        usable = []
        for draft in self.drafts:
            recorder = _Recorder(rtol=draft.answers.rtol, atol=draft.answers.atol)
            with warnings.catch_warnings(action="error", category=RuntimeWarning):
                error = self._run(draft, recorder)
            draft.answers.values = recorder.values
            if not error and not re.search(r"\b(nan|inf)\b", repr(recorder.values)):
                usable.append(draft)
        self.drafts = usable
        self.drop_failing()

    def drop_failing(self) -> None:
        """An input on which a right answer fails must not be shown as proof of a wrong one."""
        self.drafts = [each for each in self.drafts if not self._run(each, replace(each.answers))]

    def record_alternative(self) -> None:
        """Accept other values too. Call it once the alternative has run in the lesson."""
        for draft in self.drafts:
            known = draft.answers
            recorder = _Recorder(rtol=known.rtol, atol=known.atol)
            if error := self._run(draft, recorder):
                raise self._refusal(draft, error, "This case fails on an alternative")
            others = [
                (step, value)
                for step, value in enumerate(recorder.values, 1)
                if value not in known.values[step - 1 : step]
            ]
            known.alternatives = [*known.alternatives, *others]

    def record_mistake(self, mistake: Variant, is_named: bool) -> bool:
        """Call it once the mistake has run in the lesson. Returns whether a case now names it.

        An exception is weak evidence, so it is kept only for a mistake that is not named yet.
        """
        for draft in self.drafts:
            known = draft.answers
            seen = _FirstDifference(
                known.values, alternatives=known.alternatives, rtol=known.rtol, atol=known.atol
            )
            error = self._run(draft, seen)
            if isinstance(error, NameError | TooSlow):
                raise Refusal(mistake.line, f"This mistake cannot run: {cases.describe(error)}.")
            if error and seen.differing:
                step, value = seen.differing
                known.mistakes = [*known.mistakes, (step, mistake.text, value)]
                is_named = True
            elif error and not is_named and cases.passed_through(error, self.lesson.names):
                known.errors = [*known.errors, (seen.step, mistake.text, raised.kind_of(error))]
                is_named = True
        return is_named

    def _run(self, draft: Draft, answers: Answers) -> Exception | None:
        names = self.lesson.names
        test: Callable[..., None] = self.defined[f"test_{draft.name}"]
        # Each test opens `with Answers(...)`. It gets ours, in place of the values in its text.
        self.defined["Answers"] = lambda **frozen: answers
        arguments = [names if name == "env" else names.get(name) for name in draft.parameters]
        try:
            with (
                cases.own_figures(),
                contextlib.redirect_stdout(io.StringIO()),
                time_limit(self.lesson.seconds),
            ):
                test(*arguments)
        except Exception as error:
            return error
        return None

    def _refusal(self, draft: Draft, error: Exception, problem: str) -> Refusal:
        line = draft.case.line
        for frame in traceback.extract_tb(error.__traceback__):
            if frame.filename == _FILENAME and frame.lineno:
                line = self.checks.line_holding(self.text.split("\n")[frame.lineno - 1], line)
        if isinstance(error, literals.CannotWrite):
            return Refusal(line, f"{error}.")
        return Refusal(line, f"{problem}: {cases.describe(error)}")
