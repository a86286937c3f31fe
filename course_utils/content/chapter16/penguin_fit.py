"""Chapter 16's exercise "penguin-fit": fit another table."""

from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "penguin-fit",
    title="fit another table",
    question="""
        Do penguins with longer flippers weigh more? Read `data_file("penguins.csv")` with pandas,
        and keep the complete cases. Model `body_mass_g` on `flipper_length_mm`, `bill_length_mm`,
        `bill_depth_mm`, `species` and `sex`, with no logs and no interactions.

        Set `answer` to a list of three numbers: n, the coefficient of flipper length, and its
        robust (HC3) standard error.
    """,
    hints=[
        "A formula makes the dummy variables for you. `fit` takes the kind of standard error.",
        "The results have `nobs`, `params` and `bse`. Index the last two by the column's name.",
    ],
    libraries=["pandas", "statsmodels"],
    answer=[333, 15.950249, 2.722587],
    starter="answer = [..., ..., ...]",
    solution="""
        penguins = pd.read_csv(data_file("penguins.csv")).dropna()
        mass = smf.ols(
            "body_mass_g ~ flipper_length_mm + bill_length_mm + bill_depth_mm + species + sex",
            data=penguins,
        ).fit(cov_type="HC3", use_t=True)
        answer = [mass.nobs, mass.params["flipper_length_mm"], mass.bse["flipper_length_mm"]]
    """,
    nudge="Check that the formula has all five predictors, and that the standard error is HC3.",
    praise="That is the fit. Check its diagnostics before you trust it.",
    mistakes=[
        Mistake(
            "not-robust",
            "Your last number is the ordinary standard error, which assumes constant variance. "
            "The question asks for the robust one.",
            [333, 15.950249, 2.9096],
        ),
        Mistake(
            "other-robust",
            "Your last number is a robust standard error of another kind, such as HC0 or HC1. "
            "The question asks for HC3.",
            [333, 15.950249, 2.644848],
            [333, 15.950249, 2.673093],
            [333, 15.950249, 2.683136],
        ),
        Mistake(
            "all-rows",
            "Your n is the number of rows in the file. Rows with gaps are not in the fit.",
            [344, 15.950249, 2.722587],
        ),
    ],
)
