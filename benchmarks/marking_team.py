"""Five simulated markers, in real Chromium on delayed connections, mark one question for a class.

The server is killed and started again, and the class is regraded, while they mark. Run it as
`python -m benchmarks.marking_team FOLDER`, with a new folder. It fails on a clash or a lost mark.
"""

import contextlib
import csv
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.authoring.simulate import as_notebook
from autograder.gradebook import totals
from autograder.gradebook.book import Gradebook
from benchmarks.marking import browser_path, marking_server
from benchmarks.measure import LABKIT
from labkit import files

LAB, QUESTION, CLASS = "02-logistic-regression", "q3c", 300
DELAYS_MS = {"Marker A": 100, "Marker B": 250, "Marker C": 500, "Marker D": 750, "Marker E": 1000}
READING_SECONDS = (0.3, 1.2)
KILL_AT, DOWN_SECONDS, REGRADE_AT, GIVE_UP_SECONDS = 70, 5, 130, 900
PHRASES = [
    ["", "I think that", "As far as I can tell,", "The plot shows that", "It seems that"],
    [
        "the classes overlap, so small malignant tumours fall on the benign side.",
        "there are more benign rows, so the model leans towards them.",
        "recall divides by all malignant rows, and many of those are missed.",
        "the model has not been trained for long enough.",
        "one feature is not enough to tell the tumours apart.",
    ],
    ["Lower the threshold below 0.5.", "Use a cut-off of 0.3.", "Collect more data.", ""],
    ["Precision would fall.", "There would be more false alarms.", "It costs nothing.", ""],
]

# What a person would read off the page.
_LOOK = """() => {
  const text = (id) => ($(id).hidden ? "" : $(id).textContent);
  return {
    students: [...shown.students],
    is_ready: Boolean($("answer").dataset.student) && !shown.waiting,
    is_unmarked: text("standing") === "Unmarked",
    is_finished: text("finished").startsWith("Every") && text("saved") === "Saved",
    is_offline: text("failure").includes("does not answer"),
    has_met: Boolean(text("held") || text("paused") || /for student/.test(text("failure"))),
  };
}"""


@dataclass
class SimulatedMarker:
    name: str
    page: Page
    reading_until: float = 0
    is_finished: bool = False
    given: list[tuple[int, float, str]] = field(default_factory=list)
    """The student, points and comment of each mark, as the marker meant it."""
    given_offline: int = 0

    def step(self, chance: random.Random) -> None:
        seen = self.page.evaluate(_LOOK)
        if seen["has_met"]:
            raise SystemExit(f"{self.name} met another marker at students {seen['students']}.")
        self.is_finished = seen["is_finished"]
        if not seen["is_ready"] or time.monotonic() < self.reading_until:
            return
        if seen["is_unmarked"]:
            points, comment = chance.choice([0, 0.5, 1, 1.5, 2]), chance.choice(["", "Say why."])
            self.page.keyboard.type(f"p{points:g}\n")
            if comment:
                self.page.keyboard.type(f"c{comment}")
                self.page.keyboard.press("Escape")
            self.given += [(student, points, comment) for student in seen["students"]]
            self.given_offline += len(seen["students"]) if seen["is_offline"] else 0
        self.page.keyboard.press(chance.choice("nj"))
        self.reading_until = time.monotonic() + chance.uniform(*READING_SECONDS)


def main(folder: Path) -> None:
    chance, out = random.Random(0), folder / "results"
    _write_class(folder / "class", chance)
    _labkit("grade", LAB, folder / "class", "--out", out)
    links = {name: _labkit("markers", out, name).splitlines()[0].split()[-1] for name in DELAYS_MS}
    with contextlib.ExitStack() as running, sync_playwright() as playwright:
        server, _ = running.enter_context(marking_server(out))
        browser = playwright.chromium.launch(executable_path=browser_path())
        team = [_sit_down(browser, name, link) for name, link in links.items()]
        start = time.monotonic()

        def marked() -> int:
            return sum(len(marker.given) for marker in team)

        def step() -> None:
            if time.monotonic() > start + GIVE_UP_SECONDS:
                raise SystemExit(f"The markers are stuck after {marked()} marks.")
            for marker in team:
                marker.step(chance)
            time.sleep(0.05)

        while marked() < KILL_AT:
            step()
        server.kill()
        restart_at = time.monotonic() + DOWN_SECONDS
        while time.monotonic() < restart_at:
            step()
        running.enter_context(marking_server(out))
        while marked() < REGRADE_AT:
            step()
        # A new limit makes every result out of date.
        command = [str(LABKIT), "grade", LAB, "--out", str(out), "--seconds", "45"]
        regrade = running.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        before_regrade = marked()
        while regrade.poll() is None:
            step()
        during_regrade = marked() - before_regrade
        while not all(marker.is_finished for marker in team):
            step()
        seconds = time.monotonic() - start
        browser.close()
    if regrade.returncode:
        raise SystemExit("The regrade failed.")
    for marker in team:
        print(f"{marker.name}, delayed {DELAYS_MS[marker.name]} ms: {len(marker.given)} marks")
    offline = sum(marker.given_offline for marker in team)
    print(f"{seconds:.0f} s. Given offline: {offline}. Given during the regrade: {during_regrade}.")
    _check(out, team)


def _write_class(folder: Path, chance: random.Random) -> None:
    lab = bundles.current(LabFolder(Path.cwd(), LAB)).lab
    written = [at for at, cell in enumerate(lab.cells) if cell.role == "written"]
    for number in range(CLASS):
        words = " ".join(chance.choice(options) for options in PHRASES).strip()
        work = lab.work_with(lab.solutions() | dict.fromkeys(written, words))
        files.write(folder / f"simulated-{number:03}.ipynb", as_notebook(work.cells))


def _labkit(*arguments: object) -> str:
    return subprocess.check_output([LABKIT, *map(str, arguments)], text=True)


def _sit_down(browser: Browser, name: str, link: str) -> SimulatedMarker:
    page = browser.new_page()
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    speed = {"downloadThroughput": 250_000, "uploadThroughput": 125_000}
    delay = {"offline": False, "latency": DELAYS_MS[name]}
    network.send("Network.emulateNetworkConditions", delay | speed)
    page.goto(link.replace("/?", f"/questions/{QUESTION}?"))
    return SimulatedMarker(name, page)


def _check(out: Path, team: list[SimulatedMarker]) -> None:
    meant = Counter((*mark, marker.name) for marker in team for mark in marker.given)
    with Gradebook(out) as book, (out / "grades.csv").open(encoding="utf-8-sig") as table:
        published = {row["student"]: float(row[QUESTION] or "nan") for row in csv.DictReader(table)}
        scores = [grade.scores[QUESTION] for grade in totals.grades(book)]
    kept = Counter(
        (score.marking.number, score.manual, score.comment, score.marking.author)
        for score in scores
        if score.marking and published[score.marking.student] == score.manual
    )
    right = (meant & kept).total()
    print(f"{meant.total()} marks given, and {right} of {CLASS} kept as given. No clash.")
    if not meant.total() == right == CLASS:
        raise SystemExit("A mark was lost, or given twice.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
