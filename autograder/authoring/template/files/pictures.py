"""The lab's given pictures. Students get everything in this folder."""

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import ArrayLike


def strip(values: ArrayLike, label: str) -> None:
    """A dot for each value, along one axis."""
    _, ax = plt.subplots(figsize=(6.4, 1.6), layout="constrained")
    ax.scatter(values, np.zeros_like(values), alpha=0.6)
    ax.set(xlabel=label, yticks=[])
