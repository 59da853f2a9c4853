"""How long the marking page takes to show the next answer, in real Chromium.

Run it alone as `python benchmarks/marking.py RESULTS_FOLDER`.
"""

import contextlib
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from autograder.gradebook.book import Gradebook
from autograder.pages import publish
from benchmarks.browser import find_browser

STEPS = 60

# From the key going down until the frame that holds the next answer has been painted.
_TIME_NEXT_KEY = """() => {
  const answer = document.getElementById("answer"), before = answer.dataset.student;
  window.taken = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
    const look = () => [undefined, before].includes(answer.dataset.student)
      ? requestAnimationFrame(look)
      : setTimeout(() => resolve(performance.now() - timeStamp));
    requestAnimationFrame(look);
  }, { once: true }));
}"""


def next_answer_seconds(results_folder: Path) -> float:
    """The median, with a mark saved before each step. The marks go into a copy of the folder."""
    return statistics.median(_times(results_folder))


@contextlib.contextmanager
def marking_server(folder: Path) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """Run `labkit mark`, and give its process and the address that it prints."""
    command = [sys.executable, "-m", "autograder", "mark", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.terminate()
            server.communicate()


def browser_path() -> str:
    found = find_browser()
    if not found:
        raise SystemExit("This needs Chromium or Chrome on PATH.")
    return found


def _times(results_folder: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(results_folder, Path(scratch, "results"))
        question = _ungroup(folder)
        with marking_server(folder) as (_, address), sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=browser_path())
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(address.replace("/?", f"/questions/{question}?"))
            page.wait_for_selector("#answer[data-student]")
            times: list[float] = []
            while len(times) < STEPS and page.is_enabled("#next"):
                page.keyboard.press("f")
                page.evaluate(_TIME_NEXT_KEY)
                page.keyboard.press("j")
                times.append(page.evaluate("window.taken") / 1000)
            browser.close()
    return times


def _ungroup(folder: Path) -> str:
    """Make every answer count as distinct, for the longest queue. Returns a question to mark."""
    with Gradebook(folder) as book:
        book.run("UPDATE answers SET digest = version WHERE digest IS NOT NULL")
        publish.write_all(book)
        return next(question.name for question in book.lab.questions if question.manual_points)


if __name__ == "__main__":
    taken = _times(Path(sys.argv[1]))
    median, slowest = statistics.median(taken) * 1000, max(taken) * 1000
    print(f"Next answer: median {median:.0f} ms, slowest {slowest:.0f} ms, over {len(taken)} steps")
