"""Read who sent each file from the name that Canvas or Moodle gave it."""

import re
from dataclasses import replace
from pathlib import Path, PurePosixPath

from course_utils.classroom.papers import Sender

MOODLE = re.compile(r"(?:^|/)(?P<name>[^/]+?)_(?P<number>\d+)_assignsubmission_")
CANVAS_ANONYMOUS = re.compile(r"(?:LATE_)?anon_(?P<code>[^\W_]+)_(?:(?P<upload>\d+)_|text|link)")
# It follows the name. The look-ahead finds every place where it fits, even if they overlap.
CANVAS_IDS = re.compile(r"_(?=(?P<user>[1-9]\d*)_(?:(?P<upload>[1-9]\d*)_.|(?:text|link)\.html$))")


def _canvas_readings(file: str) -> list[Sender]:
    """Return each way to read a name as Canvas writes it: name_user_upload_original.

    A group's name can hold numbers, so team_2_102_9002_hw is from user 2 or from user 102.
    """
    base = PurePosixPath(file).name
    if found := CANVAS_ANONYMOUS.match(base):
        code = found["code"]
        return [Sender("canvas-anonymous", code, f"anon {code}", int(found["upload"] or 0))]
    readings = []
    for found in CANVAS_IDS.finditer(base):
        name = base[: found.start()].removesuffix("_LATE")
        if re.fullmatch(r"\S+", name):
            readings.append(Sender("canvas", found["user"], name, int(found["upload"] or 0)))
    return readings


def _is_from_canvas(readings: dict[str, list[Sender]], source: Path) -> bool:
    """Say whether a batch is Canvas's download. A plain name such as hw_1_2_ann also has its form.

    Such names all start with one word, where Canvas's start with each student's name.
    """
    names = [each[0].name for each in readings.values() if each]
    if 2 * len(names) <= len(readings):
        return False
    return len(set(names)) > 1 or source.match("submissions*.zip")  # Canvas names its zip so.


def senders_of(files: list[str], source: Path) -> dict[str, list[Sender]]:
    """Return every possible sender of each file. A plain file has none."""
    canvas = {file: _canvas_readings(file) for file in files}
    from_canvas = _is_from_canvas(canvas, source)
    senders = {}
    for file, readings in canvas.items():
        if found := MOODLE.search(file):
            senders[file] = [Sender("moodle", found["number"], found["name"])]
        else:
            senders[file] = [replace(each, certain=from_canvas) for each in readings]
    return senders
