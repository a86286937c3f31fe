"""Chapter 16's exercise "partial-f": the partial F statistic."""

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake


def _working(rss_small: float, rss_big: float, n: int, p: int, q: int) -> Steps:
    return {
        "the decrease in the RSS": rss_small - rss_big,
        "the top of the fraction, that decrease divided by q": (rss_small - rss_big) / q,
        "the big model's degrees of freedom, n − p − 1": n - p - 1,
        "the bottom, its RSS divided by that": rss_big / (n - p - 1),
    }


EXERCISE = Function(
    "partial-f",
    title="the partial F statistic",
    background=r"""
        The partial F test uses this statistic:

        $$F = \frac{(\text{RSS}_\text{small} - \text{RSS}_\text{big}) / q}
        {\text{RSS}_\text{big} / (n - p - 1)}$$
    """,
    question="""
        Write `partial_f(rss_small, rss_big, n, p, q)`, which returns the F statistic for two
        nested models. Both have an intercept, and were fitted to n observations. The big model
        has p slopes. The small model leaves out q of them.
    """,
    hints=[
        "The top of the fraction is the decrease in the RSS, for each added slope.",
        "The bottom is the big model's RSS, divided by its residual degrees of freedom.",
    ],
    solution="""
        def partial_f(rss_small, rss_big, n, p, q):
            decrease = (rss_small - rss_big) / q
            noise = rss_big / (n - p - 1)
            return decrease / noise
    """,
    cases=[
        {"rss_small": 100.0, "rss_big": 60.0, "n": 26, "p": 5, "q": 2},
        {"rss_small": 9.5, "rss_big": 9.0, "n": 50, "p": 3, "q": 1},
        {"rss_small": 840.0, "rss_big": 310.0, "n": 120, "p": 4, "q": 4},
    ],
    working=_working,
    praise="That is the F that `anova_lm` gives for two nested models.",
    explanation="""
        With q = p, the small model has only an intercept, and this is the F on the summary page.
        With q = 1, it is the square of that slope's t statistic.
    """,
    mistakes=[
        Mistake(
            "no-intercept",
            "Your result uses n − p degrees of freedom. That is right in books whose p counts the "
            "intercept. Here p counts only the slopes, and the intercept uses one more.",
            lambda rss_small, rss_big, n, p, q: (rss_small - rss_big) / q / (rss_big / (n - p)),
        ),
        Mistake(
            "no-q",
            "Your result uses the whole decrease in the RSS. F uses the decrease for each added "
            "slope.",
            lambda rss_small, rss_big, n, p, q: (rss_small - rss_big) / (rss_big / (n - p - 1)),
        ),
        Mistake(
            "small-model",
            "Your result has the small model's RSS at the bottom. The noise is estimated from the "
            "big model.",
            lambda rss_small, rss_big, n, p, q: (1 - rss_big / rss_small) / q * (n - p - 1),
            lambda rss_small, rss_big, n, p, q: (1 - rss_big / rss_small) / q * (n - p + q - 1),
        ),
        Mistake(
            "brackets",
            "Your result is divided by n − p − 1, where it should be multiplied. Calculate the "
            "bottom of the fraction on a line of its own.",
            lambda rss_small, rss_big, n, p, q: (rss_small - rss_big) / q / rss_big / (n - p - 1),
        ),
    ],
)
