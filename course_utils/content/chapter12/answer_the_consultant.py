"""Chapter 12's exercise "answer-the-consultant": answer the consultant."""

from course_utils.exercises.answers import Text

EXERCISE = Text(
    "answer-the-consultant",
    title="answer the consultant",
    background="""
        A consultant fitted a polynomial of degree 10 to the towns to which you fitted a line.
        The towns on offer have 35,000, 70,000 and 200,000 people. The cells above compare the
        two models. The validation RMSE is from leave-one-out, and omits the smallest town and
        the largest.
    """,
    background_cells=["9beedfbd", "5fa2d644", "fcaf8aed"],
    question="""
        The board asks: "Her curve fits our towns better than your line. Why does it choose the
        wrong town?" Reply in 30 to 120 words, with one piece of evidence from held-out towns.
    """,
    hints=[
        "What did the extra columns fit? Where do the offers lie among the 97 towns? What "
        "happened in cross-validation?"
    ],
    model="""
        Her curve overfits. It is closer to our towns because it bends to follow
        the noise in their profits. Those bends make it very unreliable wherever
        we have no towns. The town of 35,000 is smaller than any of ours, and the
        town of 200,000 lies in a gap.

        We held out each town in turn and predicted its profit. Inside the data,
        her RMSE was about $32,000, and the line's was about $31,000. For the
        largest town she had to extrapolate, and that one prediction raised her
        RMSE to about $700,000. Open in the town of 200,000.
    """,
    scheme=[
        (1, "Says that the curve fits better because it has fitted the noise: it overfits."),
        (1, "Says that its predictions are unreliable where there are no training towns."),
        (
            1,
            "Gives evidence from held-out towns, such as its leave-one-out RMSE: about "
            "$700,000 against the line's about $30,000, or $32,393 against $30,755 inside the "
            "data.",
        ),
    ],
    fewest_words=30,
    most_words=120,
    praise="Does yours say what the curve fitted, where it fails, and how it did in validation?",
    explanation="""
        There are two causes. The extra columns fitted the noise, and two of the offers lie where
        no training town limits the curve. At 70,000, among many towns, curve and line agree.
    """,
    points=3,
)
