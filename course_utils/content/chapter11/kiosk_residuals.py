"""Chapter 11's exercise "kiosk-residuals": plot the residuals."""

from course_utils.content.chapter11.shared import DAYS, SALES, TEMPERATURE
from course_utils.content.data import best_line
from course_utils.content.labels import ESTIMATE_LABEL, RESIDUAL_LABEL
from course_utils.content.residual_plots import HEIGHTS, ZERO, residual_points
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots, Either
from course_utils.exercises.record import Mistake
from course_utils.maths.model import design_matrix

THETA = best_line(DAYS)
PREDICTIONS = design_matrix(TEMPERATURE) @ THETA
RESIDUALS = SALES - PREDICTIONS

EXERCISE = Plot(
    "kiosk-residuals",
    title="plot the residuals",
    question="""
        Fit the kiosk's sales to its temperature with your function: 1,000 steps at α = 0.1
        are enough. Your function needs a column for each feature, so use double brackets:
        `kiosk[["Temperature (°C)"]].to_numpy()`. Draw a scatter plot of the days, with your line.

        Then draw the plot that is checked, on axes called `residual_ax`: each residual, y − ŷ,
        against its prediction, ŷ. Add a horizontal line at zero, and label both axes.
    """,
    hints=[
        "`y` is flat, so it takes single brackets. The predictions are the intercept plus "
        "`inputs @ theta[1:]`.",
        "`fig, (data_ax, residual_ax) = plt.subplots(1, 2)` makes two panels. A residual is the "
        "actual value minus the prediction, and `axhline` draws a horizontal line.",
    ],
    variable="residual_ax",
    libraries=["matplotlib"],
    solution="""
        inputs = kiosk[["Temperature (°C)"]].to_numpy()
        actual = kiosk["Takings ($)"].to_numpy()
        theta = fit_by_descent(inputs, actual, alpha=0.1, steps=1000)
        predictions = theta[0] + inputs @ theta[1:]
        residuals = actual - predictions

        fig, (data_ax, residual_ax) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
        data_ax.scatter(inputs[:, 0], actual)
        data_ax.plot(inputs[:, 0], predictions, color="black")
        data_ax.set(xlabel="Temperature (°C)", ylabel="Sales ($)")
        residual_ax.scatter(predictions, residuals)
        residual_ax.axhline(0, color="black")
        residual_ax.set(xlabel="Predicted sales ($)", ylabel="Residual ($)")
    """,
    shows=[
        Either(residual_points(PREDICTIONS, RESIDUALS), residual_points(TEMPERATURE, RESIDUALS)),
        ZERO,
    ],
    labels={"x": f"{ESTIMATE_LABEL}|temp", "y": RESIDUAL_LABEL},
    wrong_labels={"y": "takings|sales"},
    explanation="""
        There is no clear curve, so a line is a suitable model. The largest residuals are on hot
        days. That could be heteroscedasticity, but with 38 days it could also be chance.

        With several features there is no single line to draw, so keep only the residual plot.
    """,
    nudge=HEIGHTS,
    praise="The kiosk's residuals lie on both sides of zero with no clear curve, and spread "
    "a little wider on the hot days, where the predictions are high.",
    points=2,
    mistakes=[
        Mistake(
            "against-actual",
            "Your x axis has the actual sales. That plot shows a trend even when the fit is good, "
            "because each actual value includes its own residual. Put the predictions on the x "
            "axis.",
            Dots(SALES, RESIDUALS),
            Dots(SALES, -RESIDUALS),
        ),
    ],
)
