"""Write one question's test files, from what the solution and each other answer give."""

import contextlib

from autograder.authoring.oracle import drafts, shown, test_files
from autograder.authoring.oracle.drafts import Draft, Solution
from autograder.authoring.oracle.lesson import Lesson, PrivateFiles
from autograder.authoring.oracle.messages import Refusal, Step, TestFiles
from autograder.authoring.oracle.recording import Recording
from autograder.checks import Question, Variant
from autograder.engine.plan.code import study


class QuestionTests:
    """A question's cases, with the solution's values. Make it just after the solution has run."""

    def __init__(
        self,
        question: Question,
        points: float,
        solution: Solution,
        lesson: Lesson,
        private: PrivateFiles,
    ) -> None:
        self.question, self.points, self.solution, self.lesson = question, points, solution, lesson
        self.cases = drafts.make(question, solution)
        priced = sum(draft.case.points or 0 for draft in self.cases)
        if priced > points:
            problem = f"{question.name} is worth {points:g}, but its cases give {priced:g}."
            raise Refusal(question.line, problem)
        self.tested_names = frozenset(name for draft in self.cases for name in draft.parameters)

        with private.watch() as opened:
            self.public = self._recording([each for each in self.cases if not each.case.hidden])
            self.public.record_solution()
        if opened:
            problem = f"A public case of {question.name} opens {min(opened)}"
            raise Refusal(
                question.line, f"{problem}, which students do not have. Make that case hidden."
            )
        with private.watch() as opened:
            self.hidden = self._recording([each for each in self.cases if each.case.hidden])
            self.hidden.record_solution()
        # An input that is made like a private one could give its rows away.
        uses_private_data = bool(opened) or solution.checks.opens_private_files
        self.shown = self._recording([] if uses_private_data else shown.make(self.cases, solution))
        self.shown.record_where_possible()

    @property
    def answer_names(self) -> list[str]:
        """The names that the answer defines and the cases use."""
        defined = {name for cell in self.solution.cells for name in study(cell).binds}
        return sorted(self.tested_names & defined)

    def record(self, variant: Variant, cells: list[str], steps: list[Step]) -> None:
        """Run the question's `steps` with `cells` as its answer, and keep what the cases see."""
        if variant.kind == "alternative":
            self._run_answer(variant, cells, steps)
            self.public.record_alternative()
            self.hidden.record_alternative()
            self.shown.drop_failing()
        elif variant.kind == "right" and self.shown.drafts:
            # Whether a right answer runs at all is for `verify` to say.
            with contextlib.suppress(Refusal):
                self._run_answer(variant, cells, steps)
                self.shown.drop_failing()
        elif variant.kind == "mistake":
            self._run_answer(variant, cells, steps)
            is_named = self.public.record_mistake(variant, is_named=False)
            self.hidden.record_mistake(variant, is_named)

    def files(self, answer_names: dict[str, list[str]]) -> TestFiles:
        """`answer_names` has those of this question and of each before it."""

        def text(cases: list[Draft]) -> str:
            name, checks = self.question.name, self.solution.checks
            return test_files.write(name, self.points, cases, checks, answer_names)

        return TestFiles(
            whole=text(self.cases + self.shown.drafts), public=text(self.public.drafts)
        )

    def _recording(self, cases: list[Draft]) -> Recording:
        return Recording(cases, self.solution.checks, self.lesson)

    def _run_answer(self, variant: Variant, cells: list[str], steps: list[Step]) -> None:
        answers = iter(cells)
        for step in steps:
            source = next(answers) if step.question else step.source
            if failure := self.lesson.run(Step(step.number, source), self.tested_names):
                raise Refusal(variant.line, f"This answer cannot run: {failure.message}.")
