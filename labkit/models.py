"""scikit-learn models that have no one spelling across the versions that students have."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sklearn.linear_model import LinearRegression, LogisticRegression


def exact_linear_regression() -> LinearRegression:
    """An unfitted linear regression that uses every column, however alike they are."""
    from sklearn.linear_model import LinearRegression

    model = LinearRegression()
    # Before scikit-learn 1.7 there is no `tol`, and nothing is left out.
    return model.set_params(tol=0) if "tol" in model.get_params() else model


def unpenalised_logistic_regression() -> LogisticRegression:
    """An unfitted logistic regression that minimises the cross-entropy alone, with no penalty."""
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(max_iter=1000)
    # scikit-learn 1.10 replaces `C` with `alpha`, and warns when `C` is set.
    no_penalty = {"alpha": 0.0} if "alpha" in model.get_params() else {"C": float("inf")}
    return model.set_params(**no_penalty)
