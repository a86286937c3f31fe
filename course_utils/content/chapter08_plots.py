"""The two residual plots that the learner draws in chapter 8."""

import numpy as np

from course_utils.content.data import TOWNS, best_line, table
from course_utils.content.labels import POPULATION_LABEL, RESIDUAL_LABEL
from course_utils.exercises.marks import Dots, Either, Line
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

FLIPPED = (
    "These residuals are actual minus estimate, as statistics books have them. This course "
    "subtracts the other way round."
)
ZERO = Line([0, 0])


def _residuals(x: Array, y: Array) -> Array:
    intercept, slope = best_line(np.column_stack([x, y]))
    return np.asarray(intercept + slope * x - y)


population, profit = TOWNS.T
income, food = table("engel.csv", "income", "foodexp").T
town_misses = _residuals(population, profit)
log_misses = _residuals(np.log(income), np.log(food))


def _against_income(residuals: Array) -> Either:
    """Know some wrong heights, whether income or its log runs across the plot."""
    return Either(Dots(np.log(income), residuals), Dots(income, residuals))


EXERCISES = [
    Plot(
        "draw-the-residuals",
        title="draw it",
        question="""
            Draw the towns' residual plot with matplotlib: a dot for each town, with its population
            across and its residual up, in the table's units. Label both axes.

            You have `towns`, `X`, `y` and the best θ, `line.theta`. `ax.axhline` draws a level
            line, and `ax.scatter(across, up)` draws a dot for each pair of values in two arrays.
        """,
        hints=[
            "First make an array of 97 residuals: the line's estimates, minus the real profits.",
            "Then use `ax.scatter`, `ax.set_xlabel` and `ax.set_ylabel`.",
        ],
        starter="""
            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            # Add the dots and the labels.
        """,
        solution="""
            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(towns["population"], X @ line.theta - y)
            ax.set_xlabel("Population (10,000s)")
            ax.set_ylabel("Residual ($10,000s)")
        """,
        shows=[Dots(population, town_misses), ZERO],
        provided=[ZERO],
        labels={"x": POPULATION_LABEL, "y": RESIDUAL_LABEL},
        praise="The towns' residuals form a level band around zero, with one far below the rest.",
        explanation="Where the line was, there is now zero. A dot above it is an overestimate.",
        mistakes=[
            Mistake("flipped", FLIPPED, Dots(population, -town_misses)),
            Mistake(
                "profits",
                "Those heights are the profits. Plot how far the line is from each of them.",
                Dots(population, profit),
            ),
            Mistake(
                "estimates",
                "Those heights are the line's estimates. Subtract what each town really earned.",
                Dots(population, town_misses + profit),
            ),
            Mistake(
                "no-signs",
                "Your residuals have lost their signs. Keep them, or a bend will not show as one.",
                Dots(population, abs(town_misses)),
                Dots(population, town_misses**2),
            ),
        ],
    ),
    Plot(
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
        solution="""
            log_income, log_food = logged["income"], logged["foodexp"]
            intercept, slope = logs.theta

            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(log_income, intercept + slope * log_income - log_food)
            ax.set_xlabel("Log of income")
            ax.set_ylabel("Residual in log of food spending")
        """,
        shows=[Dots(np.log(income), log_misses), ZERO],
        labels={"x": "income", "y": RESIDUAL_LABEL},
        praise="In logs, the households' residuals form a band of much more even depth.",
        explanation="The model, the cost and the search are the same. Only the columns are new.",
        mistakes=[
            Mistake("flipped", FLIPPED, _against_income(-log_misses)),
            Mistake(
                "raw-income",
                "The residuals are right, but they are drawn against income in francs, which "
                "crowds most households to the left. Put the log of income across.",
                Dots(income, log_misses),
            ),
            Mistake(
                "no-logs",
                "These are the old line's residuals, in francs. Use the line fitted to the logs.",
                _against_income(_residuals(income, food)),
            ),
            Mistake(
                "one-log",
                "Your line was fitted with only one column in logs. Take logs of both.",
                _against_income(_residuals(np.log(income), food)),
                _against_income(_residuals(income, np.log(food))),
            ),
            Mistake(
                "base-ten",
                "Logs to base 10 repair it just as well, but use np.log to match the chapter.",
                Dots(np.log10(income), log_misses / np.log(10)),
            ),
            Mistake(
                "not-residuals",
                "That is the scatter plot of the logs. Plot the line's misses instead.",
                _against_income(np.log(food)),
            ),
        ],
    ),
]
