"""Project 2's exercise "p2-residuals-again": check the repair."""

from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import LABELS, misdrawn, misrepaired, residual_plot_of
from course_utils.content.residual_plots import HEIGHTS, ZERO
from course_utils.exercises.pictures import Plot


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Plot:
    fit = truth.repaired
    return Plot(
        "p2-residuals-again",
        title="check the repair",
        question="""
            Fit the least-squares line to `repaired`. On new axes called `ax`, draw its residual
            plot with a line at zero, and label both axes. Use the columns as they now are, even if
            they are logs. If you changed nothing, this is your first plot again.
        """,
        hints=["Fit again before you calculate the residuals. The old θ belongs to the old table."],
        libraries=["matplotlib"],
        solution="""
            x, y = repaired["population"].to_numpy(), repaired["profit"].to_numpy()
            slope, intercept = np.polyfit(x, y, 1)

            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(x, y - (intercept + slope * x))
            x_name = "Log of population" if diagnosis in ("a", "b") else "Population"
            y_unit = "in log of profit" if diagnosis == "b" else f"(${mine.dollar_unit:,}s)"
            ax.set_xlabel(f"{x_name} ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Residual {y_unit}")
        """,
        shows=[residual_plot_of(fit), ZERO],
        labels=LABELS,
        wrong_labels={"y": "profit"},
        nudge=HEIGHTS,
        praise=f"The residuals of the {len(fit.x)} towns form a horizontal band around zero, with "
        "no non-linearity, no heteroscedasticity and no outlier.",
        explanation="""
            In the example, logs put most of the points on the right, but the spread is about the
            same at both ends. The formula for a prediction interval assumes this constant variance.
        """,
        mistakes=[*misrepaired(truth, residual_plot_of), *misdrawn(fit)],
        reteach="repair-engel",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


EXERCISE = after_the_choice(2, make_exercise)
