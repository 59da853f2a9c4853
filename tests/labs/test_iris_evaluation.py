import numpy as np
import pytest
from conftest import bundle_of, solved_names, lab_module, ROOT
from sklearn import metrics
from sklearn.datasets import load_iris
from sklearn.model_selection import train_test_split

from autograder.engine.plan import flags



LAB = "03-iris-evaluation"
IRIS = load_iris()


@pytest.fixture(scope="module")
def lab():
    return solved_names(LAB)


def split_rows(seed):
    rest, test = train_test_split(range(150), test_size=30, stratify=IRIS.target, random_state=seed)
    parts = train_test_split(rest, test_size=15, stratify=IRIS.target[rest], random_state=seed)
    return [*parts, test]


def test_the_file_is_fishers_edition(lab):
    table = lab["load_data"](ROOT / "data/iris.data")
    assert table.iloc[:, :4].to_numpy().tolist() == IRIS.data.tolist()
    assert table["species"].tolist() == [f"Iris-{n}" for n in IRIS.target_names[IRIS.target]]


def test_points_follow_the_syllabus():
    points = {q.name: (q.auto_points, q.manual_points) for q in bundle_of(LAB).lab.questions}
    coded = {"q2": 10, "q3": 15, "q4": 20, "q6": 5, "q7": 5, "q8": 10, "q9": 10}
    marked = {"q5": (3, 2), "q10": (5, 5), "style": (0, 10)}
    assert points == {name: (worth, 0) for name, worth in coded.items()} | marked


def test_both_written_answers_have_a_cell():
    cells = bundle_of(LAB).lab.cells
    assert [cell.question for cell in cells if cell.role == "written"] == ["q5", "q10"]


def test_a_library_metric_is_flagged_with_its_line():
    released = bundle_of(LAB).lab
    answers = released.solutions()
    answers[max(answers)] = "import sklearn.metrics as m\nscore = m.f1_score(y, yhat)"
    found = flags.find(released.work_with(answers), released)
    assert [flag.line for flag in found] == answers[max(answers)].split("\n")


def test_the_given_rows_are_the_stated_split(lab):
    assert [lab["TRAIN_ROWS"], lab["VALID_ROWS"], lab["TEST_ROWS"]] == split_rows(0)


@pytest.mark.parametrize(("epochs", "lr"), [(100, 0.01), (5, 0.2)])
@pytest.mark.parametrize(
    ("name", "tp_tn_fp_fn", "exact_area", "stepped_area"),
    [("petal_data", (9, 20, 0, 1), 1, 1), ("sepal_data", (3, 16, 4, 7), 0.8125, 0.81)],
)
def test_slow_and_quick_fits_agree(lab, epochs, lr, name, tp_tn_fp_fn, exact_area, stepped_area):
    *seen, x, y = lab[name]
    model = lab["LogisticRegressor"]()
    model.fit(*seen, epochs, lr)
    assert lab["confusion_counts"](y, model.predict(x)) == tp_tn_fp_fn
    assert metrics.roc_auc_score(y, model(x)) == pytest.approx(exact_area)
    assert lab["area_under"](lab["roc"](y, model(x))) == pytest.approx(stepped_area)
    assert lab["f_beta"](y, model.predict(x), 2) == pytest.approx(
        metrics.fbeta_score(y, model.predict(x), beta=2)
    )


def test_ten_rows_over_fit_from_epoch_18(lab):
    train, valid = lab["loss_curves"](*lab["ten_row_data"][:4], 100, 0.1)
    assert np.argmin(valid) + 1 == 18
    assert np.round([valid[0], min(valid), valid[-1]], 3).tolist() == [0.605, 0.378, 0.656]
    assert (np.diff(train) < 0).all()


def test_petals_win_on_200_splits(lab):
    """Finite differences would take minutes, so this fits every split at once with exact slopes."""
    parts = [[lab["virginica"].iloc[rows] for rows in split_rows(seed)] for seed in range(200)]
    areas = {}
    for name in ("SEPALS", "PETALS"):
        prepared = [lab["prepare"](tables, lab[name]) for tables in parts]
        x, y, _, _, test_x, test_y = map(np.array, zip(*prepared, strict=True))
        x, params = np.insert(x, 0, 1, axis=2), np.zeros((200, 3))
        for row in [*range(105)] * 100:
            errors = 1 / (1 + np.exp(-np.vecdot(x[:, row], params))) - y[:, row]
            params -= 0.01 * errors[:, None] * x[:, row]
        logits = np.vecdot(test_x, params[:, None, 1:])
        areas[name] = np.array(list(map(metrics.roc_auc_score, test_y, logits)))
    assert areas["SEPALS"][0] == pytest.approx(0.8125)
    assert (areas["PETALS"] > areas["SEPALS"]).all()
