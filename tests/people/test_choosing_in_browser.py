from marking.marker import laptop, serving
from office import MARKED_LAB, Office
from playwright.sync_api import expect


def test_another_version_is_chosen_on_the_students_page(tmp_path, chromium):
    office = Office(tmp_path, MARKED_LAB)
    office.grade(office.write("mon/quillada_4101_900017_lab.py", "11 First words."))
    office.mark("4101", 4)
    office.grade(office.write("tue/quillada_LATE_4101_900031_lab.py", "22 Other words."))
    with laptop(chromium) as context, serving(office.out) as server:
        page = context.new_page()
        page.goto(server.address)
        page.click("text=Student 1")
        expect(page.locator("article")).to_contain_text("Other words.")
        expect(page.locator("#versions")).not_to_contain_text("lab.py")
        page.click("#versions button[data-version]")
        expect(page.locator("article")).to_contain_text("First words.")
        expect(page.locator("#total")).to_contain_text("15 / 110")
    assert office.column("total") == {"4101": "15"}
