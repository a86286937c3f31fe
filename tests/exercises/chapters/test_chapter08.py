def test_r_squared(judged):
    line, mean = 4, 10
    wrong = {
        "roots": [1 - line / mean],
        "share-left": [line**2 / mean**2],
        "ratio": [line / mean],
        "squared-late": [(1 - line / mean) ** 2],
        "percentage": [100 * (1 - line**2 / mean**2)],
    }
    judged("r-squared", 1 - line**2 / mean**2, wrong)
