"""Chapter 8's exercise "draw-the-residuals": draw it."""

from course_utils.content.chapter08.shared import residuals_of_best_line
from course_utils.content.data import POPULATION, PROFIT
from course_utils.content.labels import POPULATION_LABEL, RESIDUAL_LABEL
from course_utils.content.residual_plots import FLIPPED, HEIGHTS, ZERO
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots
from course_utils.exercises.record import Mistake

RESIDUALS = residuals_of_best_line(POPULATION, PROFIT)

EXERCISE = Plot(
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
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        ax.axhline(0, color="black")
        ax.scatter(towns["population"], X @ line.theta - y)
        ax.set_xlabel("Population (10,000s)")
        ax.set_ylabel("Residual ($10,000s)")
    """,
    shows=[Dots(POPULATION, RESIDUALS), ZERO],
    provided=[ZERO],
    labels={"x": POPULATION_LABEL, "y": RESIDUAL_LABEL},
    wrong_labels={"y": "profit"},
    nudge=HEIGHTS,
    praise="The towns' residuals form a level band around zero, with one far below the rest.",
    explanation="Where the line was, there is now zero. A dot above it is an overestimate.",
    mistakes=[
        Mistake("flipped", FLIPPED, Dots(POPULATION, -RESIDUALS)),
        Mistake(
            "profits",
            "Those heights are the profits. Plot how far the line is from each of them.",
            Dots(POPULATION, PROFIT),
        ),
        Mistake(
            "estimates",
            "Those heights are the line's estimates. Subtract what each town really earned.",
            Dots(POPULATION, RESIDUALS + PROFIT),
        ),
        Mistake(
            "no-signs",
            "Those heights are the residuals' sizes or squares. A bend shows only with the signs.",
            Dots(POPULATION, abs(RESIDUALS)),
            Dots(POPULATION, RESIDUALS**2),
        ),
    ],
)
