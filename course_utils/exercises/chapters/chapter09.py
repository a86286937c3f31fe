"""The exercises and quiz of chapter 9."""

from numpy.typing import ArrayLike

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.data import TOWNS, best_line, x_and_y
from course_utils.exercises.record import Mistake, from_data


@from_data(TOWNS)
def break_even(towns: ArrayLike) -> Number:
    """Ask where these towns' line crosses zero."""
    intercept, slope = best_line(towns)
    x = -intercept / slope
    line = f"{intercept:.4g} + {slope:.4g}x".replace("+ -", "- ").replace("-", "−")
    by_hand = float(f"{-intercept:.4g}") / float(f"{slope:.4g}")
    people = f"about {round(x * 10_000, -2):,.0f} people"
    outside = ", which is smaller than any town in the table" if x < min(x_and_y(towns)[0]) else ""
    return Number(
        "break-even",
        title="work it by hand",
        question=f"The line is h(x) = {line}. At how many people does it break even?",
        hints=["Set h(x) to zero and solve for x. Then convert to people."],
        answer=x * 10_000,
        solution=f"answer = {-intercept:.4g} / {slope:.4g} * 10_000",
        explanation=f"{slope:.4g}x = {-intercept:.4g}, so x = {by_hand:.4g}, or {people}.",
        praise=f"The line crosses zero at {people}{outside}.",
        nudge="Solve θ₀ + θ₁x = 0 for x, and convert from 10,000s.",
        mistakes=[
            Mistake("table-units", "That is x, in 10,000s. How many people is it?", x),
            Mistake(
                "upside-down",
                "The fraction is upside down. Move θ₀ across first, and then divide by the slope.",
                -slope / intercept * 10_000,
                -slope / intercept,
            ),
            Mistake(
                "intercept",
                "That is the size of the intercept, in dollars. The slope has to make up that "
                "loss.",
                abs(intercept) * 10_000,
            ),
        ],
    )


EXERCISES = [
    Choice(
        "more-towns",
        title="predict",
        question="""
            A rival has four times as many towns, of the same kind. How do its bands compare with
            yours?
        """,
        hints=["Which of the two doubts comes from having too few towns?"],
        options={
            "a": (
                "Both are about half as wide.",
                "More towns pin down the line, but they do not make one restaurant any less "
                "variable.",
            ),
            "b": (
                "The narrow one is about half as wide, and the wide one hardly changes.",
                "Doubt about the line shrinks with the square root of m. The scatter of single "
                "restaurants does not shrink at all.",
            ),
            "c": (
                "Neither changes.",
                "An average of more towns is steadier, so doubt about the line does shrink.",
            ),
        },
        answer="b",
    ),
    break_even,
    Choice(
        "which-band",
        title="choose the range",
        question="""
            A lender asks: "How badly might the new restaurant in the town of 70,000 do next year?"
            Which range answers that?
        """,
        hints=["Is the lender asking about many restaurants, or one?"],
        options={
            "a": (
                "$38,189 to $50,920",
                "That is the range for the average of all such towns. Most single restaurants "
                "fall outside it.",
            ),
            "b": (
                "−$15,809 to $104,918",
                "The loan is for one restaurant, so it needs the prediction interval, and that "
                "includes a loss.",
            ),
            "c": (
                "Neither: the answer is $44,555.",
                "That is the centre of the range. The restaurant is very unlikely to earn just "
                "that.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-9-1",
        role="quiz",
        question="""
            The narrow 95% band holds far fewer than 95% of the towns. What does that show?
        """,
        options={
            "a": (
                "The band was worked out wrongly.",
                "It is doing its job, which is to locate the line.",
            ),
            "b": (
                "The line fits badly.",
                "Even the true line would have most towns outside so narrow a band.",
            ),
            "c": (
                "Nothing is wrong: it is a band for the average.",
                "Single towns scatter around the average. The wide band is the one that should "
                "hold about 95% of them.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-9-2",
        role="quiz",
        question="""
            Why is the range for the town of 35,000 less trustworthy than the others, although it is
            about as wide?
        """,
        options={
            "a": (
                "It assumes a straight line where there is no data to check that.",
                "An interval measures doubt within the model. It cannot measure the doubt that "
                "the model applies.",
            ),
            "b": (
                "Its estimate is close to zero.",
                "That makes a loss about as likely as a profit, but it does not make the range "
                "any less reliable.",
            ),
            "c": ("Descent was stopped too early.", "These ranges come from the exact line."),
        },
        answer="a",
    ),
    Choice(
        "quiz-9-3",
        role="quiz",
        question="""
            The board wants a much tighter range for the next restaurant. What could deliver it?
        """,
        options={
            "a": (
                "A million more steps of descent",
                "The line is already exact, and stopping early was the smallest error anyway.",
            ),
            "b": (
                "Twice as many towns",
                "That trims the doubt about the line, which is only a sliver of the range.",
            ),
            "c": (
                "Measuring more about each site",
                "Most of the range is scatter that population does not explain. Another feature "
                "might explain some of it.",
            ),
        },
        answer="c",
    ),
]
