"""Project 2's exercise "p2-residuals": plot what is left over."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import SOUND
from course_utils.content.project2.shared import LABELS, misdrawn, residual_dots
from course_utils.content.residual_plots import HEIGHTS, ZERO
from course_utils.exercises.pictures import Plot


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Plot:
    fit = truth.fits[SOUND]
    return Plot(
        "p2-residuals",
        title="plot what is left over",
        question="""
            On new axes called `ax`, draw that line's residual plot in the table's units, with
            population across and a line at zero. Label both axes.
        """,
        hints=["A residual is the estimate minus the actual value. `ax.axhline` draws the zero."],
        libraries=["matplotlib"],
        solution="""
            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(population, residuals)
            ax.set_xlabel(f"Population ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Residual (${mine.dollar_unit:,}s)")
        """,
        shows=[residual_dots(fit), ZERO],
        labels=LABELS,
        wrong_labels={"y": "profit"},
        # The next question asks for its shape, so this must not describe it.
        nudge=HEIGHTS,
        praise=f"The residual plot has a dot for each of the {len(fit.x)} towns, from "
        f"{-fit.residuals.min():,.1f} below the zero line to {fit.residuals.max():,.1f} above it.",
        explanation="""
            In the example, the dots hug the zero line on the left and spread out to the right. Your
            own franchise may have another shape.
        """,
        mistakes=misdrawn(fit),
        points=2,
        reteach="draw-the-residuals",
        builds_on=["p2-rmse"],
    )


EXERCISE = in_project(2, make_exercise)
