"""The ways in which people write the unit of an axis, as regular expressions."""


def _unit(power: int, words: str) -> str:
    thousands = 10 ** (power - 3)
    digits = rf"(?<!\d)(?<!\d,){thousands}([, ]?000(?![, ]?\d)| ?k'?s?\b)"
    return rf"{digits}|1e\+?0?{power}|10 ?(\^\{{?{power}|\*\* ?{power}|{'³⁴⁵'[power - 3]})|{words}"


UNITS = {
    1_000: _unit(3, r"\bk\b(?<!0 k)|^(?!.*\b(ten|hundred|10+s?\b)).*thousand"),
    10_000: _unit(4, r"\b(10|ten)(s of)?.thousand"),
    100_000: _unit(5, r"\b(100|hundred)(s of)?.thousand"),
}
