"""The lab's data."""

from pathlib import Path

import pandas as pd


def births() -> pd.DataFrame:
    """2,000 simulated births. They describe no real people."""
    return pd.read_csv(Path(__file__).resolve().parent.parent / "simulated_births.csv")
