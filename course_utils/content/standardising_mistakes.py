"""The mistakes of any function that should standardise each feature of a table."""

import numpy as np

from course_utils.exercises.attempts import Formula
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always
from course_utils.maths.inputs import Array


def _is_centred(x: Array) -> bool:
    return bool(np.isclose(x.mean(), 0))


def _is_scaled(x: Array) -> bool:
    """Whether the standard deviation is 1, by either convention."""
    return bool(np.isclose([x.std(), x.std(ddof=1)], 1).any())


def standardising_mistakes(*, first_feature: int) -> list[Mistake]:
    """List the mistakes. The columns before `first_feature` are to stay as they are."""

    def each_feature(change: Formula) -> Formula:
        def changed(table: Array) -> Array:
            kept, features = np.hsplit(table, [first_feature])
            return np.column_stack([kept, *map(change, features.T)])

        return changed

    def always(*, centred: bool, scaled: bool) -> Always:
        def symptom(result: Array) -> bool:
            features = np.atleast_2d(result.T)[first_feature:]
            found = {(_is_centred(x), _is_scaled(x)) for x in features}
            return found == {(centred, scaled)}

        return Always(symptom)

    return [
        Mistake(
            "variance",
            "Each feature in your result equals (x − mean) / variance. Standardising divides by "
            "the standard deviation, which is the square root of the variance.",
            each_feature(lambda x: (x - x.mean()) / x.var()),
        ),
        Mistake(
            "brackets",
            "Each feature in your result equals x − (mean / std), and it should be (x − mean) / "
            "std.",
            each_feature(lambda x: x - x.mean() / x.std()),
        ),
        Mistake(
            "by-range",
            "Each feature in your result has a range of 1, as in min-max scaling or mean "
            "normalisation. Those are valid kinds of feature scaling. Standardising gives mean 0 "
            "and standard deviation 1.",
            each_feature(lambda x: (x - x.min()) / np.ptp(x)),
            each_feature(lambda x: (x - x.mean()) / np.ptp(x)),
        ),
        Mistake(
            "half-done",
            "Each feature in your result has mean 0, but its standard deviation is not 1. A "
            "standardised feature is (x − mean) / std, with the mean and std of that feature.",
            always(centred=True, scaled=False),
        ),
        Mistake(
            "not-centred",
            "Each feature in your result has standard deviation 1, but its mean is not 0. A "
            "standardised feature is (x − mean) / std, with the mean and std of that feature.",
            always(centred=False, scaled=True),
        ),
    ]
