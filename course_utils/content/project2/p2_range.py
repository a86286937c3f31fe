"""Project 2's exercise "p2-range": write the prediction interval."""

from dataclasses import replace

from course_utils.content.chapter09.prediction_interval import EXERCISE as RANGE

EXERCISE = replace(
    RANGE,
    name="p2-range",
    question=RANGE.question.replace("my_range", "range_for"),
    solution=RANGE.solution.replace("my_range", "range_for"),
    points=2,
    reteach=RANGE.name,
)
