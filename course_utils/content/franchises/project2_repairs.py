"""Project 2's four repairs, and the line that each leads to."""

from course_utils.content.franchises.portable import Fit
from course_utils.maths.inputs import Array

NON_LINEAR, HETEROSCEDASTIC, TYPO, SOUND = "a", "b", "c", "d"  # The options of "p2-diagnosis".
DIAGNOSES = (NON_LINEAR, HETEROSCEDASTIC, TYPO, SOUND)


def repairs(x: Array, y: Array) -> dict[str, Fit]:
    """Make the repair for each diagnosis, whether or not it suits the table."""
    plain, corrected = Fit(x, y), y.copy()
    corrected[abs(plain.errors).argmax()] /= 10
    return {
        NON_LINEAR: Fit(x, y, log_x=True),
        HETEROSCEDASTIC: Fit(x, y, log_x=True, log_y=True),
        TYPO: Fit(x, corrected),
        SOUND: plain,
    }
