"""Show model units (10,000s) as what a person reads (people, dollars)."""

from collections.abc import Hashable
from dataclasses import astuple, dataclass

import numpy as np
import pandas as pd

TEN_THOUSAND = 10_000


@dataclass(frozen=True)
class Unit:
    """How to show a column: its label, what one stored unit stands for, and any currency sign."""

    label: str
    scale: float = 1
    prefix: str = ""

    def show(self, value: float, spread: float = 0) -> str:
        """Write a stored value for a person: whole above 1,000, otherwise to four digits.

        Given a `spread`, keep enough digits to tell apart values that are that close together.
        """
        size = abs(value * self.scale)
        whole = (size >= 1000 or self.scale > 1) and size < 1e15
        digits = f"{size:,.0f}" if whole else f"{size:.4g}"
        if 0 < spread < abs(value) / 100 and spread * self.scale < 10:
            digits = f"{size:,.{min(15, round(np.log10(abs(value) / spread)) + 3)}g}"
        return f"{'−' if value < 0 and digits != '0' else ''}{self.prefix}{digits}"

    def show_input(self, value: float) -> str:
        """Write a value that someone typed. A plain one, such as a year, stays as it was."""
        return f"{value:.15g}" if self.scale == 1 else self.show(value)


def with_units(table: pd.DataFrame, **units: Unit) -> pd.DataFrame:
    """Record each column's unit on a table, along with values by which to recognise the column."""
    table.attrs["units"] = {
        column: [table[column].head(1000).to_numpy(float).tobytes().hex(), *astuple(unit)]
        for column, unit in units.items()
    }
    return table


def unit_of(table: pd.DataFrame, column: Hashable) -> Unit:
    """Return a column's recorded unit, or just its name if it has none or has been converted."""
    recorded, *unit = table.attrs.get("units", {}).get(column, [""])
    if unit:
        known = np.frombuffer(bytes.fromhex(recorded))
        if np.isin(table[column].head(100), known).mean() > 0.5:
            return Unit(*unit)
    return Unit(str(column))


PEOPLE = Unit("Population (people)", TEN_THOUSAND)
DOLLARS = Unit("Annual profit (dollars)", TEN_THOUSAND, "$")


def dollars(profit: float) -> str:
    """Write a profit that is in $10,000s as dollars.

    Examples
    --------
    >>> dollars(4.4555), dollars(-0.5)
    ('$44,555', '−$5,000')
    """
    return DOLLARS.show(np.asarray(profit).item())


def people(population: float) -> str:
    """Write a population that is in 10,000s as people.

    Examples
    --------
    >>> people(6.1)
    '61,000 people'
    """
    return f"{PEOPLE.show(np.asarray(population).item())} people"
