"""A student's first ten minutes, in real JupyterLab in Chromium. Nothing is saved by hand."""

import csv
import zipfile

import pytest
from browsing import CHROMIUM_FLAGS, Student, jupyterlab
from conftest import bundle_of, run_labkit
from playwright.sync_api import expect, sync_playwright
from stock_otter import otter_scores

from autograder.engine.sandbox import confine

LOGISTIC, THRESHOLDS = "02-logistic-regression", "04-thresholds"


@pytest.fixture
def student(chromium, tmp_path):
    with jupyterlab(tmp_path, tmp_path / "home") as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield Student(browser.new_page(viewport={"width": 1280, "height": 900}), address)
        browser.close()


def scores_from_both_graders(handed_in, folder):
    bundle = folder / "autograder.zip"
    bundle.write_bytes(bundle_of(LOGISTIC).data)
    options = ["--out", folder / "results", "--jobs", 1]
    options += ["--no-sandbox"] * bool(confine.why_no_sandbox())
    run_labkit("grade", bundle, handed_in, *options)
    [row] = csv.DictReader((folder / "results/grades.csv").read_text("utf-8-sig").splitlines())
    from_otter = otter_scores(handed_in, bundle)
    return {question: float(row[question]) for question in from_otter}, from_otter


def test_a_wrong_answer_is_hinted_mended_handed_in_and_graded(student, tmp_path):
    student.open_from_index(LOGISTIC)
    expect(student.notebook.locator("mjx-container").first).to_be_visible()
    answer, check = student.cell("def lr_model("), 'grader.check("q1a")'
    student.run(student.cell(check))
    expect(student.card(check)).to_contain_text("Run the cells above first")
    student.type(answer, "def lr_model(theta, X):\n    return X @ theta")
    student.choose("Run", "Run All Above Selected Cell")
    student.run(answer)
    student.run(student.cell(check))
    expect(student.card(check)).to_contain_text("into a probability")

    student.type(answer, "def lr_model(theta, X):\n    return sigmoid(X @ theta)")
    student.type(student.cell("Type your answer here"), "It is one long valley.")
    student.rename("mine (1).ipynb")
    card = student.run_all()
    expect(student.card(check)).to_contain_text("will also be run when this is graded")
    expect(student.card('grader.check("q1b")')).to_contain_text("not answered yet")
    assert student.notebook.locator("[data-mime-type$=stderr], mjx-merror").count() == 0
    assert student.notebook.get_by_text("Ellipsis").count() == 0
    assert "Not answered" not in student.cell("no penalty").inner_text()
    assert "2 of 8 done" in card.inner_text()
    assert "Question 3c: the written answer is still empty" in card.inner_text()

    # The result is saved too, so it is there if the tab is closed before the next autosave.
    expect(student.page.locator(".jp-StatusBar-Widget")).to_contain_text("| Idle")
    assert "Upload it" in (tmp_path / "my-labs" / LOGISTIC / "mine (1).ipynb").read_text()
    assert "Jupyter news" not in student.page.inner_text("body")

    with student.page.expect_download() as download:
        card.get_by_role("link").click()
    handed_in = tmp_path / download.value.suggested_filename
    download.value.save_as(handed_in)
    assert b"It is one long valley." in zipfile.Path(handed_in, "mine (1).ipynb").read_bytes()
    ours, otters = scores_from_both_graders(handed_in, tmp_path)
    full = bundle_of(LOGISTIC).lab.question("q1a").auto_points
    assert ours == otters == dict.fromkeys(otters, 0) | {"q1a": full}

    student.type(student.cell("Type your answer here"), "The classes overlap.")
    student.run(student.cell("grader.check_all()"))
    expect(student.card("grader.check_all()")).to_contain_text("3 of 8 done")

    surface = student.notebook.locator(".js-plotly-plot:has(.gl-container canvas)")
    assert student.share_in_colour(surface.locator(".gl-container canvas")) > 0.05


def test_the_threshold_slider_moves_the_figure(student):
    student.open_from_index(THRESHOLDS)
    cell = student.cell(".slider(")
    cell.locator(".cm-content").click()
    student.choose("Run", "Run All Above Selected Cell")
    student.run(cell)
    title = cell.locator(".gtitle")
    at_one_half = title.text_content()
    cell.locator(".slider-rail-touch-rect").click(position={"x": 60, "y": 10})
    expect(title).not_to_have_text(at_one_half)
    assert student.share_in_colour(cell.locator(".js-plotly-plot")) > 0.05
    assert student.notebook.locator("[data-mime-type$=stderr], mjx-merror").count() == 0
