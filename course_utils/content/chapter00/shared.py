"""The form of the opening test's questions, which each say what to read or skip."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def opening_question(
    name: str,
    *,
    title: str,
    section: str,
    question: str,
    answer: int,
    why: str,
    mistakes: list[Mistake],
) -> Number:
    """Return a question whose hint and verdicts name the `section` that teaches it."""
    read = f'Read the section "{section}".'
    skip = f'If you were right at the first try, skip the section "{section}".'
    wrong_sign = Mistake("negative", "The answer is not negative.", -answer)
    return Number(
        name,
        title=title,
        question=question,
        hints=[f'If you are not sure, do not guess. Read the section "{section}".'],
        answer=answer,
        within=0,
        explanation=why,
        praise=f"It is {answer}. {why} {skip}",
        nudge=read,
        mistakes=[
            Mistake(each.id, f"{each.message} {read}", *each.signs)
            for each in [*mistakes, wrong_sign]
        ],
    )
