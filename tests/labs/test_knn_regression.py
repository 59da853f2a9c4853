"""Lab 1's reference values, and the facts that its prose and its cases rely on."""

import inspect

import numpy as np
import pandas as pd
import pytest
from conftest import bundle_of, solved_names, lab_module, ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import cdist
from scipy.stats import linregress
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import minmax_scale
from sklearn.utils import Bunch

descriptive = lab_module("01-knn-regression", "descriptive")


LAB = "01-knn-regression"
FIRST_TWENTY = (range(20), 0.40, 2752)


@pytest.fixture(scope="module")
def lab():
    return Bunch(**solved_names(LAB))


def plain(metrics):
    return [np.asarray(value).tolist() for value in metrics.values()]


def test_cats_and_birds(lab):
    actual = ["cat"] * 4 + ["bird"] * 4
    predicted = ["cat"] * 2 + ["bird"] * 5 + ["cat"]
    expected = [[[3, 1], [2, 2]], 8, 0.625, 0.5, 0.25]
    assert plain(lab.get_metrics(actual, predicted, ["bird", "cat"])) == expected
    by_hand = [
        lab.cat_matrix,
        8,
        lab.cat_accuracy,
        lab.cat_sensitivity,
        lab.cat_false_positive_rate,
    ]
    assert by_hand == expected


def test_summaries_before_and_after_scaling(lab):
    (texture,) = lab.five_number_summary(lab.cancer.data[:, [1]])
    assert plain(texture) == pytest.approx([9.71, 16.17, 18.84, 21.80, 39.28])
    texture, concave = lab.five_number_summary(lab.normalize_minmax(lab.cancer.data[:, [1, 7]]))
    assert plain(texture) == pytest.approx([0, 0.218465, 0.308759, 0.408860, 1], abs=1e-6)
    assert plain(concave) == pytest.approx([0, 0.100944, 0.166501, 0.367793, 1], abs=1e-6)


@settings(max_examples=30)
@given(
    arrays(
        int,
        st.tuples(st.integers(2, 6), st.integers(1, 4)),
        elements=st.integers(-99, 99),
        unique=True,
    )
)
def test_scaling_agrees_with_scikit_learn(lab, table):
    assert lab.normalize_minmax(table) == pytest.approx(minmax_scale(table))


def test_three_neighbours_with_and_without_the_leak(lab):
    leaky = lab.knn_classifier(lab.cancer, *FIRST_TWENTY, 3)
    assert plain(leaky) == [[[141, 5], [9, 73]], 228, 0.939, 0.89, 0.034]
    sound = lab.knn_classifier_pipeline(lab.cancer, *FIRST_TWENTY, 3)
    assert plain(sound)[:3] == [[[143, 3], [7, 75]], 228, 0.956]


def test_line(lab):
    *_, results = lab.linear_regression(lab.cancer, 0, 3, 0.4, 2752)
    numbers = [np.asarray(value).item() for value in results.values()]
    assert numbers == pytest.approx([100.167554, -760.520273, 2631.29888, 0.977725])


def test_polynomials(lab):
    errors = lab.order_table["mean squared error"].tolist()
    assert errors == pytest.approx([2631.30, 128.52, 139.24, 145.644], abs=0.005)
    *_, results = lab.multiple_linear_regression(lab.cancer, 0, 3, 4, 0.4, 2752)
    expected = [-128.141031, 15.750251, -0.529187, 0.00797220]
    assert results["coefficients"].ravel() == pytest.approx(expected)
    assert results["intercept"].item() == pytest.approx(459.72266)


def test_the_default_tol_drops_a_direction(lab, monkeypatch):
    monkeypatch.setitem(solved_names(LAB), "exact_linear_regression", LinearRegression)
    *_, results = lab.multiple_linear_regression(lab.cancer, 0, 3, 4, 0.4, 2752)
    assert results["mean squared error"] == pytest.approx(141.62, abs=0.005)


def test_best_k(lab):
    chosen = lab.knn_classifier_full(lab.cancer, *FIRST_TWENTY)
    assert chosen["best k"] == 4
    assert plain(chosen["validation set"])[0] == [[71, 2], [2, 39]]
    assert plain(chosen["test set"])[0] == [[69, 4], [1, 40]]


def test_best_k_rests_on_the_coding(lab):
    recoded = Bunch(data=lab.cancer.data, target=1 - lab.cancer.target)
    assert lab.knn_classifier_full(recoded, *FIRST_TWENTY)["best k"] == 1


@pytest.mark.parametrize("question", ["q4b", "q7", "q8a"])
def test_no_case_has_a_tie_for_the_last_neighbour(lab, monkeypatch, question):
    gaps = []

    class Measured(KNeighborsClassifier):
        def fit(self, x, y):
            self.records_ = x
            return super().fit(x, y)

        def predict(self, x):
            distances = np.sort(cdist(x, self.records_))
            gaps.append(np.diff(distances)[:, self.n_neighbors - 1].min())
            return super().predict(x)

    monkeypatch.setitem(solved_names(LAB), "KNeighborsClassifier", Measured)
    for case in bundle_of(LAB).tests[question].cases:
        case.body(*(lab[name] for name in inspect.signature(case.body).parameters))
    assert min(gaps) > 1e-7


def test_anscombes_sets_share_a_line():
    quartet = pd.read_csv(ROOT / "data/anscombe.csv").groupby("set")
    assert quartet.size().to_dict() == {"I": 11, "II": 11, "III": 11, "IV": 11}
    for _, points in quartet:
        fit = linregress(points["x"], points["y"])
        assert [fit.intercept, fit.slope, fit.rvalue**2] == pytest.approx([3, 0.5, 0.667], abs=3e-3)


def test_a_report_lines_up_a_matrix(capsys):
    descriptive.report({"k": 4, "test": {"matrix": np.array([[1, 2], [3, 4]])}})
    assert capsys.readouterr().out == "k: 4\ntest:\n    matrix: [[1 2]\n             [3 4]]\n"


def test_a_report_shows_a_wrong_answer_as_it_is(capsys):
    descriptive.report([0.5, None])
    assert capsys.readouterr().out == "[0.5, None]\n"
