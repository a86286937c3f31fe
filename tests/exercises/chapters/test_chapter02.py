def test_read_the_slope(judged):
    (x0, y0), (x1, y1) = (0, 4), (2, 1)
    wrong = {
        "intercept": [y0],
        "whole-drop": [y1 - y0],
        "upside-down": [(x1 - x0) / (y1 - y0)],
        "wrong-sign": [(y0 - y1) / (x1 - x0)],
    }
    judged("read-the-slope", (y1 - y0) / (x1 - x0), wrong)


def test_estimate(judged):
    a, b, x = -4, 1.2, 7
    wrong = {
        "input-in-people": [a + b * 70_000, (a + b * 70_000) * 10_000],
        "no-intercept-or-dollars": [b * x],
        "no-intercept": [b * x * 10_000],
        "table-units": [a + b * x],
        "intercept-sign": [(-a + b * x) * 10_000],
    }
    judged("estimate", (a + b * x) * 10_000, wrong)
