"""The two plots that the learner draws in chapter 4."""

import numpy as np

from course_utils.content.data import TOWNS
from course_utils.exercises.drawn import Picture
from course_utils.exercises.marks import Contours, Mark, Surface
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake, Verdict, wrong
from course_utils.maths.model import cost, design_matrix

X, y = design_matrix(TOWNS[:, 0]), TOWNS[:, 1]
THETA_LABELS = {"x": r"intercept|(θ|theta)[\W_]*[0₀]", "y": r"slope|(θ|theta)[\W_]*[1₁]"}


def _cost(theta0: float, theta1: float) -> float:
    return cost(X, y, [theta0, theta1])


def _cost_by_position(column: float, row: float) -> float:
    """Return the cost at a place in the chapter's table of 40 rows and 80 columns."""
    return _cost(-14 + 20 * column / 79, -2 + 6 * row / 39)


class ValleyFloor(Mark):
    """Enough low contours to show the floor of the valley, which equal steps leave blank."""

    def found(self, picture: Picture) -> bool:
        return any((np.unique(relief.heights) < 50).sum() >= 3 for relief in picture.contours)

    def fault(self, picture: Picture) -> Verdict:
        return wrong(
            "The map is right, but nearly all of its contours are on the walls, and the floor is "
            "blank. Give it log-spaced levels that begin near the lowest cost.",
            "blank-floor",
        )


EXERCISES = [
    Plot(
        "draw-the-surface",
        title="draw the surface",
        question="""
            Draw `costs` as a surface over `theta0_values` and `theta1_values`, on 3D axes called
            `ax`. Put θ₀ on the x axis, and label the three axes Intercept, Slope and Cost.
        """,
        hints=[
            "`plot_surface` needs three tables of one shape. Two of them come from `np.meshgrid`.",
            "If the shapes do not match, print them. `meshgrid` takes the x values first.",
        ],
        solution="""
            grid0, grid1 = np.meshgrid(theta0_values, theta1_values)
            fig, ax = plt.subplots(subplot_kw={"projection": "3d"})
            ax.plot_surface(grid0, grid1, costs, cmap="viridis", antialiased=False, linewidth=0)
            ax.set(xlabel="Intercept θ₀", ylabel="Slope θ₁", zlabel="Cost J")
            ax.locator_params(nbins=4)
            ax.view_init(azim=-25)
        """,
        shows=[Surface(_cost)],
        labels=THETA_LABELS | {"z": r"cost|\bJ\b"},
        explanation="""
            `meshgrid` lays out its tables as `costs` is laid out, with a row for each θ₁, so
            nothing needs rearranging. `view_init` is optional: it turns the picture on its base.
        """,
        praise="The cost stands over intercept and slope as a valley, with two steep walls and a "
        "long, low floor.",
        mistakes=[
            Mistake(
                "flat-map",
                "That is the cost seen from above, on flat axes. A surface needs 3D axes, and "
                "plot_surface.",
                Contours(_cost),
            )
        ],
    ),
    Plot(
        "draw-the-contours",
        title="draw the map",
        question="""
            Draw the contour map of `costs` on axes called `ax`, with θ₀ across and θ₁ up, labelled
            Intercept and Slope. Use ten log-spaced levels from 5 to 700. Once it has passed, draw
            it in a new cell without the levels, to see why they are needed.
        """,
        hints=[
            "`contour` takes the values that run across, those that run up, and then the table.",
            "`np.geomspace` makes the levels.",
        ],
        solution="""
            fig, ax = plt.subplots()
            levels = np.geomspace(5, 700, 10)
            contours = ax.contour(theta0_values, theta1_values, costs, levels, colors="black")
            ax.clabel(contours, fmt="%.0f")
            ax.set(xlabel="Intercept θ₀", ylabel="Slope θ₁")
        """,
        shows=[Contours(_cost), ValleyFloor()],
        labels=THETA_LABELS,
        explanation="""
            Left to itself, matplotlib takes equal steps in cost. That spends every contour on the
            walls, and leaves the floor blank just where you want to look. The inner rings are
            jagged only because the grid is coarse.
        """,
        praise="The contours of the cost, over intercept and slope, close in on one long, thin, "
        "tilted ring.",
        mistakes=[
            Mistake(
                "positions",
                "Your axes count the table's columns and rows, so θ cannot be read off them. Give "
                "contour the values of θ₀ and θ₁ before the table.",
                Contours(_cost_by_position),
            )
        ],
    ),
]
