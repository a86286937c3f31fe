"""The learner's copies of the glossary and the notation page.

Each ends with a fingerprint of its text, which tells an update whether the learner has edited it.
"""

from pathlib import Path

from course_utils.notebook.contents import Contents
from course_utils.notebook.links import reference_page
from course_utils.notebook.stamps import fingerprint

STAMP = "<!-- Reference page, format 1: {} -->"


def stamped_page(original: Path, contents: Contents) -> bytes:
    """Return a page as a learner gets it."""
    text = reference_page(original, contents)
    return f"{text}\n{STAMP.format(fingerprint(text))}\n".encode()


def is_unedited(content: bytes) -> bool:
    """Say whether a page is still as some release of the course wrote it."""
    text, _, last_line = content.decode(errors="replace").strip().rpartition("\n")
    return last_line == STAMP.format(fingerprint(text))
