"""Chapter 1. Exploring the data."""

from course_utils.content.chapter01 import (
    draw_a_histogram,
    draw_the_scatter,
    indexing,
    load_the_towns,
    quiz,
    read_the_scatter,
    units,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    load_the_towns.EXERCISE,
    units.EXERCISE,
    draw_a_histogram.EXERCISE,
    draw_the_scatter.EXERCISE,
    read_the_scatter.EXERCISE,
    indexing.EXERCISE,
    *quiz.QUESTIONS,
]
