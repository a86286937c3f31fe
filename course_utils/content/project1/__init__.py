"""Project 1. A franchise of your own."""

from course_utils.content.project1 import (
    p1_after_rent,
    p1_cost,
    p1_cost_of_the_guess,
    p1_decision,
    p1_descent,
    p1_estimate,
    p1_gradient,
    p1_learning_rate,
    p1_load,
    p1_mean_profit,
    p1_scatter,
    p1_slope,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    p1_load.EXERCISE,
    p1_scatter.EXERCISE,
    p1_mean_profit.EXERCISE,
    p1_cost.EXERCISE,
    p1_cost_of_the_guess.EXERCISE,
    p1_gradient.EXERCISE,
    p1_descent.EXERCISE,
    p1_learning_rate.EXERCISE,
    p1_slope.EXERCISE,
    p1_estimate.EXERCISE,
    p1_after_rent.EXERCISE,
    p1_decision.EXERCISE,
]
