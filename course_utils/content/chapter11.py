"""The exercises and quiz of chapter 11."""

import numpy as np

from course_utils.exercises.answers import Choice, Number, Text
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISES = [
    Function(
        "recall-mean-left-out",
        role="recall",
        question="""
            A useful fit has to beat guessing the mean. Write `mean_left_out(y)`, which returns the
            leave-one-out RMSE of that guess. `y` is a flat array of two or more values.
        """,
        hints=["Guess each value from all the others. `np.delete(y, i)` is y without value i."],
        solution="""
            def mean_left_out(y):
                misses = [np.delete(y, i).mean() - y[i] for i in range(len(y))]
                return np.sqrt(np.mean(np.square(misses)))
        """,
        cases=[{"y": np.array(y, float)} for y in ([2, 3, 7], [1, 5], [4, -1, 4, 9, 0, 12])],
        explanation="""
            Each value is guessed by a mean that has not seen it. Your own table's fit will be held
            to this standard below.
        """,
        praise="That is the miss to beat.",
        mistakes=[
            Mistake(
                "nothing-left-out",
                "That is the standard deviation, whose mean has seen every value. Leave each "
                "value out of the mean that guesses it.",
                np.std,
                lambda y: y.std(ddof=1),
            ),
            Mistake(
                "no-root",
                "That is the mean squared miss. The R in RMSE is still to come.",
                lambda y: y.var() * (len(y) / (len(y) - 1)) ** 2,
            ),
            Mistake(
                "mean-size",
                "That is the mean size of the misses. Square them all, then average, and take the "
                "root last.",
                lambda y: abs(y - y.mean()).mean() * len(y) / (len(y) - 1),
            ),
        ],
    ),
    Choice(
        "spot-the-code",
        title="read the summary",
        question="""
            Suppose that a column of people's ages has a minimum of −99, a mean of 31 and a maximum
            of 88. What should you do?
        """,
        hints=["Can anyone be that age? Why might someone have typed it?"],
        options={
            "a": (
                "Carry on, since the mean looks sensible.",
                "The mean has been pulled down, and such far-off points have great leverage on a "
                "line.",
            ),
            "b": (
                'Find out what −99 means, and blank those cells if it is a code for "unknown".',
                "An impossible value is usually a code. As an empty cell, it is left out and "
                "counted.",
            ),
            "c": (
                "Replace −99 with 0.",
                "That invents newborn babies. An unknown value should be missing, not zero.",
            ),
        },
        answer="b",
    ),
    Number(
        "read-the-report",
        title="work it by hand",
        question="""
            Suppose that a fit gives a slope of 3, with a standard error of 2. By the rule of thumb
            from chapter 9, what is the lowest slope that is still plausible?
        """,
        hints=["About 95% of the time, an estimate is within two standard errors of the truth."],
        answer=-1,
        within=0.1,
        solution="answer = 3 - 2 * 2",
        explanation="""
            3 − 2 × 2 = −1. The best estimate is positive, but a flat or slightly falling line would
            fit nearly as well.
        """,
        praise="The range runs from −1 to 7. It includes zero, so this data does not show that "
        "there is a trend.",
        nudge="Go two standard errors below the estimate.",
        mistakes=[
            Mistake(
                "one-error",
                "That is one standard error below. The 95% range reaches about twice as far.",
                1,
            ),
            Mistake("top", "That is the top of the range. Go the other way.", 7),
        ],
    ),
    Choice(
        "worth-using",
        title="decide",
        question="""
            Suppose that R² is 0.55. On rows left out, the fit misses by 14 and the mean misses by
            11. Which should you use for a new example?
        """,
        hints=["Which of these numbers come from rows that the model had not seen?"],
        options={
            "a": (
                "The fit, because R² is above one half.",
                "R² is measured on the rows that were fitted, where the fit can never lose.",
            ),
            "b": (
                "The mean, until there is more data.",
                "On unseen rows the fit does worse than no model, as it did in Houston.",
            ),
            "c": (
                "The fit, after more steps of descent.",
                "These figures are for the exact fit. There is nothing left for descent to find.",
            ),
        },
        answer="b",
    ),
    Text(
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
            "Put the recommendation first, and round the figures. θ and both misses are in the "
            "report of section 4, and the ranges are in section 6."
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
    ),
    Choice(
        "quiz-11-1",
        role="quiz",
        question="Half of your rows were left out for a missing value. What is the main risk?",
        options={
            "a": (
                "Descent may diverge.",
                "The learning rate is worked out from the rows that remain, so it is still safe.",
            ),
            "b": (
                "The rows that remain may not be typical.",
                "If values are missing for a reason, the fit describes only the kind of row that "
                "has them.",
            ),
            "c": (
                "The missing values count as zeros.",
                "Those rows are left out altogether. Nothing is filled in.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-11-2",
        role="quiz",
        question="""
            Your residual plot is a funnel that widens to the right. What should you doubt most?
        """,
        options={
            "a": (
                "The ranges",
                "They assume one width of scatter everywhere, so they are too wide on the left "
                "and too narrow on the right.",
            ),
            "b": (
                "That the exact fit has the lowest cost",
                "It does, whatever the data looks like. The question is what that is worth.",
            ),
            "c": (
                "The learning rate",
                "α affects the route to the line. It leaves no mark on the exact fit's residuals.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-11-3",
        role="quiz",
        question="""
            Days with more ice-cream sales have more cases of sunburn, and the slope is very clear.
            What follows?
        """,
        options={
            "a": (
                "Ice cream causes sunburn.",
                "A slope shows that two things go together. Here sunshine drives both.",
            ),
            "b": (
                "The fit must be wrong.",
                "The pattern is real. It is only the causal reading that would be wrong.",
            ),
            "c": (
                "Sales help to predict sunburn, but banning ice cream need not prevent it.",
                "A model can predict well without telling you what happens if you step in.",
            ),
        },
        answer="c",
    ),
]
