"""Three made-up Otter assignments in unlike styles, with simulated answers to each."""

from dataclasses import dataclass, field

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell


@dataclass
class Course:
    config: str
    setup: str
    questions: dict[str, tuple[str, str, list]]
    """Name to its config, its solution, and its tests: code, or code and expected output."""
    students: dict[str, dict[str, str]]
    """Each student's answers where they differ from the solution."""
    files: dict[str, str] = field(default_factory=dict)

    def write_master(self, path):
        cells = [new_raw_cell(f"# ASSIGNMENT CONFIG\n{self.config}"), new_code_cell(self.setup)]
        for name, (config, solution, tests) in self.questions.items():
            cells += [
                new_raw_cell(f"# BEGIN QUESTION\nname: {name}\n{config}"),
                new_markdown_cell(f"Answer {name}."),
                new_markdown_cell("```otter\n# BEGIN SOLUTION\n```"),
                new_code_cell(f"# {name}\n# BEGIN SOLUTION\n{solution}\n# END SOLUTION"),
                new_raw_cell("# END SOLUTION"),
                new_raw_cell("# BEGIN TESTS"),
                *map(_test_cell, tests),
                new_raw_cell("# END TESTS"),
                new_raw_cell("# END QUESTION"),
            ]
        kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
        path.parent.mkdir(parents=True)
        nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
        for name, text in self.files.items():
            (path.parent / name).write_text(text)

    def answer(self, released, student, path):
        notebook = nbformat.read(released, 4)
        for name, (_, solution, _) in self.questions.items():
            cell = next(cell for cell in notebook.cells if cell.source.startswith(f"# {name}\n"))
            cell.source = self.students[student].get(name, solution)
        nbformat.write(notebook, path)


def _test_cell(test):
    source, shown = test if isinstance(test, tuple) else (test, "")
    outputs = [new_output("execute_result", {"text/plain": shown})] if shown else []
    return new_code_cell(source, outputs=outputs)


TABLES = Course(
    config="name: tables\nfiles: [pets.csv]\ngenerate: {seed: 7, points_possible: 100}",
    setup="import numpy as np\nimport pandas as pd\npets = pd.read_csv('pets.csv')",
    files={"pets.csv": "kind,kg\ncat,4\ndog,20\ncat,5\ndog,11\n"},
    questions={
        "q1": (
            "points: 3",
            "heavy = pets[pets.kg > 4].groupby('kind').kg.mean()",
            [
                ("isinstance(heavy, pd.Series)", "True"),
                ("heavy.to_dict()", "{'cat': 5.0, 'dog': 15.5}"),
                ("# HIDDEN\nbool(np.isclose(heavy.sum(), 20.5))", "True"),
            ],
        ),
        "q2": (
            "points: 2\nall_or_nothing: true",
            "def total(values):\n    print('adding')\n    return sum(values)",
            [("total([1, 2])", "adding\n3"), ("# HIDDEN\ntotal([])", "adding\n0")],
        ),
        "q10": (
            "check_cell: false",
            "draw = np.random.randint(1000)",
            [("# HIDDEN\nint(draw)", "175")],
        ),
    },
    students={
        "right": {},
        "wrong": {
            "q1": "heavy = pets.groupby('kind').kg.mean()",
            "q2": "def total(v):\n    print('adding')\n    return v[0] + v[1]",
            "q10": "heavy = pd.Series({'cat': 5.0, 'dog': 15.5})\ndraw = 1 / 0",
        },
    },
)

OBJECTS = Course(
    config="tests: {files: true, ok_format: false}\nfiles: [shapes.py]\nexport_cell: {pdf: false}",
    setup="import random\nimport matplotlib.pyplot as plt\nimport shapes",
    files={"shapes.py": "SIDES = 4\n"},
    questions={
        "q1": (
            "points: 4",
            "class Money:\n"
            "    def __init__(self, pence):\n"
            "        if pence < 0:\n"
            "            raise ValueError('negative')\n"
            "        self.pence = pence\n"
            "    def __add__(self, other):\n"
            "        return Money(self.pence + other.pence)\n"
            "    def __eq__(self, other):\n"
            "        return self.pence == other.pence",
            [
                "def test_add(Money):\n    assert (Money(1) + Money(2)).pence == 3",
                "def test_equal(Money):\n    assert Money(2) == Money(2)",
                "# HIDDEN\ndef test_refuses(env):\n    try:\n        env['Money'](-1)\n"
                "    except ValueError:\n        return\n    assert False",
            ],
        ),
        "q2": (
            "points: 2",
            "def draw():\n    plt.plot([0, shapes.SIDES])\n    plt.title('sides')",
            [
                "def test_title(draw):\n    import matplotlib.pyplot as plt\n"
                "    draw()\n    assert plt.gca().get_title() == 'sides'"
            ],
        ),
        "q3": (
            "points: 2",
            "def shuffle(cards):\n    random.shuffle(cards)",
            [
                "def test_seeded(shuffle):\n    import random\n    import shapes\n"
                "    mine, theirs = list(range(shapes.SIDES * 3)), list(range(12))\n"
                "    random.seed(1)\n    shuffle(theirs)\n"
                "    random.seed(1)\n    random.shuffle(mine)\n    assert mine == theirs"
            ],
        ),
    },
    students={
        "right": {},
        "wrong": {
            "q1": "class Money:\n    def __init__(self, p):\n        self.pence = p\n"
            "    def __add__(self, other):\n        return Money(self.pence + other.pence)",
            "q2": "def draw():\n    plt.title('Sides')",
            "q3": "def shuffle(cards):\n    return random.sample(cards, len(cards))",
        },
    },
)

MODELS = Course(
    config="seed: {variable: chosen, autograder_value: 5, student_value: 1}\ngenerate: true\n"
    "tests: {files: true}\ncheck_all_cell: true\nexport_cell: false",
    setup="import numpy as np\nfrom sklearn.linear_model import Ridge\nchosen = 5",
    questions={
        "fit": (
            "points: 2",
            "x = np.random.default_rng(chosen).normal(size=(9, 1))\nmodel = Ridge(0).fit(x, 2 * x[:, 0])",
            [
                ("isinstance(model, Ridge)", "True"),
                ("# HIDDEN\nround(float(model.coef_[0] + x[0, 0]), 2)", "1.2"),
            ],
        ),
        "stack": (
            "points: 3",
            "stack = []\ndef push(item):\n    stack.append(item)\n    return len(stack)",
            [("push('a')", "1"), ("# HIDDEN\nstack.clear()\npush('b')", "1"), ("stack", "['b']")],
        ),
    },
    students={
        "right": {},
        "wrong": {
            "fit": "x = np.ones((9, 1))\nmodel = Ridge(1).fit(x, x[:, 0])",
            "stack": "stack = []\ndef push(item):\n    return 1",
        },
    },
)

# As in Otter's own example: doctests that define a function and call it, where one public case,
# which is worth nothing, calls a function from another question's case by mistake.
SLIPS = Course(
    config="generate: true\nexport_cell: false",
    setup="import math",
    questions={
        "q1": (
            "",
            "def twice(n):\n    return 2 * n",
            [
                "def test_small(twice):\n    assert twice(1) == 2\n\ntest_other(twice)  # IGNORE",
                '""" # BEGIN TEST CONFIG\npoints: 2\nhidden: true\n""" # END TEST CONFIG\n'
                "def test_large(twice):\n    assert twice(9) == 18\n\ntest_large(twice)  # IGNORE",
            ],
        )
    },
    students={"right": {}, "wrong": {"q1": "def twice(n):\n    return n + 1"}},
)

COURSES = {"tables": TABLES, "objects": OBJECTS, "models": MODELS}
