"""Chapter 11's exercise "own-memo": write your own memo."""

from course_utils.exercises.answers import Text

EXERCISE = Text(
    "own-memo",
    title="write your own memo",
    points=10,
    question="""
        Write 60 to 200 words to someone who must act on your table, and has not seen it. Give
        each figure with its units. Say:

        - what you recommend
        - what a row is, how many you used, and what one θ means
        - the fit's miss and the mean's on unseen rows, and what the residual plot shows
        - one estimate, with its 95% range for one new example
        - what the data cannot tell you

        If your fit is no help, say so: that makes a good memo too.
    """,
    hints=[
        "Put the recommendation first, and round the figures. The analysis under your cell in "
        "section 7 has θ, both misses and the ranges."
    ],
    model="""
        Plan each day's stock from the temperature forecast. At 22.6 °C, expect to
        take about $377, with a 95% range for one day of $290 to $464.

        Each row is a day at the (simulated) kiosk. I used 38 of the 40, since two
        have no temperature. A day that is 1 °C warmer takes about $13 more.

        On days that it had not seen, the line typically missed by $44, and guessing
        the mean missed by $103, so the line is worth using. The residuals show no
        clear bend. They spread a little wider on hot days, so allow more room then.

        The days ran from 12.3 to 33.7 °C, so the table cannot say what a day of
        40 °C would take. Nor does it prove that heat causes the sales: warm days
        may also be holidays.
    """,
    scheme=[
        (1, "Recommends something that the reader can act on."),
        (
            1,
            "The recommendation follows from the memo's own figures, even if it is not to use "
            "the fit.",
        ),
        (1, "Says what a row is, and how many were used."),
        (
            1,
            "Reads one θ in the table's units: the difference in the output for one more unit "
            "of an input, or between a level and its baseline.",
        ),
        (1, "Gives the fit's miss and the mean's on unseen rows. R² does not earn this."),
        (1, "Says what the residual plot shows, such as a level band, a bend or a funnel."),
        (1, "Gives an estimate, with its units and the inputs that it is for."),
        (
            1,
            "Gives a 95% range around it, for one new example. Expect it to reach roughly "
            "twice the fit's miss each way, or further with few rows or unusual inputs.",
        ),
        (
            2,
            "Names a limit, such as the span of the inputs, a cause that is not proved or "
            "rows left out (1 mark), and says what it means for this table (1 mark).",
        ),
    ],
    fewest_words=60,
    most_words=200,
    praise="Could someone who has not seen your table act on it, and know how far to trust it?",
    explanation="""
        This memo is about the kiosk, so your figures will differ. It puts the decision first,
        gives the estimate with its range, and says where the evidence stops.
    """,
)
