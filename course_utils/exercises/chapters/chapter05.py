"""The exercises and quiz of chapter 5."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "one-step": Number(
        0.5 + 0.3625 / 3,
        "The derivative is negative, so θ₁ moves right, to 0.6208.",
        "Find the three residuals, multiply each by its x, average, and subtract α times the "
        "result.",
        {
            0.3792: "You stepped away from the minimum at 1. The derivative is negative: what "
            "does subtracting it do?",
            0.8625: "Your step is three times too long. You added the three terms, but did not "
            "average them.",
            0.7417: "Your step is twice too long. That is the derivative of the mean squared "
            "error, and J is half of it.",
            0.575: "You averaged the residuals alone. Each has to be multiplied by its x first.",
            0.5604: "Your step is half as long as it should be. The derivative divides by m, "
            "not by 2m.",
            -1.2083: "That is the derivative. Now use it to take the step.",
            0.1208: "That is the length of the step. Where does it land?",
            1.7083: "You subtracted the whole derivative. Scale it by α first.",
            0.6: "That is either a step of length α, or too few digits. The step is α times the "
            "derivative.",
        },
    ),
    "quiz-5-1": Choice(
        "b",
        {
            "a": "α is not the length of a step. It multiplies the gradient.",
            "b": "The gradient is zero there, and α times zero is zero.",
            "c": "The cost is already as low as any line can make it, and that is not zero.",
        },
    ),
    "quiz-5-2": Choice(
        "a",
        {
            "a": "The update is not simultaneous. It may still reach the minimum, which makes "
            "the slip hard to notice.",
            "b": "Either order has the same fault: one parameter sees the other's new value.",
            "c": "Each move is still against a derivative. Climbing comes from a wrong sign or "
            "too large an α.",
        },
    ),
    "quiz-5-3": Choice(
        "c",
        {
            "a": "Each step is making things worse, so more of them will not help.",
            "b": "This cost has one valley. Steps that overshoot it will do so from anywhere.",
            "c": "A growing cost means that each step jumps the valley and lands higher up.",
        },
    ),
}
