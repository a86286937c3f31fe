"""The fitted line, its predictions and the messages that project 1's questions share."""

from course_utils.content.franchises import Truth
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix

IN_PEOPLE = "That is the value for an x in people. The line takes x in the table's units."
NO_INTERCEPT = (
    "That is about the value with an intercept of 0. A prediction includes the intercept, "
    "converted to dollars like the rest."
)
UNFINISHED = "θ must come from a run of gradient descent that converged."


def best_theta(truth: Truth) -> Array:
    return least_squares(design_matrix(truth.x), truth.y)


def offer_predictions(mine: FirstFranchise, theta: Array) -> Array:
    """Return each offer's profit before rent, in dollars."""
    return (theta[0] + theta[1] * mine.offers / mine.people_unit) * mine.dollar_unit
