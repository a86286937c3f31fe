"""The quiz of chapter 9."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-9-1",
        role="quiz",
        question="""
            A magazine plots hotels' revenue against their size, with a line and one shaded band,
            marked only "95%". Most of the hotels lie outside the band, evenly above and below it
            all the way along. What is the likeliest explanation?
        """,
        options={
            "a": (
                "The band was calculated wrongly.",
                "A correct 95% band can look like this, if it shows only the uncertainty of the "
                "line.",
            ),
            "b": (
                "The line fits badly.",
                "Even the true line would have most points outside so narrow a band.",
            ),
            "c": (
                "Nothing is wrong: it is a confidence interval for the average.",
                "Single examples vary around the average. It is the prediction interval that "
                "should contain about 95% of them.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-9-2",
        role="quiz",
        background="""
            A line was fitted to towns of about 50,000 to 225,000 people. The towns on offer
            have 35,000, 70,000 and 200,000 people.
        """,
        question="""
            Why is the prediction interval for the town of 35,000 less reliable than the others,
            although it is about as wide?
        """,
        options={
            "a": (
                "It assumes a straight line where there is no data to check that.",
                "This is extrapolation. An interval measures the uncertainty if the model is "
                "right. It cannot tell you whether the model is wrong there.",
            ),
            "b": (
                "Its prediction is close to zero.",
                "That makes a loss about as likely as a profit, but it does not make the interval "
                "any less reliable.",
            ),
            "c": (
                "Gradient descent was stopped too early.",
                "These intervals come from the exact line.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-9-3",
        role="quiz",
        question="""
            The board wants a much narrower prediction interval for the next restaurant. What could
            give it one?
        """,
        options={
            "a": (
                "A million more steps of gradient descent",
                "The line is already the exact least-squares line, so more steps cannot improve "
                "it.",
            ),
            "b": (
                "Twice as many towns",
                "That reduces the uncertainty of the line, which is a very small part of the "
                "interval.",
            ),
            "c": (
                "Measuring more about each site",
                "Most of the interval is noise: variation that town size does not explain. "
                "Another feature might explain some of it.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-9-4",
        role="quiz",
        question="A 95% confidence interval for a slope is 2 to 6. What does the 95% mean?",
        options={
            "a": (
                "95% of the examples have a value between 2 and 6.",
                "The interval is about one parameter, the true slope. It does not describe single "
                "examples.",
            ),
            "b": (
                "If we took many samples, about 95% of their intervals would contain the true "
                "slope.",
                "The true slope is fixed, and the interval changes from sample to sample. The 95% "
                "is how often the method succeeds.",
            ),
            "c": (
                "If we took many samples, about 95% of their slopes would be between 2 and 6.",
                "New estimates vary around the true slope, and this interval is centred on our "
                "estimate. If ours is far from the truth, many of them will be outside it.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-9-5",
        role="quiz",
        question="""
            In a sample of 12 shops, the slope of sales against advertising has a p-value of 0.3.
            What can you conclude?
        """,
        options={
            "a": (
                "This sample does not show that the true slope differs from zero.",
                "A true slope of zero would often give such a result. The slope is not "
                "statistically significant, but a larger sample might show that it is not zero.",
            ),
            "b": (
                "Sales are not related to advertising.",
                "A large p-value does not prove the null hypothesis. With so few shops, the "
                "confidence interval may contain large slopes as well as zero.",
            ),
            "c": (
                "The probability that the true slope is zero is 0.3.",
                "The p-value assumes that the true slope is zero. It is the probability of a "
                "result at least this extreme, if that is so.",
            ),
        },
        answer="a",
    ),
]
