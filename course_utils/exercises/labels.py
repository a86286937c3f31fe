"""Read an axis label. What cannot be read is never held against it."""

import math
import re

UNITS = (1_000, 10_000, 100_000)
NUMBER_WORDS = {
    "tenth": 0.1,
    "hundredth": 0.01,
    "ten": 10,
    "hundred": 100,
    "thousand": 1_000,
    "k": 1_000,
    "million": 1_000_000,
}
FACTOR = (
    r"10 ?(?:\^|\*\*) ?\(?-?\d"  # 10^4
    r"|\d+e[+-]?0?\d"  # 1e4
    r"|\d+(?:\.\d+)?"
    rf"|(?<![a-z])(?:{'|'.join(NUMBER_WORDS)})(?=s?(?![a-z])|thousand)"
    r"|(?<=[a-z])thousand"
)
PRODUCT = rf"(?:{FACTOR})(?:(?:'?s|of|[-x×* $'])*(?:{FACTOR}))*"  # As in "10s of thousands"
# These name neither a quantity nor a multiple of its unit.
PLAIN_WORDS = {"of", "in", "the", "s", "x", "y", "dollar", "dollars", "usd", "people"}


def _simplified(label: str) -> str:
    """Return a label in lower case, without LaTeX's marks or the separators inside a number."""
    text = re.sub(r"\\times|\\cdot", "×", label.lower())
    text = re.sub(r"[\\{}]", "", text)
    text = re.sub(r"10⁻?([³⁴⁵⁶])", lambda power: f"10^{'³⁴⁵⁶'.index(power[1]) + 3}", text)
    return re.sub(r"(?<=\d)[,._'’\s](?=(00,)?000(?!\d))", "", text).replace("00,000", "00000")


def _value(factor: str) -> float:
    if factor in NUMBER_WORDS:
        return NUMBER_WORDS[factor]
    if set(factor) == {"0"}:  # Accountants write thousands as 000s.
        return float("1" + factor)
    if "^" in factor or "*" in factor:
        return float("1e" + factor[-1])
    return float(factor.replace("-", ""))  # Dollars × 1e-4 are in units of 1e4 too.


def stated_units(label: str) -> set[int]:
    """Return the powers of ten, from a thousand up, that a label gives in figures or in English.

    Examples
    --------
    >>> stated_units("Profit in 2020 (tens of thousands)"), stated_units("Profit ($'000)")
    ({10000}, {1000})
    """
    products = re.findall(PRODUCT, _simplified(label))
    values = [math.prod(map(_value, re.findall(FACTOR, product))) for product in products]
    powers = [10**exponent for exponent in range(3, 10)]
    return {power for power in powers if any(math.isclose(power, value) for value in values)}


def names(label: str, quantity: str) -> bool:
    """Say whether a label has a name of the quantity, which is a regular expression."""
    return bool(quantity and re.search(quantity, label, re.IGNORECASE))


def _without(label: str, quantity: str) -> str:
    """Return a label without the words that name the quantity."""
    return _simplified(re.sub(rf"[a-z]*(?:{quantity})[a-z]*", " ", label, flags=re.IGNORECASE))


def _is_plain(text: str) -> bool:
    return set(re.findall(r"[^\W_]+|%", text)) <= PLAIN_WORDS


def lacks_unit(label: str, quantity: str) -> bool:
    """Say whether every word of a label is known, and none of them gives a multiple of a unit.

    Examples
    --------
    >>> lacks_unit("Profit ($)", "profit"), lacks_unit("Profit (dizaines de milliers)", "profit")
    (True, False)
    """
    return _is_plain(_without(label, quantity))


def names_only(label: str, quantity: str) -> bool:
    """Say whether a label names the quantity, and has nothing else but a unit.

    Examples
    --------
    >>> names_only("Steps (1,000s)", "step"), names_only("Loss at each step", "step")
    (True, False)
    """
    return names(label, quantity) and _is_plain(re.sub(PRODUCT, " ", _without(label, quantity)))
