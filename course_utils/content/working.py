"""Steps on the way to a right result, which several exercises show after a wrong one."""

from typing import Any

import numpy as np

from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix, gradient

Steps = dict[str, Any]
SHOWN_STEPS = 2  # Of a descent.


def to_errors(X: Array, y: Array, theta: Array) -> Steps:
    """`X` is a design matrix, or one flat feature."""
    predictions = (X if X.ndim == 2 else design_matrix(X)) @ theta
    return {"the predictions h(x)": predictions, "the errors h(x) − y": predictions - y}


def to_mean_square(errors: Array) -> Steps:
    return {"their squares": errors**2, "the mean of the squares": np.mean(errors**2)}


def to_root_mean_square(errors: Array) -> Steps:
    return to_mean_square(errors) | {"its square root": np.sqrt(np.mean(errors**2))}


def to_rmse(X: Array, y: Array, theta: Array) -> Steps:
    steps = to_errors(X, y, theta)
    return steps | to_root_mean_square(steps["the errors h(x) − y"])


def to_cost(X: Array, y: Array, theta: Array) -> Steps:
    steps = to_errors(X, y, theta)
    steps |= to_mean_square(steps["the errors h(x) − y"])
    return steps | {"half of that": steps["the mean of the squares"] / 2}


def to_means_of_products(X: Array, errors: Array) -> Steps:
    return {
        "for each column, the sum of error × value": X.T @ errors,
        f"those sums divided by the {len(X)} rows": X.T @ errors / len(X),
    }


def to_gradient(X: Array, y: Array, theta: Array) -> Steps:
    return to_errors(X, y, theta) | to_means_of_products(X, X @ theta - y)


def through_descent(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Steps:
    """Show the first steps of gradient descent."""
    shown: Steps = {"θ at the start": theta, "its errors h(x) − y": X @ theta - y}
    for step in range(1, min(steps, SHOWN_STEPS) + 1):
        shown[f"the gradient for step {step}"] = gradient(X, y, theta)
        theta = theta - alpha * gradient(X, y, theta)
        shown[f"θ − α × gradient, after step {step} of {steps}"] = theta
    return shown


def to_standardised(values: Array, fitted: Array) -> Steps:
    """Scale some values by the columns of `fitted`."""
    mean, std = fitted.mean(axis=0), fitted.std(axis=0)
    return {
        "each feature's mean": mean,
        "each feature's standard deviation": std,
        "the values minus the mean": values - mean,
        "those divided by the standard deviation": (values - mean) / std,
    }


def to_original_units(theta: Array, mean: Any, std: Any) -> Steps:
    slopes = np.squeeze(theta[1:] / std)
    return {
        "the slope for x, which is the slope for z over the scale": slopes,
        "what that slope adds between 0 and the centre of x": np.sum(slopes * mean),
        "θ₀ minus that, which is the intercept": theta[0] - np.sum(slopes * mean),
    }


def through_whole_fit(inputs: Array, y: Array, alpha: float, steps: int) -> Steps:
    """Standardise, descend from zeros, and convert back."""
    mean, std = inputs.mean(axis=0), inputs.std(axis=0)
    Z = design_matrix((inputs - mean) / std)
    theta = np.zeros(Z.shape[1])
    shown = {"the design matrix of z = (x − mean) / std": Z}
    shown |= through_descent(Z, y, theta, alpha, steps)
    for _ in range(steps):
        theta = theta - alpha * gradient(Z, y, theta)
    return shown | {"θ for z at the end": theta} | to_original_units(theta, mean, std)


def to_r_squared(y: Array, predictions: Array) -> Steps:
    left, total = np.sum((predictions - y) ** 2), np.sum((y - y.mean()) ** 2)
    return {
        "the residuals y − ŷ": y - predictions,
        "the mean of their squares": left / len(y),
        "y minus its mean": y - y.mean(),
        "the mean of those squares": total / len(y),
        "the first mean over the second": left / total,
        "1 minus that": 1 - left / total,
    }
