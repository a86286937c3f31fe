"""The numbers in chapter 11's exercises, worked out without the course's code."""

import pandas as pd
import statsmodels.api as sm

from course_utils.paths import data_file
from tests.numbers.shared import TAILS


def kiosk_interval(degrees):
    """Return the ends of the 95% prediction interval for one day's sales at this temperature."""
    days = pd.read_csv(data_file("kiosk.csv")).dropna()
    sales = days["Takings ($)"].str.removeprefix("$").astype(float)
    line = sm.OLS(sales, sm.add_constant(days["Temperature (°C)"])).fit()
    return line.get_prediction([1, degrees]).conf_int(obs=True)[0]


WORKING = {
    "worth-using": lambda: [0.55, 14, 11],
    "kiosk-residuals": lambda: [1000, 0.1],
    "kiosk-range": lambda: [25, *kiosk_interval(25), *TAILS],
}
