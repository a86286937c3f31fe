"""The exercises and quiz of chapter 1."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "units": Number(
        12.5,
        "125,000 people make twelve and a half lots of 10,000.",
        "How many lots of 10,000 people live there?",
        {
            125_000: "That is the number of people. The column counts in 10,000s.",
            125: "That counts in thousands. The column counts in 10,000s.",
            1.25: "That counts in 100,000s. The column counts in 10,000s.",
            1.25e9: "You multiplied, which is the way out of the table. This is the way in.",
        },
        within=0.001,
    ),
    "read-the-scatter": Number(
        182_505,
        "It made $182,505, as much as a town three times its size. It returns in chapter 8.",
        "Find the lone dot high above the crowd at the left, and read its height.",
        {
            60_000: "That is its population. Profit is on the upright axis.",
            18: "That is in the table's units. Give it in dollars.",
            18.25: "That is in the table's units. Give it in dollars.",
        },
        within=12_600,
    ),
    "indexing": Number(
        68,
        "y₃ = 68 is the third price, which Python keeps at index 2.",
        "You want the price of the third house in the table.",
        {
            127: "That is price[3], the fourth house. Python counts from 0.",
            520: "That is the right house, but its size, x₃. The letter y means the output.",
            154: "That is the second house. You have gone back one too many.",
            2: "That is the right index. Use it to look up the price.",
        },
        within=0,
    ),
    "quiz-1-1": Choice(
        "b",
        {
            "a": "The answer is yes or no, a category, so this is classification.",
            "b": "The answer is a quantity, and that is what makes it regression.",
            "c": "The answer is one dish from a list, a category, so this is classification.",
        },
    ),
    "quiz-1-2": Choice(
        "c",
        {
            "a": "The table has two columns, but price is the target. Only inputs count as "
            "features.",
            "b": "These are swapped: m counts examples, which are the rows.",
            "c": "There are five examples and one feature, size.",
        },
    ),
    "quiz-1-3": Choice(
        "a",
        {
            "a": "No town in the table is that small, so any estimate goes beyond the evidence.",
            "b": "Profits vary a lot at that size, but the many towns there show you by how much.",
            "c": "Few towns are that large, but the table reaches that size and a little beyond.",
        },
    ),
}
