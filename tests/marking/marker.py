"""Drive `labkit mark` in a real browser."""

import contextlib
import subprocess
import sys
import threading

from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from autograder.gradebook import marks, rubric, totals
from autograder.gradebook.book import Gradebook
from autograder.marking import app, team
from autograder.marking.publisher import Publisher

expect.set_options(timeout=60_000)


@contextlib.contextmanager
def serving(folder, *options):
    """The running command, with the `address` that it printed."""
    command = [sys.executable, "-m", "autograder", "mark", folder, "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            server.address = server.stdout.readline().split()[-1]
            yield server
        finally:
            server.terminate()
            server.communicate()


class Site:
    """The marking page in this process, which starts far sooner than the command does.

    While a test holds `stalled`, every change waits, as on a slow connection.
    """

    def __init__(self, folder):
        self.folder, self.app = folder, app.create(folder, Publisher(folder))
        self.stalled = threading.Lock()
        self.server = make_server(team.HOST, 0, self.answer, threaded=True)
        with team.changing(folder) as found:
            found.port = self.server.server_port
            self.address = found.new_own_address()
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def answer(self, environ, start_response):
        with self.stalled if environ["REQUEST_METHOD"] == "POST" else contextlib.nullcontext():
            return self.app(environ, start_response)

    def close(self):
        self.server.shutdown()


def link_for(folder, name, **share):
    with team.changing(folder) as found:
        found.markers.append(team.Marker(name, **share))
        return found.new_link(found.markers[-1])


@contextlib.contextmanager
def laptop(chromium):
    """A browser in which any uncaught error of a script fails the test."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        # The proxy's test makes its own certificate.
        context = browser.new_context(
            viewport={"width": 1366, "height": 768}, ignore_https_errors=True
        )
        context.set_default_timeout(60_000)
        context.errors = []
        context.on("weberror", lambda error: context.errors.append(str(error.error)))
        yield context
        browser.close()
    assert not context.errors


def open_at(context, address, path=""):
    page = context.new_page()
    page.goto(address.replace("/?", f"/{path}?"))
    return page


def open_question(context, server, question, link=None):
    page = open_at(context, link or server.address, f"questions/{question}")
    page.wait_for_selector("#answer[data-student]")
    return page


def press(page, keys, then="Saved"):
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.locator("#saved")).to_have_text(then)


def catch_up(page):
    """As when the marker comes back to the tab."""
    page.evaluate("dispatchEvent(new Event('visibilitychange'))")


def mark_as(folder, author, student, *places, question="why", **fields):
    """Mark with the rubric items at these places, behind the page's back."""
    with Gradebook(folder) as book:
        ids = [rubric.items(book, question)[place].id for place in places]
        (seen,) = marks.markings(book, question, student)
        marks.save(book, question, {student: seen.revision}, marks.Mark(ids, **fields), author)


def scores(folder, question):
    with Gradebook(folder) as book:
        grades = totals.grades(book)
    return [grade.scores[question] for grade in grades if not grade.result.not_graded]


def points(folder, question):
    return [score.manual for score in scores(folder, question)]
