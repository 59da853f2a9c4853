"""What a lab's `checks.py` imports: `question`, to declare cases, mistakes and right answers.

Nothing is run here. The build reads the declarations, and asks the solution for each value.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

Kind = Literal["mistake", "wrong", "right", "alternative"]
Definition = TypeVar("Definition", bound=Callable[..., Any])


@dataclass(frozen=True)
class Options:
    function: str = ""
    """The function or method that calls and edits are about. By default, the answer's only one."""
    hint: str = ""
    """Shown when nothing more exact is known."""
    rtol: float = 1e-6
    atol: float = 1e-9
    check: Callable[[Any], None] | None = None
    """Is given each call's result, in place of comparing all of it with the solution's."""
    lists: Sequence[str] = ()
    """Parameters that take a list as it is. For the others, a list of numbers becomes an array."""
    keeps_inputs: bool = False
    """The function must leave its arguments as they were."""


@dataclass
class Call:
    line: int
    arguments: tuple[Any, ...]
    named: dict[str, Any]
    hint: str
    shapes: Sequence[Any] | None
    """If given, the one argument is a function that makes the arguments for each shape."""


@dataclass
class Case:
    """One of three kinds: calls of the answer's function, a variable, or the author's function."""

    line: int
    options: Options
    hidden: bool
    points: float | None
    hint: str
    calls: list[Call] = field(default_factory=list)
    variable: str = ""
    body: Callable[..., Any] | None = None

    def also(
        self, *arguments: Any, hint: str = "", shapes: Sequence[Any] | None = None, **named: Any
    ) -> Case:
        """Add a call to this case, which then passes only if all of its calls do."""
        self.calls.append(Call(_line(), arguments, named, hint, shapes))
        return self


@dataclass
class Variant:
    """Another answer: the solution with an edit, or with one of its definitions replaced."""

    line: int
    options: Options
    kind: Kind
    text: str
    edit: tuple[str, ...]

    def __call__(self, definition: Definition) -> Definition:
        """As a decorator. The build takes the definition's text from the file."""
        return definition


@dataclass
class Question:
    name: str
    line: int
    options: Options
    cases: list[Case] = field(default_factory=list)
    variants: list[Variant] = field(default_factory=list)

    def using(self, function: Callable[..., Any] | str = "", **options: Any) -> Question:
        """The same question, for another of its functions or with other options."""
        function = _name_of(function) or self.options.function
        return replace(self, options=replace(self.options, function=function, **options))

    def example(
        self, *arguments: Any, hint: str = "", points: float | None = None, **named: Any
    ) -> Case:
        """A public case, which calls the function with these arguments."""
        return self._add_call(False, points, hint, arguments, named)

    def hidden(
        self,
        *arguments: Any,
        hint: str = "",
        points: float | None = None,
        shapes: Sequence[Any] | None = None,
        **named: Any,
    ) -> Case:
        """A hidden case. `hidden(make, shapes=...)` takes arguments from `make(rng, *shape)`."""
        return self._add_call(True, points, hint, arguments, named | {"shapes": shapes})

    def value(self, *names: str, hint: str = "", points: float | None = None) -> None:
        """A hidden case for each variable. The notebook checks only their form."""
        for name in names:
            self._add(True, points, hint).variable = name

    def case(
        self, *, hidden: bool = False, hint: str = "", points: float | None = None
    ) -> Callable[[Definition], Definition]:
        """Decorates a case of any other kind, whose parameters are the student's names."""
        case = self._add(hidden, points, hint)

        def decorate(body: Definition) -> Definition:
            case.body = body
            return body

        return decorate

    def mistake(self, hint: str, *edit: str) -> Variant:
        """A wrong answer. Whoever gets its result is shown its hint."""
        return self._vary("mistake", hint, edit)

    def wrong(self, words: str, *edit: str) -> Variant:
        """A wrong answer that a case's own hint explains. That hint must hold these words."""
        return self._vary("wrong", words, edit)

    def right(self, title: str, *edit: str) -> Variant:
        """Another right answer, which must keep every point."""
        return self._vary("right", title, edit)

    def alternative(self, title: str, *edit: str) -> Variant:
        """A right answer whose values are not the solution's. They are accepted too."""
        return self._vary("alternative", title, edit)

    def _add_call(
        self,
        hidden: bool,
        points: object,
        hint: str,
        arguments: tuple[Any, ...],
        named: dict[str, Any],
    ) -> Case:
        if not isinstance(points, int | float | None):
            # Not what the case is worth, but the function's own parameter of that name.
            named, points = named | {"points": points}, None
        return self._add(hidden, points, hint).also(*arguments, hint=hint, **named)

    def _add(self, hidden: bool, points: float | None, hint: str) -> Case:
        self.cases.append(Case(_line(), self.options, hidden, points, hint))
        return self.cases[-1]

    def _vary(self, kind: Kind, text: str, edit: tuple[str, ...]) -> Variant:
        self.variants.append(Variant(_line(), self.options, kind, text, edit))
        return self.variants[-1]


declared: list[Question] = []


def question(name: str, function: Callable[..., Any] | str = "", **options: Any) -> Question:
    """Start the checks of the master's question `name`. The options are those of `Options`."""
    declared.append(Question(name, _line(), Options(_name_of(function), **options)))
    return declared[-1]


def _name_of(function: Callable[..., Any] | str) -> str:
    return function if isinstance(function, str) else function.__name__


def _line() -> int:
    """The line of checks.py that is being run."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    return frame.f_lineno
