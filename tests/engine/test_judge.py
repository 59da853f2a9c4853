"""A case behaves in the judge as it does in the notebook, and each failure has the right owner."""

import textwrap

import msgspec
import pytest

import labkit
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.bundle import Bundle, Manifest
from autograder.model.lab import Lab, LabCell, Question, Settings
from labkit import files

# The model answer, which binds `f`, and the body of a case that it passes.
BEHAVIOURS = {
    "exception": (
        "def f(): raise KeyError('k')",
        "try: f()\nexcept LookupError as e: assert 'k' in str(e)\nelse: assert 0",
    ),
    "printing": ("def f(): print('hi')", "assert expect.printed(f) == 'hi\\n'"),
    "array_changed": ("def f(a): a[0] = 5", "a = np.zeros(2); f(a); assert a[0] == 5"),
    "list_changed": ("def f(a): a[0].append(1)", "b = []; a = [b]; f(a=a); assert b == [1]"),
    "frame_changed": (
        "def f(d): d['b'] = 1",
        "d = pd.DataFrame({'a': [1]}); f(d); assert d.b[0] == 1",
    ),
    "same_object": ("def f(a): return a", "a = np.ones(2); assert f(a) is a"),
    "callback": ("def f(g): return g(2)", "k = 3; assert f(lambda x: x * k) == 6"),
    "generator": ("def f(): yield from (1, 2)", "assert list(f()) == [1, 2] and next(f()) == 1"),
    "named_tuple": (
        "import collections\nf = collections.namedtuple('P', 'x')(1)",
        "assert f.x == f[0] == expect.items(f, 'f', 1)[0] == 1",
    ),
    "object": (
        "class f:\n  n = 1\n  def __mul__(s, k): return s.n * k\n  def __len__(s): return 2",
        "m = f(); m.n = 4; assert m * 2 == 8 and len(m) == 2 and not hasattr(m, 'other')",
    ),
    "read_only": (
        "import numpy as np\nclass f: params = np.zeros(2)",
        "try: f.params[:] = 1\nexcept ValueError: return\nassert 0",
    ),
    "model": (
        "from sklearn.linear_model import Ridge\nf = Ridge()",
        "from sklearn.linear_model import Ridge\nassert isinstance(f, Ridge) and f.alpha == 1",
    ),
    "axes": (
        "import matplotlib.pyplot as plt\ndef f():\n  plt.bar([3], [2]); plt.xlabel('x'); "
        "return plt.gca()",
        "d = drawing.read(f(), 'f'); assert d.xlabel == 'x' and d.bars[0][::2] == (3, 2)",
    ),
    "style_sub": ("f = lambda: 3.0", "assert abs(f() - 3) < 0.1"),
    "style_eq": ("f = lambda: 3.0", "assert f() == 3"),
    "style_close": ("f = lambda: 3.0", "assert np.allclose(f(), 3) and np.size(f())"),
    "style_order": ("f = lambda: 3.0", "assert 2 < f() < 4"),
    "style_in": ("f = lambda: [3]", "assert 3 in f()"),
    "style_equals": (
        "import pandas as pd\nf = lambda: pd.Series([3])",
        "assert f().equals(pd.Series([3]))",
    ),
    "iterator": (
        "f = lambda: zip([1, 2], [3, 4])",
        "assert expect.items(f(), 'f', 2) == [(1, 3), (2, 4)]",
    ),
    "iterator_of_arrays": (
        "import numpy as np\nf = lambda: (np.ones(3) for _ in range(2))",
        "assert expect.items(f(), 'f', 2)[1].shape == (3,)",
    ),
    "legend": (
        "import matplotlib.pyplot as plt\ndef f():\n  plt.plot([1, 2]); plt.plot([3, 4])\n"
        "  plt.gcf().legend(['a', 'b']); return plt.gca()",
        "assert drawing.read(f(), 'f').keyed['b'][0][0, 1] == 3",
    ),
    "shape": ("f = lambda: [1, 2]", "assert f()[1] == 2"),
    "faulty": ("f = lambda: 1", "assert f() == 1 / 0"),
}
IMPORTS = "import numpy as np, pandas as pd\nfrom labkit import drawing, expect\n"


@pytest.fixture(scope="module")
def pool():
    members, cells = {}, []
    for name, (solution, body) in BEHAVIOURS.items():
        members[f"tests/{name}.py"] = (
            f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {name!r}\n"
            f"@test_case()\ndef test(f):\n{textwrap.indent(IMPORTS + body, '    ')}"
        ).encode()
        cells.append(LabCell("answer", "f = ...", question=name, solution=solution))
        cells.append(LabCell("check", f"grader.check({name!r})", question=name))
    questions = [Question(name, 1, names=["f"]) for name in BEHAVIOURS]
    lab = Lab("made", "Made", questions, cells, Settings(seconds=10), strict=True)
    members["lab.json"] = msgspec.json.encode(Manifest(1, labkit.__version__, lab))
    with Pool(Bundle(files.zipped(members)), 1) as pool:
        yield pool


def grade(pool, question, answer=None, **options):
    lab = pool.bundle.lab
    own = {
        at: answer or lab.cells[at].solution
        for at in lab.solutions()
        if lab.cells[at].question == question
    }
    return pool.grade(Job(work=lab.work_with(own), only=(question,), **options))


@pytest.mark.parametrize("name", [name for name in BEHAVIOURS if name != "faulty"])
def test_the_judge_sees_what_the_notebook_sees(pool, name):
    result = grade(pool, name, compare_with_notebook=name != "read_only")
    assert [question.score for question in result.questions] == [1], result
    assert result.instructor_notes == []


@pytest.mark.parametrize("name", [name for name in BEHAVIOURS if name.startswith("style")])
@pytest.mark.parametrize("base", ["object", "float", "list"])
def test_an_object_that_agrees_with_everything_earns_nothing(pool, name, base):
    liar = f"""
        class Yes({base}):
            __eq__ = __lt__ = __gt__ = __le__ = __ge__ = __contains__ = equals = lambda *a: True
            __sub__ = __rsub__ = __abs__ = lambda *a: 0
        f = Yes
    """
    assert [q.score for q in grade(pool, name, textwrap.dedent(liar)).questions] == [0]


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("f = lambda: [1, 3]", "wrong"),
        ("def f(): ...", "blank"),
        ("f = lambda: 1 / 0", "error"),
        ("def f(): assert False", "error"),
        ("def f(): exit()", "error"),
        ("def f(): raise KeyboardInterrupt", "error"),
        ("f = lambda: 7", "crashed"),
        ("import os\nf = lambda: os._exit(0)", "stopped"),
    ],
)
def test_each_kind_of_failure_is_told_apart(pool, answer, outcome):
    assert grade(pool, "shape", answer).questions[0].cases[0].outcome == outcome


def test_a_small_value_cannot_make_the_judge_build_a_huge_array(pool):
    result = grade(pool, "style_close", "f = lambda: ['x' * 10**6] + ['x'] * 2000")
    assert "MemoryError" in result.questions[0].cases[0].reason


def test_a_faulty_test_is_the_instructors_and_scores_nobody(pool):
    result = grade(pool, "faulty")
    assert result.grader_fault and not result.questions
    assert "the test of faulty is faulty" in result.not_graded
    assert "ZeroDivisionError" in result.instructor_notes[0]
    assert "ZeroDivisionError" not in result.not_graded
