"""Make up a class from a lab's attempts, to rehearse grading. No real student's work is in it."""

import base64
import json
import random
from collections.abc import Callable, Iterator

from autograder.engine.plan.answers import closing_call
from autograder.engine.plan.code import study
from autograder.model.attempt import Attempt
from autograder.model.lab import Lab
from autograder.model.record import Cell
from labkit import files

Submission = tuple[str, bytes]
"""A file's extension and its content."""

_SHARE_WRONG, _SHARE_BLANK = 0.15, 0.03
_SHARE_AS_MODEL, _SHARE_WEAK_PROSE = 0.2, 0.3
_WEAK_ANSWERS = ("I am not sure.", "It depends on the data.", "The model is not good enough yet.")


def simulated_class(
    lab: Lab, attempts: list[Attempt], size: int, output_kb: int = 0, seed: int = 0
) -> Iterator[tuple[str, bytes]]:
    """File names and contents. One in four is untidy or broken, starting with the second."""
    chance = random.Random(seed)
    picture = base64.b64encode(chance.randbytes(output_kb * 768)).decode()
    for number in range(size):
        cells = lab.work_with(_answers(lab, attempts, chance, number)).cells
        if number % 4 == 1:
            make_untidy = _UNTIDY[number // 4 % len(_UNTIDY)]
            extension, content = make_untidy(cells, picture)
        else:
            extension, content = ".ipynb", as_notebook(cells, picture)
        if lab.solved_files and extension != ".zip":
            members = lab.solved_files | {f"{lab.name}{extension}": content}
            extension, content = ".zip", files.zipped(members)
        yield f"simulated-{number + 1:04}{extension}", content


def as_notebook(cells: list[Cell], picture: str = "") -> bytes:
    """`picture` is saved as the output of one cell, as a run would have left it."""
    nodes = []
    saved = [{"output_type": "display_data", "data": {"image/png": picture}, "metadata": {}}]
    for number, cell in enumerate(cells):
        tags = {"tags": ["otter_ignore"]} if cell.otter_ignore else {}
        node: dict[str, object] = {
            "cell_type": cell.kind,
            "id": cell.id or f"added-{number}",
            "metadata": tags,
            "source": cell.source,
        }
        if cell.kind == "code":
            node |= {"execution_count": None, "outputs": saved if picture else []}
            picture = ""
        nodes.append(node)
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = {"cells": nodes, "metadata": {"kernelspec": kernel}}
    return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5}, indent=1).encode()


def _answers(
    lab: Lab, attempts: list[Attempt], chance: random.Random, number: int
) -> dict[int, str]:
    answers = lab.solutions()
    for question in lab.questions:
        # Low luck leaves the question blank or gets it wrong. The first student has the model's.
        luck = chance.random() if number else 1
        is_right = luck > _SHARE_WRONG + _SHARE_BLANK
        options = [a for a in attempts if a.question == question.name and a.is_right == is_right]
        places = [at for at, cell in enumerate(lab.cells) if cell.question == question.name]
        if luck < _SHARE_BLANK:
            answers = {at: source for at, source in answers.items() if at not in places}
            continue
        if options and luck < 1 - _SHARE_AS_MODEL:
            answers |= chance.choice(options).answers(lab)
        for at in places:
            call = closing_call(lab.cells[at])
            if call and answers[at] and call not in study(answers[at]).statements:
                answers[at] += f"\n\n{call}"
            if lab.cells[at].role == "written":
                sentences = question.model_answer.split("```")[-1].split(". ")
                good = ". ".join(sentences[: chance.randint(1, len(sentences))])
                answers[at] = good if luck > _SHARE_WEAK_PROSE else chance.choice(_WEAK_ANSWERS)
    # No two people type the same text, and the grader must not gain by pretending so.
    signature = f"\n# simulated answer {number}"
    return {
        at: text + signature if lab.cells[at].role == "answer" else text
        for at, text in answers.items()
    }


def _with_cell(source: str) -> Callable[[list[Cell], str], Submission]:
    def add(cells: list[Cell], picture: str) -> Submission:
        middle = next(at for at, cell in enumerate(cells) if cell.kind == "code") + 1
        added = [*cells[:middle], Cell("code", source), *cells[middle:]]
        return ".ipynb", as_notebook(added, picture)

    return add


def _cut_short(cells: list[Cell], picture: str) -> Submission:
    return ".ipynb", as_notebook(cells, picture)[:2000]


def _as_script(cells: list[Cell], picture: str) -> Submission:
    return ".py", "\n\n".join(cell.source for cell in cells if cell.kind == "code").encode()


def _as_zip(cells: list[Cell], picture: str) -> Submission:
    return ".zip", files.zipped({"my lab (1).ipynb": as_notebook(cells, picture)})


def _without_checks(cells: list[Cell], picture: str) -> Submission:
    return ".ipynb", as_notebook([c for c in cells if "grader.check" not in c.source], picture)


_UNTIDY: list[Callable[[list[Cell], str], Submission]] = [
    _with_cell("print(resluts)"),
    _cut_short,
    _with_cell("import os\nos._exit(0)"),
    _as_zip,
    _as_script,
    _without_checks,
    _with_cell("import os\nos.chdir('/')"),
    _with_cell("%matplotlib inline\n!ls"),
]
