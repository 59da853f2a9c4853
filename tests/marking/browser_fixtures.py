"""Fixtures for the browser tests. Each file imports them, and has one browser."""

import contextlib

import pytest
from marker import Site, laptop
from pages import classroom
from pages.classroom import BLANK, result

from autograder.model.record import Result


@pytest.fixture(scope="module")
def browser(chromium):
    with laptop(chromium) as context:
        yield context


@pytest.fixture
def context(browser):
    yield browser
    for page in browser.pages:
        page.close()
    errors, browser.errors = browser.errors, []
    assert not errors


@pytest.fixture
def server(tmp_path):
    """Students 1 and 2 wrote answers of their own, 3 and 4 wrote none, and 5 is not graded."""
    found = {"ada": result("Of Ada."), "bo": result("Of Bo."), "cy": result(BLANK)}
    classroom.store(tmp_path, found | {"di": result(BLANK), "ed": Result("The file is empty.")})
    with contextlib.closing(Site(tmp_path)) as site:
        yield site
