"""The learner's copies of the glossary and the notation page.

Each ends with a fingerprint of its text, which tells an update whether the learner has edited it.
"""

from pathlib import Path

from course_utils.notebook.stamps import fingerprint

STAMP = "<!-- Reference page, format 1: {} -->"


def stamped_page(original: Path) -> bytes:
    """Return a page as a learner gets it."""
    text = original.read_text(encoding="utf-8")
    return f"{text}\n{STAMP.format(fingerprint(text))}\n".encode()


def is_unedited(content: bytes) -> bool:
    """Say whether a page is still as some release of the course wrote it."""
    text, _, last_line = content.decode(errors="replace").strip().rpartition("\n")
    return last_line == STAMP.format(fingerprint(text))
