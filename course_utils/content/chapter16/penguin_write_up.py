"""Chapter 16's exercise "penguin-write-up": write it up."""

from course_utils.exercises.answers import Text
from course_utils.exercises.record import Mistake

EXERCISE = Text(
    "penguin-write-up",
    title="write it up",
    points=10,
    builds_on=["penguin-fit"],
    question="""
        Run this chapter's diagnostics on your penguin model. Then write it up in 80 to 250 words,
        under five headings: data, model, results, diagnostics and limits. The main result is the
        coefficient of flipper length.
    """,
    hints=[
        "Give the estimate with its units and its confidence interval, and say what is held fixed.",
        "Look at the residual plot, the Q–Q plot, the VIFs and Cook's distances. Say what each "
        "showed.",
    ],
    model="""
        *Data.* Of 344 penguins, we removed 11 with missing values, leaving n = 333.

        *Model.* We regressed body mass on flipper length, bill length, bill depth, species and
        sex, by ordinary least squares, with robust (HC3) standard errors. The reference levels
        are Adelie and female.

        *Results.* Holding the other predictors fixed, each extra millimetre of flipper is
        associated with 16.0 g more mass on average (95% confidence interval 10.6 to 21.3,
        p < 0.001). Adjusted R² is 0.87.

        *Diagnostics.* The residual plot shows no clear curve or change in spread, and the Q–Q plot
        is nearly straight. One studentised residual is above 3, but the largest Cook's distance
        is only 0.02. The predictors are collinear: the VIF is 6.7 for flipper length, and 15.5
        for the Gentoo dummy variable. That widens the intervals.

        *Limits.* The data are observational, so they do not show a cause. We assumed that
        the birds are independent, and that the three species share one slope. The result may not
        apply to other species.
    """,
    scheme=[
        (1, "Gives n = 333, and says that 11 rows with gaps were removed."),
        (2, "Names the response and predictors (1 mark), and the kind of standard error (1 mark)."),
        (
            3,
            "Gives about 16 g for each millimetre (1 mark), an interval of about 11 to 21 "
            "(1 mark), and says that the other predictors are held fixed (1 mark).",
        ),
        (2, "Says what at least three diagnostics showed. Give 1 for one or two."),
        (2, "Claims an association and not a cause (1 mark), and gives another limit (1 mark)."),
    ],
    fewest_words=80,
    most_words=250,
    praise="Does yours give an interval with units, say what is held fixed, and state a limit?",
    explanation="A reader could repeat this analysis, and can see how far to trust it.",
    mistakes=[
        Mistake(
            "no-figures",
            "There are no figures in it. Give the estimate and its interval, in digits.",
            r"\A\D*\Z",
        )
    ],
)
