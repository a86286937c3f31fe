"""Project 2's exercise "p2-leave-one-out": test it on held-out towns."""

from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.portable import Fit, rms
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import DIGITS, ThreeDigits, misrepaired
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    fit = truth.repaired
    answer = fit.leave_one_out()
    return ThreeDigits(
        "p2-leave-one-out",
        title="test it on held-out towns",
        question="""
            What is the leave-one-out RMSE of a line on `repaired`? Convert nothing: give it in the
            units of that table's profit column, even if they are logs.
        """,
        hints=[
            "`np.arange(len(y)) != i` selects every row except one. Fit those, and predict the "
            "held-out row."
        ],
        answer=answer,
        solution="""
            held_out_residuals = []
            for i in range(len(y)):
                others = np.arange(len(y)) != i
                slope_i, intercept_i = np.polyfit(x[others], y[others], 1)
                held_out_residuals.append(y[i] - (intercept_i + slope_i * x[i]))
            answer = np.sqrt(np.mean(np.square(held_out_residuals)))
        """,
        praise=f"It is {answer:.4g} on held-out towns, and {rms(fit.errors):.4g} on the "
        "training towns, so the line has fitted little of their noise.",
        explanation="The example's profits are logs, so a residual of 0.1 means about 10%.",
        nudge="For every row of `repaired`, fit a line to all the other rows, and subtract that "
        "row's prediction from its profit. np.polyfit takes the populations first, and gives the "
        "slope first. The answer is the square root of the mean of the squares of those "
        f"differences. {DIGITS}",
        mistakes=[
            *misrepaired(truth, Fit.leave_one_out),
            Mistake(
                "nothing-hidden",
                "That is the training RMSE, of one fit to all the towns. In leave-one-out, each "
                "town is predicted by a fit to the other towns only.",
                rms(fit.errors),
            ),
            Mistake(
                "converted",
                "That is the right value times the dollar unit. The question asks for it in the "
                "units of the profit column.",
                answer * mine.dollar_unit,
            ),
        ],
        points=2,
        reteach="leave-one-out",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


EXERCISE = after_the_choice(2, make_exercise)
