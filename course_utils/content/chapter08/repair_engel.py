"""Chapter 8's exercise "repair-engel": check the transformation."""

import numpy as np

from course_utils.content.chapter08.shared import residuals_of_best_line
from course_utils.content.data import table
from course_utils.content.labels import RESIDUAL_LABEL
from course_utils.content.residual_plots import HEIGHTS, ZERO, residual_points
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots, Either
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

INCOME, FOOD = table("engel.csv", "income", "foodexp").T
LOG_RESIDUALS = residuals_of_best_line(np.log(INCOME), np.log(FOOD))


def _against_income(residuals: Array) -> Either:
    """Recognise some wrong residuals, whether income or its log is on the x axis."""
    return Either(residual_points(np.log(INCOME), residuals), residual_points(INCOME, residuals))


EXERCISE = Plot(
    "repair-engel",
    title="check the transformation",
    background="""
        `engel` has the yearly `income` and food spending (`foodexp`) of 235 households, in
        francs. `logged` has the log of each column, and the new line is fitted to those.
    """,
    question="""
        Draw the new line's residual plot against log income, with a line at zero and both axes
        labelled. Is the spread more even now?

        You have the table `logged` and the line's θ, `logs.theta`. Calculate the residuals
        yourself, and draw with matplotlib, not with the course's `plots`.
    """,
    hints=[
        "Give a name to each column of `logged`. Then use them like any other x and y.",
        "The predictions are θ₀ + θ₁ × log income, so the residuals are in logs too.",
    ],
    libraries=["matplotlib"],
    solution="""
        log_income, log_food = logged["income"], logged["foodexp"]
        intercept, slope = logs.theta
        log_predictions = intercept + slope * log_income

        fig, ax = plt.subplots()
        ax.axhline(0, color="black")
        ax.scatter(log_income, log_food - log_predictions)
        ax.set_xlabel("Log of income")
        ax.set_ylabel("Residual in log of food spending")
    """,
    shows=[residual_points(np.log(INCOME), LOG_RESIDUALS), ZERO],
    labels={"x": "income", "y": RESIDUAL_LABEL},
    wrong_labels={"y": "food"},
    nudge=HEIGHTS,
    praise="In logs, the households' residuals have a much more even spread.",
    explanation="The model, the cost and the way of fitting are the same. Only the columns are "
    "new.",
    mistakes=[
        Mistake(
            "raw-income",
            "The residuals are right, but they are drawn against income in francs, which puts "
            "most households close together on the left. The question asks for the log of income "
            "on the x axis.",
            residual_points(INCOME, LOG_RESIDUALS),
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
            "These values are in logs to base 10, which work just as well. The question asks "
            "for natural logs, as in the table logged.",
            residual_points(np.log10(INCOME), LOG_RESIDUALS / np.log(10)),
        ),
        Mistake(
            "not-residuals",
            "Those heights are the logs of food spending. A residual is the actual value minus "
            "the prediction.",
            Dots(np.log(INCOME), np.log(FOOD)),
            Dots(INCOME, np.log(FOOD)),
        ),
    ],
)
