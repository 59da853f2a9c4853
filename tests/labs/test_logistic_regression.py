"""The reference values of 02-logistic-regression, and its given pictures."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from conftest import lab_module, solved_names
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.metrics import log_loss

from labkit.models import unpenalised_logistic_regression

logistic = lab_module("02-logistic-regression", "pictures")


@pytest.fixture(scope="module")
def lab():
    yield type("Lab", (), solved_names("02-logistic-regression", also="theta_hat"))
    plt.close("all")


def test_split(lab):
    assert (lab.X_train.shape, lab.X_test.shape) == ((426, 1), (143, 1))
    assert lab.Y_train.sum() + lab.Y_test.sum() == 212


def test_fit_by_hand(lab):
    assert lab.theta_hat == approx([-13.8718, 0.93724], rel=2e-5)
    assert lab.lr_avg_loss(lab.theta_hat, lab.X_intercept_train, lab.Y_train) == approx(0.3123768)
    assert lab.lr_predict(lab.theta_hat, lab.X_intercept_train).sum() == 139
    assert -lab.theta_hat[0] / lab.theta_hat[1] == approx(14.80, abs=0.005)


def test_only_the_penalty_separates_the_library_fit_from_ours(lab):
    assert [*lab.lr.intercept_, *lab.lr.coef_[0]] == approx([-13.75519, 0.928977], rel=1e-4)
    plain = unpenalised_logistic_regression().fit(lab.X_train, lab.Y_train)
    assert [*plain.intercept_, *plain.coef_[0]] == approx(lab.theta_hat, rel=1e-3)


def test_scores(lab):
    assert (lab.train_accuracy, lab.test_accuracy) == approx((371 / 426, 130 / 143))
    assert (lab.precision, lab.recall) == approx((45 / 49, 45 / 54))
    assert lab.cnf_matrix.tolist() == [[85, 4], [9, 45]]
    assert lab.cnf_matrix_norm.diagonal() == approx([85 / 89, 45 / 54])


@given(st.floats(-3, 3), st.floats(-0.4, 0.4))
def test_loss_agrees_with_scikit_learn(lab, intercept, slope):
    theta, X = np.array([intercept, slope]), lab.X_intercept_train
    expected = log_loss(lab.Y_train, lab.lr_model(theta, X))
    assert lab.lr_avg_loss(theta, X, lab.Y_train) == approx(expected)


def test_surface_is_whole_and_holds_the_optimum(lab):
    (surface,) = logistic.loss_surface(lab.X_train, lab.Y_train).data
    assert (surface.x[0], surface.x[-1], surface.y[0], surface.y[-1]) == (-25, 0, 0, 1.8)
    assert np.isfinite(surface.z).all()
    row, column = np.unravel_index(surface.z.argmin(), surface.z.shape)
    assert [surface.x[column], surface.y[row]] == approx(lab.theta_hat, rel=0.05)
    assert surface.z.min() == approx(0.3124, abs=0.001)


def test_count_plots_show_the_counts(lab):
    axes = logistic.class_counts({"true": lab.Y_test, "none malignant": np.zeros(3)})
    assert [[bar.get_height() for bar in ax.patches] for ax in axes] == [[89, 54], [3, 0]]
