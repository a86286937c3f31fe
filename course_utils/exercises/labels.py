"""The ways in which people write the unit of an axis, as regular expressions."""


def _unit(power: int, words: str) -> str:
    """Match 10 to a power, written as in 10,000, 10k, 1e4, 10^4, 10**4 or 10⁴, or in `words`."""
    thousands, raised = 10 ** (power - 3), {3: "³", 4: "⁴", 5: "⁵"}[power]
    digits = rf"(?<!\d)(?<!\d,){thousands}([, ]?000(?![, ]?\d)| ?k'?s?\b)"
    scientific = rf"1e\+?0?{power}"
    power_of_ten = rf"10 ?(\^\{{?{power}|\*\* ?{power}|{raised})"
    return "|".join([digits, scientific, power_of_ten, words])


UNITS = {
    1_000: _unit(3, r"\bk\b(?<!0 k)|^(?!.*\b(ten|hundred|10+s?\b)).*thousand"),
    10_000: _unit(4, r"\b(10|ten)(s of)?.thousand"),
    100_000: _unit(5, r"\b(100|hundred)(s of)?.thousand"),
}
