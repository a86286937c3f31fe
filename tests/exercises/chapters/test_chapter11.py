def test_read_the_report(judged):
    slope, error = 3, 2
    wrong = {
        "one-error": [slope - error],
        "top": [slope + 2 * error, slope + 1.96 * error],
    }
    judged("read-the-report", slope - 1.96 * error, wrong)
