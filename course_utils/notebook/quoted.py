"""Find the numbers that a chapter's text quotes and that none of its cells shows."""

import re
from collections.abc import Iterable
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from nbformat import NotebookNode
from numpy.typing import NDArray

from course_utils.notebook.files import plain_text
from course_utils.notebook.writing import DOLLAR

NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]\d+)?")
QUOTED = re.compile(
    rf"(?P<about>[Aa]bout )?(?P<money>\\?\$)?(?<![\w.])(?P<number>{NUMBER.pattern})(?P<percent>%)?"
)

# Facts of the story, and the usual level for an interval.
GIVEN = "10,000 35,000 70,000 200,000 50,000 95%"
# The normal distribution's share within one std, and the reach of its middle 99%.
GIVEN += f" {NormalDist().cdf(1) - NormalDist().cdf(-1)} 99% {NormalDist().inv_cdf(0.995)}"
GIVEN += " 1.5 0.999"  # Conventions: the reach of a box plot in IQRs, and Adam's β₂.


def shown(cell: NotebookNode) -> str:
    """Return the text of a cell's outputs."""
    return "\n".join(plain_text(output) for output in cell.get("outputs", []))


def computed(cells: Iterable[NotebookNode]) -> str:
    """Return all that a text may quote from: the given facts, the code, and its outputs."""
    code = [cell for cell in cells if cell.cell_type == "code"]
    return "\n".join([GIVEN, *(f"{cell.source}\n{shown(cell)}" for cell in code)])


@lru_cache(maxsize=32)  # A chapter's evidence is searched for each of its cells and slides.
def _values(evidence: str) -> NDArray[np.float64]:
    return np.array([float(text.replace(",", "")) for text in NUMBER.findall(evidence)])


def _last_place(text: str, is_rough: bool) -> float:
    """Return the value of a number's last digit. The zeros that end a rough one do not count."""
    digits = text.replace(",", "")
    if is_rough and "." not in digits:
        return 10.0 ** (len(digits) - len(digits.rstrip("0")))
    mantissa, _, exponent = digits.partition("e")
    return 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))


def _results(prose: str) -> list[re.Match[str]]:
    """Find each amount of money, each percentage, and each number with a point or a comma."""
    return [
        found
        for found in QUOTED.finditer(prose.replace(DOLLAR, "$"))
        if found["money"] or found["percent"] or re.search("[.,]", found["number"])
    ]


def results(prose: str) -> list[str]:
    """List the numbers in some prose that are taken for results."""
    return [found["number"] for found in _results(prose)]


def unsupported(prose: str, evidence: str) -> list[str]:
    """List the results in some prose that no number in the evidence rounds to.

    Examples
    --------
    >>> unsupported("J is 4.48 in chapter 3, and not 4.47.", "4.4770")
    ['4.47']
    """
    known = _values(evidence)
    missing = []
    for found in _results(prose):
        text = found["number"]
        if found["percent"]:
            candidates = np.hstack([known, known * 100])
        elif "," in text:  # The franchise table counts in 10,000s.
            candidates = np.hstack([known, known * 10_000])
        else:
            candidates = known
        distances = abs(candidates - float(text.replace(",", "")))
        if not (distances <= _last_place(text, is_rough=bool(found["about"])) * 0.50001).any():
            missing.append(text)
    return missing


def stale_numbers(chapter: NotebookNode) -> dict[str, list[str]]:
    """Return the results in a chapter's text that no cell shows, under their section's heading.

    Exercises are left out, because their numbers are often worked by hand.
    """
    evidence, heading = computed(chapter.cells), ""
    stale: dict[str, list[str]] = {}
    for cell in chapter.cells:
        if cell.cell_type != "markdown" or "exercise" in cell.metadata:
            continue
        if found := re.match(r"#+ (.+)", cell.source):
            heading = found[1]
        if missing := unsupported(cell.source, evidence):
            stale.setdefault(heading, []).extend(missing)
    return stale
