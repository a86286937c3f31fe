"""Chapter 11's closing analysis of the kiosk. The solutions, in order, are one whole recipe."""

from functools import partial

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.data import best_line
from course_utils.exercises.functions import Formula, Function
from course_utils.exercises.marks import Dots, Either, Line
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix, gradient
from course_utils.paths import data_file

_LINES = data_file("kiosk.csv").read_text("utf-8").replace("$", "").splitlines()
ALL_DAYS = np.genfromtxt(_LINES, delimiter=",", skip_header=1, usecols=(1, 2))
DAYS = ALL_DAYS[~np.isnan(ALL_DAYS).any(axis=1)]
HEAT, TAKINGS = DAYS.T
THETA = best_line(DAYS)
ESTIMATES = design_matrix(HEAT) @ THETA
RESIDUALS = ESTIMATES - TAKINGS
S = np.sqrt(np.sum(RESIDUALS**2) / (len(DAYS) - 2))
WARM = 25


def _around(reach: float) -> Array:
    """Return the range that reaches so far either side of the estimate for a warm day."""
    return THETA @ [1, WARM] + np.array([-reach, reach])


def _case(rows: int, features: int, alpha: float, steps: int) -> Case:
    case = drawn(rows, features)
    inputs = case["X"][:, 1:] * 3 ** np.arange(1, features + 1) + 10
    return {"inputs": inputs, "y": case["y"], "alpha": alpha, "steps": steps}


def _descend(inputs: Array, y: Array, alpha: float, steps: int) -> Array:
    """Take every step, as a learner's loop does. `gradient_descent` stops once it diverges."""
    X, theta = design_matrix(inputs), np.zeros(inputs.shape[1] + 1)
    for _ in range(steps):
        theta -= alpha * gradient(X, y, theta)
    return theta


def _converted(t: Array, mean: Array, std: Array) -> Array:
    return np.r_[t[0] - t[1:] / std @ mean, t[1:] / std]


def _recipes(convert: Formula = _converted, rate: Formula = lambda a, m: a) -> list[Formula]:
    """Build the recipe from its last step and its step size, for both standard deviations."""

    def recipe(inputs: Array, y: Array, alpha: float, steps: int, ddof: int) -> Array:
        mean, std = inputs.mean(axis=0), inputs.std(axis=0, ddof=ddof)
        return convert(_descend((inputs - mean) / std, y, rate(alpha, len(y)), steps), mean, std)

    return [partial(recipe, ddof=ddof) for ddof in (0, 1)]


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
        also_right=_recipes()[1:],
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
                *_recipes(lambda t, mean, std: t),
            ),
            Mistake(
                "intercept-unconverted",
                "The slope is right, but your intercept is still the estimate at the mean input. "
                "It should be the estimate at zero.",
                *_recipes(lambda t, mean, std: np.r_[t[0], t[1:] / std]),
            ),
            Mistake(
                "intercept-misconverted",
                "The slope is right, and the intercept is not. Going from the mean input down to "
                "zero takes off the mean times the slope, in the original units.",
                *_recipes(lambda t, mean, std: np.r_[t[0] - t[1:] @ mean, t[1:] / std]),
                *_recipes(lambda t, mean, std: np.r_[t[0] + t[1:] / std @ mean, t[1:] / std]),
            ),
            Mistake(
                "times-std",
                "You multiply the slope by the standard deviation. It is a change per standard "
                "deviation, and you want the change per unit.",
                *_recipes(lambda t, mean, std: _converted(t, mean, 1 / std)),
            ),
            Mistake(
                "sum",
                "Each step is m times too long. The gradient is a mean over the examples.",
                *_recipes(rate=lambda a, m: a * m),
            ),
            Mistake(
                "not-scaled",
                "You descend on the raw inputs, where this α diverges. Standardise them first.",
                _descend,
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
            are plenty. Draw the days with your line through them.

            Then draw the plot that is checked, on axes called `residual_ax`: each residual against
            its estimate, with a level line at zero and both axes labelled.
        """,
        hints=[
            'Double brackets keep a column as a table: `kiosk[["Temperature (°C)"]].to_numpy()` '
            "has the shape that your function takes.",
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
        labels={"x": "estimat|predict|fitted|temp", "y": "resid|miss|error"},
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
    Values(
        "kiosk-range",
        title="give a range",
        question=f"""
            Tomorrow will be {WARM} °C. Work out a 95% range for that one day's takings, in dollars,
            as `takings_range = [low, high]`. Take "about two" as the multiple.
        """,
        hints=[
            "Start from the estimate. How far does a single day typically fall from the line?",
            f"{WARM} °C is near the middle of the data, so the doubt about the line adds little to "
            "the day's own luck.",
        ],
        variable="takings_range",
        answer=_around(2 * S),
        within=5,
        solution=f"""
            estimate = theta[0] + np.array([{WARM}]) @ theta[1:]
            s = np.sqrt(np.sum(residuals**2) / (len(actual) - len(theta)))
            takings_range = [estimate - 2 * s, estimate + 2 * s]
            print(f"{{estimate:,.0f}}, from {{takings_range[0]:,.0f}} to {{takings_range[1]:,.0f}}")
        """,
        explanation="""
            s is the RMSE, allowing for the parameters that the fit has used up. This short form
            leaves out the doubt about the line, and chapter 9's full interval reaches about $2
            further each way. With few rows, or near the edge of the data, use the full one.
        """,
        praise="Expect about $410, give or take about $85.",
        nudge="The range is centred on the estimate, and its width comes from the residuals.",
        points=2,
        mistakes=[
            Mistake(
                "one-miss",
                "That reaches one typical miss each way, which holds only about two days in three.",
                _around(S),
            ),
            Mistake(
                "average-day",
                "That is the range for the average of all such days. One day has its own luck too.",
                _around(2 * S / np.sqrt(len(DAYS))),
            ),
            Mistake(
                "spread-of-takings",
                "That width comes from the spread of the takings themselves, most of which the "
                "temperature explains. Use the spread of the residuals.",
                _around(2 * TAKINGS.std()),
                _around(2 * TAKINGS.std(ddof=1)),
            ),
        ],
    ),
]
