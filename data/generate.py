"""Write the simulated tables: ``python run.py python data/generate.py``.

RandomState is used because NumPy promises that its numbers never change between versions.
"""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

# The summary figures of the table in Andrew Ng's exercise. They alone decide the cost at every θ.
TOWNS = 97
POPULATION_MEAN, POPULATION_STD = 8.1598, 3.8498839959
PROFIT_MEAN, PROFIT_STD = 5.8391350515, 5.4817852571
CORRELATION = 0.8378732325

SEED = 16725  # Chosen so that the towns have the look described in README.md.
STAR_LUCK = 5.5  # The one remarkable town, in standard deviations of everyone else's luck.


def _standard(values: NDArray[np.float64]) -> NDArray[np.float64]:
    return (values - values.mean()) / values.std()


def _matched(size: NDArray[np.float64], luck: NDArray[np.float64]) -> pd.DataFrame:
    """Shift and stretch raw sizes and luck until the towns have the summary figures."""
    size = _standard(size)
    luck = _standard(luck - size * np.mean(luck * size))
    profit = CORRELATION * size + np.sqrt(1 - CORRELATION**2) * luck
    return pd.DataFrame(
        {
            "population": POPULATION_MEAN + POPULATION_STD * size,
            "profit": PROFIT_MEAN + PROFIT_STD * profit,
        }
    ).round(4)


def franchise() -> pd.DataFrame:
    """Draw many small towns and a few large ones, and give one small town a remarkable year."""
    random = np.random.RandomState(SEED)
    size = random.weibull(0.85, TOWNS)
    luck = random.normal(size=TOWNS)
    luck[np.argsort(size)[TOWNS // 3]] = STAR_LUCK
    return _matched(size, luck)


def lookalikes() -> pd.DataFrame:
    """Draw four franchises that share those summary figures and look nothing alike."""
    random = np.random.RandomState(3)
    even, noise = np.linspace(-1, 1, TOWNS), random.normal(size=TOWNS)
    lone = np.arange(TOWNS) == TOWNS // 3
    tables = {
        "cloud": _matched(even, noise),
        "curve": _matched(even, 0.02 * noise - even**2),
        "outlier": _matched(even, noise + 120 * lone),
        "lever": _matched(even + 80 * lone, noise),
    }
    return pd.concat(tables, names=["franchise"]).reset_index(level=0)


def kiosk() -> pd.DataFrame:
    """Draw 40 days of takings at a drinks kiosk. On two of them nobody noted the temperature."""
    random = np.random.RandomState(11)
    temperature = random.uniform(12, 34, 40).round(1)
    takings = (60 + 14 * temperature + random.normal(0, 45, 40)).round()
    temperature[[3, 22]] = np.nan
    return pd.DataFrame(
        {
            "Day": np.arange(1, 41),
            "Temperature (°C)": temperature,
            "Takings ($)": [f"${amount:.0f}" for amount in takings],
        }
    )


def write(folder: Path) -> None:
    """Save every simulated table in a folder."""
    for make in (franchise, lookalikes, kiosk):
        make().to_csv(
            folder / f"{make.__name__}.csv", index=False, na_rep="n/a", lineterminator="\n"
        )


if __name__ == "__main__":
    write(Path(__file__).parent)
