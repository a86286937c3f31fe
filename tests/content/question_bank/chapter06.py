import numpy as np

from tests.content.question_bank.reading import after, numbers, row, solver


@solver
def slope_from_four_points(text):
    return np.polyfit(row("x", text), row("y", text), 1)[0]


@solver
def prediction_from_a_summary(text):
    """Make four points that have this summary, and fit a line to them."""
    (x_mean, x_std), (y_mean, y_std), r = row("x", text), row("y", text), after("r =", text)
    first, second = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    x, y = x_mean + x_std * first, y_mean + y_std * (r * first + np.sqrt(1 - r**2) * second)
    assert np.allclose([np.corrcoef(x, y)[0, 1], y.std()], [r, y_std])
    return np.polyval(np.polyfit(x, y, 1), after("at x =", text))


@solver
def normal_equation(text):
    """Recover the sums from XᵀX and Xᵀy, and divide the covariance by the variance."""
    (m, sum_x), (_, sum_xx) = np.linalg.inv(numbers(text)[:4].reshape(2, 2))
    sum_y, sum_xy = numbers(text)[4:]
    return (sum_xy - sum_x * sum_y / m) / (sum_xx - sum_x**2 / m)


@solver
def cloud_of_points(text):
    r = np.corrcoef(numbers(text).reshape(-1, 2).T)[0, 1]
    nearest = min([-0.99, -0.6, 0.6, 0.99], key=lambda option: abs(option - r))
    assert abs(nearest - r) < 0.03
    return f"r = {nearest}".replace("-", "−")


@solver
def what_a_fit_supports(text):
    """Match any true average inside the range of the data, or any true difference of averages."""
    low, high, intercept, slope = numbers(text).astype(int)
    line = {seats: np.polyval([slope, intercept], seats) for seats in range(low, high + 1)}
    averages = [f"with {seats} seats sell about {line[seats]} " for seats in line]
    differences = [
        f"with {seats - low} more seats sell about {line[seats] - line[low]} " for seats in line
    ]
    return "|".join(averages + differences)


@solver
def two_methods_disagree(text):
    steps, first, last, *gradient = numbers(text.split("---")[-1])
    met_the_tolerance = np.abs(gradient).max() < after("within", text)
    assert met_the_tolerance == (steps < after("or after", text))
    if last > first:
        return "learning rate"
    return "tolerance" if met_the_tolerance else "more iterations"
