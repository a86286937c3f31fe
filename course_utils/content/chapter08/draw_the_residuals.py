"""Chapter 8's exercise "draw-the-residuals": draw a residual plot."""

from course_utils.content.chapter08.shared import residuals_of_best_line
from course_utils.content.data import POPULATION, PROFIT
from course_utils.content.labels import POPULATION_LABEL, RESIDUAL_LABEL
from course_utils.content.residual_plots import HEIGHTS, ZERO, residual_points
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots
from course_utils.exercises.record import Mistake

RESIDUALS = residuals_of_best_line(POPULATION, PROFIT)

EXERCISE = Plot(
    "draw-the-residuals",
    title="draw a residual plot",
    question="""
        Draw the towns' residual plot with matplotlib: a point for each town, with its
        population on the x axis and its residual on the y axis, in the table's units. Label both
        axes.

        You have `towns`, `X`, `y` and the best θ, `line.theta`. `ax.axhline` draws a horizontal
        line, and `ax.scatter(x_values, y_values)` draws a point for each pair of values.
    """,
    hints=[
        "First make an array of 97 residuals: the actual profits minus the line's predictions.",
        "Then use `ax.scatter`, `ax.set_xlabel` and `ax.set_ylabel`.",
    ],
    starter="""
        fig, ax = plt.subplots()
        ax.axhline(0, color="black")
        # Add the points and the labels.
    """,
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        ax.axhline(0, color="black")
        ax.scatter(towns["population"], y - X @ line.theta)
        ax.set_xlabel("Population (10,000s)")
        ax.set_ylabel("Residual ($10,000s)")
    """,
    shows=[residual_points(POPULATION, RESIDUALS), ZERO],
    provided=[ZERO],
    labels={"x": POPULATION_LABEL, "y": RESIDUAL_LABEL},
    wrong_labels={"y": "profit"},
    nudge=HEIGHTS,
    praise="The towns' residuals form a horizontal band around zero, with one far from the rest.",
    explanation="""
        The zero line stands for the fitted line. With y − ŷ on the y axis, a point above zero is
        a town that earned more than its prediction.
    """,
    mistakes=[
        Mistake(
            "profits",
            "Those heights are the profits. A residual is the profit minus its prediction.",
            Dots(POPULATION, PROFIT),
        ),
        Mistake(
            "estimates",
            "Those heights are the line's predictions. A residual is the actual profit minus the "
            "prediction.",
            Dots(POPULATION, PROFIT - RESIDUALS),
        ),
        Mistake(
            "no-signs",
            "Those heights are the absolute values or the squares of the residuals. A residual "
            "plot keeps the signs, which show where the line is too high or too low.",
            Dots(POPULATION, abs(RESIDUALS)),
            Dots(POPULATION, RESIDUALS**2),
        ),
    ],
)
