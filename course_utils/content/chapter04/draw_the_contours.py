"""Chapter 4's exercise "draw-the-contours": draw the contour plot."""

import numpy as np

from course_utils.content.chapter04.shared import THETA_LABELS, towns_cost
from course_utils.exercises.drawn import Picture
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Contours, Mark
from course_utils.exercises.record import Mistake, Verdict, wrong


def _cost_by_position(column: float, row: float) -> float:
    """Return the cost at a place in the chapter's table of 40 rows and 80 columns."""
    return towns_cost(-14 + 20 * column / 79, -2 + 6 * row / 39)


class ValleyFloor(Mark):
    """Enough low contours to show the floor of the valley, which equal steps leave blank."""

    def found(self, picture: Picture) -> bool:
        return any((np.unique(relief.heights) < 50).sum() >= 3 for relief in picture.contours)

    def fault(self, picture: Picture) -> Verdict:
        return wrong(
            "The heights are right, but fewer than three contours are below a cost of 50, so the "
            "floor of the valley is nearly blank. Log-spaced levels put more contours there.",
            "blank-floor",
        )


EXERCISE = Plot(
    "draw-the-contours",
    title="draw the contour plot",
    background="`costs` is a table of the cost J, with a row for each θ₁ and a column for each θ₀.",
    question="""
        Draw the contour plot of `costs` on axes called `ax`. Put θ₀ on the x axis and θ₁ on the
        y axis, labelled Intercept and Slope. Choose levels that show the floor of the valley,
        such as ten log-spaced levels from 5 to 700.
    """,
    hints=[
        "`contour` takes the x values, the y values, and then the table.",
        "`np.geomspace` makes the levels.",
    ],
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        levels = np.geomspace(5, 700, 10)
        contours = ax.contour(theta0_values, theta1_values, costs, levels, colors="black")
        ax.clabel(contours, fmt="%.0f")
        ax.set(xlabel="Intercept θ₀", ylabel="Slope θ₁")
    """,
    shows=[Contours(towns_cost), ValleyFloor()],
    labels=THETA_LABELS,
    explanation="""
        Without `levels`, matplotlib takes equal steps in cost. The contours are then all on the
        steep sides, and the floor is blank. The inner contours are uneven only because the grid
        has few points.
    """,
    praise="The contours of the cost, over intercept and slope, surround one long, thin, "
    "tilted ellipse.",
    mistakes=[
        Mistake(
            "positions",
            "Your axes count the table's columns and rows, so θ cannot be read from them. The "
            "values of θ₀ belong on the x axis, and those of θ₁ on the y axis.",
            Contours(_cost_by_position),
        )
    ],
)
