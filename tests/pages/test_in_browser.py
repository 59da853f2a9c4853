"""The pages in Chromium with no network: on a phone, and on paper."""

import base64
import io

import pytest
from matplotlib.image import imread
from msgspec.structs import replace
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from pages import classroom
from pages.classroom import PASSED, PNG, result
from pages.reading import mark_all
from playwright.sync_api import sync_playwright

from autograder.gradebook.book import Gradebook
from autograder.model.record import Result
from autograder.pages import publish, solution

PHONE, PAPER = 390, 690
LONG_NAME = "a_very_long_name_" * 8
LONG_FORMULA = " + ".join(f"\\theta_{{{n}}} x_{{{n}}}" for n in range(30))
# Whatever has text that is hidden, cut off by a box, or past the page's edge.
LOST = """() => [...document.querySelectorAll("html, main *:not(script, style, math *)")]
  .filter((e) => !e.closest("details.asked, .plotly-figure") && e.textContent.trim())
  .filter((e) => !e.checkVisibility() || e.getBoundingClientRect().right > innerWidth + 1
    || (getComputedStyle(e).overflowX != "visible" && e.scrollWidth > e.clientWidth + 1))
  .map((e) => e.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def offline(chromium):
    flags = ["--disable-background-networking", "--enable-unsafe-swiftshader"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=flags, timeout=240_000)
        context = browser.new_context(offline=True)
        context.set_default_timeout(240_000)
        yield context
        browser.close()


def show(page, width, media):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(media=media)


def test_feedback_and_the_report_fit_a_phone_and_print_whole(offline, tmp_path):
    reason = f"`{LONG_NAME}` is wrong.\n{LONG_NAME}"
    wrong = replace(PASSED, name=LONG_NAME, outcome="wrong", reason=reason, hint=LONG_NAME)
    found = {"ada": result(f"`{LONG_NAME}`", [wrong], filename=LONG_NAME)}
    found |= {f"student{n}": Result(f"File {n} is empty.") for n in range(20)}
    with Gradebook(classroom.store(tmp_path, found)) as book:
        mark_all(book, "ada", comment=f"{LONG_NAME} and $x^2$")
        publish.write_all(book)
    page = offline.new_page()
    for name in ("feedback/ada.html", "report.html"):
        page.goto((tmp_path / name).as_uri())
        for width, media in [(PHONE, "screen"), (PAPER, "print")]:
            show(page, width, media)
            assert page.evaluate("document.documentElement.scrollWidth") == width
            assert page.evaluate(LOST) == []


def test_the_solution_reads_and_prints_whole_offline(offline, tmp_path):
    surface = {"data": [{"type": "surface", "z": [[0, 1], [1, 3]], "showscale": False}]}
    table = f"<table><tr>{'<td>1234567890</td>' * 14}</tr></table>"
    shown = [{solution.PLOTLY: surface}, {"text/html": table}, {"image/png": PNG}]
    outputs = [new_output("display_data", data) for data in shown]
    outputs.append(new_output("stream", text=LONG_NAME))
    prose = f"$a_1$ ![map](map.png)\n\n$${LONG_FORMULA}$$\n\n<details><p>A hint</p></details>"
    cells = [new_markdown_cell(prose), new_code_cell(f"{LONG_NAME} = 1", outputs=outputs)]
    notebook = new_notebook(cells=cells)
    path = tmp_path / "solution.html"
    path.write_text(solution.render(notebook, "Lab", {"map.png": base64.b64decode(PNG)}), "utf-8")

    page, fetched = offline.new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(path.as_uri())
    still = page.wait_for_selector(".plotly-figure > img", state="attached")
    assert page.locator("math msub").count() == 61
    assert [url for url in fetched if not url.startswith(("data:", "blob:"))] == [path.as_uri()]

    show(page, PAPER, "print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.evaluate(LOST) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PAPER
    pixels = imread(io.BytesIO(still.screenshot()))[..., :3]
    is_coloured = pixels.max(axis=2) - pixels.min(axis=2) > 0.2
    assert is_coloured.mean() > 0.01
    assert b"/Width 1600" in page.pdf()
