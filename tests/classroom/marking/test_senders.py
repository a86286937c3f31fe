"""Who sent a file, by its name. The forms are those in Canvas's and Moodle's source code."""

from pathlib import Path

import pytest

from course_utils.classroom.marking.senders import senders_of


@pytest.mark.parametrize(
    ("file", "readings"),
    [
        ("doejane_LATE_4101_902_hw-1.ipynb", [("canvas 4101", "doejane", 902)]),
        ("week/doe_4101_902_05_descent.ipynb", [("canvas 4101", "doe", 902)]),
        ("doe_4101_text.html", [("canvas 4101", "doe", 0)]),
        ("team_2_102_9002_hw", [("canvas 2", "team", 102), ("canvas 102", "team_2", 9002)]),
        ("LATE_anon_aB3_902_hw", [("canvas-anonymous aB3", "anon aB3", 902)]),
        ("anon_aB3_link.html", [("canvas-anonymous aB3", "anon aB3", 0)]),
        ("Jane Doe_512_assignsubmission_file/a_1_2_b", [("moodle 512", "Jane Doe", 0)]),
        ("my work_1_2_b", []),
        ("hw.ipynb", []),
    ],
)
def test_each_way_to_read_a_name(file, readings):
    found = senders_of([file], Path("submissions.zip"))[file]
    assert [(each.key, each.name, each.upload) for each in found] == readings


@pytest.mark.parametrize(
    ("files", "source", "is_canvas"),
    [
        (["a_1_5_h", "b_2_6_h", "plain"], "folder", True),
        (["a_1_5_h", "b_2_6_h", "plain", "other"], "submissions.zip", False),
        (["hw_1_5_a", "hw_2_6_b"], "folder", False),
        (["a_1_5_h"], "submissions (2).zip", True),
    ],
)
def test_when_a_batch_is_from_canvas(files, source, is_canvas):
    assert senders_of(files, Path(source))[files[0]][0].certain == is_canvas
