"""Show model units (10,000s) as what a person reads (people, dollars)."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

TEN_THOUSAND = 10_000
YEARS = (1000, 3000)


def figures(value: float, digits: int = 4) -> str:
    """Write a number to some significant digits, with an exponent only if it is vast or minute.

    Examples
    --------
    >>> figures(12049.7), figures(-0.000012049), figures(1.2e-9)
    ('12,050', '-0.00001205', '1.2e-09')
    """
    if not 1e-6 <= abs(value) < 1e15:
        return f"{value + 0:.{digits}g}"
    decimals = max(0, digits - 1 - int(np.floor(np.log10(abs(value)))))
    text = f"{value:,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


@dataclass(frozen=True)
class Unit:
    """How to show a column: its label, what one stored unit stands for, and any currency sign.

    With an `origin`, a stored value is the days since it. With `levels`, it is a position in them.
    `stored_label` names the numbers as they are stored, for plots drawn with `model_units=True`.

    Examples
    --------
    >>> Unit("Rent (pounds)", scale=100, prefix="£").show(12.5)
    '£1,250'
    """

    label: str
    scale: float = 1
    prefix: str = ""
    origin: pd.Timestamp | None = None
    levels: tuple[str, ...] = ()
    commas: bool = True
    stored_label: str = ""

    def __post_init__(self) -> None:
        if not 0 < self.scale < np.inf:
            raise ValueError(f"scale is {self.scale}. Make it positive: 1000 for thousands.")

    def as_stored(self) -> "Unit":
        """Return the unit that shows the stored numbers themselves, which are those that θ is in.

        Examples
        --------
        >>> Unit("Rent (pounds)", scale=100, prefix="£").as_stored().label
        'Rent (pounds), in 100s'
        """
        if self.scale == 1:
            return self
        return Unit(self.stored_label or f"{self.label}, in {figures(self.scale, 15)}s")

    def could_be_years(self, values: ArrayLike) -> bool:
        """Say whether some values would look wrong with commas, as years do."""
        plain = self.scale == 1 and not self.prefix
        return plain and bool(np.all(np.clip(values, *YEARS) == values))

    def suited_to(self, values: ArrayLike) -> "Unit":
        """Return this unit for a column of values, without its commas if they could be years."""
        return replace(self, commas=not self.could_be_years(values))

    def dates(self, days: ArrayLike) -> pd.DatetimeIndex:
        """Return the moments that are some numbers of days after the origin."""
        assert self.origin is not None
        elapsed = np.round(np.multiply(days, 86_400e6)).astype("timedelta64[us]")
        return self.origin.as_unit("us") + pd.TimedeltaIndex(elapsed)

    def show(self, value: float, spread: float = 0) -> str:
        """Write a stored value for a person. A number is whole above 1,000, or else four digits.

        Given a `spread`, keep enough digits to tell apart values that are that close together.
        """
        if self.origin is not None:
            moment = self.dates([round(value * 86_400) / 86_400])[0]
            return f"{moment:%Y-%m-%d %H:%M:%S}".removesuffix(":00").removesuffix(" 00:00")
        if self.levels:
            return self.levels[round(value)] if 0 <= round(value) < len(self.levels) else ""
        size = abs(value * self.scale)
        digits = f"{size:,.0f}" if self.scale >= TEN_THOUSAND and size < 1e15 else figures(size)
        if self.prefix and self.scale < TEN_THOUSAND and 1 <= size < 1000:  # As money is written.
            digits = f"{size:.0f}" if size >= 100 else f"{size:.2f}".removesuffix(".00")
        if 0 < spread < abs(value) / 100 and spread * self.scale < 10:
            digits = figures(size, min(15, round(np.log10(abs(value) / spread)) + 3))
        digits = digits if self.commas else digits.replace(",", "")
        sign = "−" if value < 0 and digits != "0" else ""
        return f"{sign}{self.prefix}{digits}"

    def show_input(self, value: float) -> str:
        """Write a value that someone typed. It keeps its digits, and a year gets no comma."""
        if self.scale != 1 or self.origin is not None or self.levels:
            return self.show(value)
        text = figures(value, 15)
        return text if abs(value) >= TEN_THOUSAND else text.replace(",", "")


PEOPLE = Unit("Population (people)", TEN_THOUSAND, stored_label="Population (10,000s of people)")
DOLLARS = Unit(
    "Annual profit (dollars)", TEN_THOUSAND, "$", stored_label="Annual profit ($10,000s)"
)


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
