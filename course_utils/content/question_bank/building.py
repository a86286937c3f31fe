"""Write a question as a function of some random draws.

The function returns `number(...)` or `choice(...)`, and `@fresh` turns it into a record. A draw is
thrown away and made again unless its answer is exact to two decimal places and differs from every
known mistake. A question can refuse a draw for its own reasons too, with `require`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from string import ascii_lowercase

from course_utils.content.franchises.draws import Draws
from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Exercise, Mistake

PREFIX = "bank-"  # Of every question's name.
UNNAMED = "unnamed"
MOST_DRAWS = 500
WITHIN = 0.004  # Answers are exact to two decimal places, so nothing needs rounding.
LEAST_GAP = 0.03  # Between the right value and a wrong one, or between two wrong ones.

Option = tuple[str, str]  # Its words, and why it is right or wrong.
Bug = tuple[int, str, str]  # A line's number, a faulty version of it, and what is wrong with that.


class Unsuitable(Exception):
    """These draws do not make a good question."""


def require(condition: object) -> None:
    """Draw again unless this holds."""
    if not condition:
        raise Unsuitable


def is_exact(value: float) -> bool:
    """Say whether a value has two decimal places at most."""
    return abs(value - round(value, 2)) < 1e-9


def written(value: float) -> str:
    """Write a number as it is printed in a book.

    Examples
    --------
    >>> written(-0.1 - 0.2), written(12500.0), written(-0.0)
    ('−0.3', '12,500', '0')
    """
    return f"{round(value, 9) + 0:,.10g}".replace("-", "−")


def term(value: float) -> str:
    """Write a number that follows an operator, or is raised to a power.

    Examples
    --------
    >>> f"{term(3)} × {term(-2)}"
    '3 × (−2)'
    """
    return f"({written(value)})" if value < 0 else written(value)


def listed(values: Iterable[float]) -> str:
    """Write some numbers with commas between them."""
    return ", ".join(map(written, values))


def table(rows: Sequence[Sequence[str | float]]) -> str:
    """Write a Markdown table, whose first row is its header."""
    cells = [[cell if isinstance(cell, str) else written(cell) for cell in row] for row in rows]
    cells.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def code(*lines: str) -> str:
    """Write some lines of Python as a Markdown block."""
    return "\n".join(["```python", *lines, "```"])


def number(*paragraphs: str, answer: float, working: str, mistakes: Sequence[Mistake]) -> Number:
    """Ask for a number. Each mistake has one sign, which is the value that it leads to."""
    require(is_exact(answer))
    values = [answer, *(sign for mistake in mistakes for sign in mistake.signs)]
    require(all(abs(one - other) >= LEAST_GAP for one, other in combinations(values, 2)))
    return Number(
        UNNAMED,
        question="\n\n".join(paragraphs),
        answer=round(float(answer), 2) + 0,
        within=WITHIN,
        praise=working,
        mistakes=mistakes,
    )


def choice(
    draws: Draws | None, *paragraphs: str, right: Option, wrong: Mapping[str, Option]
) -> Choice:
    """Ask for a choice. `wrong` has each mistake under its id.

    The `draws` shuffle the options. With None they are sorted, as "Line 1" and "Line 2" should be.
    """
    options = [right, *wrong.values()]
    require(len({words for words, _ in options}) == len(options))
    places = draws.order(len(options)) if draws else map(sorted(options).index, options)
    letters = [ascii_lowercase[place] for place in places]
    return Choice(
        UNNAMED,
        question="\n\n".join(paragraphs),
        options=dict(sorted(zip(letters, options, strict=True))),
        answer=letters[0],
        mistakes=[
            Mistake(mistake, why, letter)
            for letter, (mistake, (_, why)) in zip(letters[1:], wrong.items(), strict=True)
        ],
    )


def find_the_bug(draws: Draws, purpose: str, lines: Sequence[str], bugs: Sequence[Bug]) -> Choice:
    """Put one of the bugs into some right code, and ask which line is wrong."""
    faulty, text, why = draws.pick(bugs)
    shown = [text if place == faulty else line for place, line in enumerate(lines, 1)]
    width = max(map(len, shown))
    return choice(
        None,
        purpose,
        code(*(f"{line:{width}}  # line {place}" for place, line in enumerate(shown, 1))),
        "Which line is wrong?",
        right=(f"Line {faulty}", f"{why} It should be `{lines[faulty - 1].strip()}`."),
        wrong={
            f"line-{place}": (f"Line {place}", "That line is right.")
            for place in range(1, len(lines) + 1)
            if place != faulty
        },
    )


def fresh(title: str, *, reteach: str) -> Callable[[Callable[[Draws], Exercise]], Exercise]:
    """Turn a function of some draws into a record that is named after the function.

    The learner sees the name and the `title`, so neither may hint at the answer. `reteach` is the
    chapter's exercise that is nearest to the question.
    """

    def record(ask: Callable[[Draws], Exercise]) -> Exercise:
        name = PREFIX + ask.__name__.replace("_", "-")

        def remake(seed: int | str) -> Exercise:
            draws = Draws(name, str(seed))
            for _ in range(MOST_DRAWS):
                try:
                    drawn = ask(draws)
                except Unsuitable:
                    continue
                return replace(drawn, name=name, title=title, reteach=reteach, remake=remake)
            raise ValueError(f"{name!r} refused {MOST_DRAWS} draws. Give it more values to draw.")

        return remake(0)

    return record
