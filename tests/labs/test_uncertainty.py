"""Lab 5: its data, the figures that its prose quotes, its tolerances and its boundary plot."""

import runpy
import shutil
from functools import partial
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pytest
from conftest import ROOT, bundle_of, lab_module, solved_names
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import log_loss
from sklearn.preprocessing import PolynomialFeatures

from autograder.authoring import attempts
from autograder.authoring.course import LabFolder
from labkit import cases

LAB = "05-uncertainty"
data, pictures = lab_module(LAB, "data"), lab_module(LAB, "pictures")
coefficients, plot_boundaries = pictures.coefficients, pictures.plot_boundaries


@pytest.fixture(autouse=True)
def close_figures():
    plt.switch_backend("agg")
    yield
    plt.close("all")


@pytest.fixture(scope="module")
def lab():
    names = SimpleNamespace(**solved_names(LAB))
    names.model = names.fit_model(names.X_train, names.y_train)
    names.chains = names.run_chains(3000)[:, names.WARM_UP :]
    names.draws = np.concatenate(names.chains)
    return names


def test_the_script_reproduces_the_data_file(tmp_path):
    script = shutil.copy(ROOT / "data" / "simulate_births.py", tmp_path)
    runpy.run_path(script, run_name="__main__")
    name = "simulated_births.csv"
    assert (tmp_path / name).read_bytes() == (ROOT / "data" / name).read_bytes()


@pytest.mark.parametrize(
    ("preterm", "mean", "covariance"),
    [
        # The mean of the two clusters' covariances, plus that of their centres.
        (0, [-0.95, 0.1], [[0.4775, -0.2], [-0.2, 1.925]]),
        (1, [0.5, 1.5], [[0.625, 0.075], [0.075, 1.0]]),
    ],
)
def test_each_class_has_the_moments_of_its_two_clusters(preterm, mean, covariance):
    rows = data.births().query("preterm == @preterm").drop(columns="preterm")
    assert rows.shape == (1000, 2)
    assert rows.mean().to_numpy() == pytest.approx(mean, abs=0.1)
    assert rows.cov().to_numpy() == pytest.approx(np.array(covariance), abs=0.1, rel=0.1)


def test_a_line_is_about_89_per_cent_right(lab):
    X, y = lab.births.iloc[:, :2].to_numpy(), lab.births["preterm"].to_numpy()
    assert lab.fit_model(X, y).score(X, y) == pytest.approx(0.89, abs=0.005)
    assert lab.accuracy(lab.model.predict_proba(lab.X_test)[:, 1], lab.y_test) == 0.89
    assert lab.baseline_accuracy(lab.y_train, lab.y_test) == 0.5
    assert lab.odds_ratios(coefficients(lab.model)).round().tolist() == [23, 4]


def test_the_sampler_agrees_with_integration_on_a_grid(lab):
    mode, covariance = lab.laplace_fit(lab.births_log_posterior, np.zeros(3))
    offsets = np.array(np.meshgrid(*[np.linspace(-5, 5, 15)] * 3)).reshape(3, -1).T
    grid = mode + offsets @ np.linalg.cholesky(covariance).T
    heights = np.array([lab.births_log_posterior(theta) for theta in grid])
    weights = np.exp(heights - heights.max())
    mean = np.average(grid, axis=0, weights=weights)
    sd = np.sqrt(np.average((grid - mean) ** 2, axis=0, weights=weights))
    assert np.sqrt(np.diag(covariance)) == pytest.approx(sd, rel=0.02)
    assert (lab.draws.mean(axis=0) - mean) / sd == pytest.approx(np.zeros(3), abs=0.3)
    assert lab.draws.std(axis=0) == pytest.approx(sd, rel=0.2)


def test_only_the_well_scaled_run_converges(lab):
    tiny_steps = lab.run_chains(3000, 0.02)[:, lab.WARM_UP :]
    assert max(lab.r_hat(lab.chains[:, :, j]) for j in range(3)) < 1.01
    assert min(lab.r_hat(tiny_steps[:, :, j]) for j in range(3)) > 1.1


def test_bootstrap_and_posterior_agree_on_many_rows_and_not_on_few(lab):
    def statistic(X, y):
        return coefficients(lab.fit_model(X, y))

    def spread(rows):
        return lab.bootstrap(statistic, lab.X_train[:rows], lab.y_train[:rows], 100, 0).std(axis=0)

    assert spread(1500) == pytest.approx(lab.draws.std(axis=0), rel=0.2)
    few = partial(lab.log_posterior, X=lab.X_train[:30], y=lab.y_train[:30])
    assert all(spread(30) > 10 * np.sqrt(np.diag(lab.laplace_fit(few, np.zeros(3))[1])))


def test_four_subgroups_gain_very_little(lab):
    mixture = lab.find_subgroups(lab.X_train, 6, 0)
    models = lab.fit_by_group(lab.fit_model, lab.X_train, lab.y_train, mixture.predict(lab.X_train))
    p = lab.predict_by_group(models, lab.X_test, mixture.predict(lab.X_test))
    centres = np.array(sorted(mixture.means_.tolist(), key=sum))
    assert centres == pytest.approx(np.array([[-0.9, -0.9], [-1, 1.1], [0, 2], [1, 1]]), abs=0.2)
    assert lab.accuracy(p, lab.y_test) == pytest.approx(0.894)
    assert log_loss(lab.y_test, p) == pytest.approx(0.240, abs=0.002)


def test_the_laplace_fit_names_a_wrong_sign(lab):
    with pytest.raises(ValueError, match="Check the signs"):
        lab.laplace_fit(lambda theta: theta @ theta, np.zeros(3))


def right_answers(question, name):
    yield solved_names(LAB)[name]
    for attempt in attempts.read(LabFolder(ROOT, LAB), bundle_of(LAB).lab):
        if attempt.is_right and attempt.question == question:
            names = dict(solved_names(LAB))
            exec("\n".join(attempt.cells), names)
            yield names[name]


def with_seed_shifted(function, shift):
    return lambda *arguments: function(*arguments[:-1], arguments[-1] + shift)


@pytest.mark.parametrize(("question", "name"), [("q4a", "bootstrap"), ("q5b", "metropolis")])
def test_right_answers_pass_whatever_random_numbers_they_draw(question, name):
    for function in right_answers(question, name):
        for shift in range(100, 2100, 100):
            for case in bundle_of(LAB).tests[question].cases:
                verdict = cases.run_here(case, {name: with_seed_shifted(function, shift)})
                assert verdict.outcome == "passed", (shift, case.name, verdict)


def test_the_pymc_check_tells_posteriors_apart(lab):
    compare = runpy.run_path(ROOT / "solutions" / LAB / "check_pymc.py")["compare"]
    mean, sd = lab.draws.mean(axis=0), lab.draws.std(axis=0)
    assert compare(lab.chains[0], lab.draws)["agree"].all()
    assert not compare(lab.draws + 0.4 * sd, lab.draws)["agree"].any()
    assert not compare(mean + 0.7 * (lab.draws - mean), lab.draws)["agree"].any()


CORNERS, LABELS = np.array([[-2.0, -3.0], [2.0, 3.0]]), [0, 1]


def curves(ax):
    return ax.collections[1].get_segments()


@settings(max_examples=15)
@given(degree=st.integers(1, 4), seed=st.integers(0, 1000))
def test_a_boundary_lies_where_the_log_odds_are_zero(degree, seed):
    expand = PolynomialFeatures(degree).fit_transform
    theta = np.random.default_rng(seed).normal(size=expand(CORNERS).shape[1])
    theta[0] = 0
    vertices = np.concatenate(curves(plot_boundaries([theta], CORNERS, LABELS, degree)))
    plt.close("all")
    assert np.abs(expand(vertices) @ theta).max() < 0.05


def test_many_models_share_one_artist(lab):
    ax = plot_boundaries([lab.model, *lab.draws[:99]], lab.X_train, lab.y_train)
    assert (len(ax.collections), len(curves(ax))) == (2, 100)
    assert lab.model.predict_proba(curves(ax)[0]) == pytest.approx(0.5)


def test_a_boundary_outside_the_picture_draws_nothing():
    assert curves(plot_boundaries([[100, 1, 1]], CORNERS, LABELS)) == []


@pytest.mark.parametrize(
    ("models", "X", "message"),
    [
        ([np.ones(6)], CORNERS, "Check `degree`"),
        (np.ones(3), CORNERS, "pass a list"),
        ([np.ones(3)], np.ones((2, 5)), "two original columns"),
    ],
)
def test_a_mismatched_model_is_named(models, X, message):
    with pytest.raises(ValueError, match=message):
        plot_boundaries(models, X, LABELS)
