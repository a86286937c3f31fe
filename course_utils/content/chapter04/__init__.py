"""Chapter 4. The cost surface."""

from course_utils.content.chapter04 import (
    best_grid_point,
    draw_the_contours,
    draw_the_surface,
    grid,
    quiz,
    read_the_map,
    recall_line_cost,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_line_cost.EXERCISE,
    grid.EXERCISE,
    draw_the_surface.EXERCISE,
    draw_the_contours.EXERCISE,
    read_the_map.EXERCISE,
    best_grid_point.EXERCISE,
    *quiz.QUESTIONS,
]
