import contextlib
import json
import os
import re
import shutil
import socket
import subprocess

import pytest
from browser_fixtures import *  # noqa: F403
from conftest import ROOT
from marker import catch_up, link_for, mark_as, open_at, open_question, points, press, serving
from pages import classroom
from pages.classroom import result
from playwright.sync_api import expect

from autograder.gradebook.book import Gradebook
from autograder.gradebook.people import enrolment, sources
from autograder.model.people import Person
from autograder.model.record import Output

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {{}}
http {{
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{secure} ssl;
        listen 127.0.0.1:{plain};
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


def test_two_markers_never_meet(context, server, tmp_path):
    links = [link_for(tmp_path, name) for name in ("Kim", "Lou")]
    kim, lou = (open_question(context, server, "why", link) for link in links)
    expect(kim.locator("#group")).to_contain_text("2 untouched")
    expect(lou.locator("#answer")).to_contain_text("Of Bo.")
    press(lou, "2 n")
    expect(lou.locator("#place")).not_to_contain_text("Finding")
    expect(lou.locator("#finished")).to_contain_text("The rest are with Kim")
    press(kim, "0 j 1")
    assert points(tmp_path, "why") == [1, 2, 0, 0]
    catch_up(kim)
    expect(kim.locator("#finished")).to_contain_text("Every answer is marked")
    expect(kim.locator("#next")).to_be_disabled()
    kim.click("text=Skip others")
    press(kim, "j")
    expect(kim.locator("#standing")).to_have_text("Marked by Lou")
    expect(kim.locator("#held")).to_have_text("Lou has this answer.")
    kim.click("#home")
    rows = ["Kim every question 3 · mean 0.33", "Lou every question 1 · mean 2.00", "All 4"]
    expect(kim.locator("#markers tr:has(td)")).to_contain_text(rows)


def test_an_answer_that_was_marked_meanwhile_is_not_held(context, server, tmp_path):
    links = [link_for(tmp_path, name) for name in ("Kim", "Lou", "Max")]
    page = open_question(context, server, "why", links[0])
    with server.stalled:
        mark_as(tmp_path, "Lou", "ada", 0)
        press(page, "j")
    expect(page.locator("#answer")).to_contain_text("Of Bo.")
    with Gradebook(tmp_path) as book:
        assert book.value("SELECT count(*) FROM holds WHERE version = 1") == 0
    # With nothing else left, no later exchange would put a wrong hold right.
    with server.stalled:
        mark_as(tmp_path, "Lou", "cy", 0)
        mark_as(tmp_path, "Lou", "di", 0)
        press(page, "n")
    expect(page.locator("#done")).to_have_text("3 of 4 marked")
    with Gradebook(tmp_path) as book:
        assert book.value("SELECT count(*) FROM holds WHERE version != 2") == 0


def test_a_key_that_comes_before_its_answer_marks_nothing(context, server, tmp_path):
    link = link_for(tmp_path, "Kim")
    with server.stalled:
        page = open_at(context, link, "questions/why")
        page.keyboard.type("cf")
        expect(page.locator("#paused")).to_contain_text("came before the answer")
    page.wait_for_selector("#answer[data-student]")
    press(page, "f")
    assert points(tmp_path, "why") == [None] * 4


def test_the_nearest_mark_is_offered_and_given_only_by_a_key(context, server, tmp_path):
    texts = {"ada": "One outlier drags the mean up.", "bo": "No idea."}
    texts |= {"cy": "The outlier drags the mean up a lot.", "di": "Sorry, no idea."}
    classroom.store(tmp_path, {student: result(text) for student, text in texts.items()})
    page = open_question(context, server, "why")
    press(page, "1 c O k Escape j")
    expect(page.locator("#answer .prose")).to_have_text(texts["cy"])
    expect(page.locator(".near")).to_have_text([re.compile(f"Give 1 s{texts['ada']}.*“Ok”")])
    assert points(tmp_path, "why") == [1, None, None, None]
    press(page, "s")
    assert points(tmp_path, "why") == [1, None, 1, None]


def test_a_teams_work_is_marked_once_and_its_history_is_each_members(context, server, tmp_path):
    with Gradebook(tmp_path) as book:
        sources.set_roster(book, [Person(key, key) for key in ("ada", "bo", "cy", "di", "flo")])
        sources.set_groups(book, [Person(key, key, group="Reds") for key in ("ada", "flo")])
        enrolment.update(book)
        flo, _ = enrolment.find(book, "flo")
    mark_as(tmp_path, "Kim", "ada", 0, comment="<b>Why</b> so?")
    page = open_question(context, server, "why")
    press(page, "j")
    expect(page.locator("#team")).to_contain_text(f"also goes to Student {flo}")
    expect(page.locator("#group")).to_be_hidden()
    press(page, "2")
    entries = open_at(context, server.address, f"students/{flo}").locator("#history li")
    expect(entries).to_contain_text(["Instructor marked why", "Kim marked why"])
    expect(entries.first).to_contain_text(re.compile("3 points.*Was: 1 point.*<b>Why</b>", re.S))


def free_ports(count):
    with contextlib.ExitStack() as stack:
        listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
        return [stack.enter_context(listener).getsockname()[1] for listener in listeners]


@contextlib.contextmanager
def nginx(folder, secure, plain, port):
    """The real thing, with the `location` block that the manual gives."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("needs nginx: on Debian, `apt-get install nginx-light`")
    folder.mkdir()
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    certify += " -subj /CN=localhost -keyout key.pem -out cert.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    manual = (ROOT / "docs/marking-team.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.S)[1].replace("8800", str(port))
    (folder / "nginx.conf").write_text(NGINX.format(secure=secure, plain=plain, location=location))
    command = [program, "-p", folder, "-c", folder / "nginx.conf"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as proxy:
        try:
            # It reports on the system once it is listening.
            assert any("[notice]" in line and "OS:" in line for line in proxy.stderr)
            yield
        finally:
            proxy.terminate()


def test_markers_work_through_a_tls_proxy_under_a_prefix(context, tmp_path):
    folder = tmp_path / "results"
    folder.mkdir()
    figure = Output(4, "plotly", json.dumps({"data": [{"y": [1, 2]}]}))
    classroom.store(folder, {key: result(outputs=[figure]) for key in ("ada", "bo")})
    secure, plain, port = free_ports(3)
    url = f"https://127.0.0.1:{secure}/marking"
    with nginx(tmp_path / "proxy", secure, plain, port):
        with serving(folder, "--port", str(port), "--url", url) as server:
            link = link_for(folder, "Kim")
            page = open_question(context, server, "plot", link)
            assert page.url.startswith(f"{url}/questions/plot")
            expect(page.frame_locator("iframe").locator(".points .point")).to_have_count(2)
            press(page, "2")
            own = server.address.partition("?")[2]
            for address, status in [
                (link.replace(url, f"http://127.0.0.1:{plain}/marking"), 403),
                (f"{url}/?{own}", 403),
                (server.address, 200),
                (f"https://127.0.0.1:{secure}{page.get_attribute('#group a', 'href')}", 200),
            ]:
                assert context.request.get(address).status == status, address
        press(page, "3", then="Not saved")
        with serving(folder):
            catch_up(page)
            press(page, "")
    assert points(folder, "plot") == [4, 4]
    assert len(list(folder.glob("backups/*.sqlite"))) == 2
