"""Chapter 1's exercise "draw-a-histogram": draw a histogram."""

from course_utils.content.data import POPULATION, PROFIT
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Histogram
from course_utils.exercises.record import Mistake

EXERCISE = Plot(
    "draw-a-histogram",
    title="draw a histogram",
    question="""
        Draw a histogram of the `profit` column of `towns`. Label the x axis with its name and its
        unit, as in "Profit ($10,000s)". The y axis needs a label too, such as "Number of towns".
    """,
    hints=[
        "It takes three lines: one to draw, and one for each label.",
        "seaborn needs the table, the column for the x axis, and the axes to draw on.",
    ],
    starter="""
        fig, ax = plt.subplots()
        # Draw the histogram on ax, then label both axes.
    """,
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        sns.histplot(data=towns, x="profit", ax=ax)
        ax.set_xlabel("Profit ($10,000s)")
        ax.set_ylabel("Number of towns")
    """,
    shows=[Histogram(PROFIT)],
    labels={"x": "profit", "y": "town|restaurant|number|count|frequency"},
    units={"x": 10_000},
    explanation="""
        Without the unit, a reader would think that 5 means five dollars. For narrower bins, add
        `bins=20`.
    """,
    praise="The histogram shows most profits under $100,000, with a long tail to the right.",
    mistakes=[
        Mistake(
            "populations",
            "These bars count the populations. The question asks for the other column.",
            Histogram(POPULATION),
        ),
    ],
)
