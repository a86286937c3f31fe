"""Write each student's feedback, under the name and in the form that their system takes back."""

import io
import json
import re
import zipfile
from hashlib import sha256
from pathlib import PurePosixPath

from course_utils.marking.pages import page
from course_utils.marking.papers import Paper


def _safe(name: str) -> str:
    """Make one harmless part of a path, on any system."""
    tidy = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name).strip(". ~")
    return tidy.encode()[:200].decode(errors="ignore") or "unnamed"


def _as_notebook(body: str) -> str:
    """Put HTML in a notebook, on one line, so that none of it is read as Markdown or maths."""
    source = re.sub("[\r\n$]", lambda found: f"&#{ord(found[0])};", body)
    cell = {"cell_type": "markdown", "id": "feedback", "metadata": {}, "source": source}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def _file(paper: Paper) -> tuple[PurePosixPath, str]:
    handed, name = paper.submission, PurePosixPath(paper.file)
    if handed.system == "canvas" and (paper.sheet or name.suffix == ".ipynb"):
        # Canvas gives feedback the name of the student's own file, so it has to be a notebook.
        return PurePosixPath(_safe(name.name)), _as_notebook(page("marks.html", paper=paper))
    content = page("feedback.html", paper=paper)
    if handed.system == "moodle":
        found = re.search(r"_assignsubmission_file_/", paper.file)  # As Moodle 4.0 and earlier.
        folder = _safe(f"{handed.name}_{handed.number}_assignsubmission_file{'_' * bool(found)}")
        about = paper.sheet.name if paper.sheet else "unread"
        return PurePosixPath(folder, f"feedback-{about}.html"), content
    return PurePosixPath(f"{_safe(paper.file.removesuffix('.ipynb'))}.html"), content


def feedback_files(papers: list[Paper]) -> dict[str, bytes]:
    """Return the feedback by its paths in the marking folder, with a zip of it for a system."""
    files: dict[str, bytes] = {}
    taken: set[str] = set()
    for paper in papers:
        if paper.counts and (paper.sheet or paper.file.endswith(".ipynb")):
            path, content = _file(paper)
            if str(path).casefold() in taken:
                path = path.with_stem(f"{path.stem}-{sha256(paper.file.encode()).hexdigest()[:6]}")
            taken.add(str(path).casefold())
            files[str(path)] = content.encode()
    found = {f"feedback/{name}": content for name, content in files.items()}
    if any(paper.submission.system for paper in papers):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, file in files.items():
                archive.writestr(zipfile.ZipInfo(name), file, zipfile.ZIP_DEFLATED)
        found["feedback.zip"] = packed.getvalue()
    return found
