"""Ways in which a marker's ordinary slips, a slow connection or a colleague could move a mark."""

import re

import pytest
from browser_fixtures import *  # noqa: F403
from marker import catch_up, mark_as, open_at, open_question, points, press, scores
from msgspec.structs import replace
from pages import classroom
from pages.classroom import BLANK, PNG, result
from playwright.sync_api import expect

from autograder.gradebook import overrides, results, rubric, totals
from autograder.gradebook.book import Gradebook
from autograder.model.lab import LabCell
from autograder.model.record import Flag, Output

UNMARKED = [None] * 4


@pytest.fixture
def page(context, server):
    """Open at the two untouched answers to `why`."""
    return open_question(context, server, "why")


def item_points(folder, question="why"):
    with Gradebook(folder) as book:
        return [item.points for item in rubric.items(book, question)]


def test_the_rubric_is_not_redrawn_under_the_marker(page, tmp_path):
    first, second = page.locator("#rubric input").all()
    first.fill("1.5")
    second.click(click_count=3)
    press(page, "")
    with Gradebook(tmp_path) as book:
        rubric.add_item(book, "why", "From a colleague.", 1)
    catch_up(page)
    expect(page.locator("#rubric")).to_contain_text("From a colleague.")
    press(page, "0 . 5 Enter")
    assert (item_points(tmp_path), points(tmp_path, "why")) == ([1.5, 0.5, 1], UNMARKED)


def test_an_item_keeps_its_key_when_another_is_removed(context, server, tmp_path):
    with Gradebook(tmp_path) as book:
        third, _ = (rubric.add_item(book, "why", text, 0.5) for text in ("Third.", "Fourth."))
        page = open_question(context, server, "why")
        rubric.remove_item(book, "why", third)
    catch_up(page)
    expect(page.locator("#rubric")).not_to_contain_text("Third.")
    press(page, "3 4")
    assert [item.text for item in scores(tmp_path, "why")[2].items] == ["Fourth."]


@pytest.mark.parametrize("slip", ["document.activeElement.blur()", "Tab"])
def test_keys_meant_for_a_box_never_mark(page, tmp_path, slip):
    page.locator("#rubric input").first.click()
    if slip == "Tab":
        press(page, slip)
    else:
        page.evaluate(slip)
    press(page, "0 . 5 j f")
    expect(page.locator("#paused")).to_be_visible()
    assert points(tmp_path, "why") == UNMARKED
    press(page, "Escape 1")
    assert points(tmp_path, "why") == [None, None, 1, 1]


@pytest.mark.parametrize(("choice", "kept"), [("Keep theirs", 2), ("Use mine instead", 1)])
def test_a_clash_holds_up_no_other_mark_or_comment(page, server, tmp_path, choice, kept):
    press(page, "j")
    with server.stalled:
        mark_as(tmp_path, "Kim", "ada", 1)
        press(page, "1 j 2 k k f c G o", then="Saving")
    expect(page.locator("#failure")).to_contain_text("student 1: Kim changed the mark first")
    page.keyboard.type(" on, 0 fuss")
    page.click(f"text={choice}")
    press(page, "")
    assert points(tmp_path, "why") == [kept, 2, 3, 3]
    assert scores(tmp_path, "why")[2].comment == "Go on, 0 fuss"


def test_a_mark_on_one_of_a_group_is_shown_before_it_is_replaced(page, server, tmp_path):
    with server.stalled:
        mark_as(tmp_path, "Kim", "di", 1, comment="Seen on paper.")
        press(page, "0", then="Saving")
    for words in ("student 4: Kim", "2 points", "Names the median.", "Seen on paper."):
        expect(page.locator("#failure")).to_contain_text(words)
    assert points(tmp_path, "why")[2:] == [0, 2]
    # Each change of theirs must have been seen.
    mark_as(tmp_path, "Kim", "di", 0, comment="Seen again.")
    page.click("text=Use mine instead")
    expect(page.locator("#failure")).to_contain_text("Seen again.")
    page.click("text=Keep theirs")
    expect(page.locator("#group")).to_have_text("This answer is untouched.")
    press(page, "")
    assert [(s.manual, s.comment) for s in scores(tmp_path, "why")[2:]] == [
        (0, ""),
        (1, "Seen again."),
    ]


def test_the_answer_on_screen_updates_and_the_keys_wait(page, tmp_path):
    press(page, "j")
    mark_as(tmp_path, "Kim", "ada", 1, comment="Good.")
    catch_up(page)
    expect(page.locator("#standing")).to_have_text("Marked by Kim")
    expect(page.locator("#comment")).to_have_value("Good.")
    press(page, "0")
    assert points(tmp_path, "why")[0] == 2
    classroom.store(tmp_path, {"ada": result("Of Ada, again.")})
    catch_up(page)
    expect(page.locator("#answer")).to_contain_text("Of Ada, again.")


def test_a_mark_never_lands_on_an_answer_that_was_not_seen(page, server, tmp_path):
    press(page, "j")
    expect(page.locator("#answer")).to_contain_text("Of Ada.")
    with server.stalled:
        classroom.store(tmp_path, {"ada": result("Of Ada, again.")})
        press(page, "f", then="Saving")
    page.click("text=Show the latest")
    expect(page.locator("#answer")).to_contain_text("Of Ada, again.")
    assert points(tmp_path, "why") == UNMARKED


def test_a_regrade_that_redraws_a_figure_is_no_clash(context, server, tmp_path):
    page = open_question(context, server, "plot")
    with server.stalled, Gradebook(tmp_path) as book:
        redrawn = result("Of Ada.", outputs=[Output(4, "png", PNG)])
        results.store(book, 1, redrawn, results.Inputs("tests", "newer"))
        press(page, "2", then="Saving")
    press(page, "")
    assert points(tmp_path, "plot") == [1] * 4


def test_a_save_whose_reply_was_lost_is_no_clash(page, tmp_path):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/marks?*", lose_the_reply)
    press(page, "1", then="Not saved")
    press(page, "2 j 2", then="Not saved")
    page.unroute_all(behavior="wait")
    catch_up(page)
    press(page, "")
    assert points(tmp_path, "why") == [2, None, 3, 3]


def test_a_mark_that_was_given_up_is_not_sent_again(page, server, tmp_path):
    with server.stalled:
        mark_as(tmp_path, "Kim", "di", 1)
        press(page, "0", then="Saving")
    press(page, "", then="Not saved")
    page.route("**/marks?*", lambda route: route.abort())
    press(page, "1", then="Not saved")
    expect(page.locator("#failure")).to_contain_text("Not saved yet")
    page.click("text=Keep theirs")
    page.unroute_all(behavior="wait")
    catch_up(page)
    press(page, "")
    assert points(tmp_path, "why")[2:] == [1, 2]


def test_points_are_read_as_people_type_them(page, tmp_path):
    press(page, "p 0 , 5 Enter")
    assert points(tmp_path, "why")[2] == 0.5
    press(page, "p 2 Escape")
    expect(page.locator("#points")).to_have_value("0.5")
    press(page, "p 1 e 0 Enter")
    expect(page.locator("#failure")).to_contain_text("“1e0” is not a number")
    expect(page.locator("#points")).to_be_focused()
    assert points(tmp_path, "why")[2] == 0.5
    press(page, "Control+a 3 Enter")
    expect(page.locator("#failure")).to_be_hidden()
    for typed, complaint in (("9", "The rubric is unchanged. Give between"), ("0,25", "^$")):
        page.locator("#rubric input").first.fill(typed)
        press(page, "Enter")
        expect(page.locator("#failure")).to_have_text(re.compile(complaint))
    assert item_points(tmp_path) == [0.25, 2]


def test_a_negative_item_is_added_once_and_any_valid_points_go_with_it(page, tmp_path):
    page.click("text=Add an item")
    page.keyboard.type("Off the point.")
    press(page, "Tab - 2")
    page.dblclick("#add-item button")
    expect(page.locator("#rubric")).to_contain_text("Off the point.")
    press(page, "Escape 3 p 2 . 5 Enter")
    assert (item_points(tmp_path), points(tmp_path, "why")[2]) == ([1, 2, -2], 2.5)


def test_full_marks_move_with_the_top_band(context, server, tmp_path):
    page = open_question(context, server, "plot")
    press(page, "f")
    page.locator("#rubric input").last.fill("3.5")
    press(page, "Enter")
    assert points(tmp_path, "plot") == [3.5] * 4


def test_a_changed_answer_waits_through_a_comment_and_an_undo(context, server, tmp_path):
    mark_as(tmp_path, "Kim", "bo", 1)
    classroom.store(tmp_path, {"bo": result("Of Bo, again.")})
    page = open_question(context, server, "why")
    press(page, "j j c O k Escape")
    expect(page.locator("#changed")).to_be_visible()
    press(page, "0 z")
    page.reload()
    expect(page.locator("#changed")).to_be_visible()
    assert points(tmp_path, "why")[1] is None
    press(page, "a")
    assert [(s.manual, s.comment) for s in scores(tmp_path, "why")][1] == (2, "Ok")


def test_an_answer_marked_alone_stays_alone_when_names_are_shown(context, server, tmp_path):
    page = open_at(context, server.address, "students/4")
    page.click("section[data-question=why] >> text=Mark this answer alone")
    expect(page.locator("#answer")).to_contain_text("Student 4")
    page.click("text=Show names")
    expect(page.locator("#answer bdi")).to_have_text("di")
    press(page, "1")
    assert points(tmp_path, "why") == [None, None, None, 1]


def test_a_flagged_student_is_not_hidden_in_a_group(context, server, tmp_path):
    classroom.store(tmp_path, {"di": result(BLANK, flags=[Flag(2, 2, "sum(x)", "sum")])})
    page = open_question(context, server, "why")
    press(page, "0 j")
    expect(page.locator("#answer")).to_contain_text("Uses a library")
    assert points(tmp_path, "why") == [None, None, 0, None]


def test_an_override_from_before_a_resubmission_is_pointed_out(context, server, tmp_path):
    for student in ("ada", "bo", "cy"):
        mark_as(tmp_path, "Kim", student, 0)
    with Gradebook(tmp_path) as book:
        overrides.save(book, "di", overrides.TOTAL, 0, 0, "Nothing was answered.")
    classroom.store(tmp_path, {"di": result("Of Ada.")})
    page = open_at(context, server.address)
    expect(page.locator(".standing").first).to_have_text("1 left 1 override to check")
    page.click("nav >> text=why")
    expect(page.locator(".overridden")).to_contain_text("a mark here will not count")


def test_saving_one_override_leaves_another_being_typed(context, server, tmp_path):
    page = open_at(context, server.address, "students/1")
    code, plot = (page.locator(f"section[data-question={name}]") for name in ("code", "plot"))
    for section, score in ((code, "0,5"), (plot, "4")):
        section.get_by_text("Override").click()
        section.get_by_label("Score").fill(score)
        section.get_by_label("Reason").fill("On appeal.")
    code.get_by_text("Save").click()
    expect(code).to_contain_text("Set to 0.5")
    plot.get_by_text("Save").click()
    expect(plot).to_contain_text("Set to 4: On appeal.")
    with Gradebook(tmp_path) as book:
        assert [s.points for s in totals.grade(book, "ada").scores.values()] == [0.5, None, 4, None]


def test_the_marked_part_and_the_rubric_are_in_view_at_any_width(context, server, tmp_path):
    parts = ["(a) Write it. " * 300, "(c) Explain it."]
    cells = [
        LabCell(role, source, question="why")
        for role, source in zip(["text", "answer"], [parts[0], "..."], strict=True)
    ]
    cells += [LabCell("text", parts[1], question="why"), classroom.LAB.cells[1]]
    why = replace(classroom.LAB.question("why"), prompt="\n\n".join(parts))
    classroom.store(tmp_path, {"ada": result("Long.\n\n" * 300)})
    with Gradebook(tmp_path) as book:
        results.set_lab(book, replace(classroom.LAB, questions=[why], cells=cells), "tests")
    page = open_question(context, server, "why")
    press(page, "j")
    for width in (1366, 900, 390):
        page.set_viewport_size({"width": width, "height": 768})
        expect(page.get_by_text("(c) Explain it.")).to_be_in_viewport()
        expect(page.locator("#rubric .pick").first).to_be_in_viewport()
