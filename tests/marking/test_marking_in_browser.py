import http.server
import json
import threading

from browser_fixtures import *  # noqa: F403
from marker import catch_up, open_question, points, press, scores
from pages import classroom
from pages.classroom import PNG, SCRIPT, result
from playwright.sync_api import expect

from autograder.model.record import Output


def test_rubric_keys_groups_and_changed_points(context, server, tmp_path):
    page = open_question(context, server, "why")
    expect(page.locator("#group")).to_contain_text("2 untouched answers")
    press(page, "0 j 1 2 j 1 2 2")
    assert points(tmp_path, "why") == [3, 1, 0, 0]
    expect(page.locator("#done")).to_have_text("4 of 4 marked")
    page.locator("#rubric input").first.fill("0.5")
    press(page, "Enter")
    expect(page.locator("#points")).to_have_value("0.5")
    assert points(tmp_path, "why") == [2.5, 0.5, 0, 0]
    press(page, "u k p 1 . 2 5 Enter")
    assert points(tmp_path, "why") == [1.25, None, 0, 0]


def test_a_kept_comment_is_one_key(context, server, tmp_path):
    page = open_question(context, server, "why")
    press(page, "j 1 c")
    page.keyboard.type("Just 1 <b>more</b> step.")
    press(page, "Control+Enter")
    expect(page.locator("#comments span")).to_have_text("Just 1 <b>more</b> step.")
    press(page, "j q")
    assert points(tmp_path, "why")[:2] == [1, None], "a comment alone is not a mark"
    press(page, "f")
    assert [s.comment for s in scores(tmp_path, "why")[:2]] == ["Just 1 <b>more</b> step."] * 2


def test_undo_goes_back_through_the_answers(context, server, tmp_path):
    page = open_question(context, server, "why")
    press(page, "j 1 2 j f c O h Escape z z z")
    expect(page.locator("#answer")).to_contain_text("Of Ada.")
    assert points(tmp_path, "why") == [1, None, None, None]


def test_one_tab_takes_up_anothers_marks_and_items(context, server, tmp_path):
    first, second = (open_question(context, server, "why") for _ in range(2))
    first.click("text=Add an item")
    first.get_by_label("The item's text").fill("Rambles.")
    first.get_by_label("The item's points").fill("-0.5")
    first.keyboard.press("Enter")
    expect(first.locator("#rubric")).to_contain_text("Rambles.")
    press(first, "j 2 3")
    catch_up(second)
    expect(second.locator("#done")).to_have_text("1 of 4 marked")
    expect(second.locator("#rubric")).to_contain_text("Rambles.")
    press(second, "j 1")
    assert points(tmp_path, "why")[0] == 2.5


def test_bands_and_style(context, server, tmp_path):
    page = open_question(context, server, "plot")
    press(page, "3 2")
    assert points(tmp_path, "plot") == [1] * 4
    press(page, "p 3 Enter")
    assert [item.text for item in scores(tmp_path, "plot")[0].items] == ["Good."]
    assert points(tmp_path, "plot") == [3] * 4
    press(page, "p 9 Enter")
    expect(page.locator("#failure")).to_contain_text("between 0 and 4")
    page = open_question(context, server, "style")
    expect(page.locator("#answer")).to_contain_text("def mean")
    press(page, "p 1 Enter")
    assert points(tmp_path, "style") == [None, None, 1, 1]


def test_a_changed_answer_comes_back(context, server, tmp_path):
    page = open_question(context, server, "why")
    press(page, "0 j 2 j 2")
    classroom.store(tmp_path, {"bo": result("Of Bo, again.")})
    page = open_question(context, server, "why")
    expect(page.locator("#answer")).to_contain_text("Of Bo, again.")
    expect(page.locator("#changed")).to_be_visible()
    assert points(tmp_path, "why")[1] is None
    press(page, "a")
    assert points(tmp_path, "why")[1] == 2


def test_a_score_is_overridden_beside_the_whole_notebook(context, server, tmp_path):
    page = open_question(context, server, "why")
    press(page, "j")
    expect(page.locator("#answer")).to_contain_text("Of Ada.")
    with context.expect_page() as opened:
        page.keyboard.press("o")
    expect(opened.value.locator("article")).to_contain_text("def mean")
    section = opened.value.locator("section[data-question=code]")
    section.get_by_text("Override").click()
    section.get_by_label("Score").fill("0.5")
    section.get_by_label("Reason").fill("Copied from the notes.")
    section.get_by_text("Save").click()
    expect(section).to_contain_text("Set to 0.5: Copied from the notes.")
    assert scores(tmp_path, "code")[0].points == 0.5
    section.get_by_text("Change the override").click()
    section.get_by_text("Remove").click()
    expect(section.locator(".pill")).to_have_text("2 / 2")


def test_a_students_work_runs_and_fetches_nothing(context, server, tmp_path):
    asked = []

    class Bait(http.server.BaseHTTPRequestHandler):
        def handle(self):
            asked.append(self.rfile.readline())

    with http.server.HTTPServer(("127.0.0.1", 0), Bait) as bait:
        threading.Thread(target=bait.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{bait.server_port}/"
        title = f'<a href="{url}">link</a> <span style="fill:url({url})">x</span></script>{SCRIPT}'
        figure = {
            "data": [{"type": "scattergl", "y": [1, 2]}, {"type": "image", "source": url}],
            "layout": {"title": {"text": title}, "images": [{"source": url}]},
        }
        outputs = [Output(4, "plotly", json.dumps(figure)), Output(4, "png", PNG)]
        written = f"{SCRIPT} ![a]({url}) <img src={url}> $\\href{{{url}}}{{x}}$ [a]({url})"
        classroom.store(
            tmp_path, {"ada": result(written, outputs=[*outputs, Output(4, "text", SCRIPT)])}
        )
        page = context.new_page()
        page.goto(server.address.replace("/?", "/students/1?"))
        frame = page.frame_locator("iframe")
        expect(frame.locator(".points .point")).to_have_count(2)
        expect(frame.locator(".gtitle")).to_contain_text("<a href=")
        expect(page.locator("article")).to_contain_text(SCRIPT)
        assert page.locator("article img").evaluate("img => img.naturalWidth") == 1
        assert page.locator("article a").count() == frame.locator("a").count() == 0
        # The second guard alone: even a script in the frame could reach nothing.
        attempt = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => origin)"
        assert page.frames[1].evaluate(attempt, url) == "null"
        bait.shutdown()
    assert page.title() != "ran"
    assert asked == []
