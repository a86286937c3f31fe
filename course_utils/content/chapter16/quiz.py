"""The quiz of chapter 16."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-16-1",
        role="quiz",
        question="""
            A model has two predictors. Its F test has a p-value below 0.001, but neither slope's
            t test is significant. What is the most likely reason?
        """,
        options={
            "a": (
                "Neither predictor is related to the response.",
                "The F test is strong evidence that at least one of them is.",
            ),
            "b": (
                "The two predictors are collinear.",
                "Each t test asks what one predictor adds to the other. If they repeat each "
                "other, neither adds much.",
            ),
            "c": (
                "There is a mistake, because the tests must agree.",
                "They test different null hypotheses. They must agree only with one predictor.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-16-2",
        role="quiz",
        question="""
            In a study of a million journeys, a new tyre has a coefficient of 0.01 mpg, with a
            p-value below 0.001. What can you say?
        """,
        options={
            "a": (
                "The tyre makes a large difference.",
                "A p-value does not measure size. A large n can detect a tiny difference.",
            ),
            "b": (
                "The null hypothesis has a probability below 0.001.",
                "A p-value assumes the null hypothesis. It is not the probability of it.",
            ),
            "c": (
                "There is good evidence of a very small difference.",
                "The p-value measures the evidence, and the coefficient measures the size.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-16-3",
        role="quiz",
        question="Histograms show that x and y are both skewed. Is the normality assumption false?",
        options={
            "a": (
                "Not necessarily. Look at a Q–Q plot of the residuals.",
                "The assumption is about the error term. A skewed x can give a skewed y, even "
                "with normal errors.",
            ),
            "b": (
                "Yes, because x must be normal.",
                "The model assumes no distribution for x. A dummy variable is never normal.",
            ),
            "c": (
                "Yes, because the histogram of y must be normal.",
                "y is assumed normal only around its mean at each x. Its histogram mixes all x.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-16-4",
        role="quiz",
        question="You change from ordinary to robust (HC3) standard errors. What does that do?",
        options={
            "a": (
                "It reduces the influence of outliers on the coefficients.",
                "That is robust regression, a different method. HC3 keeps the coefficients.",
            ),
            "b": (
                "It makes the intervals allow for heteroscedasticity.",
                "The coefficients stay the same. The standard errors, intervals and tests change.",
            ),
            "c": (
                "It corrects for a curve in the residual plot.",
                "A curve means that the model is wrong. No standard error can fix that.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-16-5",
        role="quiz",
        question="""
            A fit gives log(sales) = 2 + 0.5 log(population), with natural logs. One town has 2%
            more people than another. How much higher are its predicted sales?
        """,
        options={
            "a": ("About 0.5 units", "That reading is for a model with no logs."),
            "b": (
                "About 65%",
                "That is for an increase of 1 in log(population), which is far more than 2%.",
            ),
            "c": ("About 1%", "With logs on both sides, the slope is an elasticity: 0.5 × 2%."),
        },
        answer="c",
    ),
]
