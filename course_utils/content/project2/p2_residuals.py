"""Project 2's exercise "p2-residuals": draw the residual plot."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import SOUND
from course_utils.content.project2.shared import LABELS, misdrawn, residual_plot_of
from course_utils.content.residual_plots import HEIGHTS, ZERO
from course_utils.exercises.pictures import Plot


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Plot:
    fit = truth.fits[SOUND]
    return Plot(
        "p2-residuals",
        title="draw the residual plot",
        question="""
            On new axes called `ax`, draw that line's residual plot in the table's units, with
            population on the x axis and a horizontal line at zero. Label both axes.
        """,
        hints=["A residual is the actual value minus the prediction. `ax.axhline` draws the line."],
        libraries=["matplotlib"],
        solution="""
            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(population, residuals)
            ax.set_xlabel(f"Population ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Residual (${mine.dollar_unit:,}s)")
        """,
        shows=[residual_plot_of(fit), ZERO],
        labels=LABELS,
        wrong_labels={"y": "profit"},
        # The next question asks for its shape, so this must not describe it.
        nudge=HEIGHTS,
        praise=f"The residual plot has a point for each of the {len(fit.x)} towns. The furthest "
        f"is {abs(fit.errors).max():,.1f} from the zero line.",
        explanation="""
            In the example, the points are close to zero on the left, and their spread grows
            towards the right. Your own plot may have another shape.
        """,
        mistakes=misdrawn(fit),
        points=2,
        reteach="draw-the-residuals",
        builds_on=["p2-rmse"],
    )


EXERCISE = in_project(2, make_exercise)
