"""Drive a real JupyterLab, started by `labkit start`, as a student would."""

import contextlib
import io
import os
import subprocess
import sys
import time

import psutil
from matplotlib.image import imread
from playwright.sync_api import expect

PATIENCE_MS = 240_000
TOKEN = "for-this-test"
CHROMIUM_FLAGS = ["--disable-background-networking", "--enable-unsafe-swiftshader"]
# Without this, JupyterLab keeps cells that are off the screen out of the page.
_SETTINGS = {
    "notebook-extension/tracker": '{"windowingMode": "none"}',
    "docmanager-extension/plugin": '{"autosave": false}',
}


@contextlib.contextmanager
def jupyterlab(folder, home, command=(sys.executable, "-m", "labkit")):
    """Run `labkit start` in `folder`, with its settings under `home`. Yields its address."""
    for plugin, settings in _SETTINGS.items():
        path = home / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(settings)
    places = {f"JUPYTER_{name.upper()}_DIR": str(home / name) for name in ("config", "runtime")}
    environment = os.environ | places | {"JUPYTER_TOKEN": TOKEN, "IPYTHONDIR": str(home)}
    log = home / "log.txt"
    with log.open("w") as output:
        server = subprocess.Popen(
            [*command, "start", "--no-browser", "--port", "0"],
            cwd=folder,
            env=environment,
            stdout=output,
            stderr=output,
        )
    try:
        while not (ports := _listening(server.pid)):
            assert server.poll() is None, log.read_text()
            time.sleep(0.2)
        yield f"http://localhost:{ports[0]}"
    finally:
        server.terminate()
        server.wait()


def _listening(pid):
    return [c.laddr.port for c in psutil.Process(pid).net_connections() if c.status == "LISTEN"]


class Student:
    def __init__(self, page, address):
        self.page = page
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page.goto(f"{address}/?token={TOKEN}")
        self.notebook = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")

    def open_from_index(self, lab):
        self.notebook.locator(f".jp-RenderedMarkdown a[href*='{lab}']").click()
        expect(self.cell("labkit.Notebook(")).to_be_attached()
        expect(self.page.locator(".jp-StatusBar-Widget")).to_contain_text("| Idle")

    def cell(self, text):
        return self.notebook.locator(".jp-Cell", has_text=text).first

    def card(self, call):
        return self.cell(call).locator(".labkit-card")

    def type(self, cell, text):
        cell.scroll_into_view_if_needed()
        if "jp-MarkdownCell" in cell.get_attribute("class"):
            cell.locator(".jp-RenderedMarkdown").dblclick()
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(text)

    def run(self, cell):
        cell.scroll_into_view_if_needed()
        cell.locator(".cm-content").click()
        self.page.keyboard.press("Shift+Enter")

    def choose(self, menu, item):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()

    def rename(self, name):
        self.choose("File", "Rename Notebook…")
        self.page.locator(".jp-Dialog input").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.get_by_role("tab", name=name)).to_be_visible()

    def share_in_colour(self, element):
        """How much of it is not white, grey or black: none, if WebGL has drawn nothing."""
        pixels = imread(io.BytesIO(element.screenshot()))[..., :3]
        return (pixels.max(axis=2) - pixels.min(axis=2) > 0.2).mean()

    def run_all(self):
        """Returns the hand-in cell's card, once that is final."""
        self.choose("Run", "Run All Cells")
        expect(self.card("grader.hand_in()")).to_contain_text("Upload it")
        return self.card("grader.hand_in()")
