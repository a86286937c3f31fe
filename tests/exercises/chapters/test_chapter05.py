import numpy as np


def test_one_step(judged):
    x = y = np.array([1, 1.5, 2])
    theta, alpha = 0.5, 0.1
    residuals = theta * x - y
    derivative = np.mean(residuals * x)
    wrong = {
        "sign": [theta + alpha * derivative],
        "no-mean": [theta - alpha * sum(residuals * x)],
        "no-half": [theta - alpha * 2 * derivative],
        "no-x": [theta - alpha * np.mean(residuals)],
        "half-twice": [theta - alpha * derivative / 2],
        "derivative": [derivative],
        "step-length": [abs(alpha * derivative)],
        "no-alpha": [theta - derivative],
        "alpha-as-length": [theta - alpha * np.sign(derivative)],
    }
    judged("one-step", theta - alpha * derivative, wrong)
