"""Project 1's questions on reading the table, and on using the fitted line."""

import numpy as np

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.content.franchises.towns import TABLE_UNITS, Towns, which_offer
from course_utils.content.labels import POPULATION_LABEL
from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.labels import UNITS
from course_utils.exercises.marks import Dots
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix

CHAPTER_UNITS = "You converted as the chapters did, with 10,000s for both. Look at your own units."
IN_PEOPLE = "You gave the line a number of people. It takes a population in the table's units."
NO_INTERCEPT = "You left out the intercept. An estimate needs both parameters."
UNFINISHED = "Check your units, and that θ comes from a descent that converged."


def _theta(mine: FirstFranchise) -> Array:
    return least_squares(design_matrix(mine._x), mine._y)


def _estimates(mine: FirstFranchise, theta: Array) -> Array:
    """Return each offer's profit before rent, in dollars."""
    return (theta[0] + theta[1] * mine.offers / mine.people_unit) * mine.dollar_unit


def loading(mine: Towns) -> Values:
    table = np.column_stack([mine._x, mine._y])
    return Values(
        "p1-load",
        title="load your table",
        question="Read the whole of the file `mine.csv_file` with pandas, and call it `towns`.",
        hints=["`mine.csv_file` is already a path, so it needs no quotes."],
        variable="towns",
        answer=table,
        columns=["population", "profit"],
        solution="towns = pd.read_csv(mine.csv_file)",
        praise=f"You have all {len(table)} rows, with the columns population and profit.",
        mistakes=[Mistake("first-rows", "That is only the head of the table.", table[:5])],
        reteach="load-the-towns",
    )


def scattering(mine: Towns) -> Plot:
    return Plot(
        "p1-scatter",
        title="plot it",
        question="""
            On new axes called `ax`, draw the scatter plot of `towns`, with population across and
            profit up. Keep the table's units, and label each axis with its name and its unit.
        """,
        hints=["Your units are in the description of your franchise, at the top."],
        solution="""
            fig, ax = plt.subplots()
            sns.scatterplot(data=towns, x="population", y="profit", ax=ax)
            ax.set_xlabel(f"Population ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Profit before rent (${mine.dollar_unit:,}s)")
        """,
        shows=[Dots(mine._x, mine._y)],
        labels={"x": POPULATION_LABEL, "y": "profit"},
        units={"x": mine.people_unit, "y": mine.dollar_unit},
        explanation="The dots climb in a straight band, so a line is a fair model.",
        praise=f"The scatter plot has a dot for each of the {len(mine._x)} towns, climbing from "
        "left to right.",
        mistakes=[
            Mistake(
                "converted",
                "These dots are in people and dollars. Plot the columns as the table has them.",
                Dots(mine._x * mine.people_unit, mine._y * mine.dollar_unit),
            )
        ],
        points=2,
        reteach="draw-the-scatter",
    )


@in_project(1)
def mean_profit(mine: FirstFranchise) -> Number:
    mean = mine._y.mean()
    answer = mean * mine.dollar_unit
    return Number(
        "p1-mean-profit",
        title="read it in dollars",
        question="What is the mean yearly profit of your restaurants before rent, in dollars?",
        hints=["Take the mean of the column. How many dollars is one of its units?"],
        answer=answer,
        solution='answer = towns["profit"].mean() * mine.dollar_unit',
        praise=f"The column's mean is {mean:.5g}, which stands for ${answer:,.0f}.",
        nudge="Average the whole profit column, and then convert it.",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, mean),
            Mistake(
                "wrong-unit",
                "That is out by a factor of ten or more. Look up the unit of your profit column.",
                *(mean * unit for unit in UNITS if unit != mine.dollar_unit),
            ),
            Mistake("total", "That is the total for all the towns.", answer * len(mine._y)),
        ],
        points=2,
        reteach="units",
    )


@in_project(1)
def slope(mine: FirstFranchise) -> Number:
    theta = _theta(mine)
    rise = theta[1] * 2_500 / mine.people_unit
    answer = rise * mine.dollar_unit
    return Number(
        "p1-slope",
        title="read the slope",
        question="""
            Fit the line with your descent and your α, and call the result `theta`. One town has
            2,500 more people than another. How many more dollars a year does the line estimate for
            it, before rent?
        """,
        hints=["Convert twice: the people into the table's units, and the result out of them."],
        answer=answer,
        solution="""
            theta = descend_from(X, y, np.zeros(2), alpha, mine.steps)
            answer = theta[1] * (2_500 / mine.people_unit) * mine.dollar_unit
        """,
        explanation="The intercept is the same for both towns, so it drops out of the difference.",
        praise=f"The line is θ = ({theta[0]:.5g}, {theta[1]:.5g}), and it rises by ${answer:,.0f} "
        "for every 2,500 people.",
        nudge=UNFINISHED,
        mistakes=[
            Mistake("table-units", TABLE_UNITS, rise),
            Mistake(
                "one-unit",
                "That is the rise for one whole unit of population. How many units is 2,500?",
                theta[1],
                theta[1] * mine.dollar_unit,
            ),
            Mistake("input-in-people", IN_PEOPLE, answer * mine.people_unit),
            Mistake(
                "units-dropped",
                "That comes to the slope times 2,500, which is right only if population and profit "
                "have the same unit, as in the chapters. Convert each with your own table's unit.",
                theta[1] * 2_500,
            ),
        ],
        points=2,
        reteach="slope-in-dollars",
        builds_on=["p1-gradient", "p1-descent", "p1-learning-rate"],
    )


@in_project(1)
def estimate(mine: FirstFranchise) -> Number:
    theta, people, unit = _theta(mine), mine.offers[0], mine.dollar_unit
    answer = _estimates(mine, theta)[0]
    return Number(
        "p1-estimate",
        title="estimate an offer",
        question="What yearly profit does your line estimate for offer A, in dollars, before rent?",
        hints=["`mine.offers` is in people, and the line was fitted in the table's units."],
        answer=answer,
        solution="""
            sizes = mine.offers / mine.people_unit
            estimates = (theta[0] + theta[1] * sizes) * mine.dollar_unit
            answer = estimates[0]
        """,
        explanation="Go into the table's units, through the line, and out again into dollars.",
        praise=f"For {people:,.0f} people the line estimates ${answer:,.0f} a year.",
        nudge=UNFINISHED,
        mistakes=[
            Mistake("table-units", TABLE_UNITS, answer / unit),
            Mistake(
                "input-in-people",
                IN_PEOPLE,
                theta[0] + theta[1] * people,
                (theta[0] + theta[1] * people) * unit,
            ),
            Mistake("chapter-units", CHAPTER_UNITS, theta[0] * 10_000 + theta[1] * people),
            Mistake("no-intercept", NO_INTERCEPT, answer - theta[0] * unit),
            Mistake("after-rent", "That is after rent. Leave it in.", answer - mine.rents[0]),
        ],
        points=2,
        reteach="estimate",
        builds_on=["p1-slope"],
    )


@in_project(1)
def after_rent(mine: FirstFranchise) -> Number:
    theta, unit = _theta(mine), mine.dollar_unit
    estimates = _estimates(mine, theta)
    *others, answer = np.sort(estimates - mine.rents)
    return Number(
        "p1-after-rent",
        title="pay the rent",
        question="""
            Estimate all three offers, and take each one's rent from its profit. How many dollars a
            year does the best of them leave?
        """,
        hints=["The rents are in dollars, so put the estimates into dollars before you subtract."],
        answer=answer,
        solution="""
            left = estimates - mine.rents
            for letter, before, after in zip("ABC", estimates, left, strict=True):
                print(f"Offer {letter}: ${before:,.0f} before rent, ${after:,.0f} after")
            answer = left.max()
        """,
        praise=f"The best offer leaves an estimated ${answer:,.0f} a year.",
        nudge=UNFINISHED,
        mistakes=[
            Mistake("table-units", TABLE_UNITS, answer / unit),
            Mistake("before-rent", "That is a profit before its rent is paid.", *estimates),
            Mistake("not-the-best", "One offer leaves that, but another leaves more.", *others),
            Mistake(
                "mixed-units",
                "You took a rent in dollars from an estimate in the table's units.",
                *(estimates / unit - mine.rents),
            ),
            Mistake("no-intercept", NO_INTERCEPT, answer - theta[0] * unit),
        ],
        points=3,
        reteach="estimate",
        builds_on=["p1-estimate"],
    )


@in_project(1)
def decision(mine: FirstFranchise) -> Choice:
    left = _estimates(mine, _theta(mine)) - mine.rents
    return which_offer(
        "p1-decision",
        left,
        title="decide",
        question="You want the most profit after rent. By your line, which offer do you take?",
        hints=["Compare what each offer leaves, and not what it earns or what it costs."],
        best=f"It leaves the most after rent: an estimated ${left.max():,.0f} a year.",
        tempting={
            mine.rents.argmin(): "It has the lowest rent, but another leaves more after its own.",
            mine.offers.argmax(): "The largest town earns the most before rent, but not after it.",
        },
        explanation="""
            The line says what a restaurant earns on average in a town of that size. One restaurant
            may do better or worse, and chapters 8 and 9 ask by how much.
        """,
        reteach="estimate",
        builds_on=["p1-after-rent"],
    )


load, scatter = in_project(1)(loading), in_project(1)(scattering)
EXERCISES = [load, scatter, mean_profit, slope, estimate, after_rent, decision]
