"""The quiz of chapter 13."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-13-1",
        role="quiz",
        question="""
            In a mini-batch run, the cost on the whole table falls quickly. Then it stays low, but
            rises on about half of the steps. You continue with the same α, but now put every row
            in each batch. What does the cost do?
        """,
        options={
            "a": (
                "It goes up and down as before, since α has not changed.",
                "α only scales the noise. The noise itself came from using a sample of the rows.",
            ),
            "b": (
                "It goes up and down more, since each step adds up more rows.",
                "A gradient is a mean, and not a sum. More rows make it less noisy, not larger.",
            ),
            "c": (
                "It stops going up and down, and falls to its lowest value.",
                "That is full-batch descent. With no sampling, there is no noise floor.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-13-2",
        role="quiz",
        question="""
            A year's receipts are in order of date. You run one epoch of small batches with a
            constant α, and do not shuffle. Which receipts does the final line fit best?
        """,
        options={
            "a": (
                "Those of the whole year, since every row was read once.",
                "Reading every row is not enough. Each step reduces the effect of earlier ones.",
            ),
            "b": (
                "Those of the last days of December.",
                "θ follows the latest batches. Without shuffling, they are not a random sample.",
            ),
            "c": (
                "Those of January, since the first steps are the longest.",
                "They may be, but the many later steps move θ towards their own rows.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-13-3",
        role="quiz",
        question="""
            With a million receipts, 100 random batches of 100 gave a line that was close enough.
            Now there are ten million, of the same kind. About how many rows must you read to get
            as close?
        """,
        options={
            "a": (
                "The same 10,000.",
                "A batch's noise depends on its own size and on how much the rows differ. The rows "
                "that you never read make no difference.",
            ),
            "b": (
                "100,000, which is 1% again.",
                "The share of the table does not matter: m does not appear in a mini-batch step.",
            ),
            "c": (
                "All ten million, since descent needs at least one epoch.",
                "An epoch is only a unit of work. The first run stopped long before one ended.",
            ),
        },
        answer="a",
    ),
]
