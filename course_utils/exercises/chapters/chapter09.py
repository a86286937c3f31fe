"""The exercises and quiz of chapter 9."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "more-towns": Choice(
        "b",
        {
            "a": "More towns pin down the line, but they do not make one restaurant any less "
            "variable.",
            "b": "Doubt about the line shrinks with the square root of m. The scatter of single "
            "restaurants does not shrink at all.",
            "c": "An average of more towns is steadier, so doubt about the line does shrink.",
        },
    ),
    "break-even": Number(
        32_654.4,
        "The line crosses zero at about 32,700 people, which is smaller than any town in the "
        "table.",
        "Solve θ₀ + θ₁x = 0 for x, and convert from 10,000s.",
        {
            3.26544: "That is x, in 10,000s. How many people is it?",
            3_062: "The fraction is upside down. Move θ₀ across first, and then divide by the "
            "slope.",
            0.3062: "The fraction is upside down. Move θ₀ across first, and then divide by the "
            "slope.",
            38_958: "That is the size of the intercept, in dollars. The slope has to make up "
            "that loss.",
        },
    ),
    "which-band": Choice(
        "b",
        {
            "a": "That is the range for the average of all such towns. Most single restaurants "
            "fall outside it.",
            "b": "The loan is for one restaurant, so it needs the prediction interval, and that "
            "includes a loss.",
            "c": "That is the centre of the range. The restaurant is very unlikely to earn just "
            "that.",
        },
    ),
    "quiz-9-1": Choice(
        "c",
        {
            "a": "It is doing its job, which is to locate the line.",
            "b": "Even the true line would have most towns outside so narrow a band.",
            "c": "Single towns scatter around the average. The wide band is the one that should "
            "hold about 95% of them.",
        },
    ),
    "quiz-9-2": Choice(
        "a",
        {
            "a": "An interval measures doubt within the model. It cannot measure the doubt that "
            "the model applies.",
            "b": "That makes a loss about as likely as a profit, but it does not make the range "
            "any less reliable.",
            "c": "These ranges come from the exact line.",
        },
    ),
    "quiz-9-3": Choice(
        "c",
        {
            "a": "The line is already exact, and stopping early was the smallest error anyway.",
            "b": "That trims the doubt about the line, which is only a sliver of the range.",
            "c": "Most of the range is scatter that population does not explain. Another "
            "feature might explain some of it.",
        },
    ),
}
