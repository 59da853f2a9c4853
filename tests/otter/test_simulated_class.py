"""The class that `make` grades gets the same scores from stock Otter, but for our stated rules."""

from conftest import ROOT, bundle_of, read_grades, run_labkit
from stock_otter import otter_scores

from autograder.gradebook import totals
from autograder.gradebook.book import Gradebook

LAB = "02-logistic-regression"
NO_RESULT_FROM_OTTER = {
    "simulated-0006": "A file that is cut short is not graded.",
    "simulated-0010": "A cell that ends the interpreter is left out, and the rest is run.",
}


def test_scores_match_otter_question_by_question(tmp_path):
    bundle_of(LAB)
    run_labkit("simulate", LAB, "--out", tmp_path / "class")
    run_labkit("grade", LAB, tmp_path / "class", "--out", tmp_path / "results")
    ours = read_grades(tmp_path / "results")
    assert len({row["autograded"] for row in ours.values()}) > 4
    for path in sorted(tmp_path.glob("class/*")):
        theirs = otter_scores(path, ROOT / "build" / LAB / "autograder.zip")
        if path.stem in NO_RESULT_FROM_OTTER:
            assert theirs is None
        else:
            with Gradebook(tmp_path / "results") as book:
                questions = totals.grade(book, path.stem).result.questions
            assert {q.name: round(q.score_before_follow_through, 2) for q in questions} == {
                name: round(score, 2) for name, score in theirs.items()
            }, path.name
    assert [name for name, row in ours.items() if row["status"] != "graded"] == ["simulated-0006"]
