"""Find a font for letters that the course's own font lacks, such as Korean or Chinese."""

from functools import cache
from pathlib import Path

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

FONT, BOX = "DejaVu Sans", "□"


@cache
def _letters(file: str) -> frozenset[str]:
    try:
        font = FT2Font(file)
    except (OSError, RuntimeError):  # A damaged font, or one made of pictures.
        return frozenset()
    placeholders = "lastresort" in font.family_name.replace(" ", "").lower()
    if placeholders or not font.scalable:
        return frozenset()
    return frozenset(map(chr, font.get_charmap()))


@cache
def installed() -> list[str]:
    """List the computer's font files, plain faces first. Matplotlib's list misses new ones."""

    def plain_first(file: str) -> tuple[bool, int, str]:
        name = Path(file).stem.lower().replace("regular", "")
        return not ("sans" in name or "gothic" in name), len(name), file

    return sorted(font_manager.findSystemFonts(), key=plain_first)


@cache
def _family(file: str) -> str:
    """Register a font file under a name of its own, for plain and for bold text."""
    name = Path(file).name
    for weight in (400, 700):
        entry = font_manager.FontEntry(file, name=name, weight=weight, size="scalable")
        font_manager.fontManager.ttflist.append(entry)
    return name


def choose(words: str) -> tuple[list[str], set[str]]:
    """Return the font families that some words need, and the letters that no font has."""
    own = _letters(font_manager.findfont(FONT))
    families, missing = [FONT], {letter for letter in words if not letter.isspace()} - own
    while missing:
        best = max(installed(), key=lambda file: len(missing & _letters(file)), default=None)
        if best is None or not missing & _letters(best):
            break
        families.append(_family(best))
        missing -= _letters(best)
    return families, missing


def drawable(text: Text, words: str) -> str:
    """Give a text the fonts for some words, and return them with a box for each missing letter."""
    families, missing = choose(words)
    if len(families) > 1:
        text.set_fontfamily(families)
    lines = (" ".join(line.split()) for line in words.splitlines())
    return "".join(BOX if letter in missing else letter for letter in "\n".join(lines))
