"""The numbers in chapter 15's exercises, worked out without the course's code."""

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from course_utils.paths import ROOT


def penguin_errors(*, fill_sex=False):
    """Return the test, validation, training and baseline RMSEs of the penguins' recipe."""
    birds = pd.read_csv(ROOT / "data" / "penguins.csv").dropna(subset=["body_mass_g"])
    train, test = train_test_split(birds, train_size=40, random_state=0)
    filling = [SimpleImputer(strategy="most_frequent")] if fill_sex else []
    encoder = make_pipeline(*filling, OneHotEncoder(handle_unknown="ignore"))
    prepare = make_column_transformer(
        (encoder, ["sex", "species", "island"]),
        (StandardScaler(), ["bill_length_mm", "bill_depth_mm", "flipper_length_mm"]),
    )
    search = GridSearchCV(
        make_pipeline(prepare, Ridge()),
        {"ridge__alpha": np.logspace(-2, 3, 11)},
        cv=KFold(5, shuffle=True, random_state=0),
        scoring="neg_root_mean_squared_error",
    ).fit(train, train.body_mass_g)
    return [
        -search.score(test, test.body_mass_g),
        -search.best_score_,
        -search.score(train, train.body_mass_g),
        np.sqrt(np.mean((test.body_mass_g - train.body_mass_g.mean()) ** 2)),
    ]


WORKING = {"penguin-recipe": penguin_errors}
