"""The wider cases and the caution that several of chapter 5's exercises use."""

from course_utils.exercises.cases import MORE_FEATURES, drawn

WIDER = {MORE_FEATURES: [drawn(4, 2), drawn(30, 6)]}
WHOLE_NUMBERS = (
    "One caution: given a θ of integers, such as np.array([0, 0]), your function returns a wrong "
    "result, with no warning. An integer array drops the decimals of any value that is stored in "
    "it. np.array(theta, dtype=float) makes a copy that holds floats."
)
