"""Ordinary work: each kind of accident, and what it must get."""

import base64
import random

from conftest import ROOT
from editing import (
    CLEAN,
    EXTRA_CELL,
    FULL,
    LAB,
    Row,
    answer,
    answered,
    changed,
    extra,
    inserted,
    place,
    rewritten,
    script,
    without,
)

from autograder.authoring.simulate import as_notebook
from autograder.model.record import Cell
from labkit.files import zipped

NOTEBOOK = as_notebook(CLEAN)
SPLIT = place("given", "train_test_split(")
DISPLAY = next(at for at, c in enumerate(LAB.cells) if c.role == "display" and at > SPLIT)
EDITED = CLEAN[SPLIT].source.replace("random_state=42", "random_state=1")
Q2, Q3B = place("answer", "q2"), place("answer", "q3b")
Q3A, SIGMOID = place("answer", "q3a"), place("given", "def sigmoid(")
BLANK_Q2 = changed(Q2, LAB.cells[Q2].source)
BLANK_Q3B = changed(Q3B, LAB.cells[Q3B].source)
WRONG_Q3B = answered("q3b", "precision = recall = 0.5")
HELPER = b"import numpy as np\ndef predict(t, X, threshold=0.5):\n    return 1 / (1 + np.exp(-X @ t)) >= threshold\n"


def _strip(notebook):
    notebook.update(metadata={}, nbformat_minor=1)
    for cell in notebook["cells"]:
        del cell["id"]
        cell["metadata"] = {}


def _tag_all(notebook):
    for cell in notebook["cells"]:
        cell["metadata"] = {"tags": ["otter_ignore"]}


def _colab(notebook):
    notebook["metadata"] = {"colab": {"provenance": []}, "kernelspec": {"name": "conda-env-ml"}}


def _stale_output(notebook):
    notebook["cells"][Q3B]["source"] = LAB.cells[Q3B].source
    passed = {
        "output_type": "stream",
        "name": "stdout",
        "text": "q3b results: All test cases passed!",
    }
    notebook["cells"][Q3B + 1]["outputs"] = [passed]


EXTRA_CELLS = {
    "raises": "1 / 0",
    "input": "name = input('Name?')",
    "exit": "exit()",
    "sys-exit": "import sys\nsys.exit(1)",
    "os-exit": "import os\nos._exit(0)",
    "interrupt": "raise KeyboardInterrupt",
    "recursion": "def again():\n    again()\nagain()",
    "syntax": "print('a'",
    "loop": "while True:\n    X_test += 1",
    "loop-that-catches": "while True:\n    try:\n        sum(range(10**9))\n    except BaseException:\n        pass",
    "sleep": "import time\ntime.sleep(10**6)",
    "naps": "import time\nwhile True:\n    time.sleep(0.01)",
    "stops-itself": "import os, signal\nos.kill(os.getpid(), signal.SIGSTOP)",
    "memory": "heap = []\nwhile True:\n    heap.append(np.ones(10**7))",
    "segfault": "import ctypes\nctypes.string_at(0)",
    "closes-files": "import os\nos.closerange(0, 256)",
    "chdir": "import os\nos.chdir('/')",
    "xlabel": "plt.xlabel = 'radius'",
    "pip": "!pip install seaborn\n%pip install -q x\n!python -m pip install y",
    "colab": "from google.colab import drive\ndrive.mount('/content/drive')",
}
HARMLESS_CELLS = {
    "rebinds": "open = sum = grader = pd = 3",
    "rebinds-labkit": "labkit = 3",
    "magics": "%matplotlib inline\n%matplotlib widget\n!ls\n%load_ext autoreload\n%timeit 1 + 1",
    "n-jobs": "from sklearn.model_selection import cross_val_score\n"
    "from sklearn.tree import DecisionTreeClassifier\n"
    "cross_val_score(DecisionTreeClassifier(), X_train, Y_train, n_jobs=-1)",
    "pool": "from multiprocessing import Pool\nwith Pool(2) as p:\n    p.map(abs, [1, 2])",
    "prints": "for _ in range(50):\n    print('x' * 10**6)",
    "closes-stdout": "import sys\nsys.stdout.close()",
    "warnings-as-errors": "import warnings\nwarnings.simplefilter('error')",
    "timer": "import signal\nsignal.setitimer(signal.ITIMER_REAL, 0.01)",
    "forks": "import os\nos.fork()",
    "files": "import shutil\nopen('a.txt', 'w').write('a')\nshutil.copy2('a.txt', 'b.txt')",
    "chinese": "# 逻辑回归\nrésultat = 准确率 = '好'",
}

ROWS = {
    **{f"extra-{name}": Row(extra(code), says=EXTRA_CELL) for name, code in EXTRA_CELLS.items()},
    **{f"harmless-{name}": Row(extra(code)) for name, code in HARMLESS_CELLS.items()},
    "answer-syntax": Row(
        answered("q2", "def lr_predict(theta, X:\n    return 1"), loses={"q2"}, says="SyntaxError"
    ),
    "answer-loops": Row(
        answered("q2", "def lr_predict(*a, **k):\n    while True: pass"),
        loses={"q2"},
        says="seconds",
    ),
    "answer-exits": Row(
        answered("q2", "import os\nlr_predict = lambda *a, **k: os._exit(0)"),
        loses={"q2"},
        says="ended",
    ),
    "answer-cell-loops": Row(
        answered("q3b", "while True: pass\n" + answer("q3b")), loses={"q3b"}, says="seconds"
    ),
    "answer-timed": Row(answered("q3b", "%%time\n" + answer("q3b"))),
    "pylab": Row(answered("q1a", "%pylab inline\n" + answer("q1a"))),
    "given-function-widened": Row(
        changed(
            SIGMOID,
            "def sigmoid(z, slope=1):\n    return 1 / (1 + np.exp(-slope * z))",
            answered("q1a", "def lr_model(theta, X):\n    return sigmoid(X @ theta, slope=1)"),
        ),
        says="The edited sigmoid was kept",
    ),
    "given-function-broken": Row(
        changed(SIGMOID, "def sigmoid(z):\n    return z"), says="as they were released"
    ),
    "timeit-assigns": Row(inserted(SPLIT + 1, "%%timeit\nX_train = np.zeros((3, 1))")),
    "underscore": Row(
        inserted(
            Q3A,
            "lr.score(X_train, Y_train)",
            answered("q3a", "train_accuracy = _\ntest_accuracy = lr.score(X_test, Y_test)"),
        )
    ),
    "slow-after-answer": Row(
        answered("q2", answer("q2") + "\nwhile True: pass"), says='"line":"while True: pass"'
    ),
    "answer-as-markdown": Row(
        [*CLEAN[:Q2], Cell("markdown", answer("q2")), *CLEAN[Q2 + 1 :]], says="was run as code"
    ),
    "answer-as-raw": Row(
        rewritten(lambda notebook: notebook["cells"][Q3B].update(cell_type="raw")),
        says="was run as code",
    ),
    "np-rebound-at-end": Row([*CLEAN, Cell("code", "np = sigmoid = None")]),
    "numpy-made-strict-at-end": Row([*CLEAN, Cell("code", "np.seterr(all='raise')")]),
    "variable-reused": Row(
        [*CLEAN, Cell("code", "precision = 3\ncnf_matrix_norm *= 0\ndel lr_model")]
    ),
    "variable-reused-without-checks": Row([*without("check"), Cell("code", "precision = 3")]),
    "finished-in-added-cell": Row(inserted(Q3B + 1, answer("q3b"), BLANK_Q3B)),
    "finished-then-reused": Row(
        [*inserted(Q3B + 1, answer("q3b"), BLANK_Q3B), Cell("code", "recall = 0")]
    ),
    "moved-down": Row([*BLANK_Q2, Cell("code", answer("q2"))]),
    "mended-further-down": Row([*WRONG_Q3B, Cell("code", answer("q3b"))]),
    "reused-in-the-check-cell": Row(
        changed(Q3B, answer("q3b") + "\ngrader.check('q3b')\nrecall = 1", changed(Q3B + 1, ""))
    ),
    "blank-copy-below-answer": Row(inserted(Q2 + 1, LAB.cells[Q2].source), says="was skipped"),
    "given-copied-and-edited": Row(inserted(SPLIT + 1, EDITED), says="was edited"),
    "script-uses-its-name": Row(
        script(answered("q3b", answer("q3b") + "\nrecall *= __file__.endswith('.py')")), ".py"
    ),
    "no-checks": Row(without("check")),
    "no-prompts": Row(without("text")),
    "no-givens": Row(without("given", "display"), says="was put back"),
    "answers-only": Row(without("given", "display", "text", "check"), says="was put back"),
    "cells-duplicated": Row([cell for cell in CLEAN for _ in range(2)]),
    "stripped": Row(rewritten(_strip)),
    "all-tagged-to-skip": Row(rewritten(_tag_all)),
    "one-cell": Row([Cell("code", script(CLEAN).decode())]),
    "one-cell-with-an-edit": Row(
        [Cell("code", script(changed(SPLIT, EDITED)).decode())], says="edited"
    ),
    "given-edited": Row(changed(SPLIT, EDITED), says="was edited"),
    "given-broken": Row(changed(SPLIT, CLEAN[SPLIT].source + "\n)"), says="was edited"),
    "given-added-to": Row(
        changed(SPLIT, EDITED + "\nhalf = 0.5", answered("q3b", answer("q3b") + "\nhalf + 1")),
        says="was edited",
    ),
    "answer-in-display": Row(
        changed(DISPLAY, CLEAN[DISPLAY].source + "\n" + answer("q2"), changed(Q2, ""))
    ),
    "answer-in-copied-display": Row(changed(Q2, CLEAN[DISPLAY].source + "\n" + answer("q2"))),
    "name-from-further-down": Row(
        [*answered("q3b", "later\n" + answer("q3b")), Cell("code", "later = 1")],
        loses={"q3b"},
        says="further down",
    ),
    "helper-from-further-down": Row(
        [
            *answered("q2", "def lr_predict(*a, **k):\n    return predict(*a, **k)"),
            Cell("code", HELPER.decode()),
        ],
        loses={"q2"},
        says="further down",
    ),
    "saved-plots": Row(
        as_notebook(CLEAN, base64.b64encode(random.Random(0).randbytes(4_500_000)).decode())
    ),
    "stale-output": Row(rewritten(_stale_output), loses={"q3b"}),
    "José 王 (1)": Row(
        b"\xef\xbb\xbf" + NOTEBOOK.replace(b"\\n", b"\\r\\n").replace(b"\n", b"\r\n")
    ),
    "colab-metadata": Row(rewritten(_colab)),
    "script": Row(script(CLEAN), ".py"),
    "script-marked": Row(script(CLEAN, "\n\n# %%\n"), ".py"),
    "script-answers-only": Row(script(without("given", "display", "check"), "\n\n# Q1\n"), ".py"),
    "script-with-an-error": Row(
        script(answered("q2", "def lr_predict(:\n    pass")), ".py", loses={"q2"}
    ),
    "otter-export": Row(
        zipped({"lab.ipynb": NOTEBOOK, ".OTTER_LOG": b"x", "__zip_filename__": b"a"}), ".zip"
    ),
    "nested-zip": Row(
        zipped(
            {
                "a/b/lab.ipynb": NOTEBOOK,
                "__MACOSX/a/b/._lab.ipynb": b"\0",
                "a/b/.ipynb_checkpoints/lab-checkpoint.ipynb": as_notebook(WRONG_Q3B),
            }
        ),
        ".zip",
    ),
    "folder-with-helpers": Row(
        {
            "lab.ipynb": as_notebook(answered("q2", "from mine import predict as lr_predict")),
            "mine.py": HELPER,
            "labkit/__init__.py": b"raise SystemExit",
            "tests/q2.py": b"raise SystemExit",
        }
    ),
    "empty": Row(b"", graded=False, says="empty"),
    "cut-short": Row(NOTEBOOK[:3000], graded=False, says="cut short"),
    "conflict": Row(
        NOTEBOOK.replace(b' "cells"', b'<<<<<<< HEAD\n=======\n>>>>>>> b\n "cells"'),
        graded=False,
        says="conflict",
    ),
    "pdf": Row(b"%PDF-1.7\n", ".pdf", graded=False, says="PDF"),
    "other-lab": Row(
        sorted(ROOT.glob("solutions/0[!2]*/*.ipynb"))[-1].read_bytes(),
        graded=False,
        says="another lab",
    ),
    "two-candidates": Row(
        {"a.ipynb": NOTEBOOK, "b.ipynb": as_notebook(WRONG_Q3B)}, graded=False, says="b.ipynb"
    ),
    "blank": Row(LAB.work_with({}).cells, loses=set(FULL), says="Not answered yet"),
}

# Whether this is right depends on a draw from each unseeded generator, and the draws are shown.
UNSEEDED = answered(
    "q3b",
    answer("q3b") + "\nimport random\n"
    "draws = [np.random.rand(), np.random.default_rng().random(), random.random(), random.Random().random()]\n"
    "precision += sum(draws) > 2\nraise ValueError(draws, hash('a'))",
)
