"""The numbers in the exercises of chapters 11 to 14, worked out without the course's code."""

import pandas as pd
import statsmodels.api as sm

from course_utils.paths import data_file

TAILS = [(100 - 95) / 2, 100 - (100 - 95) / 2, 100 - 2 * (100 - 95)]  # For 95%, and its mistakes.


def kiosk_range(degrees):
    """Return the ends of the 95% range for one day's takings at this temperature."""
    days = pd.read_csv(data_file("kiosk.csv")).dropna()
    takings = days["Takings ($)"].str.removeprefix("$").astype(float)
    line = sm.OLS(takings, sm.add_constant(days["Temperature (°C)"])).fit()
    return line.get_prediction([1, degrees]).conf_int(obs=True)[0]


WORKING = {
    "worth-using": lambda: [0.55, 14, 11],
    "kiosk-residuals": lambda: [1000, 0.1],
    "kiosk-range": lambda: [25, *kiosk_range(25), *TAILS],
    "statsmodels-interval": lambda: TAILS,
    "quiz-14-2": lambda: [0.05, 200 * 0.05, 200 * 0.95],
}
