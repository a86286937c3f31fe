"""The numbers in chapter 16's exercises, worked out without the course's code."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from course_utils.paths import data_file


def penguin_facts():
    penguins = pd.read_csv(data_file("penguins.csv")).dropna()
    formula = "body_mass_g ~ flipper_length_mm + bill_length_mm + bill_depth_mm + species + sex"
    fit = smf.ols(formula, penguins).fit(cov_type="HC3", use_t=True)
    vifs = np.diag(np.linalg.inv(np.corrcoef(fit.model.exog[:, 1:].T)))
    slope = [fit.params["flipper_length_mm"], *fit.conf_int().loc["flipper_length_mm"]]
    assert fit.pvalues["flipper_length_mm"] < 0.001
    return [*slope, *vifs, fit.rsquared_adj, fit.get_influence().cooks_distance[0].max(), 0.001]


WORKING = {
    "penguin-write-up": penguin_facts,
    "quiz-16-1": lambda: [0.001],
    "quiz-16-2": lambda: [0.01, 0.001],
    "quiz-16-5": lambda: [0.5, 0.02, 1.02**0.5 - 1, np.exp(0.5) - 1],
}
