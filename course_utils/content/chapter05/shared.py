"""The wider cases and the caution that several of chapter 5's exercises use."""

from course_utils.exercises.cases import MORE_FEATURES, drawn

WIDER = {MORE_FEATURES: [drawn(4, 2), drawn(30, 6)]}
WHOLE_NUMBERS = (
    "One caution: given a θ of whole numbers, such as np.array([0, 0]), your function silently "
    "drops the decimals, because an integer array cannot hold them. Convert θ to floats first."
)
