"""What the questions that ask for a residual plot share."""

from course_utils.exercises.plot_marks import Line

FLIPPED = (
    "These residuals are actual minus estimate, as statistics books have them. This course "
    "subtracts the other way round."
)
ZERO = Line([0, 0])
HEIGHTS = (
    "The height of each dot is an estimate minus its actual value. The estimate is intercept + "
    "slope × input, from a line that was fitted with that input as its x."
)
