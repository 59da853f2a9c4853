"""Ways to copy. Each makes a hand-in from the source's answers and the copier's own."""

import ast
import re
from collections.abc import Callable

from benchmarks.copies.students import Exercise, Student

Answers = dict[Exercise, str]
Disguise = Callable[[Answers, Answers, Student], Answers]


def exact(source: Answers, own: Answers, copier: Student) -> Answers:
    return source


def disguised(source: Answers, own: Answers, copier: Student) -> Answers:
    return {
        exercise: _reworded(text, copier) if exercise.is_written else _rewritten(text, copier)
        for exercise, text in source.items()
    }


def code_only(source: Answers, own: Answers, copier: Student) -> Answers:
    return own | {e: _rewritten(text, copier) for e, text in source.items() if not e.is_written}


def half(source: Answers, own: Answers, copier: Student) -> Answers:
    taken = copier.chance.sample(list(source), len(source) // 2)
    return own | disguised({exercise: source[exercise] for exercise in taken}, own, copier)


def one_written(source: Answers, own: Answers, copier: Student) -> Answers:
    longest = max((e for e in source if e.is_written), key=lambda e: len(source[e]))
    return own | {longest: source[longest]}


DISGUISES: dict[str, Disguise] = {
    "Exact": exact,
    "All, disguised": disguised,
    "Only the code, disguised": code_only,
    "Half the answers, disguised": half,
    "One written answer": one_written,
}


def _rewritten(code: str, copier: Student) -> str:
    """With new names, layout and comments."""
    tree = ast.parse(code)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    parameters = [node for node in ast.walk(tree) if isinstance(node, ast.arg)]
    bound = {n.id for n in names if isinstance(n.ctx, ast.Store)} | {p.arg for p in parameters}
    new = {name: f"var_{copier.chance.randrange(10**6)}" for name in sorted(bound)}
    for name in names:
        name.id = new.get(name.id, name.id)
    for parameter in parameters:
        parameter.arg = new[parameter.arg]
    return copier.commented(ast.unparse(tree).replace(", ", ",").replace("\n", "\n\n"), 0.2)


def _reworded(prose: str, copier: Student) -> str:
    """One word in twelve is dropped or replaced."""

    def change(word: re.Match[str]) -> str:
        if copier.chance.random() < 1 / 12:
            return copier.chance.choice(["", "really", "this", "also", "clearly"])
        return word[0]

    return re.sub(r"\w+", change, prose)
