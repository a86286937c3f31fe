"""Chapter 11's exercise "kiosk-residuals": look at the fit."""

from course_utils.content.chapter11.shared import DAYS, SALES, TEMPERATURE
from course_utils.content.data import best_line
from course_utils.content.labels import ESTIMATE_LABEL, RESIDUAL_LABEL
from course_utils.content.residual_plots import HEIGHTS
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots, Either, Line
from course_utils.exercises.record import Mistake
from course_utils.maths.model import design_matrix

THETA = best_line(DAYS)
ESTIMATES = design_matrix(TEMPERATURE) @ THETA
RESIDUALS = ESTIMATES - SALES

EXERCISE = Plot(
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
    libraries=["matplotlib"],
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
    shows=[Either(Dots(ESTIMATES, RESIDUALS), Dots(TEMPERATURE, RESIDUALS)), Line([0, 0])],
    labels={"x": f"{ESTIMATE_LABEL}|temp", "y": RESIDUAL_LABEL},
    wrong_labels={"y": "takings|sales"},
    explanation="""
        There is no clear bend, so a line will serve. The largest misses are on hot days. With
        38 days that may be chance, but treat a range for a hot day with more caution.

        With several features there is no one line to draw, so keep only the residual plot.
    """,
    nudge=HEIGHTS,
    praise="The kiosk's residuals lie on both sides of zero with no clear bend, and spread "
    "a little wider on the hot days, where the estimates are high.",
    points=2,
    mistakes=[
        Mistake(
            "sign",
            "Your plot is upside down. Many books do it that way, but in this course a "
            "residual is estimate minus actual.",
            Dots(ESTIMATES, -RESIDUALS),
            Dots(TEMPERATURE, -RESIDUALS),
        ),
        Mistake(
            "against-actual",
            "You have the actual takings across. That plot slopes even when the fit is good, "
            "because each value holds its own miss. Put the estimates across.",
            Dots(SALES, RESIDUALS),
            Dots(SALES, -RESIDUALS),
        ),
    ],
)
