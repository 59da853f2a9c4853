import hashlib
import json
import re
import socket

import pytest
from conftest import run_labkit
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from pages import classroom
from pages.classroom import BLANK, result

from autograder.gradebook import results
from autograder.gradebook.book import Gradebook
from autograder.marking import app, figures, team
from autograder.marking.publisher import Publisher
from autograder.model.errors import KitError
from autograder.model.lab import LabCell
from autograder.model.record import Answer, Flag, Output, QuestionResult, Result

TOKEN = "?token=secret"


@pytest.fixture
def client(tmp_path):
    found = {
        "quillon": result(
            "My own words.",
            outputs=[Output(4, "plotly", '{"data": []}'), Output(4, "png", '" onerror="x')],
            filename="Quillon final.ipynb",
            notes=["Of two notebooks, Quillon final.ipynb was graded, not quillon_old.ipynb."],
            flags=[Flag(2, 2, "return sum(x) / len(x)", "sum")],
        ),
        "twin-a": result("The same."),
        "twin-b": result("The same.\n"),
        "idle": result(BLANK),
        "zephyr": Result("zephyr.pdf is a PDF."),
    }
    classroom.store(tmp_path, found)
    with team.changing(tmp_path) as found:
        found.own_digest = hashlib.sha256(b"secret").hexdigest()
    return app.create(tmp_path, Publisher(tmp_path)).test_client()


def every_route(client):
    for rule in client.application.url_map.iter_rules():
        path = re.sub(r"<int:number>", "1", rule.rule).replace("<int:index>", "0")
        path = path.replace("<question>", "plot").replace("<path:filename>", "page.js")
        path = path.replace("<drawn_for>", "plot")
        yield "POST" if "POST" in rule.methods else "GET", path


def test_every_route_refuses_a_stranger(client):
    strangers = [
        ("", {}),
        ("?token=wrong", {}),
        ("?token=é", {}),
        (TOKEN, {"Host": "rebound.example"}),
        (TOKEN, {"Origin": "http://localhost:9"}),
        (TOKEN, {"Origin": "null"}),
    ]
    for method, path in [*every_route(client), ("GET", "/no-such-page")]:
        for query, headers in strangers[:4] if path.endswith(".js") else strangers:
            reply = client.open(path + query, method=method, headers=headers)
            assert reply.status_code == 403, (path, query, headers)
            assert "secret" not in reply.text


def test_no_page_names_a_student_until_asked(client):
    pages = [path for method, path in every_route(client) if method == "GET"]
    for path in [*pages, "/students/5"]:
        with client.get(path + TOKEN) as reply:
            assert reply.status_code == 200, path
            assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
            assert path == "/plotly.js" or not re.search("quillon|zephyr", reply.text, re.I), path
    assert "Quillon final.ipynb" in client.get(f"/students/1{TOKEN}&names=1").text


def test_a_flag_is_shown_with_its_line(client):
    page = client.get(f"/questions/style/answers/1{TOKEN}").text
    assert "Cell 2, line 2</a>: <code>return sum(x) / len(x)</code>" in page
    assert page.count('class="line marked"') == 1


def test_the_marker_is_told_when_a_model_answer_stood_in(client, tmp_path):
    helped = replace(result(), questions=[QuestionResult("plot", 1, 1, [], given_right=["code"])])
    classroom.store(tmp_path, {"twin-a": helped})
    assert "model answer to code" in client.get(f"/questions/plot/answers/2{TOKEN}").text
    answers = client.post(f"/questions/plot/marks{TOKEN}", json={}).json["answers"]
    assert {answer["student"] for answer in answers if answer["apart"]} == {1, 2}


def test_only_code_that_was_asked_for_is_expected_to_draw(client, tmp_path):
    in_a_comment = replace(result(), answers=[Answer("why", [2]), Answer("plot", [4])])
    classroom.store(tmp_path, {"idle": in_a_comment})
    cells = [*classroom.LAB.cells, LabCell("answer", "...", question="plot")]
    with Gradebook(tmp_path) as book:
        results.set_lab(book, replace(classroom.LAB, cells=cells), "tests")
    assert "drew no figure" not in client.get(f"/questions/why/answers/4{TOKEN}").text
    assert "drew no figure" in client.get(f"/questions/plot/answers/4{TOKEN}").text


def test_a_picture_must_be_base64(client):
    page = client.get(f"/questions/plot/answers/1{TOKEN}").text
    assert "A figure cannot be read." in page and "onerror" not in page


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/questions/why/item-points", '{"item": 1, "points": 2, "was": 0}', 409, "somewhere else"),
        ("/questions/why/add-item", '{"text": "x", "points": 9}', 400, "Give"),
        ("/questions/why/add-item", '{"text": "Names the median.", "points": 1}', 400, "has this"),
        ("/questions/why/remove-item", '{"item": 1' + "0" * 30 + "}", 400, "large"),
        ("/students/9/version", '{"version": 1}', 404, "no student 9"),
        ("/questions/why/marks", "{", 400, "truncated"),
        ("/questions/why/add-comment", b'{"text": "\xff"}', 400, "UTF-8"),
        ("/questions/code/add-comment", '{"text": "x"}', 400, "not a question that a person"),
        ("/students/1/override", '{"question": "", "revision": 0, "score": 1}', 400, "reason"),
    ],
)
def test_a_bad_change_is_refused_in_words(client, path, body, status, words):
    reply = client.post(path + TOKEN, data=body)
    assert (reply.status_code, reply.mimetype) == (status, "text/plain")
    assert words in reply.text


def test_a_figure_loses_whatever_links_or_fetches():
    fetching = {"images": [{"source": "http://127.0.0.1:9/a"}], "map2": {"style": "http://x"}}
    figure = {
        "data": [{"y": [1], "name": "<b>a</b> <A href='x'>b</A>"}, {"type": "scattermap"}],
        "layout": fetching | {"template": {"layout": fetching}},
        "frames": [{"data": [{"type": "image"}]}],
    }
    safe = figures.sanitise(json.dumps(figure))
    assert safe["data"] == [{"y": [1], "name": "<b>a</b> &lt;A href='x'>b&lt;/A>"}]
    assert (safe["layout"], safe["frames"]) == ({"template": {"layout": {}}}, [{"data": []}])
    assert "1 of its traces" in safe["problem"]


KEYS = st.sampled_from(["data", "layout", "frames", "type", "x"])
VALUES = st.recursive(
    st.none() | st.integers() | st.sampled_from(["bar", "<a href=x>"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(VALUES, VALUES)
def test_any_json_gives_a_figure_with_no_link(trace, frame):
    safe = figures.sanitise(json.dumps({"data": [trace], "frames": [frame]}))
    assert "<a" not in json.dumps(safe)


@pytest.mark.parametrize("text", ["", "[]", '{"data": [{"x": ' + "[" * 99_999 + "}]}"], ids=len)
def test_an_unreadable_figure_says_so(text):
    assert figures.sanitise(text)["problem"] == "This figure cannot be read."


def test_the_command_explains_a_wrong_folder_and_a_busy_port(tmp_path):
    assert "holds no gradebook" in run_labkit("mark", tmp_path, check=False).stderr
    classroom.store(tmp_path, {"ada": result()})
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_labkit("mark", tmp_path, "--port", taken.getsockname()[1], check=False)
    assert "Leave out --port" in done.stderr


def test_files_that_cannot_be_written_are_reported(tmp_path):
    classroom.store(tmp_path, {"ada": result()})
    (tmp_path / "grades.csv").mkdir()
    with pytest.raises(KitError, match="marks are saved, but grades.csv"), Publisher(tmp_path):
        pass


def test_a_students_page_says_why_they_have_their_grade(client):
    page = client.get(f"/students/1{TOKEN}").text
    assert "Why this grade" in page and "It is the only version." in page
