"""Project 2's questions on the offers: their ranges, the decision and the memo."""

from dataclasses import replace

import numpy as np

from course_utils.content import chapter09
from course_utils.content.franchises import after_the_choice, in_project
from course_utils.content.franchises.portable import Fit
from course_utils.content.franchises.project2 import SecondFranchise
from course_utils.content.franchises.project2_repairs import BEND, FUNNEL, SOUND, TYPO
from course_utils.content.franchises.towns import TABLE_UNITS, which_offer
from course_utils.content.project2 import DIGITS, ThreeDigits, misrepaired
from course_utils.exercises.answers import Choice, Text
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

(RANGE,) = (each for each in chapter09.EXERCISES if each.name == "prediction-interval")
ESTIMATE, LOW, HIGH = range(3)
CONVERT = f"Treat the offer as you treated the table, and then work back to dollars. {DIGITS}"


def _forecast(mine: SecondFranchise, fit: Fit | None = None, luck: int = 1) -> Array:
    """Return the offers' estimates, low ends and high ends, in dollars before rent."""
    fit = fit or mine._fits[mine._diagnosis]
    return fit.at(mine.offers / mine.people_unit, luck=luck) * mine.dollar_unit


def _unconverted(mine: SecondFranchise, dollars: float) -> list[Mistake]:
    """Name the ways to stop short of dollars."""
    units = dollars / mine.dollar_unit
    logs = [np.log(units)] if mine._diagnosis == FUNNEL else []
    return [
        Mistake("table-units", TABLE_UNITS, units),
        Mistake(
            "still-a-log",
            "Your line gives the log of a profit. Undo that with np.exp, and only then multiply by "
            "the dollar unit.",
            *logs,
            *(each * mine.dollar_unit for each in logs),
        ),
    ]


@after_the_choice(2)
def estimate(mine: SecondFranchise) -> ThreeDigits:
    fit, answer = mine._fits[mine._diagnosis], _forecast(mine)[ESTIMATE, 0]
    size = mine.offers[0] / mine.people_unit
    height = fit.intercept + fit.slope * size
    unlogged = [(np.exp(height) if fit.log_y else height) * mine.dollar_unit] * fit.log_x
    return ThreeDigits(
        "p2-estimate",
        title="estimate an offer",
        question="""
            What yearly profit does the line on `repaired` estimate for offer A, in dollars, before
            rent? Its population is in people.
        """,
        hints=[
            "Put the offer into the table's units. If you took logs of the populations, take its "
            "log too.",
            "If you took logs of the profits, the estimate is a log. `np.exp` undoes that.",
        ],
        answer=answer,
        solution="""
            def in_dollars(heights):
                return (np.exp(heights) if diagnosis == "b" else heights) * mine.dollar_unit


            sizes = mine.offers / mine.people_unit
            inputs = np.log(sizes) if diagnosis in ("a", "b") else sizes
            estimates = in_dollars(intercept + slope * inputs)
            answer = estimates[0]
        """,
        praise=f"For {mine.offers[0]:,.0f} people the line estimates ${answer:,.0f} a year.",
        explanation="Treat a new town as you treated the table, and undo that for its estimate.",
        nudge=CONVERT,
        mistakes=[
            *misrepaired(mine, lambda other: _forecast(mine, other)[ESTIMATE, 0]),
            *_unconverted(mine, answer),
            Mistake(
                "input-not-logged",
                "Your line takes the log of a population, and you gave it the population itself.",
                *unlogged,
            ),
            Mistake("after-rent", "Do not take the rent off yet.", answer - mine.rents[0]),
        ],
        points=2,
        reteach="repair-engel",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


@after_the_choice(2)
def low_end(mine: SecondFranchise) -> ThreeDigits:
    _, answer, high = _forecast(mine)[:, 0]
    return ThreeDigits(
        "p2-low-end",
        title="allow for a bad year",
        question="""
            A lender asks how badly a new restaurant might do in the town of offer A. What is the
            low end of the 95% range that answers this, in dollars, before rent? Work from
            `repaired`, with the full formula and t = 2.
        """,
        hints=[
            "Find both ends in the units of `repaired`. Then convert each as you would a profit."
        ],
        answer=answer,
        solution="""
            ends = [range_for(x, y, np.array([intercept, slope]), new, 2) for new in inputs]
            lows, highs = in_dollars(np.array(ends)).T
            answer = lows[0]
        """,
        praise=f"Offer A's range is ${answer:,.0f} to ${high:,.0f} a year, before rent.",
        explanation="""
            The example's range is found in logs, where the band is even. Back in dollars, it
            reaches further above the estimate than below, and is wider for a larger town.
        """,
        nudge=f"{CONVERT} `range_for` takes the intercept first.",
        mistakes=[
            *misrepaired(mine, lambda other: _forecast(mine, other)[LOW, 0]),
            *_unconverted(mine, answer),
            Mistake(
                "average",
                "That is from the narrow range, for the average town. The loan is for one "
                "restaurant, which has its own luck.",
                _forecast(mine, luck=0)[LOW, 0],
            ),
            Mistake("high-end", "That is the high end. The lender asks about the other.", high),
            Mistake("after-rent", "Do not take the rent off yet.", answer - mine.rents[0]),
        ],
        points=2,
        reteach="which-band",
        builds_on=["p2-diagnosis", "p2-repair", "p2-estimate", "p2-range"],
    )


@after_the_choice(2)
def after_rent(mine: SecondFranchise) -> ThreeDigits:
    estimates = _forecast(mine)[ESTIMATE]
    *others, answer = np.sort(estimates - mine.rents)
    return ThreeDigits(
        "p2-after-rent",
        title="pay the rent",
        question="""
            Work out the estimate and the 95% range for a new restaurant at each offer, in dollars
            after rent. Print them, since your memo will need them. What is the highest of the three
            estimates?
        """,
        hints=["Convert to dollars first. The rent is certain, so it lowers both ends equally."],
        answer=answer,
        solution="""
            left = np.column_stack([estimates, lows, highs]) - mine.rents[:, None]
            print(pd.DataFrame(left, ["A", "B", "C"], ["estimate", "low", "high"]).round())
            answer = left[:, 0].max()
        """,
        praise=f"After its rent, the best offer is estimated to leave ${answer:,.0f} a year.",
        nudge=CONVERT,
        mistakes=[
            *misrepaired(mine, lambda other: max(_forecast(mine, other)[ESTIMATE] - mine.rents)),
            Mistake("table-units", TABLE_UNITS, answer / mine.dollar_unit),
            Mistake("before-rent", "That estimate still has its rent to pay.", *estimates),
            Mistake(
                "not-the-best", "That is right for one offer, but it is not the best.", *others
            ),
        ],
        points=2,
        reteach="estimate",
        builds_on=["p2-diagnosis", "p2-repair", "p2-estimate"],
    )


@in_project(2)
def decision(mine: SecondFranchise) -> Choice:
    return which_offer(
        "p2-decision",
        _forecast(mine)[ESTIMATE] - mine.rents,
        title="choose a town",
        question="""
            The board wants a high profit after rent, and as little as possible to fear from a bad
            year. Which offer do you recommend?
        """,
        hints=["Compare the three estimates after rent, and then the three low ends."],
        best="After rent, it has both the highest estimate and the highest low end.",
        otherwise="After rent, another offer has a higher estimate and a higher low end.",
        explanation="""
            The ranges overlap, so a restaurant in another town could turn out better. You choose
            the best prospect, and cannot choose its luck.
        """,
        reteach="memo",
        builds_on=["p2-after-rent"],
    )


def _money(dollars: float) -> str:
    return f"{'−' * bool(dollars < 0)}${abs(dollars):,.0f}"


def _facts(mine: SecondFranchise) -> str:
    """Tell the marker what this learner's memo should say."""
    left, narrow = _forecast(mine) - mine.rents, _forecast(mine, luck=0) - mine.rents
    best = left[ESTIMATE].argmax()
    fault = {
        BEND: "A bend, repaired by the log of population.",
        FUNNEL: "A funnel, repaired by logs of both columns.",
        TYPO: "A typing error, repaired by dividing one profit by ten.",
        SOUND: "Nothing was wrong, and no repair was needed.",
    }[mine._diagnosis]
    offers = (
        f"{letter} ({people:,.0f} people) {_money(middle)}, from {_money(low)} to {_money(high)}"
        for letter, people, (middle, low, high) in zip("ABC", mine.offers, left.T, strict=True)
    )
    return (
        f"{fault} Take offer {'ABC'[best]}, whose range "
        f"{'includes' if left[LOW, best] < 0 else 'is clear of'} a loss. After rent: "
        f"{'; '.join(offers)}. Its narrow range would be {_money(narrow[LOW, best])} to "
        f"{_money(narrow[HIGH, best])}."
    )


@in_project(2)
def memo(mine: SecondFranchise) -> Text:
    return Text(
        "p2-memo",
        title="write the memo",
        question="""
            Write 60 to 180 words to the board, who have not taken this course. Say:

            - which offer to take, and what it should earn after rent
            - its range, and whether it could lose money
            - how the other two offers compare
            - what your check of the line found, and what you did about it
            - what the data cannot tell you
        """,
        hints=["Put the decision first. Round the figures, and give them in dollars, not in logs."],
        model="""
            Take offer A, the smallest town. Judging by our 70 restaurants, expect about
            $22,000 a year after rent. The 95% range is $5,000 to $45,000, so a loss is unlikely.

            The larger towns would earn more, but their rents take the difference. B should leave
            about $12,000 and C about $14,000, and in a bad year they could lose $17,000 and $9,000.

            A plain straight line missed our large towns by far more than our small ones, so
            one margin of error would not have suited all three offers. I worked with percentage
            differences instead, which evened out the misses.

            The figures come from one year's trading, and leave out the cost of opening. We also
            know nothing of the site but its population. Before signing, look at its street and
            its competitors.
        """,
        scheme=[
            (2, "Recommends the right offer outright (1), with its estimate after rent (1)."),
            (
                2,
                "Gives its range for one restaurant, after rent (1), and says whether that "
                "includes a loss (1). The narrow range does not earn the first mark.",
            ),
            (1, "Says that the other two offers are estimated to leave less after rent."),
            (
                2,
                "Says what the residuals showed (1), and what was done about it or why nothing was "
                "(1). After a wrong diagnosis, withhold these two, and mark the rest on the "
                "student's own figures.",
            ),
            (
                2,
                "Gives two real limits, for 1 each, such as one year's data, nothing known of the "
                "site but its population, or no opening costs. Every offer is inside the data.",
            ),
            (1, "Suits a board: the decision first, rounded dollars, and no unexplained terms."),
        ],
        facts=_facts(mine),
        fewest_words=60,
        most_words=180,
        explanation="""
            The decision comes first, and the range is for one restaurant. The repair is told in
            words that the board can follow. Your own fault, figures and decision will differ.
        """,
        points=10,
        reteach="memo",
    )


EXERCISES = [
    estimate,
    replace(
        RANGE,
        name="p2-range",
        question=RANGE.question.replace("my_range", "range_for"),
        solution=RANGE.solution.replace("my_range", "range_for"),
        points=2,
        reteach=RANGE.name,
    ),
    low_end,
    after_rent,
    decision,
    memo,
]
