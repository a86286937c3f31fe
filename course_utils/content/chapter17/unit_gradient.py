"""Chapter 17's exercise "unit-gradient": backpropagate through a unit."""

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Formula
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake


def _forward_pass(a: float, b: float, c: float, z: float, y: float) -> tuple[float, float, float]:
    """Return the unit's line, its output, and the error."""
    line = a + b * z
    output = max(0, line)
    return line, output, c * output - y


def _with_d_line(d_line: Formula) -> Formula:
    """Make an answer in which the derivative for the line is `d_line(error, c, line)`."""

    def answer(a: float, b: float, c: float, z: float, y: float) -> list[float]:
        line, output, error = _forward_pass(a, b, c, z, y)
        return [d_line(error, c, line), d_line(error, c, line) * z, error * output]

    return answer


_right = _with_d_line(lambda error, c, line: error * c * (line > 0))


def _without_relu(a: float, b: float, c: float, z: float, y: float) -> list[float]:
    error = c * (a + b * z) - y
    return [error * c, error * c * z, error * (a + b * z)]


def _without_z(*case: float) -> list[float]:
    d_a, _, d_c = _right(*case)
    return [d_a, d_a, d_c]


def _line_for_output(*case: float) -> list[float]:
    line, _, error = _forward_pass(*case)
    return [*_right(*case)[:2], error * line]


def _of_prediction(a: float, b: float, c: float, z: float, y: float) -> list[float]:
    line, output, _ = _forward_pass(a, b, c, z, y)
    return [c * (line > 0), c * (line > 0) * z, output]


def _working(a: float, b: float, c: float, z: float, y: float) -> Steps:
    line, output, error = _forward_pass(a, b, c, z, y)
    return {
        "the line a + bz": line,
        "the ReLU's output": output,
        "the error, which is the derivative for the prediction": error,
        "the derivative for the output": error * c,
        "the ReLU's local derivative": int(line > 0),
    }


EXERCISE = Function(
    "unit-gradient",
    title="backpropagate through a unit",
    question="""
        The smallest network has one unit and no intercept. It predicts c × max(0, a + bz). For
        one town, its loss is e²/2, where the error e is the prediction minus y.

        Write `my_unit_gradient(a, b, c, z, y)`, which returns the derivatives of that loss with
        respect to a, b and c, in that order. All five arguments are single numbers. Write the
        forward pass first, and then the backward pass.
    """,
    hints=[
        "Give each step a name: `line`, then `output` (after the ReLU), then `prediction`, then "
        "`error`. The backward pass starts with `d_prediction = error`.",
        "The prediction is a product, which gives `d_c` and `d_output`. Then `d_line` is "
        "`d_output` if the line is above zero, and 0 otherwise. Last come `d_a` and `d_b`.",
    ],
    solution="""
        def my_unit_gradient(a, b, c, z, y):
            line = a + b * z
            output = max(0, line)
            error = c * output - y

            d_c = error * output
            d_output = error * c
            d_line = d_output if line > 0 else 0
            return d_line, d_line * z, d_c
    """,
    cases=[
        dict(zip("abczy", values, strict=True))
        for values in [
            (1.0, 2.0, 4.0, 3.0, 23.0),
            (1.0, -2.0, 4.0, 3.0, 5.0),
            (0.5, -1.5, -2.0, -2.0, 3.0),
            (-0.7, 0.4, -3.0, -1.5, 2.5),
            (-0.2, 1.5, 0.8, 0.4, 6.0),
        ]
    ],
    working=_working,
    praise="Those are the unit's derivatives. Where its line is below zero, all three are zero.",
    mistakes=[
        Mistake(
            "no-relu",
            "Your result is the gradient for the prediction c × (a + bz), with no ReLU. Where the "
            "line is below zero, the unit's output is 0.",
            _without_relu,
        ),
        Mistake(
            "always-passes",
            "Your derivatives for a and b treat the ReLU's local derivative as 1 everywhere. "
            "Where the line is below zero, a small change in it does not change the output.",
            _with_d_line(lambda error, c, line: error * c),
        ),
        Mistake(
            "times-output",
            "Your derivatives for a and b are multiplied by the ReLU's output. They need its "
            "local derivative, which is 1 or 0.",
            _with_d_line(lambda error, c, line: error * c * max(0, line)),
        ),
        Mistake(
            "relu-of-derivative",
            "Your derivatives for a and b are the ones that come when the ReLU is applied to the "
            "derivative itself. The sign of the line decides what passes back.",
            _with_d_line(lambda error, c, line: max(0, error * c)),
        ),
        Mistake(
            "no-c",
            "Your derivatives for a and b lack a factor of c. They change the unit's output, and "
            "the prediction changes c times as fast as that.",
            _with_d_line(lambda error, c, line: error * (line > 0)),
        ),
        Mistake(
            "no-z",
            "Your derivative for b equals the one for a. If b rises by 1, the line rises by z.",
            _without_z,
        ),
        Mistake(
            "line-for-output",
            "Your derivative for c is the error times the line. But c multiplies the ReLU's "
            "output, which is 0 where the line is below zero.",
            _line_for_output,
        ),
        Mistake(
            "of-prediction",
            "Your result has the derivatives of the prediction, and not of the loss. Go back "
            "through e²/2 first: its local derivative is the error.",
            _of_prediction,
        ),
    ],
)
