"""Chapter 0's exercise "write-a-bill": write a function."""

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake


def _working(meals: int, drinks: int) -> Steps:
    return {"the meals cost": 12 * meals, "the drinks cost": 3 * drinks, "the delivery costs": 5}


EXERCISE = Function(
    "write-a-bill",
    title="write a function",
    question="""
        A meal costs $12 and a drink costs $3. Delivery costs $5 for the whole order. Write
        `order_bill(meals, drinks)`, which takes the number of meals and the number of drinks,
        and returns the bill in dollars, with delivery. Keep the `def` line, and keep your code
        indented. `check` calls your function with several orders.
    """,
    hints=[
        "For 2 meals and 1 drink, the bill is `12 * 2 + 3 * 1 + 5`.",
        "Write that after `return`, with the arguments' names in place of 2 and 1.",
    ],
    solution="""
        def order_bill(meals, drinks):
            return 12 * meals + 3 * drinks + 5
    """,
    cases=[{"meals": 2, "drinks": 1}, {"meals": 3, "drinks": 0}, {"meals": 4, "drinks": 7}],
    explanation="The function uses its arguments, so one line of arithmetic serves every order.",
    working=_working,
    praise="It returns the right bill for each order that was tried.",
    mistakes=[
        Mistake(
            "no-delivery",
            "Your bill is $5 too low. It should include the delivery.",
            lambda meals, drinks: 12 * meals + 3 * drinks,
        ),
        Mistake(
            "prices-swapped",
            "Your result is the bill if a meal costs $3 and a drink $12. The first argument is "
            "the number of meals.",
            lambda meals, drinks: 3 * meals + 12 * drinks + 5,
        ),
        Mistake(
            "delivery-for-each",
            "Your bill has $5 of delivery for each meal, or for each item. It is paid only once.",
            lambda meals, drinks: 17 * meals + 3 * drinks,
            lambda meals, drinks: 17 * meals + 8 * drinks,
        ),
        Mistake(
            "one-order",
            "Your result is 32 for every order. It should depend on meals and drinks.",
            lambda meals, drinks: 32,
        ),
    ],
)
