"""Chapter 11's exercise "own-memo": write your own memo."""

from course_utils.exercises.answers import Text

EXERCISE = Text(
    "own-memo",
    title="write your own memo",
    points=10,
    background="Choose a table of your own, and fit a regression to it, as in chapter 11.",
    question="""
        Write a memo (a short report) of 60 to 200 words, for someone who must make a decision
        from your table and has not seen it. Give each number with its units. Say:

        - what you recommend
        - what a row is, how many you used, and what one coefficient means
        - the leave-one-out RMSE of the fit and of the mean, and what the residual plot shows
        - one prediction, with its 95% prediction interval
        - what the data cannot tell you

        If your fit does not help, say so: that makes a good memo too.
    """,
    hints=[
        "Put the recommendation first, and round the numbers. The analysis under your cell in "
        "section 7 has θ, both RMSEs and the intervals."
    ],
    model="""
        Plan each day's stock from the temperature forecast. At 22.6 °C, expect sales of
        about $377, with a 95% prediction interval of $290 to $464.

        Each row is a day at the (simulated) kiosk. I used 38 of the 40, since two
        have no temperature. On average, sales are $13 higher for each extra °C.

        On held-out days, the line's typical error (RMSE) was $44, against $103 for
        predicting the mean, so the line is worth using. The residuals show no clear
        curve. They spread a little wider on hot days, so be more cautious then.

        The days ran from 12.3 to 33.7 °C, so the table cannot say what a day of
        40 °C would sell. Nor does it prove that heat causes the sales: warm days
        may also be holidays.
    """,
    scheme=[
        (1, "Recommends something that the reader can act on."),
        (
            1,
            "The recommendation follows from the memo's own numbers, even if it is not to use "
            "the fit.",
        ),
        (1, "Says what a row is, and how many were used."),
        (
            1,
            "Explains one coefficient in the table's units: the difference in the target for one "
            "more unit of a feature, or between a group and the reference level.",
        ),
        (1, "Gives the leave-one-out RMSE of the fit and of the mean. R² does not earn this."),
        (1, "Says what the residual plot shows, such as no pattern, a curve or a widening band."),
        (1, "Gives a prediction, with its units and the feature values that it is for."),
        (
            1,
            "Gives a 95% prediction interval around it. Expect roughly two RMSEs on each side, or "
            "more with few rows or an unusual example.",
        ),
        (
            2,
            "Names a limit, such as the range of the features, a cause that is not proved or "
            "rows left out (1 mark), and says what it means for this table (1 mark).",
        ),
    ],
    fewest_words=60,
    most_words=200,
    praise="Could someone who has not seen your table act on it, and know how far to trust it?",
    explanation="""
        This memo is about the kiosk, so your numbers will differ. It puts the decision first,
        gives the prediction with its interval, and says what the data cannot show.
    """,
)
