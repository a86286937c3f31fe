"""The exercises and quiz of chapter 6."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "slope-in-dollars": Number(
        29_825.9,
        "2.5 units of population, at $11,930 each, make $29,826.",
        "Turn 25,000 people into units of x, multiply by the slope, and convert to dollars.",
        {
            2.98259: "That is right in the table's units. Now say it in dollars.",
            -9_132: "That is the estimate for a town of 25,000. In a difference, the intercept "
            "cancels.",
            -0.9132: "That is the estimate for a town of 25,000. In a difference, the intercept "
            "cancels.",
            298_259_000: "You converted to dollars, but left the population in people instead "
            "of 10,000s.",
            298_259: "25,000 people are not 25 units of x. Each unit is 10,000.",
        },
    ),
    "usual-recipe": Choice(
        "c",
        {
            "a": "This cost has only one minimum, and every start leads to it.",
            "b": "Then the cost would rise or θ would bounce. Look at usual.costs: it falls at "
            "every step.",
            "c": "After 1,500 steps θ₀ is −3.63, still on its way to −3.90. The gap is large "
            "beside an estimate so near zero.",
            "d": "They are around the fifteenth digit. These answers differ in the first.",
        },
    ),
    "houston-estimate": Number(
        129.376,
        "The line gives about 129, in the same units as the prices.",
        "Build a design matrix for the one house, and use the houses' own θ.",
        {
            950.53: "That is the franchise's θ. The houses have their own, theta_houses.",
            145.92: "That is the slope times the size. The intercept is missing.",
            -16.5325: "Only the franchise counts in 10,000s. Use the size as it is.",
            162.47: "Look at the sign of the intercept.",
        },
    ),
    "quiz-6-1": Choice(
        "c",
        {
            "a": "On a nearly level valley floor, θ can still have a long way to go.",
            "b": "The lowest possible cost is above zero whenever the points are not all on one "
            "line.",
            "c": "A flat cost can mean the minimum or a slow crawl. Look at θ and the gradient "
            "too.",
        },
    ),
    "quiz-6-2": Choice(
        "a",
        {
            "a": "It compares the towns in the table, and claims nothing more.",
            "b": "That is a claim about cause. The table compares different towns, and never "
            "saw one grow.",
            "c": "The slope describes the trend. Single towns scatter widely around it.",
        },
    ),
    "quiz-6-3": Choice(
        "b",
        {
            "a": "This is the exact line. No search could improve on it.",
            "b": "It is an extrapolation. One restaurant can seat only so many, so the line "
            "cannot rise for ever.",
            "c": "The intercept only sets the line's height. Its sign is no fault.",
        },
    ),
}
