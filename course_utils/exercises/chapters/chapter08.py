"""The exercises and quiz of chapter 8."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "r-squared": Number(
        0.84,
        "The mean squared error falls from 100 to 16, so the line removes 84% of it.",
        "Turn each RMSE into a mean squared error, and find the share that the line removes.",
        {
            0.6: "That is the share of the RMSE removed. R² is about the squared errors.",
            0.16: "That is the share of the squared error that remains. R² is the share removed.",
            0.4: "That is the ratio of the RMSEs. Square them, and find the share removed.",
            0.36: "You squared after subtracting. Square each RMSE first.",
            84: "That is right as a percentage. R² is written as a share, between 0 and 1.",
        },
    ),
    "read-the-residuals": Choice(
        "b",
        {
            "a": "That would show as a bend. Here the residuals are centred on zero at every size.",
            "b": "This is a funnel. The line misses small sizes by little and large ones by a lot.",
            "c": "They follow the same widening pattern as their neighbours. An outlier breaks "
            "from the pattern.",
            "d": "They do for every least-squares line with an intercept, good or bad.",
        },
    ),
    "predict-houston": Choice(
        "c",
        {
            "a": "It has the lowest cost on the rows that it was fitted to. A hidden row has no "
            "such promise.",
            "b": "They use the same houses to make different estimates, so their misses differ.",
            "c": "With so few examples, the slope follows their luck, and that can do more harm "
            "than having no slope.",
        },
    ),
    "quiz-8-1": Choice(
        "c",
        {
            "a": "A gentle curve can give a very high R². Only the residual plot shows the shape.",
            "b": "R² is not a count of hits. The line may miss every point.",
            "c": "That is all that R² says. It is silent on shape, on outliers and on new rows.",
        },
    ),
    "quiz-8-2": Choice(
        "a",
        {
            "a": "An error should be corrected. A true value is evidence, and you can report "
            "the fit with and without it.",
            "b": "Deleting the worst miss nearly always improves R². It does not improve your "
            "knowledge of the next town.",
            "c": "The line is already at the minimum, with that town counted in.",
        },
    ),
    "quiz-8-3": Choice(
        "b",
        {
            "a": "Both are roots of mean squared misses. They differ in which line makes the "
            "estimate.",
            "b": "In the ordinary fit each town helps to place the line that it is marked "
            "against, which flatters the line.",
            "c": "Every town is left out once, and every town's miss is counted.",
        },
    ),
}
