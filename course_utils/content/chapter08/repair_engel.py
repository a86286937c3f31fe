"""Chapter 8's exercise "repair-engel": check the repair."""

import numpy as np

from course_utils.content.chapter08.shared import residuals_of_best_line
from course_utils.content.data import table
from course_utils.content.labels import RESIDUAL_LABEL
from course_utils.content.residual_plots import FLIPPED, HEIGHTS, ZERO
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots, Either
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

INCOME, FOOD = table("engel.csv", "income", "foodexp").T
LOG_RESIDUALS = residuals_of_best_line(np.log(INCOME), np.log(FOOD))


def _against_income(residuals: Array) -> Either:
    """Know some wrong heights, whether income or its log runs across the plot."""
    return Either(Dots(np.log(INCOME), residuals), Dots(INCOME, residuals))


EXERCISE = Plot(
    "repair-engel",
    title="check the repair",
    question="""
        Draw the new line's residual plot against log income, with a line at zero and both axes
        labelled. Has the pattern gone?

        You have the table `logged` and the line's θ, `logs.theta`. Work out the residuals
        yourself, and draw with matplotlib, not with the course's `plots`.
    """,
    hints=[
        "Name the two logged columns. From there on, treat them as any other x and y.",
        "The estimates are θ₀ + θ₁ × log income, so the residuals are in logs too.",
    ],
    libraries=["matplotlib"],
    solution="""
        log_income, log_food = logged["income"], logged["foodexp"]
        intercept, slope = logs.theta

        fig, ax = plt.subplots()
        ax.axhline(0, color="black")
        ax.scatter(log_income, intercept + slope * log_income - log_food)
        ax.set_xlabel("Log of income")
        ax.set_ylabel("Residual in log of food spending")
    """,
    shows=[Dots(np.log(INCOME), LOG_RESIDUALS), ZERO],
    labels={"x": "income", "y": RESIDUAL_LABEL},
    wrong_labels={"y": "food"},
    nudge=HEIGHTS,
    praise="In logs, the households' residuals form a band of much more even depth.",
    explanation="The model, the cost and the search are the same. Only the columns are new.",
    mistakes=[
        Mistake("flipped", FLIPPED, _against_income(-LOG_RESIDUALS)),
        Mistake(
            "raw-income",
            "The residuals are right, but they are drawn against income in francs, which "
            "crowds most households to the left. Put the log of income across.",
            Dots(INCOME, LOG_RESIDUALS),
        ),
        Mistake(
            "no-logs",
            "These are the old line's residuals, in francs. Use the line fitted to the logs.",
            _against_income(residuals_of_best_line(INCOME, FOOD)),
        ),
        Mistake(
            "one-log",
            "These are the residuals of a line with one column in logs. The new line has both.",
            _against_income(residuals_of_best_line(np.log(INCOME), FOOD)),
            _against_income(residuals_of_best_line(INCOME, np.log(FOOD))),
        ),
        Mistake(
            "base-ten",
            "These values are in logs to base 10, which repair it just as well. The question asks "
            "for natural logs, as in the table logged.",
            Dots(np.log10(INCOME), LOG_RESIDUALS / np.log(10)),
        ),
        Mistake(
            "not-residuals",
            "Those heights are the logs of food spending. A residual is estimate minus actual.",
            _against_income(np.log(FOOD)),
        ),
    ],
)
