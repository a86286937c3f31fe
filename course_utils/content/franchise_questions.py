"""The questions that more than one project asks about its franchise."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from course_utils.content.franchises import Truth
from course_utils.content.franchises.towns import Towns
from course_utils.content.labels import POPULATION_LABEL
from course_utils.exercises.answers import Choice
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array

TABLE_UNITS = "That is in the table's units. Give it in dollars."


def other_offer(values: Array) -> Mistake:
    """Name the value for offer B or C in a question about A, unless rounding could confuse them."""
    first, *others = values
    distinct = [each for each in others if abs(each / first - 1) > 0.11]
    said = "That is the value for another offer. Offer A is the first, at index 0."
    return Mistake("other-offer", said, *distinct)


def load_the_table(mine: Towns, truth: Truth) -> Values:
    """Ask for the franchise's table, read from its file."""
    table = np.column_stack([truth.x, truth.y])
    return Values(
        "p1-load",
        title="load your table",
        question="Read the whole of the file `mine.csv_file` with pandas, and call it `towns`.",
        hints=["`mine.csv_file` is already a path, so it needs no quotes."],
        variable="towns",
        answer=table,
        columns=["population", "profit"],
        libraries=["pandas"],
        solution="towns = pd.read_csv(mine.csv_file)",
        praise=f"You have all {len(table)} rows, with the columns population and profit.",
        mistakes=[
            Mistake("first-rows", "That is only the first five rows of the table.", table[:5])
        ],
        reteach="load-the-towns",
    )


def draw_the_towns(mine: Towns, truth: Truth) -> Plot:
    """Ask for the scatter plot of the franchise's towns."""
    return Plot(
        "p1-scatter",
        title="plot it",
        question="""
            On new axes called `ax`, draw the scatter plot of `towns`, with population on the x
            axis and profit on the y axis. Keep the table's units, and label each axis with its
            name and its unit.
        """,
        hints=["Your units are in the description of your franchise, at the top."],
        libraries=["matplotlib"],
        solution="""
            fig, ax = plt.subplots()
            sns.scatterplot(data=towns, x="population", y="profit", ax=ax)
            ax.set_xlabel(f"Population ({mine.people_unit:,}s of people)")
            ax.set_ylabel(f"Profit before rent (${mine.dollar_unit:,}s)")
        """,
        shows=[Dots(truth.x, truth.y)],
        labels={"x": POPULATION_LABEL, "y": "profit"},
        units={"x": mine.people_unit, "y": mine.dollar_unit},
        explanation="The points lie roughly along a straight line, so a line is a good model.",
        praise=f"The scatter plot has a point for each of the {len(truth.x)} towns, rising from "
        "left to right.",
        mistakes=[
            Mistake(
                "converted",
                "These points are in people and dollars. Plot the columns as the table has them.",
                Dots(truth.x * mine.people_unit, truth.y * mine.dollar_unit),
            )
        ],
        points=2,
        reteach="draw-the-scatter",
    )


def which_offer(
    name: str,
    left: Array,
    *,
    best: str,
    tempting: Mapping[Any, str] | None = None,
    otherwise: str = "Another offer has a higher profit after rent.",
    **words: Any,
) -> Choice:
    """Ask for the offer that has the most `left` after rent.

    `best` says why it is right. `tempting` says why another is wrong, by its place from 0.
    """
    right = int(left.argmax())
    whys = dict(tempting or {})
    whys[right] = best
    options = {}
    for place, letter in enumerate("abc"):
        options[letter] = (f"Offer {letter.upper()}", whys.get(place, otherwise))
    return Choice(name, options=options, answer="abc"[right], points=3, **words)
