"""Chapter 15's exercise "penguin-recipe": the whole recipe, on another table."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

# These need scikit-learn, which a record may not import. The chapter's tests calculate each again.
TEST, VALIDATION, TRAINING, BASELINE, GAPS_FILLED = 356.823, 301.490, 253.466, 841.500, 353.897

EXERCISE = Number(
    "penguin-recipe",
    title="the whole recipe",
    background="""
        In the chapter's model of the cars, each missing number gets its column's median. Then
        the numbers are standardised, and the categories are one-hot encoded, with unknown ones
        ignored. The grid for `alpha` is `np.logspace(-2, 3, 11)`, the folds are `KFold(5,
        shuffle=True, random_state=0)`, and the score is the RMSE. First drop the birds that
        have no mass.
    """,
    question="""
        Use `data_file("penguins.csv")`. Predict `body_mass_g` with ridge, from the numbers
        `bill_length_mm`, `bill_depth_mm` and `flipper_length_mm`, and the categories `species`,
        `island` and `sex`. Leave a missing `sex` as a category of its own.

        Suppose that you could weigh only 40 birds: split with `train_size=40, random_state=0`.
        Use the same preprocessing, grid and folds as for the cars. Try not to look back at the
        code. What is the test RMSE, to the nearest gram?
    """,
    hints=[
        "Drop the rows with no target, split, build the pipeline, search, and test once.",
        "The search is fitted to the 40 training birds alone. Its `predict` takes the test rows "
        "as they are, with no preparation.",
    ],
    libraries=["pandas", "scikit-learn"],
    answer=TEST,
    within=1,
    solution="""
        birds = pd.read_csv(data_file("penguins.csv")).dropna(subset=["body_mass_g"])
        lengths = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm"]
        kinds = ["species", "island", "sex"]
        birds_train, birds_test, mass_train, mass_test = train_test_split(
            birds[lengths + kinds], birds["body_mass_g"], train_size=40, random_state=0
        )

        for_lengths = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
        for_kinds = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
        parts = [("lengths", for_lengths, lengths), ("kinds", for_kinds, kinds)]
        bird_search = GridSearchCV(
            make_pipeline(ColumnTransformer(parts), Ridge()),
            {"ridge__alpha": np.logspace(-2, 3, 11)},
            cv=KFold(5, shuffle=True, random_state=0),
            scoring="neg_root_mean_squared_error",
        )
        bird_search.fit(birds_train, mass_train)
        answer = root_mean_squared_error(mass_test, bird_search.predict(birds_test))
    """,
    points=2,
    praise="That is the test RMSE of a model that was tuned on the training birds alone.",
    nudge="Check that only the rows with no target are dropped, and that this comes before the "
    "split. Then check the six features, the grid and the folds.",
    explanation="""
        The validation RMSE is only 301 grams. It comes from 40 birds, and it is the lowest of
        eleven, so the test RMSE of 357 grams is the one to report. The baseline's is about 840.
    """,
    mistakes=[
        Mistake(
            "validation",
            "That is the search's best validation RMSE, or its score. The question asks for the "
            "RMSE on the test set.",
            VALIDATION,
            -VALIDATION,
        ),
        Mistake(
            "training",
            "That is the RMSE on the 40 training birds. The question asks for the test set.",
            TRAINING,
        ),
        Mistake(
            "negative",
            "That is scikit-learn's score on the test set, which is minus the RMSE.",
            -TEST,
        ),
        Mistake(
            "baseline",
            "That is the baseline's test RMSE. The question asks for that of the tuned ridge.",
            BASELINE,
        ),
        Mistake(
            "sex-imputed",
            "That is the result when a missing sex is filled with the most common one. That is "
            "valid, but this question leaves it as a category of its own.",
            GAPS_FILLED,
        ),
    ],
)
