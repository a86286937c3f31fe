"""Chapter 17. From a line to a network."""

from course_utils.content.chapter17 import (
    backward_pass,
    huber_gradient,
    network_layers,
    quiz,
    recall_chain_rule,
    unit_gradient,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_chain_rule.EXERCISE,
    huber_gradient.EXERCISE,
    backward_pass.EXERCISE,
    unit_gradient.EXERCISE,
    network_layers.EXERCISE,
    *quiz.QUESTIONS,
]
