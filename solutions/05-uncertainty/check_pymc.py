"""Run the lab's PyMC appendix, and fail unless its posterior agrees with the lab's sampler.

PyMC is no dependency of the kit, so `make pymc` runs this in an environment of its own.
"""

import re
import sys
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder

HERE = Path(__file__).resolve().parent
# The tolerances that the lab holds a student's sampler to.
MEAN_GAP_IN_SDS = 0.3
SD_GAP = 0.2


def run_lab_and_appendix() -> dict[str, Any]:
    """The names that the given cells, the model answers and the appendix's code block define."""
    cells = bundles.current(LabFolder(HERE.parent.parent, HERE.name)).lab.cells
    text = "\n".join(cell.source for cell in cells if cell.role == "text")
    (appendix,) = re.findall(r"```python\n(import pymc.*?)```", text, re.DOTALL)
    code = [cell.solution or cell.source for cell in cells if cell.role in ("given", "answer")]
    plt.switch_backend("agg")
    plt.show = lambda *args, **kwargs: None
    sys.path.append(str(HERE))
    names: dict[str, Any] = {}
    for source in [*code, appendix]:
        exec(source, names)
    return names


def compare(lab: NDArray[Any], pymc: NDArray[Any]) -> pd.DataFrame:
    table = pd.DataFrame(index=["intercept", "income", "age"])
    for name, draws in {"lab": lab, "PyMC": pymc}.items():
        table[f"{name} mean"], table[f"{name} sd"] = draws.mean(axis=0), draws.std(axis=0)
    mean_gap = np.abs(table["lab mean"] - table["PyMC mean"]) / table["PyMC sd"]
    sd_gap = np.abs(table["lab sd"] / table["PyMC sd"] - 1)
    return table.assign(agree=(mean_gap <= MEAN_GAP_IN_SDS) & (sd_gap <= SD_GAP))


def main() -> None:
    names = run_lab_and_appendix()
    draws = np.concatenate(names["run_chains"](3000)[:, names["WARM_UP"] :])
    table = compare(draws, names["pymc_draws"])
    print(table.round(3))
    if not table["agree"].all():
        sys.exit("PyMC's posterior does not agree with the lab's sampler.")
    print("PyMC's posterior agrees with the lab's sampler.")


if __name__ == "__main__":
    main()
