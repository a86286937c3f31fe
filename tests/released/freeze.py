"""Record each notebook's exercises and cells as they are now, for `course mark` to recognise later.

At a release, run: python run.py python -m tests.released.freeze NAME
"""

import json
import sys

from course_utils import paths
from course_utils.classroom.marking.worksheets import current_version
from course_utils.notebook.editions import read_chapters, read_projects
from course_utils.notebook.stamps import RELEASED_DATA, RELEASES, fingerprint


def freeze(file):
    record = {}
    for name, worked in (read_chapters() | read_projects()).items():
        version = current_version(name, worked)
        record[name] = {
            "exercises": " ".join(version.exercises),
            "cells": " ".join(sorted(version.cells)),
        }
    with file.open("x", encoding="utf-8") as opened:  # A release's record never changes.
        opened.write(json.dumps(record, indent=1) + "\n")


def record_data():
    """Let `course update` tell this release's files in data/ from those that a learner edited."""
    record = json.loads(RELEASED_DATA.read_bytes())
    for table in paths.tables():
        known = {*record.get(table.name, []), fingerprint(table.read_text("utf-8"))}
        record[table.name] = sorted(known)
    RELEASED_DATA.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(RELEASES / f"{sys.argv[1]}.json")
    record_data()
