"""An author's slip is told with its file, its line and the fix."""

import re

import pytest
from labs_for_tests import MEAN, SET_UP, save_as_notebook, write_lab

from autograder.authoring import build, given_calls, master
from autograder.model.errors import KitError
from autograder.model.lab import Settings

LESSON = f"""# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 5
#   data: []

{SET_UP}{MEAN}
# %% [markdown]
# <!-- QUESTION q2 points: 2
# bands: false
# rubric:
#   - {{points: 1, text: Names the mean.}}
#   - {{points: 1, text: Names the spread., id: spread}}
# -->
# Why?

# %% [markdown]
# <!-- SOLUTION -->
# Because.

# %%
grader.hand_in()
"""

# What to replace, with what, text on the line that must be named, and the fix.
SLIPS = {
    "key misspelt": ("bands:", "band:", "band:", "Did you mean `bands`?"),
    "key made up": ("bands:", "weight:", "weight:", "The keys here are: name, points"),
    "item's key misspelt": ("text: Names the m", "txt: Names the m", "txt", "mean `text`?"),
    "item without points": ("points: 1, text: Names the m", "text: m", "rubric:", "Add `points`"),
    "comma in a text": ("the mean.", "the mean, and why.", "and why", "comma in quotes"),
    "colon in a text": ("the mean.", "this: the mean.", "this:", "in quotes"),
    "number for an id": ("id: spread", "id: 2", "id: 2", "`id` must be text"),
    "word for a flag": ("bands: false", "bands: maybe", "maybe", "must be true or false"),
    "word for points": ("q1 points: 2", "q1 points: two", "two", "`points` must be a number"),
    "points in prose": ("q1 points: 2", "q1 2 points", "2 points", "`key: value`"),
    "no space": ("{points: 1, text: Names the m", "{points:1, text: m", "points:1", "a space"),
    "setting misspelt": ("seconds:", "second:", "second:", "Did you mean `seconds`?"),
    "data misspelt": ("data:", "date:", "date:", "Did you mean `data`?"),
    "data not a list": ("data: []", "data: a.csv", "a.csv", "`data` must be a list"),
    "setting with a unit": ("seconds: 5", "seconds: 5s", "5s", "`seconds` must be a number"),
    "setting not indented": ("#   data", "# data", "data:", "Indent `data`"),
    "block misspelt": ("labkit:", "labkti:", "labkti", "Did you mean `labkit`?"),
    "question in code": ("[markdown]\n# <!-- QUESTION q2", "\n# <!-- QUESTION q2", "q2", "[mark"),
    "answer in code": ("[markdown]\n# <!-- SOL", "\n# <!-- SOL", "<!-- SOL", "[markdown]"),
    "answer unmarked": ("# <!-- SOLUTION -->\n", "", "QUESTION q2", "`<!-- SOLUTION -->`"),
    "no grader": ('grader = labkit.Notebook("small")', "", "import numpy", 'Notebook("small")'),
}


def notices_for(root, text):
    lesson = master.read(write_lab(root, {"master.py": text}).master, "master.py")
    notices = []
    given_calls.check(lesson, "small", notices)
    return notices


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused_with_its_line_and_fix(slip, tmp_path):
    old, new, on_line, fix = SLIPS[slip]
    text = LESSON.replace(old, new, 1)
    with pytest.raises(KitError, match=re.escape(fix)) as error:
        build.make(write_lab(tmp_path, {"master.py": text}))
    line = int(re.match(r"solutions/small/master\.py:(\d+): ", str(error.value))[1])
    assert on_line in text.split("\n")[line - 1]


def test_a_notebook_names_the_cell_and_its_line(tmp_path):
    folder = write_lab(tmp_path, {"master.py": LESSON.replace("id: spread", "id: 2")})
    script = folder.master
    save_as_notebook(script, "master.ipynb")
    script.unlink()
    with pytest.raises(KitError, match=r"master\.ipynb: cell 5, line 5: `id` must be text"):
        build.make(folder)


def test_settings_reach_the_grader_without_the_build_s_own(tmp_path):
    lesson = master.read(write_lab(tmp_path, {"master.py": LESSON}).master, "master.py")
    assert lesson.settings == Settings(seconds=5)


def test_another_lab_s_name_and_a_missing_hand_in_are_pointed_out(tmp_path):
    assert notices_for(tmp_path, LESSON) == []
    [notice] = notices_for(tmp_path, LESSON.replace('"small"', '"trees"'))
    assert notice.startswith("master.py:10: ") and 'Notebook("small")' in notice
    [notice] = notices_for(tmp_path, LESSON.replace("grader.hand_in()", "pass"))
    assert "`grader.hand_in()`" in notice
