"""Tell the site's scripts which notebooks and exercises there are, in _static/course.js."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, v4

from course_utils import paths
from course_utils.exercises import Text
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT, SIGNS
from course_utils.notebook.cells import REPLACED, replaced_note
from course_utils.notebook.editions import labels_in, title
from course_utils.notebook.writing import CODE_AROUND_WRITING, OPENING


def _replaced() -> list[dict[str, Any]]:
    """List the exercises that others have replaced, with cells for any work on them."""
    found = []
    for exercise in catalogue().values():
        for earlier in exercise.replaces:
            metadata = {"exercise": earlier, "tags": ["answer", "raises-exception"]}
            answer = v4.new_code_cell(id=f"{earlier}-answer", metadata=metadata)
            cells = [replaced_note(earlier), answer]
            found.append({"name": earlier, "by": exercise.name, "note": REPLACED, "cells": cells})
    return found


def course_script(
    notebooks: Mapping[str, NotebookNode], with_pages: Collection[str], references: Collection[str]
) -> bytes:
    """Describe the notebooks that the site hands out. It is a script, so it loads from a folder."""
    course = {
        "notebooks": [
            {
                "name": name,
                "title": title(notebook, default=name),
                "labels": labels_in(notebook),
                "hasPage": name in with_pages,
                "isOptional": paths.is_optional(Path(name)),
            }
            for name, notebook in notebooks.items()
        ],
        "referencePages": list(references),
        "writing": {
            name: {"opening": OPENING.format(name=name), "fewestWords": exercise.fewest_words}
            for name, exercise in catalogue().items()
            if isinstance(exercise, Text)
        },
        "codeAroundWriting": CODE_AROUND_WRITING,
        "replaced": _replaced(),
        "mime": RESULT,
        "signs": SIGNS,
    }
    return f"const COURSE = {json.dumps(course)};\n".encode()
