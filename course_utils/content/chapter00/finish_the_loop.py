"""Chapter 0's exercise "finish-the-loop": finish the loop."""

from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "finish-the-loop",
    title="finish the loop",
    question="""
        The menu has three dishes. `sold` says how many of each were sold, and `prices` gives
        their prices in dollars. Replace the three dots, so that `revenues` holds the revenue
        from each dish: the number sold times its price.
    """,
    hints=["The first dish's revenue is `sold[0] * prices[0]`. What takes the place of 0?"],
    starter="""
        sold = [20, 15, 10]
        prices = [9, 14, 16]
        revenues = [0, 0, 0]
        for i in range(len(sold)):
            revenues[i] = ...  # Fill in this line.
    """,
    solution="""
        sold = [20, 15, 10]
        prices = [9, 14, 16]
        revenues = [0, 0, 0]
        for i in range(len(sold)):
            revenues[i] = sold[i] * prices[i]
    """,
    variable="revenues",
    answer=[180, 210, 160],
    explanation="The same index `i` selects one dish in all three lists.",
    praise="Each dish's number sold is multiplied by its own price.",
    nudge="Each revenue is one value of sold times the value of prices at the same index.",
    mistakes=[
        Mistake(
            "first-dish",
            "All three values are the first dish's revenue. The index must change with i.",
            [180, 180, 180],
        ),
        Mistake("added", "Each value is the number sold plus the price. Multiply.", [29, 29, 26]),
        Mistake(
            "one-price",
            "Those are the revenues if every dish costs $12 or $9. Each has its own price.",
            [240, 180, 120],
            [180, 135, 90],
        ),
        Mistake(
            "index-as-value",
            "Each value is i times a value of one list. i is an index, not a number sold or a "
            "price.",
            [0, 14, 32],
            [0, 15, 20],
        ),
    ],
)
