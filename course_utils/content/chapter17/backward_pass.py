"""Chapter 17's exercise "backward-pass": write a backward pass."""

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Formula
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake


def _from_forward_pass(derivatives: Formula) -> Formula:
    """Make an answer that returns `derivatives(margin, meals)`."""
    return lambda price, food: derivatives(price - food, 500 - 20 * price)


def _working(price: float, food: float) -> Steps:
    margin, meals = price - food, 500 - 20 * price
    return {
        "the margin, and the meals": [margin, meals],
        "d_margin, and d_meals": [meals, margin],
        "what price gets through margin, and through meals": [meals, -20 * margin],
        "what food gets through margin": -meals,
    }


EXERCISE = Function(
    "backward-pass",
    title="write a backward pass",
    question="""
        A restaurant sells each meal for `price` dollars, and pays `food` dollars for its
        ingredients. At a higher price it sells fewer meals. Its profit for one day is the margin
        on each meal, times the number of meals.

        Complete the backward pass in `my_backward(price, food)`. Each name that starts with `d_`
        is the derivative of `profit` with respect to that number.
    """,
    hints=[
        "Start from `profit = margin * meals`. If `margin` rises by 1, how much does `profit` "
        "rise? That is `d_margin`.",
        "`price` is used twice. If it rises by 1, `margin` rises by 1 and `meals` falls by 20. "
        "Multiply `d_margin` and `d_meals` by those local derivatives, and add the results.",
    ],
    starter="""
        def my_backward(price, food):
            margin = price - food
            meals = 500 - 20 * price
            # The last step is profit = margin * meals. We do not need its value.

            d_profit = 1
            d_margin = ...  # Fill in these four lines.
            d_meals = ...
            d_food = ...
            d_price = ...
            return d_price, d_food
    """,
    solution="""
        def my_backward(price, food):
            margin = price - food
            meals = 500 - 20 * price
            # The last step is profit = margin * meals. We do not need its value.

            d_profit = 1
            d_margin = d_profit * meals
            d_meals = d_profit * margin
            d_food = d_margin * -1
            d_price = d_margin * 1 + d_meals * -20
            return d_price, d_food
    """,
    cases=[
        {"price": 10.0, "food": 4.0},
        {"price": 18.0, "food": 5.0},
        {"price": 6.5, "food": 7.25},
    ],
    working=_working,
    praise="That is backpropagation: multiply along each path, and add the paths.",
    explanation="""
        A higher price earns more on each meal, and sells fewer meals. The two parts of `d_price`
        are those two effects. They cancel at the best price.
    """,
    mistakes=[
        Mistake(
            "one-path",
            "Your d_price has the effect of price through only one of margin and meals. price is "
            "used in both, so add the two effects.",
            _from_forward_pass(lambda margin, meals: (meals, -meals)),
            _from_forward_pass(lambda margin, meals: (-20 * margin, -meals)),
        ),
        Mistake(
            "paths-multiplied",
            "Your d_price is the product of its effects through margin and through meals. "
            "Multiply along one path, but add separate paths.",
            _from_forward_pass(lambda margin, meals: (-20 * margin * meals, -meals)),
        ),
        Mistake(
            "own-value",
            "Your result is the one that comes when d_margin is margin, and d_meals is meals. In "
            "a product, the local derivative for each number is the other number.",
            _from_forward_pass(lambda margin, meals: (margin - 20 * meals, -margin)),
        ),
        Mistake(
            "local-only",
            "Your result has a local derivative that is not multiplied by d_margin or d_meals. "
            "The chain rule needs both rates, to reach the profit.",
            _from_forward_pass(lambda margin, meals: (1 - 20, -1)),
            _from_forward_pass(lambda margin, meals: (meals - 20 * margin, -1)),
            _from_forward_pass(lambda margin, meals: (meals - 20, -meals)),
        ),
        Mistake(
            "minus-lost",
            "Your result is the one that comes when a local derivative loses its minus sign. "
            "margin falls when food rises, and meals falls when price rises.",
            _from_forward_pass(lambda margin, meals: (meals + 20 * margin, -meals)),
            _from_forward_pass(lambda margin, meals: (meals - 20 * margin, meals)),
            _from_forward_pass(lambda margin, meals: (meals + 20 * margin, meals)),
        ),
        Mistake(
            "no-twenty",
            "Your d_price is d_margin plus or minus d_meals. If price rises by 1, meals falls by "
            "20, so that path needs its local derivative of −20.",
            _from_forward_pass(lambda margin, meals: (meals + margin, -meals)),
            _from_forward_pass(lambda margin, meals: (meals - margin, -meals)),
        ),
    ],
)
