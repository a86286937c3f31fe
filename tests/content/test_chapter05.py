import matplotlib.pyplot as plt
import numpy as np

from course_utils import check


def test_one_step(judged):
    x = y = np.array([1, 1.5, 2])
    theta, alpha = 0.5, 0.1
    errors = theta * x - y
    derivative = np.mean(errors * x)
    wrong = {
        "sign": [theta + alpha * derivative],
        "no-mean": [theta - alpha * sum(errors * x)],
        "no-half": [theta - alpha * 2 * derivative],
        "no-x": [theta - alpha * np.mean(errors)],
        "half-twice": [theta - alpha * derivative / 2],
        "derivative": [derivative],
        "step-length": [abs(alpha * derivative)],
        "no-alpha": [theta - derivative],
        "alpha-as-length": [theta - alpha * np.sign(derivative)],
    }
    judged("one-step", theta - alpha * derivative, wrong)


def test_recall_errors(judged):
    def predictions(X, y, theta):
        return (X * theta).sum(axis=1)

    wrong = {
        "sign": [lambda X, y, t: y - predictions(X, y, t)],
        "estimates": [predictions],
        "plus-y": [lambda X, y, t: y + predictions(X, y, t)],
        "unsigned": [lambda X, y, t: np.square(y - X.dot(t)), lambda X, y, t: abs(y - X.dot(t))],
        "broadcast": [lambda X, y, t: X.dot(t.reshape(-1, 1)) - y],
    }
    judged("recall-signed-misses", lambda X, y, t: predictions(X, y, t) - y, wrong)


def test_two_parameter_step(judged):
    x, y, alpha = np.array([1, 2, 4]), np.array([2, 3, 7]), 0.1

    def partials(theta0, theta1):
        errors = theta0 + theta1 * x - y
        return np.array([errors.mean(), (errors * x).mean()])

    step = -alpha * partials(0, 0)
    wrong = {
        "in-turn": [
            [step[0], -alpha * partials(step[0], 0)[1]],
            [-alpha * partials(0, step[1])[0], step[1]],
            [0.4, 1.11],
        ],
        "sign": [-step],
        "no-x": [[alpha * y.mean()] * 2],
        "product-of-means": [[step[0], alpha * y.mean() * x.mean()]],
        "no-mean": [[alpha * sum(y), alpha * sum(y * x)]],
        "halved": [[alpha * sum(y) / 6, alpha * sum(y * x) / 6]],
        "doubled": [2 * step],
        "gradient": [partials(0, 0)],
        "no-alpha": [-partials(0, 0)],
        "wrong-order": [step[::-1]],
    }
    judged("two-parameter-step", step, wrong)


def errors(X, y, theta):
    return X.dot(theta) - y


def derivatives(X, y, theta):
    return (X.T * errors(X, y, theta)).sum(axis=1) / len(y)


def test_gradient(judged):
    def sums(X, y, theta):
        return errors(X, y, theta).dot(X)

    def terms(X, y, theta):
        return errors(X, y, theta) * X.T

    wrong = {
        "sign": [lambda X, y, t: (y - X.dot(t)).dot(X) / len(X)],
        "plus-y": [lambda X, y, t: (y + X.dot(t)).dot(X) / len(X)],
        "no-x": [lambda X, y, t: [errors(X, y, t).mean() for _ in t]],
        "same-column": [lambda X, y, t: [np.mean(errors(X, y, t) * X[:, 1]) for _ in t]],
        "broadcast": [lambda X, y, t: X.T.dot(errors(X, y, t.reshape(-1, 1))) / len(X)],
        "one-number": [lambda X, y, t: sum(errors(X, y, t)) / len(X)],
        "mean-of-sums": [lambda X, y, t: sums(X, y, t).mean()],
        "mean-of-derivatives": [
            lambda X, y, t: terms(X, y, t).mean(),
            lambda X, y, t: sums(X, y, t).mean() / len(X),
        ],
        "sum-of-derivatives": [lambda X, y, t: terms(X, y, t).sum() / len(X)],
        "not-added": [lambda X, y, t: terms(X, y, t) / len(X)],
        "wrong-axis": [
            lambda X, y, t: terms(X, y, t).mean(axis=0),
            lambda X, y, t: sum(terms(X, y, t)) / len(X),
        ],
        "sum": [sums],
        "doubled-sum": [lambda X, y, t: 2 * sums(X, y, t)],
        "times-m": [lambda X, y, t: sums(X, y, t) / 2 * len(X)],
        "divided-twice": [lambda X, y, t: terms(X, y, t).mean(axis=1) / len(X)],
        "by-columns": [lambda X, y, t: sums(X, y, t) / X.shape[1]],
        "doubled": [lambda X, y, t: 2 / len(X) * sums(X, y, t)],
        "halved": [lambda X, y, t: sums(X, y, t) / (2 * len(X))],
        "product-of-means": [lambda X, y, t: [errors(X, y, t).mean() * x.mean() for x in X.T]],
        "first-example": [lambda X, y, t: terms(X, y, t)[:, 0] / len(X)],
        "last-example": [lambda X, y, t: terms(X, y, t)[:, -1] / len(X)],
        "fixed-m": [lambda X, y, t: sums(X, y, t) / 97],
        "squared": [lambda X, y, t: np.square(errors(X, y, t)).dot(X) / len(X)],
    }
    judged("gradient", derivatives, wrong)


def test_a_mean_with_no_axis_is_told_what_its_result_is():
    message = check("gradient", lambda X, y, t: np.mean(X.T * (X @ t - y))).message
    assert "one number, where there should be one for each parameter" in message
    assert "np.mean" not in message


def descending(partials=derivatives, rate=lambda alpha, m: alpha, start=np.copy, extra=0):
    def descend(X, y, theta, alpha, steps):
        theta = start(theta)
        for _ in range(steps + extra):
            theta[:] = theta - rate(alpha, len(y)) * partials(X, y, theta)
        return theta

    return descend


def test_descent(judged):
    right = descending()

    def parameter_by_parameter(first_target):
        def descend(X, y, theta, alpha, steps):
            new = first_target(theta)
            for _ in range(steps):
                for j in range(len(theta)):
                    new[j] = theta[j] - alpha * derivatives(X, y, theta)[j]
                theta = new
            return theta

        return descend

    def backwards(X, y, theta, alpha, steps):
        for _ in range(steps):
            theta = alpha * derivatives(X, y, theta) - theta
        return theta

    def replacing(X, y, theta, alpha, steps):
        for _ in range(steps):
            theta = -alpha * derivatives(X, y, theta)
        return theta

    wrong = {
        "in-turn": [parameter_by_parameter(np.asarray)],
        "same-array": [parameter_by_parameter(np.copy)],
        "stale-gradient": [lambda X, y, t, a, n: t - sum([a * derivatives(X, y, t)] * n)],
        "whole-path": [lambda X, y, t, a, n: [right(X, y, t, a, k) for k in range(n + 1)]],
        "the-cost": [lambda X, y, t, a, n: J(X, y, right(X, y, t, a, n))],
        "never-moves": [descending(rate=lambda a, m: 0)],
        "starts-from-zero": [descending(start=lambda t: np.zeros(len(t)))],
        "integer-theta": [descending(start=lambda t: t.astype(int))],
        "integer-start": [descending(start=lambda t: t.astype(int).astype(float))],
        "climbs": [descending(lambda X, y, t: (y - X.dot(t)).dot(X) / len(X))],
        "plus-y": [descending(lambda X, y, t: (y + X.dot(t)).dot(X) / len(X))],
        "no-x": [descending(lambda X, y, t: errors(X, y, t).mean())],
        "too-few-steps": [descending(extra=-1)],
        "too-many-steps": [descending(extra=1)],
        "one-step": [lambda X, y, t, a, n: t - a * derivatives(X, y, t)],
        "sum": [descending(lambda X, y, t: errors(X, y, t).dot(X))],
        "divided-twice": [descending(rate=lambda a, m: a / m)],
        "doubled": [descending(rate=lambda a, m: 2 * a)],
        "halved": [descending(lambda X, y, t: errors(X, y, t).dot(X) / (2 * len(X)))],
        "no-alpha": [descending(rate=lambda a, m: 1)],
        "over-alpha": [descending(rate=lambda a, m: 1 / a)],
        "wrong-m": [
            descending(lambda X, y, t: errors(X, y, t).dot(X) / 97),
            descending(lambda X, y, t: errors(X, y, t).dot(X) / (len(X) - 1)),
        ],
        "step-minus-theta": [backwards],
        "replaces": [replacing],
    }
    judged("descent", right, wrong)


def J(X, y, theta):
    return sum((X.dot(theta) - y) ** 2) / (2 * len(y))


def differencing(copy_up=True, copy_down=True, fall=0.001, distance=0.002):
    def numerical_gradient(X, y, theta):
        partials = []
        for j in range(len(theta)):
            up = list(theta) if copy_up else theta
            down = list(theta) if copy_down else theta
            up[j] += 0.001
            down[j] -= fall
            partials.append((J(X, y, up) - J(X, y, down)) / distance)
        return partials

    return numerical_gradient


def test_mend_the_nudges(judged):
    def copied_once(X, y, theta):
        up, down, partials = theta.copy(), theta.copy(), []
        for j in range(len(theta)):
            up[j] += 0.001
            down[j] -= 0.001
            partials.append((J(X, y, up) - J(X, y, down)) / 0.002)
        return partials

    wrong = {
        "doubled": [differencing(distance=0.001)],
        "always-zero": [differencing(copy_up=False, copy_down=False)],
        "nudges-add-up": [copied_once],
        "nudge-stays": [
            differencing(copy_up=up, copy_down=not up, distance=distance)
            for up in (True, False)
            for distance in (0.001, 0.002)
        ],
        "one-sided": [differencing(fall=0, distance=0.001)],
    }
    judged("mend-the-nudges", differencing(), wrong)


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
