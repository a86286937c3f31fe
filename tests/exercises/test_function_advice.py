"""A function is told only what is true of it. Each is typed as it would be in a notebook."""

import linecache
from functools import partial
from itertools import count

import numpy as np
import pytest

from course_utils import check, cost, design_matrix, gradient, predict
from course_utils.exercises import Function, Tolerance
from course_utils.exercises.record import Mistake

CELLS = count()
COST, GRID = "def f(X, y, theta):\n    ", "def f(X, y, a, b):\n    "
DESCENT = "def f(X, y, theta, alpha, steps):\n    "
LOOP = DESCENT + "for _ in range(steps):\n        {}\n    return theta\n"
TWO_SLOPES = (
    "slopes = {}\n    for j in range(len(theta)):\n"
    "        slopes[j] = np.mean(({}) * X[:, j])\n    return slopes"
)
CALLS = LOOP.format("theta = theta - alpha * {0}(X, y, theta)") + "def {0}(X, y, theta):\n    {1}"


def typed(source, name="f"):
    source = f"import numpy as np\nfrom course_utils import cost, gradient\n{source}\n"
    file = f"<cell {next(CELLS)}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    names = {}
    exec(compile(source, file, "exec"), names)
    return names[name]


# The exercise, the answer, its id, what it must be told, and what it must not.
ADVICE = [
    ("descent", LOOP.format("theta = theta - alpha * gradient(X, y, theta)")[:-1] + ", [steps]",
     "extra-results", "the first is the right result. Return that alone", "should return"),
    ("cost", COST + "return np.mean((theta[0] + theta[1] * X[:, 1] - y) ** 2) / 2",
     "one-feature-only", "right with one feature, and fails with more", "Work through"),
    ("cost", COST + "a, b = theta\n    return np.mean((a + b * X[:, 1] - y) ** 2) / 2",
     "one-feature-only", "too many values to unpack", "Work through"),
    ("cost", COST + "return np.square(X * theta.T - y).mean() / 2",
     "crash", "X * theta.T = [[1, 2], [1, 4], [1, 8]]  # shape (3, 2)", "np.matrix"),
    ("cost", COST + "y.shape = (-1, 1)\n    return np.mean((X @ theta[:, None] - y) ** 2) / 2",
     "changes-input", "leaves the caller's y with shape (3, 1)", "-="),
    ("descent", LOOP.format("undefined_name").replace("range(", "range(1, "),
     "crash", "NameError", "too few"),
    ("cost", COST + "return 2 * cost(X, y, theta) if len(y) < 1000 else oops",
     None, "yours: 3", "NameError"),
    ("cost", COST + "return 1 // (2 * len(y)) * np.sum((X @ theta - y) ** 2)",
     "always-zero", "Your code has //", "stayed the same"),
    ("cost", COST + "return 0", "always-zero", "Your result is 0", "//"),
    ("gradient", COST + "return np.array([np.mean((X @ theta - y) * X[:, 1]) for _ in theta])",
     "same-column", "uses column j", "factor x"),
    ("gradient", COST + "return 2 * X.T @ (X @ theta - y)", "doubled-sum", "2m times", "fixed"),
    ("gradient", COST + "return (X.T @ (X @ theta - y[:, None])).mean(axis=1) / len(y)",
     "broadcast", "(m,) and (m, 1)", "Work through"),
    ("descent", LOOP.format("gradient = gradient(X, y, theta)"),
     "crash", "rename the variable", "earlier"),
    ("cost", COST + "total += 1", "crash", "total is used before", "rename"),
    ("descent", LOOP.format("theta = theta - alpha * gradient(theta)"),
     "crash", "called as gradient(X, y, theta)", "one list"),
    ("cost", COST + "return np.maen(y)", "crash", "The nearest name is np.mean.", "pandas"),
    ("cost", COST + "return y.values", "crash", "belongs to pandas", "nearest"),
    ("cost", COST + "return mean(y)", "crash", "written np.mean", "import"),
    ("cost", COST + "return sum(len(y))", "crash", "len(y) = 3", "range"),
    ("cost", COST + "for i in len(y): pass", "crash", "len(y) = 3", "shapes"),
    ("cost", COST + "return X + y", "crash", "+ works element by element", "@"),
    ("cost", COST + "return y.mean / 2", "crash", "only when it is called", "Work through"),
    ("cost", COST + "return y ^ 2", "crash", "not a power", "Work through"),
    ("cost", COST + "return np.zeros(3, 2)", "crash", "Cannot interpret '2'", "brackets"),
    ("cost", COST + "return np.random.choice([])", "crash", "np.random.choice([])", "inside"),
    ("grid", GRID + "table = np.zeros((len(a), len(b)))\n    table[len(b) - 1, len(a) - 1] = 1",
     "crash", "len(b) - 1 = ", "counts from 0"),
    ("descent", CALLS.format("slopes", "return list(gradient(X, y, theta))"),
     "helper", "The cause is in slopes. Its values are right, but it returns a list", "uphill"),
    ("descent", CALLS.format("slopes", "return X.T @ (y - X @ theta) / len(y)"),
     "helper", "calls slopes", "goes uphill"),
    ("descent", CALLS.format("slopes", "return X.T @ (X @ theta - y) / m"),
     "helper", "m has no value", "Work through"),
    ("descent", CALLS.format("my_gradient", "return ..."), "helper", "calls my_gradient",
     "uphill"),
    ("descent", CALLS.format("slopes", "return gradient(X, y, theta)").replace("- al", "+ al"),
     "climbs", "goes uphill", "slopes"),
    ("descent", CALLS.format("my_gradient", "return -theta").replace("(st", "(1, st"),
     "helper", "Start there", "right apart from that"),
    ("gradient", COST + "return np.mean(X.T * (X @ theta - y))",
     "mean-of-derivatives", "one number", "X.T @"),
    ("gradient", COST + "return X.T * (X @ theta - y) / len(y)",
     "not-added", "a term for each example and each parameter", "np.matrix"),
    ("gradient", COST + TWO_SLOPES.format("np.zeros(2)", "y - X @ theta"),
     "sign", "function with one feature", "IndexError"),
    ("gradient", COST + TWO_SLOPES.format("np.zeros(2)", "X @ theta - y"),
     "one-feature-only", "right with one feature, and fails with more", "counts from 0"),
    ("gradient", COST + TWO_SLOPES.format("[]", "X @ theta - y"),
     "crash", "slopes = []  # a list of length 0\n    j = 0\nThe checker's", "counts from 0"),
    ("descent",
     LOOP.format("theta = [theta[j] + alpha * gradient(X, y, theta)[j] for j in (0, 1)]"),
     "climbs", "function with one feature", "stopped"),
    ("descent",
     DESCENT + "i = 0\n    while i < steps: theta = theta + alpha * gradient(X, y, theta)",
     "crash", "lines of your code", "units"),
    # With one feature, dividing by the number of columns is the same as dividing by 2.
    ("cost", COST + "return np.mean((X @ theta - y) ** 2) / len(theta)",
     "one-feature-only", "theta = [-1.2, 1.56, 2.62]", "twice"),
    ("cost", COST + "return np.delete(0, y)", "crash", "in the other order", "@"),
    ("cost", COST + "return np.delete(y, 7)", "crash", "out of bounds", "other order"),
    ("cost", COST + "return cost(y, X, theta)", "crash", "in the other order", "IndexError"),
    ("cost", COST + "return X * theta - y", "crash", "@ also adds them up", "np.matrix"),
    ("cost", COST + "return 2 * X - y", "crash", "from the right", "@"),
    ("cost", "b = 77\n" + COST + "a, b = X", "crash", "too many values", "b = 77"),
    ("cost", COST + "return np.polyval(y, theta) - y", "crash", "polyval(y, theta) = [12,", "@"),
    ("cost", COST + "return half(y)\ndef half(y):\n    return y.size / 0",
     "crash", "stopped inside half", "Work through"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "source", "mistake", "told", "not_told"), ADVICE)
def test_advice_is_true(name, source, mistake, told, not_told):
    feedback = check(name, typed(source))
    assert (feedback.outcome, feedback.mistake) == ("not right yet", mistake), feedback
    assert told in feedback.message
    assert not_told not in feedback.message


def test_blaming_a_callee_leaves_the_notebook_as_it_was():
    function = typed(CALLS.format("slopes", "return -gradient(X, y, theta)"))
    before = dict(function.__globals__)
    assert check("descent", function).mistake == "helper"
    assert function.__globals__ == before


class Unreadable:
    def __array__(self, *_, **__):
        raise RuntimeError("no")


@pytest.mark.parametrize(
    "answer",
    [
        *(print, len, np.mean, dict, Unreadable, 3, "text"),
        *(
            typed(f"{COST}{line}")
            for line in [
                "raise SystemExit",
                "raise GeneratorExit",
                "yield 1",
                "return f(X, y, theta)",
                "return range(10**12)",
                "return 10**5000",
                "return [[1], [2, 3]], None, {}",
                "return 1j",
                "return []",
                "import sys; sys.stdout.close()",
            ]
        ),
        lambda X, y, theta: Unreadable(),
    ],
)
def test_anything_at_all_gets_a_verdict(answer):
    assert check("cost", answer).outcome == "not right yet"


RMSE = partial(
    Function,
    "rmse",
    question="Mend it.",
    solution="\ndef f(errors):\n    return np.sqrt(np.mean(errors**2))",
    cases=[{"errors": np.array([3.0, -4])}],
    mistakes=[Mistake("no-root", "Take the root.", lambda errors: np.mean(errors**2))],
)


@pytest.mark.parametrize(
    "starter",
    [
        "def f(errors):\n    return np.mean(errors**2)",
        "def f(errors):\n    squares = ...\n    return np.sqrt(np.mean(squares))",
        "def g(e):\n    return [x * 2 for x in e]\ndef f(errors):\n    return np.mean(g(errors))",
    ],
)
def test_an_untouched_starter_is_not_tried_and_a_changed_one_is_judged(starter):
    exercise = RMSE(starter=f"\n{starter}")
    commented = starter.replace(":\n", ":\n    # Thinking.\n\n")
    assert exercise.judge(typed(commented)).outcome == "not tried yet"
    changed = starter.replace("2", "3").replace("...", "errors")
    assert "right: 3.53553" in exercise.judge(typed(changed)).message


def test_text_can_go_in_and_come_out():
    exercise = Function(
        "columns",
        question="Make 0/1 columns.",
        solution="""
            def f(labels, base):
                names = sorted(set(labels) - {base})
                return names, np.array([[float(a == b) for b in names] for a in labels])
        """,
        cases=[{"labels": ["b", "a", "c", "b"], "base": "a"}],
    )
    right = [[1, 0], [0, 0], [0, 1], [1, 0]]
    assert exercise.judge(lambda *_: [np.array(["b", "c"]), right]).outcome == "correct"
    verdict = exercise.judge(lambda *_: (["c", "b"], right))
    assert (verdict.outcome, verdict.mistake) == ("not right yet", None)
    assert "labels = ['b', 'a', 'c', 'b']" in verdict.message
    sorts = exercise.judge(lambda labels, _: labels.sort() or (["b", "c"], right))
    assert sorts.mistake == "changes-input"


def test_a_random_method_can_be_right_with_any_generator():
    exercise = Function(
        "interval",
        question="Bootstrap the mean.",
        solution="""
            def f(values, seed):
                draws = np.random.default_rng(seed).choice(values, (20_000, len(values)))
                return tuple(np.percentile(draws.mean(axis=1), [2.5, 97.5]))
        """,
        cases=[{"values": list(range(-10, 11)), "seed": 1}],
        tolerance=Tolerance(of_width=0.1),
    )

    def interval(ends, seed):
        means = np.random.RandomState(seed).randint(-10, 11, (1000, 21)).mean(axis=1)
        return lambda *_: list(np.percentile(means, ends))

    assert {exercise.judge(interval([2.5, 97.5], s)).outcome for s in range(20)} == {"correct"}
    narrow = exercise.judge(interval([25, 75], 0))
    assert narrow.outcome == "not right yet"
    assert "changed values, and" in narrow.message  # The seed is not blamed.


def test_a_swapped_index_is_shown_with_its_values():
    def surface(X, y, theta0_values, theta1_values):
        table = np.zeros((len(theta1_values), len(theta0_values)))
        for row, column in np.ndindex(table.shape):
            table[column, row] = cost(X, y, [theta0_values[column], theta1_values[row]])
        return table

    message = check("grid", surface).message
    assert "# shape (2, 3)\n    column = 2\n    row = 0\n" in message


def test_matrices_are_not_mentioned_to_someone_who_has_not_used_them():
    def estimate(theta, mean, std, new):
        return predict(design_matrix((new - mean) / std), theta)

    message = check("scaled-query", estimate).message
    assert "design_matrix([row])" in message
    assert "np.matrix" not in message


def test_a_wrong_result_mentions_an_argument_that_was_written_to():
    def ridge(X, y, theta, penalty):
        slopes = theta
        slopes[0] = 0
        return gradient(X, y, theta) + penalty * slopes

    assert "changes the caller's theta" in check("ridge-gradient", ridge).message


def test_an_error_whose_message_starts_on_a_new_line_is_still_quoted():
    def fails(X, y, theta):
        raise ValueError("\nAll the 5 fits failed.\nMore.")

    assert "Python said: ValueError: All the 5 fits failed.\n" in check("cost", fails).message


@pytest.mark.parametrize("heading", ["def twice(x: float) -> float:", "def twice(\n    x,\n):"])
def test_a_solution_may_have_any_heading(heading):
    solution = f"def helper(x):\n    return x\n\n\n{heading}\n    return 2 * helper(x)"
    exercise = Function("twice", question="?", solution=solution, cases=[{"x": 3}])
    assert exercise.blank_code.startswith(heading)
    assert exercise.judge(lambda x: x + x).outcome == "correct"


@pytest.mark.parametrize(
    ("name", "source", "unknown"),
    [
        ("cost", COST + "return my_line(X, theta)", "my_line"),
        ("descent", CALLS.format("slopes", "return X.T @ (X @ theta - y) / m"), "m"),
        ("cost", COST + "total += 1", None),
        ("cost", COST + "return np.maen(y)", None),
        ("cost", COST + "print(\"Python said: NameError: name 'x'\")", None),
    ],
)
def test_an_unknown_name_is_saved_only_when_there_is_one(name, source, unknown):
    saved = check(name, typed(source)).saved()
    assert saved.get("unknown_name") == unknown
    assert ("unknown_name" in saved) == (unknown is not None)


def test_the_courses_refusal_of_enormous_numbers_is_explained():
    feedback = check("cost", lambda X, y, theta: cost(X, y, theta * 1e200))
    assert "A descent that diverges" in feedback.message
    assert "units" not in feedback.message


def test_a_crash_that_a_faulty_callee_causes_is_quoted_once_and_without_its_example():
    crashes = typed(CALLS.format("slopes", "return X.T @ (X @ theta - y) / m"))
    assert check("descent", crashes).message.startswith("Your function calls slopes")
    returns_nothing = typed(CALLS.format("slopes", "X.T @ (X @ theta - y)"))
    before, after = check("descent", returns_nothing).message.split("Your function calls slopes")
    assert before.startswith("Your function stopped at line")
    assert ("checker's input" in before, "checker's input" in after) == (False, True)


def test_a_callee_is_not_blamed_if_the_solution_in_its_place_changes_nothing():
    source = CALLS.format("my_gradient", "return -theta").replace("- alpha", "- aplha")
    feedback = check("descent", typed(source))
    assert (feedback.mistake, feedback.unknown_name) == ("crash", "aplha")


def test_any_kind_of_callable_can_answer_an_exercise_that_has_a_starter():
    exercise = RMSE(starter="def f(errors):\n    return ...")
    answer = partial(lambda power, errors: np.mean(errors**power) ** 0.5, 2)
    assert exercise.judge(answer).outcome == "correct"


def test_a_courses_function_is_noticed_behind_several_helpers():
    source = COST + "return g(X, y, theta)\ndef g(*a): return h(*a)\ndef h(*a): return cost(*a)"
    assert check("cost", typed(source)).borrowed == ["cost"]
