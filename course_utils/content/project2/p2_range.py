"""Project 2's exercise "p2-range": write the prediction interval."""

from dataclasses import replace

from course_utils.content.chapter09.prediction_interval import EXERCISE as INTERVAL

EXERCISE = replace(
    INTERVAL,
    name="p2-range",
    question=INTERVAL.question.replace(INTERVAL.variable, "range_for"),
    solution=INTERVAL.solution.replace(INTERVAL.variable, "range_for"),
    points=2,
    reteach=INTERVAL.name,
)
