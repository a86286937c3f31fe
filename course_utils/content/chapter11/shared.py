"""The kiosk's table. The solutions of the kiosk exercises, in order, are one whole analysis."""

import numpy as np

from course_utils.paths import data_file

_LINES = data_file("kiosk.csv").read_text("utf-8").replace("$", "").splitlines()
ALL_DAYS = np.genfromtxt(_LINES, delimiter=",", skip_header=1, usecols=(1, 2))
DAYS = ALL_DAYS[~np.isnan(ALL_DAYS).any(axis=1)]
TEMPERATURE, SALES = DAYS.T
