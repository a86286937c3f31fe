"""Project 2's questions on finding the fault in a fit, and repairing it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from course_utils.content.chapter08_plots import FLIPPED, ZERO
from course_utils.content.franchises import after_the_choice, in_project
from course_utils.content.franchises.portable import Fit, rms
from course_utils.content.franchises.project2 import SecondFranchise
from course_utils.content.franchises.project2_repairs import BEND, FUNNEL, SOUND, TYPO
from course_utils.content.franchises.towns import TABLE_UNITS
from course_utils.content.labels import POPULATION_LABEL, RESIDUAL_LABEL
from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.marks import Dots
from course_utils.exercises.numerals import numbers
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake, Verdict
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array

TOLERANCE = 0.005
LABELS = {"x": POPULATION_LABEL, "y": RESIDUAL_LABEL}
DIGITS = "Keep at least three digits."


def misrepaired(mine: SecondFranchise, working: Callable[[Fit], Any]) -> list[Mistake]:
    """Name what some right working gives after no repair, and after each wrong one."""
    signs = {key: working(fit) for key, fit in mine._fits.items() if key != mine._diagnosis}
    return [
        Mistake(
            "no-repair",
            "That comes from the table as it was typed. Look at your first residual plot again, "
            "make the repair that it calls for, and work from `repaired`.",
            *(sign for key, sign in signs.items() if key == SOUND),
        ),
        Mistake(
            "wrong-repair",
            "That comes from a repair for a fault that your table does not have. Look at your "
            "first residual plot again, and at the list of repairs.",
            *(sign for key, sign in signs.items() if key != SOUND),
        ),
    ]


@dataclass(frozen=True, eq=False, kw_only=True)
class ThreeDigits(Number):
    """Give a number to three digits, since two could hide the difference between two repairs."""

    def judge(self, given: Any) -> Verdict:
        values = numbers(given)
        # Sized by the given value, so that a mistake far larger than the answer may be rounded too.
        size = abs(values.item()) if values is not None and values.size == 1 else 0
        within = TOLERANCE * max(abs(self.answer), size if np.isfinite(size) else 0)
        return Number.judge(replace(self, within=within), given)


@dataclass(frozen=True, eq=False, kw_only=True)
class Diagnosis(Choice):
    """A choice whose worked code keeps its letter, since later solutions depend on it."""

    @property
    def worked_code(self) -> str:
        return f"{super().worked_code}\ndiagnosis = answer  # Later cells use this."


@in_project(2)
def typical_miss(mine: SecondFranchise) -> ThreeDigits:
    fit, unit = mine._fits[SOUND], mine.dollar_unit
    rmse = rms(fit.residuals)
    answer = rmse * unit
    return ThreeDigits(
        "p2-rmse",
        title="fit a first line",
        question="""
            Read the file `mine.csv_file` into a table called `towns`. Fit the best line for profit
            on population, with every row as it stands. What is its RMSE, in dollars?
        """,
        hints=["`np.polyfit(x, y, 1)` gives the slope first. Convert to dollars last."],
        answer=answer,
        solution="""
            towns = pd.read_csv(mine.csv_file)
            population, profit = towns["population"].to_numpy(), towns["profit"].to_numpy()
            first_slope, first_intercept = np.polyfit(population, profit, 1)
            residuals = first_intercept + first_slope * population - profit
            answer = np.sqrt(np.mean(residuals**2)) * mine.dollar_unit
        """,
        praise=f"The RMSE is ${answer:,.0f}. That alone cannot say whether the line is sound.",
        nudge=f"Use every row, and look up the unit of your profit column. {DIGITS}",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, rmse),
            Mistake(
                "half", "That is the root of J. The RMSE has no half in it.", answer / np.sqrt(2)
            ),
            Mistake(
                "divisor",
                "You divided by m − 2, as for the s of a range. The RMSE takes a plain mean.",
                fit.s * unit,
            ),
            Mistake(
                "mean-size",
                "That is the mean size of the misses. Square them, and take the root last.",
                abs(fit.residuals).mean() * unit,
            ),
        ],
        reteach="rmse",
    )


def _dots(fit: Fit) -> Dots:
    return Dots(fit.x, fit.residuals)


def _misdrawn(fit: Fit) -> list[Mistake]:
    return [
        Mistake("flipped", FLIPPED, Dots(fit.x, -fit.residuals)),
        Mistake(
            "not-residuals",
            "Those heights are the profit column, or the line's estimates of it. Plot the "
            "difference between the two.",
            Dots(fit.x, fit.y),
            Dots(fit.x, fit.y + fit.residuals),
        ),
    ]


@in_project(2)
def first_plot(mine: SecondFranchise) -> Plot:
    fit = mine._fits[SOUND]
    return Plot(
        "p2-residuals",
        title="plot what is left over",
        question="""
            On new axes called `ax`, draw that line's residual plot in the table's units, with
            population across and a line at zero. Label both axes.
        """,
        hints=["A residual is the estimate minus the actual value. `ax.axhline` draws the zero."],
        solution="""
            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(population, residuals)
            ax.set_xlabel(f"Population ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Residual (${mine.dollar_unit:,}s)")
        """,
        shows=[_dots(fit), ZERO],
        labels=LABELS,
        # The next question asks for its shape, so this must not describe it.
        praise=f"The residual plot has a dot for each of the {len(fit.x)} towns, from "
        f"{-fit.residuals.min():,.1f} below the zero line to {fit.residuals.max():,.1f} above it.",
        explanation="""
            In the example, the dots hug the zero line on the left and spread out to the right. Your
            own franchise may have another shape.
        """,
        mistakes=_misdrawn(fit),
        points=2,
        reteach="draw-the-residuals",
        builds_on=["p2-rmse"],
    )


@in_project(2)
def diagnosis(mine: SecondFranchise) -> Diagnosis:
    signs = {
        BEND: ("A bend", "the dots lie on one side of zero at both ends, and the other between"),
        FUNNEL: ("A funnel", "the band grows steadily deeper from one end to the other"),
        TYPO: ("A typing error", "one dot lies many times further from zero than any other"),
        SOUND: ("Nothing wrong", "the dots form a level band of even depth, with none far outside"),
    }
    return Diagnosis(
        "p2-diagnosis",
        title="diagnose it",
        question="Just one of these is true of your line. Which does its residual plot show?",
        hints=["Follow the middle of the band from left to right, and then its two edges."],
        options={
            key: (
                words,
                f"Here {sign}."
                if key == mine._diagnosis
                else f"With {words.lower()}, {sign}. This plot is not like that.",
            )
            for key, (words, sign) in signs.items()
        },
        answer=mine._diagnosis,
        explanation="""
            The example has a funnel. The middle of its band stays near zero, so there is no bend,
            and its largest misses have company, so no one figure is to blame.
        """,
        points=2,
        reteach="match-the-lookalikes",
        builds_on=["p2-residuals"],
    )


def _table(fit: Fit) -> Array:
    return np.column_stack([fit.x, fit.y])


@after_the_choice(2)
def repair(mine: SecondFranchise) -> Values:
    fit, typed = mine._fits[mine._diagnosis], mine._fits[SOUND]
    table, worst = _table(fit), abs(typed.residuals).argmax()
    base_ten = [table / np.where([fit.log_x, fit.log_y], np.log(10), 1)] * fit.log_x
    return Values(
        "p2-repair",
        title="repair it",
        question="""
            Make a copy of `towns` called `repaired`, and make the one repair that goes with your
            diagnosis. Keep the columns' names, and the rows in their order.

            | diagnosis | repair |
            | --- | --- |
            | a bend | Replace population with its `np.log`. Leave profit alone. |
            | a funnel | Replace both columns with their `np.log`. |
            | a typing error | The accounts show that a profit is 10 times too large. Correct it. |
            | nothing wrong | Change nothing. |
        """,
        hints=[
            "Start from `towns.copy()`, so that running the cell twice does not repair it twice.",
            '`repaired.loc[row, "profit"]` is one figure, and `argmax` finds the row in which an '
            "array is largest.",
        ],
        variable="repaired",
        answer=table,
        columns=["population", "profit"],
        solution="""
            repaired = towns.copy()
            if diagnosis == "a":
                repaired["population"] = np.log(towns["population"])
            elif diagnosis == "b":
                repaired = np.log(towns)
            elif diagnosis == "c":
                repaired.loc[np.abs(residuals).argmax(), "profit"] /= 10
        """,
        explanation="This code covers every diagnosis. You need only the lines for your own.",
        praise="That is the table to use from here on.",
        nudge="Start again from a fresh copy of the file, and make just one repair.",
        mistakes=[
            *misrepaired(mine, _table),
            Mistake(
                "row-deleted",
                "You deleted the town with the largest miss. None of the repairs loses a row: a "
                "wrong figure is corrected, and a true one is evidence.",
                np.delete(_table(typed), worst, axis=0),
            ),
            Mistake("base-ten", "Those logs are to base 10. Use np.log.", *base_ten),
        ],
        reteach="repair-engel",
        builds_on=["p2-diagnosis"],
    )


@after_the_choice(2)
def second_plot(mine: SecondFranchise) -> Plot:
    fit = mine._fits[mine._diagnosis]
    return Plot(
        "p2-residuals-again",
        title="check the repair",
        question="""
            Fit the best line to `repaired`. On new axes called `ax`, draw its residual plot with a
            line at zero, and label both axes. Use the columns as they now are, even if they are
            logs. If you changed nothing, this is your first plot again.
        """,
        hints=["Fit again before you work out the residuals. The old θ belongs to the old table."],
        solution="""
            x, y = repaired["population"].to_numpy(), repaired["profit"].to_numpy()
            slope, intercept = np.polyfit(x, y, 1)

            fig, ax = plt.subplots()
            ax.axhline(0, color="black")
            ax.scatter(x, intercept + slope * x - y)
            across = "Log of population" if diagnosis in ("a", "b") else "Population"
            up = "in log of profit" if diagnosis == "b" else f"(${mine.dollar_unit:,}s)"
            ax.set_xlabel(f"{across} ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Residual {up}")
        """,
        shows=[_dots(fit), ZERO],
        labels=LABELS,
        praise=f"The residuals of the {len(fit.x)} towns form a level band around zero, with no "
        "bend, no funnel and no outlier.",
        explanation="""
            Logs crowd the dots to the right, but the band is about as deep at both ends. The
            formula for a range assumes just that.
        """,
        mistakes=[*misrepaired(mine, _dots), *_misdrawn(fit)],
        reteach="repair-engel",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


@after_the_choice(2)
def unseen(mine: SecondFranchise) -> ThreeDigits:
    fit = mine._fits[mine._diagnosis]
    answer = fit.leave_one_out()
    return ThreeDigits(
        "p2-leave-one-out",
        title="test it on unseen towns",
        question="""
            What is the leave-one-out RMSE of a line on `repaired`? Convert nothing: give it in the
            units of that table's profit column, even if they are logs.
        """,
        hints=[
            "`np.arange(len(y)) != i` picks every row but one. Fit those, and estimate the one."
        ],
        answer=answer,
        solution="""
            misses = []
            for i in range(len(y)):
                others = np.arange(len(y)) != i
                rise, start = np.polyfit(x[others], y[others], 1)
                misses.append(start + rise * x[i] - y[i])
            answer = np.sqrt(np.mean(np.square(misses)))
        """,
        praise=f"It is {answer:.4g} on unseen towns, and {rms(fit.residuals):.4g} on the towns "
        "that it was fitted to, so the line has learnt little of their luck.",
        explanation="The example's profits are logs, so a miss of 0.1 is one of about 10%.",
        nudge=f"Hide each row of `repaired` in turn, and fit the rest. {DIGITS}",
        mistakes=[
            *misrepaired(mine, Fit.leave_one_out),
            Mistake(
                "nothing-hidden",
                "That is the ordinary RMSE. Leave each town out of the fit that estimates it.",
                rms(fit.residuals),
            ),
            Mistake(
                "converted",
                "You multiplied by the dollar unit. Leave this one as the column has it.",
                answer * mine.dollar_unit,
            ),
        ],
        points=2,
        reteach="leave-one-out",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


EXERCISES = [typical_miss, first_plot, diagnosis, repair, second_plot, unseen]
