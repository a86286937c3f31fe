"""Chapter 1's exercise "draw-the-scatter": draw the scatter plot."""

from course_utils.content.data import HOUSES, POPULATION, PROFIT
from course_utils.content.labels import TOWN_LABELS, TOWN_UNITS
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots
from course_utils.exercises.record import Mistake

EXERCISE = Plot(
    "draw-the-scatter",
    title="draw the scatter plot",
    question="""
        Draw the scatter plot of `towns` on new axes called `ax`, with population on the x axis and
        profit on the y axis. Label each with its name and its unit: both count in 10,000s.
    """,
    hints=[
        "Replace the line `ax = ...` with `fig, ax = plt.subplots()`. Then draw and label, "
        "as for the histogram.",
        'A good label for the x axis is "Population (10,000s of people)".',
    ],
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        sns.scatterplot(data=towns, x="population", y="profit", ax=ax)
        ax.set_xlabel("Population (10,000s of people)")
        ax.set_ylabel("Profit ($10,000s)")
    """,
    shows=[Dots(POPULATION, PROFIT)],
    labels=TOWN_LABELS,
    units=TOWN_UNITS,
    explanation="""
        What you know goes on the x axis, and what you want to predict goes on the y axis.
    """,
    praise="The scatter plot has a point for each of the 97 towns, rising from left to right.",
    mistakes=[
        Mistake(
            "houses",
            "These axes show the five houses. The question asks for the towns, on new axes.",
            Dots(*HOUSES.T),
        ),
    ],
)
