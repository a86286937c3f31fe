"""The quiz of chapter 13."""

from course_utils.exercises.answers import Choice

EXERCISES = [
    Choice(
        "quiz-13-1",
        role="quiz",
        question="""
            In a mini-batch run, the cost on the whole table falls quickly. Then it stays low, but
            rises on about half of the steps. What should you do to get closer to the minimum?
        """,
        options={
            "a": (
                "Find the bug: a step against the gradient cannot raise the cost.",
                "Each step is against one batch's gradient, which need not be downhill for the "
                "whole table. A right program does this.",
            ),
            "b": (
                "Run it for ten times as long.",
                "Every new batch shakes θ as much as the last did, so it stays on the same floor.",
            ),
            "c": (
                "Shrink α, or use larger batches.",
                "The run has reached its noise floor, and either change lowers that.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-13-2",
        role="quiz",
        question="""
            A year's receipts are in order of date. You run one epoch of small batches with a
            constant α, and do not shuffle. Whose line do you end with?
        """,
        options={
            "a": (
                "The whole year's, since every row was read once.",
                "Reading every row is not enough. Each step wears away what earlier ones did.",
            ),
            "b": (
                "Roughly that of the last days of December.",
                "θ follows the latest batches, and forgets the earlier ones.",
            ),
            "c": (
                "Roughly January's, since the first steps are the longest.",
                "They may be, but thousands of later steps pull θ towards their own rows.",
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
                "100,000, which is a hundredth again.",
                "There was nothing special about a hundredth. Where in a step does m appear?",
            ),
            "c": (
                "All ten million, since descent needs at least one epoch.",
                "An epoch is a way to count. The run on a million stopped long before one ended.",
            ),
        },
        answer="a",
    ),
]
