import matplotlib.pyplot as plt
import numpy as np

from course_utils import check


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


def test_recall_residuals(judged):
    def estimates(X, y, theta):
        return (X * theta).sum(axis=1)

    wrong = {
        "sign": [lambda X, y, t: y - estimates(X, y, t)],
        "estimates": [estimates],
        "unsigned": [lambda X, y, t: np.square(y - X.dot(t)), lambda X, y, t: abs(y - X.dot(t))],
        "broadcast": [lambda X, y, t: X.dot(t.reshape(-1, 1)) - y],
    }
    judged("recall-signed-misses", lambda X, y, t: estimates(X, y, t) - y, wrong)


def test_two_parameter_step(judged):
    x, y, alpha = np.array([1, 2, 4]), np.array([2, 3, 7]), 0.1

    def slopes(theta0, theta1):
        residuals = theta0 + theta1 * x - y
        return np.array([residuals.mean(), (residuals * x).mean()])

    step = -alpha * slopes(0, 0)
    wrong = {
        "in-turn": [
            [step[0], -alpha * slopes(step[0], 0)[1]],
            [-alpha * slopes(0, step[1])[0], step[1]],
            [0.4, 1.11],
        ],
        "sign": [-step],
        "no-x": [[alpha * y.mean()] * 2],
        "product-of-means": [[step[0], alpha * y.mean() * x.mean()]],
        "no-mean": [[alpha * sum(y), alpha * sum(y * x)]],
        "halved": [[alpha * sum(y) / 6, alpha * sum(y * x) / 6]],
        "doubled": [2 * step],
        "gradient": [slopes(0, 0)],
        "no-alpha": [-slopes(0, 0)],
        "wrong-order": [step[::-1]],
    }
    judged("two-parameter-step", step, wrong)


def test_a_mean_of_the_gradients_sums_is_named():
    def averaged(X, y, theta):
        return (X.dot(theta) - y).dot(X).mean()

    assert check("gradient", averaged).mistake == "mean-of-sums"
    assert check("gradient", lambda X, y, t: averaged(X, y, t) / len(y)).mistake == "mean-of-sums"


def J(X, y, theta):
    return sum((X.dot(theta) - y) ** 2) / (2 * len(y))


def nudging(copy_up=True, copy_down=True, fall=0.001, distance=0.002):
    def nudged_gradient(X, y, theta):
        slopes = []
        for j in range(len(theta)):
            up = list(theta) if copy_up else theta
            down = list(theta) if copy_down else theta
            up[j] += 0.001
            down[j] -= fall
            slopes.append((J(X, y, up) - J(X, y, down)) / distance)
        return slopes

    return nudged_gradient


def test_mend_the_nudges(judged):
    wrong = {
        "doubled": [nudging(distance=0.001)],
        "nudge-stays": [
            nudging(copy_up=up, copy_down=not up, distance=distance)
            for up in (True, False)
            for distance in (0.001, 0.002)
        ],
        "one-sided": [nudging(fall=0, distance=0.001)],
    }
    judged("mend-the-nudges", nudging(), wrong)


def test_mending_only_the_distance_does_not_pass():
    assert not check("mend-the-nudges", nudging(copy_up=False, copy_down=False)).passed


def test_draw_the_cost_curve(judged, read):
    x, y = read("franchise")[["population", "profit"]].to_numpy().T
    X, thetas = np.column_stack([x**0, x]), [np.array([-3, 1.4])]
    for _ in range(2000):
        thetas.append(thetas[-1] - 0.01 * (X.dot(thetas[-1]) - y).dot(X) / len(y))
    np.testing.assert_allclose(thetas[-1], [-3.872310844, 1.190675825], atol=1e-4)
    steps, costs = range(2001), [J(X, y, theta) for theta in thetas]

    def drawn(*values, **labels):
        figure, ax = plt.subplots(subplot_kw=labels)
        ax.plot(*values)
        plt.close(figure)
        return ax

    labels = {"xlabel": "Iteration", "ylabel": "cost"}
    wrong = {
        "parameters": [drawn(thetas, **labels)],
        "swapped-axes": [drawn(costs, steps, **labels)],
        "no-labels": [drawn(costs)],
        "wrong-curve": [drawn(costs[:100], **labels)],
    }
    judged("draw-the-cost-curve", drawn(steps, costs, **labels), wrong)
