"""The helper that lab notebooks import: checks with hints, hand-in, and the plots' style."""

from labkit.blanks import answered
from labkit.frozen import same
from labkit.notebook import Notebook

__version__ = "1.0.0"
__all__ = ["Notebook", "answered", "same"]
