def test_grid_size(judged):
    values, features = 40, 3
    wrong = {
        "added": [values * (features + 1)],
        "added-no-intercept": [values * features],
        "no-intercept": [values**features],
        "caret": [values ^ (features + 1)],
        "swapped": [(features + 1) ** values],
    }
    judged("grid-size", values ** (features + 1), wrong)
