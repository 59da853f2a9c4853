"""Handing in from an editor that cannot be asked to save, such as VS Code, on a real kernel."""

import shutil
import signal
import textwrap
import threading
import time
import zipfile
from pathlib import Path

import nbformat
import numpy as np
import psutil
import pytest
from jupyter_client.manager import start_new_kernel

from labkit import grader_limits, packing, rehearsal, saving

RIGHT = "def standardise(x):\n    return (x - x.mean()) / x.std()"


class Editor:
    def __init__(self, manager, client, folder):
        self.manager, self.client, self.folder = manager, client, folder
        self.notebook = nbformat.read(folder / "demo.ipynb", 4)

    def cell(self, text):
        return next(cell for cell in self.notebook.cells if text in cell.source)

    def save(self, name="demo.ipynb"):
        nbformat.write(self.notebook, self.folder / name)

    def run(self, code, meanwhile=lambda: None, attended=True):
        """Returns what is left on the screen. `meanwhile` is called at each new output."""
        outputs = self.cell("hand_in").outputs = []

        def receive(message):
            if message["msg_type"] == "update_display_data":
                outputs[-1].data = message["content"]["data"]
            elif message["msg_type"] in ("display_data", "execute_result", "stream", "error"):
                outputs.append(nbformat.v4.output_from_msg(message))
                meanwhile()

        self.client.execute_interactive(
            code, output_hook=receive, allow_stdin=attended, timeout=300
        )
        return [output.get("data", {}).get("text/plain", output) for output in outputs]


@pytest.fixture(scope="module")
def kernel(demo_course, tmp_path_factory):
    folder = shutil.copytree(demo_course / "labs/demo", tmp_path_factory.mktemp("own") / "demo")
    manager, client = start_new_kernel(cwd=folder)
    yield manager, client, folder
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def editor(kernel, demo_course):
    folder = kernel[-1]
    for path in folder.glob("*.*"):
        path.unlink()
    shutil.copy(demo_course / "labs/demo/demo.ipynb", folder)
    editor = Editor(*kernel)
    assert editor.run(editor.cell("labkit.Notebook(").source) == []
    return editor


def test_a_check_shows_its_card_and_nothing_else(editor):
    noisy = "print(x); print(x, file=sys.stderr); display(x); plt.plot(x); plt.show(); plt.figure()"
    editor.run("import sys\n" + RIGHT.replace("return", f"{noisy}; return"))
    [card] = editor.run("grader.check('q1')")
    assert card.startswith("[ok] q1")


def test_work_that_is_not_saved_is_refused_and_an_earlier_zip_is_kept(editor):
    earlier = packing.write_zip(editor.folder, "demo", {"demo.ipynb": b"earlier"})
    editor.run("labkit.saving.SECONDS_TO_SAVE = 0.3")
    for _ in range(2):
        [card] = editor.run("grader.hand_in()")
        assert card.startswith("[!!] Not ready to upload: the notebook was not saved")
        # A save made before the cell runs proves nothing: more may have been typed since.
        editor.save()
    editor.run(f"labkit.saving.SECONDS_TO_SAVE = {saving.SECONDS_TO_SAVE}")
    assert list(editor.folder.glob("*.zip")) == [earlier]


def test_nothing_is_handed_in_when_a_program_runs_the_notebook(editor):
    [card] = editor.run("grader.hand_in()", attended=False)
    assert "open this notebook in JupyterLab" in card
    assert not list(editor.folder.glob("*.zip"))


def test_the_renamed_file_is_packed_with_its_helper_and_run_afresh(editor):
    (editor.folder / "mine.py").write_text(RIGHT)
    (editor.folder / "diary.txt").write_text("private")
    editor.cell("def standardise").source = "from mine import standardise"
    editor.cell("Type your answer").source = "The mean rises."
    editor.cell("check_all").source = "only_in_memory"
    editor.run("only_in_memory = 1; import os; os.chdir('..')")

    def save():
        editor.save("Zoë's (2).ipynb")
        (editor.folder / "demo.ipynb").touch()

    [card] = editor.run("grader.hand_in()", save)
    assert "[!!] Cell 13 (`only_in_memory`) raised NameError" in card
    assert "[ok] Question 1 (q1): the public case passes" in card
    assert "[ok] Question 2: written" in card
    [path] = editor.folder.glob("*.zip")
    assert f"Download {path.name}" in card
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == ["Zoë's (2).ipynb", "mine.py", packing.RECORD]
        assert b'"q1", "verdicts": [{"outcome": "passed"}]' in archive.read(packing.RECORD)
        assert archive.read("Zoë's (2).ipynb") == (editor.folder / "Zoë's (2).ipynb").read_bytes()


def test_an_editor_that_cannot_be_asked_is_told_the_one_thing_to_do(editor):
    shown = []

    def stop():
        # Only once: an interrupt just as a cell ends can keep ipykernel from ever replying.
        if not shown:
            shown.append(editor.cell("hand_in").outputs[0].data["text/plain"])
            editor.manager.interrupt_kernel()

    editor.run("grader.hand_in()", stop)
    assert shown[0].startswith("[  ] Press Ctrl+S (Cmd+S on a Mac) now\n")


def test_a_standalone_notebook_is_handed_in_as_it_is(demo_course, tmp_path):
    shutil.copy(demo_course / "build/demo/standalone.ipynb", tmp_path / "demo.ipynb")
    manager, client = start_new_kernel(cwd=tmp_path)
    try:
        editor = Editor(manager, client, tmp_path)
        editor.cell("def standardise").source = RIGHT
        editor.cell("Type your answer").source = "The mean rises."
        editor.run(editor.notebook.cells[0].source)
        editor.run(editor.cell("labkit.Notebook(").source)
        [card] = editor.run("grader.hand_in()", editor.save)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert card.startswith("[ok] Your notebook is ready. From a clean start, 2 of 2 done")
    assert "Download demo.ipynb" in card
    assert not list(tmp_path.glob("*.zip"))


@pytest.fixture
def colab(editor):
    """A stand-in for Colab's module, whose browser shows what is in `screen.json`."""
    editor.run(
        textwrap.dedent(f"""
        import json, pathlib, sys, types
        def blocking_request(request_type, request="", timeout_sec=5):
            screen = pathlib.Path({str(editor.folder / "screen.json")!r})
            if request_type == "get_ipynb" and screen.exists():
                return dict(ipynb=json.loads(screen.read_bytes()))
        colab = sys.modules["google.colab"] = types.ModuleType("google.colab")
        colab._message = types.SimpleNamespace(blocking_request=blocking_request)
        """)
    )
    (editor.folder / "demo.ipynb").unlink()
    yield editor
    editor.run("del sys.modules['google.colab']")


def test_on_colab_the_notebook_on_screen_is_run_afresh_and_is_to_be_downloaded(colab):
    colab.cell("def standardise").source = RIGHT
    colab.cell("Type your answer").source = "The mean rises."
    colab.save("screen.json")
    [progress] = colab.run("grader.check_all()")
    assert progress.endswith("[ok] Question 2: written; a person will mark it")
    [card] = colab.run("grader.hand_in()")
    assert card.startswith("[ok] Your notebook is ready. From a clean start, 2 of 2 done")
    assert "Choose File > Download > Download .ipynb." in card
    assert not list(colab.folder.glob("*.zip"))


def test_if_colab_does_not_answer_the_notebook_is_still_to_be_downloaded(colab):
    [card] = colab.run("grader.hand_in()")
    assert "it was not run afresh" in card and "Choose File > Download" in card


def test_a_kernel_that_cannot_run_a_notebook_afresh_says_to_upload_it_as_it_is(editor):
    editor.run("import sys; kept = sys.modules.pop('nbformat', 0); sys.modules['nbformat'] = None")
    [progress], [card] = editor.run("grader.check_all()"), editor.run("grader.hand_in()")
    editor.run("del sys.modules['nbformat']; kept and sys.modules.update(nbformat=kept)")
    assert "Written answers are not listed" in progress
    assert card.startswith("[  ] Hand in this notebook as it is\n  Save it")


def test_after_a_restart_a_missing_name_says_to_run_the_cells_above(editor):
    answer = editor.cell("def standardise")
    at = editor.notebook.cells.index(answer)
    answer.source = "def standardise(x):\n    return centred(x) / x.std()"
    editor.notebook.cells.insert(at, nbformat.v4.new_code_cell("%pwd\ndef centred(x): ..."))
    editor.notebook.cells.append(nbformat.v4.new_code_cell("further_down = 1"))
    editor.save()
    editor.run("standardise = 0; del standardise")
    [card] = editor.run("grader.check('q1')")
    assert card.startswith("[  ] q1: run the cells above first\n  `standardise` comes from a cell")
    editor.run(answer.source)
    [card] = editor.run("grader.check('q1')")
    assert card.startswith("[  ] q1: run the cells above first\n  `centred` comes from a cell")

    shown = editor.run("centred(1)")
    assert any("Run All Above Selected Cell" in str(output) for output in shown)
    [error] = editor.run("centerd(1)")
    assert error.ename == "NameError"
    editor.run("def standardise(x): return further_down")
    [card] = editor.run("grader.check('q1')")
    assert card.startswith("[!!] q1: the public case does not pass")


@pytest.mark.skipif(psutil.WINDOWS, reason="the test interrupts with a POSIX signal")
def test_stopping_the_clean_run_still_gives_the_zip_and_leaves_no_kernel(editor):
    process = psutil.Process(editor.manager.provisioner.pid)
    editor.cell("check_all").source = "open('began', 'w').close()\nwhile True: pass"

    def interrupt():
        while not any(Path(child.cwd(), "began").exists() for child in process.children()):
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    [card] = editor.run("grader.hand_in()", editor.save)
    assert "no results, because you stopped it" in card
    assert f"Download {next(editor.folder.glob('*.zip')).name}" in card
    assert process.children() == []


@pytest.mark.parametrize(
    ("code", "ending"),
    [("while True: pass", "ran out of time"), ("import os; os._exit(0)", "ended the kernel")],
)
def test_a_clean_run_that_cannot_finish_names_the_cell(monkeypatch, code, ending):
    monkeypatch.setattr(rehearsal, "SECONDS_A_CELL", 1 if "while" in code else 60)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    checks, [problem] = rehearsal.rehearse("demo", ["q1"], notebook, {})
    assert checks == {"q1": None}
    assert problem.startswith(f"Cell 1 (`{code}`) {ending}")


def test_the_clean_run_lacks_what_the_grader_lacks(tmp_path):
    (tmp_path / "far.csv").write_text("x\n1")
    (tmp_path / "far_module.py").write_text("")
    ordinary = """
        import tempfile, time, sklearn.datasets, seaborn, zoneinfo, mimetypes
        import matplotlib.pyplot as plt, pandas as pd, numpy as np, labkit
        sklearn.datasets.load_iris(), zoneinfo.ZoneInfo("Asia/Tokyo"), mimetypes.init()
        plt.title("$x$"); plt.savefig(tempfile.mkdtemp() + "/a.png"); plt.savefig("b.png")
    """
    cells = {
        "import matplotlib.pyplot, pandas, sklearn.datasets": "",
        textwrap.dedent(ordinary): "",
        f"pd.read_csv({str(tmp_path / 'far.csv')!r})": "far.csv`, which the grader will not have",
        f"open({np.__file__!r})": "__init__.py`, which the grader will not have",
        "import socket; socket.getaddrinfo('127.0.0.1', 0)": "uses the network",
        f"import sys; sys.path.append({str(tmp_path)!r})": "",
        "import far_module": "imports `far_module`",
        "import mypy": "imports `mypy`",
        "heap = np.ones(4 * 10**7); time.sleep(60)": "using more than 200 MB",
    }
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    _, problems = rehearsal.rehearse(
        "demo", [], notebook, {"tests/lab.json": b'{"memory_mb": 200}'}
    )
    expected = [(number, text) for number, text in enumerate(cells.values(), 1) if text]
    assert len(problems) == len(expected), "\n".join(problems)
    for problem, (number, text) in zip(problems, expected, strict=True):
        assert problem.startswith(f"Cell {number} ") and text in problem


def test_the_clean_run_stops_a_cell_or_a_case_at_the_labs_limit_and_goes_on(demo_course):
    cells = ["import time, otter.test_files, labkit.saving", "def standardise(x): time.sleep(999)"]
    cells[-1] += "\ntime.sleep(999)"
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    # The grader skips a cell that only draws, so it is no problem that this one is slow.
    drawing = nbformat.v4.new_code_cell("time.sleep(2.5)", metadata={"tags": ["otter_ignore"]})
    notebook.cells.append(drawing)
    files = {
        "tests/q1.py": (demo_course / "labs/demo/tests/q1.py").read_bytes(),
        "tests/lab.json": b'{"seconds": 2}',
    }
    checks, [problem] = rehearsal.rehearse("demo", ["q1"], notebook, files)
    assert problem.startswith("Cell 2 ") and "stopped after 2 seconds, the lab's limit" in problem
    assert checks["q1"].verdicts[0].reason == "Your code passed one of the lab's limits."


@pytest.mark.parametrize(("cpu_in_a_second", "counted"), [(0.1, 0.1), (1, 1), (4, 1), (0, 1)])
def test_the_limit_counts_work_and_sleep_but_not_a_busy_machine(cpu_in_a_second, counted):
    clock = grader_limits.WorkClock(cpu_seconds=0)
    clock.advance(1, cpu_in_a_second)
    assert clock.seconds == counted


def test_only_what_the_code_uses_is_packed(tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "MAX_BYTES", 1000)
    used = {"a.py": "import os, b", "b.py": "", "pkg/c.py": "", "data/1.csv": "", "go.py": ""}
    unused = ["other.py", "tests/q1.py", "old.ipynb", ".env", "data/old.zip", "../outside.txt"]
    for name, text in (used | dict.fromkeys(unused, "") | {"big.npy": "0" * 1001}).items():
        (tmp_path / "lab" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "lab" / name).write_text(text)
    code = [
        "import a as x\nfrom pkg.c import d",
        "%run go.py",
        "read(f'data/{n}.csv', \"big.npy\")",
    ]
    code.append(repr(["tests", "old.ipynb", ".env", ".", "/", "../outside.txt", "x" * 199, "\0"]))
    taken, left_out = packing.companions(tmp_path / "lab", code)
    assert (set(taken), left_out) == (set(used), ["big.npy"])


def test_a_new_zip_never_replaces_an_earlier_one(tmp_path):
    paths = [packing.write_zip(tmp_path, "demo", {"n": bytes([n])}) for n in range(3)]
    assert [zipfile.Path(path, "n").read_bytes() for path in paths] == [b"\0", b"\1", b"\2"]
    assert len(list(tmp_path.iterdir())) == 3
