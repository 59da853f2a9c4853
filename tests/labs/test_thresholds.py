"""The reference values of 04-thresholds, and its slider."""

from functools import partial

import numpy as np
import pytest
from conftest import solved_names, lab_module, ROOT
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect, sync_playwright
from pytest import approx
from scipy.optimize import approx_fprime
from sklearn import metrics

from labkit.models import unpenalised_logistic_regression

thresholds = lab_module("04-thresholds", "pictures")


@pytest.fixture(scope="module")
def lab():
    return type("Lab", (), solved_names("04-thresholds"))


def areas(lab, y, p):
    every = lab.every_threshold(p)
    tpr, fpr = lab.roc_rates(y, p, every)
    precision, recall = lab.precision_recall(y, p, every)
    return lab.area_under(fpr, tpr), lab.area_under(recall, precision)


def test_four_heads_in_ten(lab):
    flips = np.array([1] * 4 + [0] * 6)
    assert max(np.arange(1, 100) / 100, key=lambda p: lab.bernoulli_likelihood(p, flips)) == 0.4


def test_gradient_agrees_with_nudging(lab):
    theta, X = np.array([0.5, -1.0]), lab.standardised_with_bias(lab.X_train)
    nudged = approx_fprime(theta, lambda t: metrics.log_loss(lab.Y_train, lab.sigmoid(X @ t)))
    assert lab.gradient(theta, X, lab.Y_train) == approx(nudged, rel=1e-5)


def test_both_descents_reach_the_library_fit(lab):
    X, Y = lab.standardised_with_bias(lab.X_train), lab.Y_train
    fit = unpenalised_logistic_regression().fit(X[:, 1:], Y)
    best = [*fit.intercept_, *fit.coef_[0]]
    batch = lab.batch_descent(lab.gradient, np.zeros(2), X, Y, 2.0, 500)
    stochastic = lab.stochastic_descent(lab.gradient, np.zeros(2), X, Y, 0.1, 8, 0)
    assert batch[-1] == approx(best, abs=0.01)
    assert stochastic[-2000:].mean(axis=0) == approx(best, abs=0.1)


def test_a_penalty_stops_the_weights_growing(lab):
    X, Y = lab.standardised_with_bias(np.array([9.0, 13, 16, 22])), np.array([0, 0, 1, 1])
    free, held = (
        lab.batch_descent(partial(lab.penalised_gradient, strength=s), np.zeros(2), X, Y, 1, 2000)
        for s in (0, 0.01)
    )
    assert lab.is_separable(X[:, 1], Y) and not lab.is_separable(lab.X_train[:, 0], lab.Y_train)
    assert free[2000, 1] > free[1000, 1] + 1
    assert held[2000] == approx(held[1000])


def test_lazy_spam_filters(lab):
    y = np.arange(100) < 5
    for answer, called in [(lab.all_ham, np.zeros(100)), (lab.all_spam, np.ones(100))]:
        precision = metrics.precision_score(y, called, zero_division=np.nan)
        expected = [metrics.accuracy_score(y, called), precision, metrics.recall_score(y, called)]
        assert answer == approx(expected, nan_ok=True)


def test_best_thresholds(lab):
    X, y, p, grid = lab.X_train, lab.Y_train, lab.p_train, lab.grid
    assert (len(X), len(lab.X_test)) == (512, 57)
    assert lab.accuracy_by_threshold(y, p, [0.5]) == approx([0.8691], abs=5e-5)
    curves = lab.accuracy_by_threshold(y, p, grid), lab.cross_validated_accuracy(X, y, grid, 5)
    assert [lab.best_threshold(grid, c) for c in curves] == approx([0.5758, 0.5657], abs=5e-5)


def test_areas(lab):
    assert areas(lab, lab.Y_train, lab.p_train) == approx((0.9317, 0.9177), abs=5e-5)
    assert areas(lab, lab.Y_train, 1 - lab.p_train)[0] == approx(0.068, abs=5e-4)


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 6)), max_size=20))
def test_areas_agree_with_scikit_learn(lab, rows):
    y, p = np.array([(0, 3), (1, 3), *rows]).T
    precision, recall, _ = metrics.precision_recall_curve(y, p)
    assert areas(lab, y, p) == approx((metrics.roc_auc_score(y, p), metrics.auc(recall, precision)))


def test_screening_numbers_in_the_model_answer(lab):
    chosen = lab.screening_threshold(lab.Y_train, lab.p_train, 0.95)
    assert chosen == approx(0.118, abs=5e-4)
    counts = metrics.confusion_matrix(lab.Y_train, lab.p_train >= chosen)
    assert counts.tolist() == [[189, 128], [9, 186]]


def test_slider_moves_the_threshold_without_a_kernel(lab, chromium):
    figure = thresholds.slider(lab.Y_train, lab.p_train)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_content(figure.to_html())
        expect(page.locator(".gtitle")).to_have_text("Missed cancers: 44. False alarms: 23.")
        page.locator(".slider-rail-touch-rect").click(position={"x": 1, "y": 10}, force=True)
        expect(page.locator(".gtitle")).to_have_text("Missed cancers: 0. False alarms: 317.")
        expect(page.locator(".bartext")).to_have_text(["0.381", "0.381", "1.000"])
