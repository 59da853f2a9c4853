"""Markers' links, shares, holds and history, without a browser."""

import random
import types

import pytest
from click.testing import CliRunner
from marker import link_for, mark_as
from pages import classroom
from pages.classroom import result

from autograder import cli
from autograder.gradebook import history, marker_holds, overrides, results, rubric
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people import decisions, enrolment, sources
from autograder.marking import app, team
from autograder.marking.likeness import Likeness
from autograder.marking.publisher import Publisher
from autograder.model.errors import KitError
from autograder.model.people import Person

STUDENTS = [f"s{number:02}" for number in range(1, 25)]


@pytest.fixture
def folder(tmp_path):
    """Odd numbers are in section A, and even ones in B."""
    classroom.store(tmp_path, {key: result(f"Answer {key}.") for key in STUDENTS})
    with Gradebook(tmp_path) as book:
        people = [Person(key, key, section="AB"[at % 2]) for at, key in enumerate(STUDENTS)]
        sources.set_roster(book, people)
        enrolment.update(book)
    return tmp_path


@pytest.fixture
def client(folder):
    return app.create(folder, Publisher(folder)).test_client()


def markers(folder, *arguments):
    return CliRunner().invoke(cli.main, ["markers", str(folder), *arguments]).output


def query(link):
    return "?" + link.partition("?")[2].split()[0]


def exchange(client, link, **sent):
    return client.post(f"/questions/why/marks{query(link)}", json=sent).json


def held_by(state, name):
    return [answer for answer in state["answers"] if answer["holder"] == name]


def entries(folder, student):
    with Gradebook(folder) as book:
        found = history.of_student(book, enrolment.find(book, student)[1])
    return [(entry.author, entry.before, entry.after) for entry in reversed(found)]


def test_a_link_works_until_it_is_replaced_or_withdrawn(folder, client):
    def status(link):
        return client.get(f"/{query(link)}").status_code

    first = markers(folder, "Kim  Lee")
    assert "as it was" in markers(folder, "kim lee", "--question", "why")
    assert status(first) == 200
    second = markers(folder, "Kim Lee", "--new-link")
    assert (status(first), status(second)) == (403, 200)
    secret = query(second).partition("=")[2].encode()
    assert not any(secret in path.read_bytes() for path in folder.rglob("*") if path.is_file())
    exchange(client, second, at=[])
    markers(folder, "Kim Lee", "--withdraw")
    assert status(second) == 403 and "Kim Lee: withdrawn" in markers(folder)
    with Gradebook(folder) as book:
        assert marker_holds.holders(book, "why") == {}


def test_the_instructors_earlier_address_lasts_a_day(folder, monkeypatch):
    found = team.Team()
    old, new = (found.new_own_address().partition("=")[2] for _ in range(2))
    assert found.owner_of(old) and found.owner_of(new)
    tomorrow = team.time.time() + 86_401
    monkeypatch.setattr(team, "time", types.SimpleNamespace(time=lambda: tomorrow))
    assert not found.owner_of(old) and found.owner_of(new)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Kim", "--question", "code"], "not a question that a person marks"),
        (["Kim", "--section", "C"], "It has 'A', 'B'"),
        (["instructor"], "person's own"),
        ([" "], "needs a name"),
        (["Kim", "--withdraw"], "No marker is called"),
        (["--new-link"], "NAME"),
    ],
)
def test_a_mistaken_command_adds_nobody(folder, arguments, words):
    assert words in markers(folder, *arguments)
    assert team.read(folder).markers == []


def test_a_marker_reaches_only_their_share(folder, client):
    link = markers(folder, "Kim", "--question", "why", "--section", "B")
    assert "instructor: 12 answers to why" in markers(folder)
    state = exchange(client, link)
    assert sorted(answer["student"] for answer in state["answers"]) == list(range(2, 25, 2))
    other = state["answers"][0] | {"student": 1, "version": 1}
    assert list(exchange(client, link, saves=[{"answers": [other], "mark": {}}])["refused"]) == [
        "1"
    ]
    assert "Answer s01" not in client.get(f"/questions/why/answers/2{query(link)}").text
    assert "/students/1?" not in client.get(f"/{query(link)}").text
    override = {"revision": 0, "score": 1, "reason": "Appeal."}
    for path, body, status in [
        ("/students/1", None, 403),
        ("/students/1/figures/plot/0", None, 403),
        ("/questions/why/answers/1", None, 403),
        ("/questions/plot", None, 403),
        ("/questions/plot/add-item", {"text": "x", "points": 1}, 403),
        ("/students/2/override", override | {"question": "plot"}, 403),
        ("/students/2/override", override | {"question": ""}, 403),
        ("/students/2/version", {"version": 2}, 403),
        ("/students/2/override", override | {"question": "why"}, 200),
    ]:
        reply = client.open(path + query(link), method="POST" if body else "GET", json=body)
        assert reply.status_code == status, (path, body)
    assert entries(folder, "s02") == [("Kim", "No override", "1 point: Appeal.")]


@pytest.mark.parametrize("seed", range(3))
def test_markers_in_any_order_mark_each_answer_once(folder, client, seed):
    chance = random.Random(seed)
    links = {name: link_for(folder, name) for name in ("Kim", "Lou", "Max")}
    states = {name: exchange(client, link, at=[]) for name, link in links.items()}
    given = []
    while len(given) < len(STUDENTS):
        name = chance.choice(sorted(links))
        # From what this page last heard, however long ago that was.
        own = [answer for answer in held_by(states[name], name) if not answer["mark"]]
        saves = [{"answers": own[:1], "mark": {"adjustment": 1}}]
        at, keep = ([answer["student"] for answer in some] for some in (own[1:2], own[1:]))
        states[name] = exchange(client, links[name], saves=saves, at=at, keep=keep)
        assert not states[name]["refused"]
        given += [(answer["student"], name) for answer in own[:1]]
    assert sorted(given) == sorted((a["student"], a["author"]) for a in states[name]["answers"])


def test_a_hold_lapses_when_its_marker_is_idle_or_leaves(folder, client, monkeypatch):
    kim, lou = link_for(folder, "Kim"), link_for(folder, "Lou")
    exchange(client, kim, at=[1])
    assert 1 in [answer["student"] for answer in held_by(exchange(client, lou, at=[1]), "Kim")]
    later = marker_holds.time.time() + marker_holds.LASTS_SECONDS + 1
    monkeypatch.setattr(marker_holds, "time", types.SimpleNamespace(time=lambda: later))
    assert not held_by(exchange(client, kim), "Kim")
    assert 1 in [answer["student"] for answer in held_by(exchange(client, lou, at=[1]), "Lou")]
    client.post(f"/questions/why/leave{query(lou)}")
    assert not held_by(exchange(client, kim), "Lou")


def test_the_history_has_all_that_moved_a_grade(folder):
    mark_as(folder, "Kim", "s01", 0)
    for typed in ("W", "Wh", "Why?"):
        mark_as(folder, "Kim", "s01", 0, comment=typed)
    with Gradebook(folder) as book:
        outlier, median = rubric.items(book, "why")
        rubric.set_points(book, "why", outlier.id, 0.5, was=1, author="Lou")
        rubric.set_points(book, "why", median.id, 1.5, was=2, author="Lou")
        mark_as(folder, "Lou", "s01", 0, comment="Agreed.")
        overrides.save(book, "s01", overrides.TOTAL, 0, 9, "Appeal.")
        results.set_lab(book, classroom.LAB, "tests")
        assert len(history.of_rubrics(book)) == 2
    classroom.store(folder, {"s01": result("Better.")})
    with Gradebook(folder) as book:
        decisions.choose(book, "s01", 1, "Max")
    item = "\n• Names the outlier.\n"
    assert entries(folder, "s01") == [
        ("Kim", "Unmarked", f"1 point{item}“Why?”"),
        ("Lou", "1 point: Names the outlier.", "0.5 points: Names the outlier."),
        ("Lou", f"0.5 points{item}“Why?”", f"0.5 points{item}“Agreed.”"),
        ("Instructor", "No override", "9 points: Appeal."),
        ("Max", "25", "1"),
    ]
    assert entries(folder, "s02") == []
    with Gradebook(folder) as book:
        decisions.drop(book, "s01")
        assert book.value("SELECT count(*) FROM history WHERE kind != 'rubric'") == 0


def test_a_mark_with_no_author_still_shows_what_moved_it(folder):
    mark_as(folder, "Kim", "s01", 0)
    with Gradebook(folder) as book:
        book.run("UPDATE answers SET author = NULL")
        book.run("DELETE FROM history")
        rubric.set_points(book, "why", rubric.items(book, "why")[0].id, 0.5, was=1, author="Lou")
    assert [author for author, _, _ in entries(folder, "s01")] == ["Lou"]


def test_namesakes_are_told_apart_when_names_are_shown(folder, client):
    with Gradebook(folder) as book:
        sources.set_roster(book, [Person(key, "Roe, Sam") for key in STUDENTS])
        enrolment.update(book)
    address = f"/{query(link_for(folder, 'Kim'))}"
    assert ">s01<" not in client.get(address).text
    named = client.get(f"{address}&names=1").text
    assert all(text in named for text in ("Roe, Sam", ">s01<", ">s02<"))


def test_similar_answers_come_together_in_any_class():
    ideas = ["the outlier drags the mean up", "too few rows were sampled", "units differ by column"]
    fillers = ["I think", "Clearly", "Here", "So", "Well,", "It seems"]
    texts = [(idea, f"{filler} {idea}.") for idea in ideas for filler in fillers]
    random.Random(0).shuffle(texts)
    likeness = Likeness({text: text for _, text in texts})
    order = [idea for idea, text in sorted(texts, key=lambda pair: likeness.places[pair[1]])]
    assert order == sorted(order, key=order.index)
    nearest = likeness.nearest(f"So {ideas[1]}.", among=set(likeness.texts))
    assert [ideas[1] in each.excerpt for each in nearest] == [True] * len(fillers)
    assert len(Likeness({"a": "", "b": "?"}).places) == 2


@pytest.mark.parametrize("url", ["http://localhost/m", "localhost", "https://localhost/a?b", ""])
def test_only_an_https_address_is_taken(url):
    with pytest.raises(KitError, match="Plain HTTP is refused"):
        team.checked_url(url)
    assert team.checked_url("HTTPS://LocalHost:443/ML/lab-2/") == "https://localhost/ML/lab-2"
