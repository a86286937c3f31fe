"""Chapter 0. Before you start."""

from course_utils.content.chapter00 import (
    find_a_slope,
    finish_the_loop,
    fix_the_total,
    know_arrays,
    know_cells,
    know_functions,
    know_lines,
    know_lists,
    know_loops,
    know_messages,
    know_sums,
    quiz,
    subtract_the_mean,
    sum_the_squares,
    take_a_slice,
    write_a_bill,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    know_cells.EXERCISE,
    know_lists.EXERCISE,
    know_loops.EXERCISE,
    know_functions.EXERCISE,
    know_messages.EXERCISE,
    know_arrays.EXERCISE,
    know_lines.EXERCISE,
    know_sums.EXERCISE,
    take_a_slice.EXERCISE,
    finish_the_loop.EXERCISE,
    write_a_bill.EXERCISE,
    fix_the_total.EXERCISE,
    subtract_the_mean.EXERCISE,
    find_a_slope.EXERCISE,
    sum_the_squares.EXERCISE,
    *quiz.QUESTIONS,
]
