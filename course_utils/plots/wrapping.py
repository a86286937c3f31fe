"""Measure words as they will be drawn, and break them to fit. Lengths are in printer's points."""

from functools import cache

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path


@cache
def _advance(letter: str, font: FontProperties) -> float:
    with_it, without = (
        text_to_path.get_text_width_height_descent(f"|{each}|", font, ismath=False)[0]
        for each in (letter, "")
    )
    return with_it - without


def width(words: str, font: FontProperties) -> float:
    """Return the width of the longest line."""
    font = font.copy()  # The cache needs a key that will not change.
    return max(sum(_advance(letter, font) for letter in line) for line in words.split("\n"))


def line_height(font: FontProperties) -> float:
    """Return the room that one line takes."""
    return 1.25 * font.get_size_in_points()


def _fitting(words: str, font: FontProperties, room: float) -> str:
    """Return as much of the start as fits on one line, and at least one letter."""
    used = width(words[:1], font)
    for end in range(1, len(words)):
        used += width(words[end], font)
        if used > room:
            return words[:end]
    return words


def wrap(words: str, font: FontProperties, room: float, most: int) -> str:
    """Break words into at most `most` lines. What is left over goes from the middle.

    The end is kept because the questions of a survey often differ only there.
    """
    if width(words, font) <= room and words.count("\n") < most:
        return words
    rest = " ".join(words.split())
    lines: list[str] = []
    while len(lines) < most - 1 and width(rest, font) > room:
        line = _fitting(rest, font, room)
        if " " in rest[: len(line) + 1]:
            line = rest[: len(line) + 1].rpartition(" ")[0]
        lines.append(line)
        rest = rest[len(line) :].lstrip()
    if width(rest, font) > room:
        start = "…" if lines else _fitting(rest, font, room / 2).rstrip() + "…"
        end = _fitting(rest[::-1], font, room - width(start, font))[::-1]
        rest = start + (end.partition(" ")[2] or end)
    return "\n".join([*lines, rest])
