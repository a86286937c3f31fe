"""Project 2's four repairs, and the line that each leads to."""

from course_utils.content.franchises.portable import Fit
from course_utils.maths.inputs import Array

BEND, FUNNEL, TYPO, SOUND = "a", "b", "c", "d"  # The options of "p2-diagnosis".
DIAGNOSES = (BEND, FUNNEL, TYPO, SOUND)


def repairs(x: Array, y: Array) -> dict[str, Fit]:
    """Make the repair for each diagnosis, whether or not it suits the table."""
    plain, corrected = Fit(x, y), y.copy()
    corrected[abs(plain.residuals).argmax()] /= 10
    return {
        BEND: Fit(x, y, log_x=True),
        FUNNEL: Fit(x, y, log_x=True, log_y=True),
        TYPO: Fit(x, corrected),
        SOUND: plain,
    }
