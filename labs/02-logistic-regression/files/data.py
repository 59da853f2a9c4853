"""The lab's data, which comes with scikit-learn."""

import pandas as pd
from sklearn.datasets import load_breast_cancer


def tumours() -> pd.DataFrame:
    """The Wisconsin breast cancer data: 30 features, and `malignant` as 1 or 0."""
    bunch = load_breast_cancer()
    return pd.DataFrame(bunch.data, columns=bunch.feature_names).assign(malignant=1 - bunch.target)
