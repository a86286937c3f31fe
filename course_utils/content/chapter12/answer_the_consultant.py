"""Chapter 12's exercise "answer-the-consultant": answer the consultant."""

from course_utils.exercises.answers import Text

EXERCISE = Text(
    "answer-the-consultant",
    title="answer the consultant",
    question="""
        The board asks: "Her curve fits our towns better than your line. Why does it choose the
        wrong town?" Reply in 30 to 120 words, with one piece of evidence from unseen towns.
    """,
    hints=[
        "What did the extra columns fit? Where do the offers lie among the 97 towns? What "
        "happened on towns that the curve had not seen?"
    ],
    model="""
        A freer curve is bound to fit our towns better, because it bends to follow
        their luck. Hers pays for those bends with huge swings wherever no town
        holds it in place. The town of 35,000 is smaller than any of ours, and the
        town of 200,000 lies in a gap. Her curve happens to swing up at the first
        and down at the second.

        We hid each town in turn and estimated its profit. The line's error was
        about $30,000. One enormous miss took hers to about $700,000.
        Open in the town of 200,000.
    """,
    scheme=[
        (1, "Says that the curve fits better because it has fitted the towns' luck."),
        (1, "Says that it swings where there are no towns to hold it."),
        (
            1,
            "Gives evidence from unseen towns, such as its leave-one-out RMSE of about "
            "$700,000 against the line's $30,000.",
        ),
    ],
    fewest_words=30,
    most_words=120,
    praise="Does yours say what the curve fitted, where it swings, and how it did on unseen towns?",
    explanation="""
        It takes both causes. The extra columns fitted luck, and the two offers lie where there
        are no towns to limit the damage. At 70,000, among the crowd, curve and line agree.
    """,
    points=3,
)
