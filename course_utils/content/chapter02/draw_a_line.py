"""Chapter 2's exercise "draw-a-line": draw a line over the points."""

from course_utils.content.data import POPULATION, PROFIT
from course_utils.content.labels import TOWN_LABELS, TOWN_UNITS
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots, Line
from course_utils.exercises.record import Mistake

EXERCISE = Plot(
    "draw-a-line",
    title="draw a line over the points",
    question="""
        A colleague chooses θ = (−5, 1.4). On new axes called `ax`, draw the scatter plot of
        `towns`, and over it this line from x = 0 to x = 23. Label each axis with its name and
        its unit: both count in 10,000s.
    """,
    hints=[
        "`sns.scatterplot` drew the points in chapter 1. It takes `data`, `x`, `y` and `ax`.",
        "Put the two ends, 0 and 23, in an array, and calculate h(x) for both at once. Give "
        "`ax.plot` the ends, and then their heights.",
    ],
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        sns.scatterplot(data=towns, x="population", y="profit", ax=ax)
        ends = np.array([0, 23])
        ax.plot(ends, -5 + 1.4 * ends, color="C1")
        ax.set_xlabel("Population (10,000s of people)")
        ax.set_ylabel("Profit ($10,000s)")
    """,
    shows=[Dots(POPULATION, PROFIT), Line([-5, 1.4])],
    labels=TOWN_LABELS,
    units=TOWN_UNITS,
    explanation="""
        `ax.plot` joins points, so you calculate two that lie on the line. Everything drawn on the
        same `ax` appears in one picture.
    """,
    praise="The line, whose height is −5 at x = 0, rises through the middle of the towns.",
    mistakes=[
        Mistake(
            "swapped",
            "Your line has intercept 1.4 and slope −5. In θ, the intercept comes first.",
            Line([1.4, -5]),
        ),
        Mistake(
            "no-intercept",
            "Your line passes through (0, 0). Its height at x = 0 should be the intercept.",
            Line([0, 1.4]),
        ),
        Mistake("intercept-sign", "Your line has intercept 5. It should be −5.", Line([5, 1.4])),
        Mistake(
            "x-and-y",
            "Your line is the right one with x and y exchanged. ax.plot takes the x values first, "
            "and then the heights.",
            Line([5 / 1.4, 1 / 1.4]),
        ),
        Mistake(
            "theta-as-heights",
            "Your line has height −5 at x = 0, and height 1.4 at x = 1 or at x = 23. But 1.4 is "
            "the slope, not a height: the height at any x is h(x) = θ₀ + θ₁x.",
            Line([-5, 6.4 / 23]),
            Line([-5, 6.4]),
        ),
    ],
)
