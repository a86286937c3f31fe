"""Chapter 11's closing analysis of the kiosk. The solutions, in order, are one whole recipe."""

from functools import partial

import numpy as np

from course_utils.content.data import best_line, students_t
from course_utils.content.labels import ESTIMATE_LABEL, RESIDUAL_LABEL
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.marks import Dots, Either, Line
from course_utils.exercises.pictures import Plot
from course_utils.exercises.recipes import converted, from_zeros, recipes
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix
from course_utils.paths import data_file

_LINES = data_file("kiosk.csv").read_text("utf-8").replace("$", "").splitlines()
ALL_DAYS = np.genfromtxt(_LINES, delimiter=",", skip_header=1, usecols=(1, 2))
DAYS = ALL_DAYS[~np.isnan(ALL_DAYS).any(axis=1)]
HEAT, TAKINGS = DAYS.T
THETA = best_line(DAYS)
ESTIMATES = design_matrix(HEAT) @ THETA
RESIDUALS = ESTIMATES - TAKINGS


def _case(rows: int, features: int, alpha: float, steps: int) -> Case:
    case = drawn(rows, features)
    inputs = case["X"][:, 1:] * 3 ** np.arange(1, features + 1) + 10
    return {"inputs": inputs, "y": case["y"], "alpha": alpha, "steps": steps}


def _fitted(rows: int, features: int) -> Case:
    case = drawn(rows, features)
    X, y = case["X"], case["y"]
    return {"inputs": X[:, 1:], "y": y, "theta": least_squares(X, y), "new": X[0, 1:] + 1}


def _ranges(*reaches: Formula, used: int = 0) -> list[Formula]:
    """Build a range from each formula for its reach. `used` is a fixed count of parameters."""

    def ends(inputs: Array, y: Array, theta: Array, new: Array, reach: Formula) -> Array:
        X, row, spare = design_matrix(inputs), np.append(1, new), len(y) - (used or len(theta))
        squares = np.sum((X @ theta - y) ** 2)
        s, rmse = np.sqrt(squares / spare), np.sqrt(squares / len(y))
        each_way = reach(students_t(0.95, spare), s, rmse, row @ np.linalg.solve(X.T @ X, row))
        return np.array([row @ theta - each_way, row @ theta + each_way])

    return [partial(ends, reach=reach) for reach in reaches]


EXERCISES = [
    Values(
        "kiosk-load",
        title="load it",
        question="""
            Read `csv_file` with pandas into a table called `kiosk`. Turn its takings into numbers,
            and drop the rows that lack the takings or the temperature. Keep the columns' names.
        """,
        hints=[
            "Look at `kiosk.head()` and `kiosk.dtypes` first. pandas reads `n/a` as a missing "
            "value, but a column with dollar signs as text.",
            "`dropna(subset=[...])` returns a new table, so keep what it returns.",
        ],
        variable="kiosk",
        answer=DAYS,
        columns=["Temperature (°C)", "Takings ($)"],
        solution="""
            kiosk = pd.read_csv(csv_file)
            kiosk["Takings ($)"] = kiosk["Takings ($)"].str.replace("$", "").astype(float)
            kiosk = kiosk.dropna(subset=["Temperature (°C)", "Takings ($)"])
        """,
        explanation="""
            Two of the 40 days have no temperature. A file whose numbers are written plainly does
            not need the second line.
        """,
        praise="That leaves 38 complete days.",
        mistakes=[
            Mistake(
                "gaps-kept",
                "The days with no temperature are still there, and would turn θ into NaN. If you "
                "called dropna, keep the table that it returns.",
                ALL_DAYS,
            ),
            Mistake(
                "all-dropped",
                "No row is left. With its $ still on, every value of the takings became NaN. "
                "Remove the sign before you convert them.",
                DAYS[:0],
            ),
            Mistake(
                "gaps-filled",
                "You filled the gaps, which invents temperatures that nobody measured. Leave "
                "those days out.",
                np.nan_to_num(ALL_DAYS),
                np.nan_to_num(ALL_DAYS, nan=HEAT.mean()),
            ),
        ],
    ),
    Function(
        "kiosk-descent",
        title="fit by descent",
        question="""
            Write `fit_by_descent(inputs, y, alpha, steps)` in NumPy alone. It standardises the
            inputs, takes that many steps from zeros, and returns θ **in the original units**, as
            one flat array with the intercept first.

            `inputs` is an array with a row for each example, a column for each of one or more
            features, and no column of ones. `y` is flat.
        """,
        hints=[
            "Four parts: standardise each column, add the ones, loop, and convert back.",
            "A scaled slope is per standard deviation. The scaled intercept is the estimate at "
            "the mean of the inputs, and you want the estimate at zero.",
        ],
        solution="""
            def fit_by_descent(inputs, y, alpha, steps):
                mean, std = inputs.mean(axis=0), inputs.std(axis=0)
                Z = np.column_stack([np.ones(len(y)), (inputs - mean) / std])
                theta = np.zeros(Z.shape[1])
                for _ in range(steps):
                    theta = theta - alpha * Z.T @ (Z @ theta - y) / len(y)
                slopes = theta[1:] / std
                return np.append(theta[0] - slopes @ mean, slopes)
        """,
        cases=[
            {"inputs": np.array([[1.0], [2], [6]]), "y": np.array([2.0, 3, 7])}
            | {"alpha": 0.25, "steps": 2},
            _case(8, 1, alpha=0.1, steps=6),
        ],
        harder={
            "This is right for one feature, but not for several. Each column needs its own mean, "
            "standard deviation and slope, and every slope has a part in the intercept.": [
                _case(5, 2, alpha=0.2, steps=3),
                _case(20, 3, alpha=0.1, steps=40),
            ]
        },
        also_right=recipes()[1:],
        explanation="""
            The ones go in after the scaling, since they have no spread to divide by. Once θ is
            back in the original units, a new example needs no scaling.
        """,
        praise="It standardises, descends and converts back, for any number of features.",
        points=3,
        mistakes=[
            Mistake(
                "not-converted",
                "The descent is right, but that θ is for the standardised inputs. Convert it back.",
                *recipes(lambda t, mean, std: t),
            ),
            Mistake(
                "intercept-unconverted",
                "The slope is right, but your intercept is still the estimate at the mean input. "
                "It should be the estimate at zero.",
                *recipes(lambda t, mean, std: np.r_[t[0], t[1:] / std]),
            ),
            Mistake(
                "intercept-misconverted",
                "The slope is right, and the intercept is not. Going from the mean input down to "
                "zero takes off the mean times the slope, in the original units.",
                *recipes(lambda t, mean, std: np.r_[t[0] - t[1:] @ mean, t[1:] / std]),
                *recipes(lambda t, mean, std: np.r_[t[0] + t[1:] / std @ mean, t[1:] / std]),
            ),
            Mistake(
                "times-std",
                "You multiply the slope by the standard deviation. It is a change per standard "
                "deviation, and you want the change per unit.",
                *recipes(lambda t, mean, std: converted(t, mean, 1 / std)),
            ),
            Mistake(
                "sum",
                "Each step is m times too long. The gradient is a mean over the examples.",
                *recipes(rate=lambda a, m: a * m),
            ),
            Mistake(
                "not-scaled",
                "You descend on the raw inputs, where this α diverges. Standardise them first.",
                from_zeros,
            ),
            Mistake(
                "exact",
                "That is the exact answer, which descent only approaches. Take just the steps "
                "that are asked for, at the given alpha.",
                lambda inputs, y, a, steps: least_squares(design_matrix(inputs), y),
            ),
        ],
    ),
    Plot(
        "kiosk-residuals",
        title="look at the fit",
        question="""
            Fit the kiosk's takings to its temperature with your function: 1,000 steps at α = 0.1
            are plenty. Your function needs its inputs as a table, so use double brackets:
            `kiosk[["Temperature (°C)"]].to_numpy()`. Draw the days with your line through them.

            Then draw the plot that is checked, on axes called `residual_ax`: each residual against
            its estimate, with a level line at zero and both axes labelled.
        """,
        hints=[
            "`y` is flat, so it takes single brackets. The estimates are the intercept plus "
            "`inputs @ theta[1:]`.",
            "`fig, (data_ax, residual_ax) = plt.subplots(1, 2)` makes two panels. A residual is "
            "estimate minus actual, and `axhline` draws a level line.",
        ],
        variable="residual_ax",
        solution="""
            inputs = kiosk[["Temperature (°C)"]].to_numpy()
            actual = kiosk["Takings ($)"].to_numpy()
            theta = fit_by_descent(inputs, actual, alpha=0.1, steps=1000)
            estimates = theta[0] + inputs @ theta[1:]
            residuals = estimates - actual

            fig, (data_ax, residual_ax) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
            data_ax.scatter(inputs[:, 0], actual)
            data_ax.plot(inputs[:, 0], estimates, color="black")
            data_ax.set(xlabel="Temperature (°C)", ylabel="Takings ($)")
            residual_ax.scatter(estimates, residuals)
            residual_ax.axhline(0, color="black")
            residual_ax.set(xlabel="Estimate ($)", ylabel="Residual ($)")
        """,
        shows=[Either(Dots(ESTIMATES, RESIDUALS), Dots(HEAT, RESIDUALS)), Line([0, 0])],
        labels={"x": f"{ESTIMATE_LABEL}|temp", "y": RESIDUAL_LABEL},
        explanation="""
            There is no clear bend, so a line will serve. The largest misses are on hot days. With
            38 days that may be chance, but treat a range for a hot day with more caution.

            With several features there is no one line to draw, so keep only the residual plot.
        """,
        praise="The kiosk's residuals lie on both sides of zero with no clear bend, and spread "
        "a little wider on the hot days, where the estimates are high.",
        points=2,
        mistakes=[
            Mistake(
                "sign",
                "Your plot is upside down. Many books do it that way, but in this course a "
                "residual is estimate minus actual.",
                Dots(ESTIMATES, -RESIDUALS),
                Dots(HEAT, -RESIDUALS),
            ),
            Mistake(
                "against-actual",
                "You have the actual takings across. That plot slopes even when the fit is good, "
                "because each value holds its own miss. Put the estimates across.",
                Dots(TAKINGS, RESIDUALS),
                Dots(TAKINGS, -RESIDUALS),
            ),
        ],
    ),
    Function(
        "kiosk-range",
        title="give a range",
        question="""
            Write `range_for_one(inputs, y, theta, new)`, which returns the low and high ends of
            the 95% range for one new example. `inputs` and `y` are as before, `theta` is their
            best fit, and `new` is a flat array with a value for each feature.

            Then try it on the kiosk, for a day of 25 °C: `new` is `np.array([25])`.
        """,
        hints=[
            "`X` is `inputs` with a column of ones in front, and `row` is `new` with a 1 in front.",
            "Find s, the leverage and t on a line each. The estimate is `row @ theta`.",
        ],
        starter="""
            from scipy import stats


            def range_for_one(inputs, y, theta, new):
                # Your code goes here.
                return ...
        """,
        solution="""
            from scipy import stats


            def range_for_one(inputs, y, theta, new):
                X = np.column_stack([np.ones(len(y)), inputs])
                row = np.append(1, new)
                spare = len(y) - len(theta)
                s = np.sqrt(np.sum((X @ theta - y) ** 2) / spare)
                leverage = row @ np.linalg.solve(X.T @ X, row)
                reach = stats.t.ppf(0.975, spare) * s * np.sqrt(1 + leverage)
                return row @ theta - reach, row @ theta + reach
        """,
        cases=[_fitted(5, 1), _fitted(7, 2), _fitted(20, 3)],
        explanation="""
            For the kiosk, `range_for_one(inputs, actual, theta, np.array([25]))` gives $322 to
            $497. Two RMSEs each way would come close here, with 38 days and one feature. With
            fewer rows, more features or an unusual example, that short cut is much too narrow.
        """,
        praise="That is the full range, for any number of features.",
        points=2,
        mistakes=[
            Mistake(
                "two-misses",
                "That is about two typical misses each way, which is too narrow on a small table. "
                "Use t, and allow for the doubt about the fit with the leverage.",
                *_ranges(
                    lambda t, s, rmse, leverage: 2 * rmse,
                    lambda t, s, rmse, leverage: 2 * s,
                    lambda t, s, rmse, leverage: 1.96 * rmse,
                    lambda t, s, rmse, leverage: 1.96 * s,
                ),
            ),
            Mistake(
                "no-leverage",
                "That allows for the example's own luck, but not for the doubt about the fit. "
                "The leverage is missing.",
                *_ranges(lambda t, s, rmse, leverage: t * s),
            ),
            Mistake(
                "average",
                "That is the range for the average of all such examples. One has its own luck "
                "too, which is the 1 under the root.",
                *_ranges(lambda t, s, rmse, leverage: t * s * np.sqrt(leverage)),
            ),
            Mistake(
                "two-for-t",
                "You go about two standard errors each way. With few rows t is larger, so ask "
                "SciPy for it.",
                *_ranges(
                    lambda t, s, rmse, leverage: 2 * s * np.sqrt(1 + leverage),
                    lambda t, s, rmse, leverage: 1.96 * s * np.sqrt(1 + leverage),
                ),
            ),
            Mistake(
                "m-minus-2",
                "m − 2 is right only for one feature. Take off one for each value in theta.",
                *_ranges(lambda t, s, rmse, leverage: t * s * np.sqrt(1 + leverage), used=2),
            ),
            Mistake(
                "rmse-for-s",
                "Your s divides by m. The fit has used up one row for each parameter.",
                *_ranges(lambda t, s, rmse, leverage: t * rmse * np.sqrt(1 + leverage)),
            ),
        ],
    ),
]
