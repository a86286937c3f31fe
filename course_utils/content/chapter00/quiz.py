"""The quiz of chapter 0."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-0-1",
        role="quiz",
        question="""
            In a notebook, you run a cell that holds `rent = 200`. Then you change 200 to 250, but
            do not run the cell again. What does `print(rent)` show in another cell?
        """,
        options={
            "a": ("250", "The kernel knows only the code that you have run."),
            "b": ("200", "A variable keeps its value until code that changes it is run."),
            "c": ("A `NameError`", "Editing a cell does not make the kernel forget a variable."),
        },
        answer="b",
    ),
    Choice(
        "quiz-0-2",
        role="quiz",
        question="""
            The only line inside the function `double(x)` is `print(2 * x)`. After
            `result = double(4)`, what is `result`?
        """,
        options={
            "a": ("The number 8", "8 appears on the screen, but printing does not return it."),
            "b": ('The string "8"', "Printed text goes to the screen, not to the variable."),
            "c": ("`None`", "A function with no return gives None, whatever it prints."),
        },
        answer="c",
    ),
    Choice(
        "quiz-0-3",
        role="quiz",
        question="You change your code, and its error message disappears. What do you know now?",
        options={
            "a": (
                "Python could run each line that it reached.",
                "The result may still be wrong, so compare it with a case worked by hand.",
            ),
            "b": (
                "The result is right.",
                "Python does not know what you meant. A loop can omit a value with no message.",
            ),
            "c": (
                "The code will run on any other data.",
                "Other data, such as a shorter list, can still cause an error.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-0-4",
        role="quiz",
        question="""
            A day's profit is y = −200 + 5x, for x meals. The rent rises by $50 a day. What
            happens to the line?
        """,
        options={
            "a": (
                "It becomes less steep, and keeps its intercept.",
                "The slope is what one more meal earns, and the rent does not change that.",
            ),
            "b": (
                "It moves up, and keeps its slope.",
                "Rent is subtracted, so more rent means less profit.",
            ),
            "c": (
                "It moves down, and keeps its slope.",
                "The profit is $50 lower for every x, so only the intercept changes.",
            ),
        },
        answer="c",
    ),
]
