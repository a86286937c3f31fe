"""Standard errors, leverage and leave-one-out error, all from one QR decomposition."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from course_utils.maths.exact import ROUNDING, require_independent, solve_reduced
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix
from course_utils.maths.reduction import reduce
from course_utils.maths.scaling import Scaling, measure


@dataclass(frozen=True, eq=False)
class Regression:
    """A fit made on standardised features, so that their units and offsets cost no digits."""

    scaling: Scaling
    scaled_theta: Array
    inverse_r: Array  # Times its own transpose, this is (XᵀX)⁻¹ for the standardised X.
    residuals: Array
    leverage: Array
    y_std: float

    def at(self, x: Array) -> tuple[Array, Array]:
        """Return the estimate and the leverage at each row of features."""
        # Not Scaling.apply and design_matrix: they refuse a table with no rows, and this may not.
        X = np.insert((x - self.scaling.mean) / self.scaling.std, 0, 1, axis=1)
        return X @ self.scaled_theta, _leverage(X, self.inverse_r)

    @property
    def theta(self) -> Array:
        return self.scaling.original_theta(self.scaled_theta)

    @property
    def freedom(self) -> int:
        """The degrees of freedom of the residuals."""
        return len(self.residuals) - len(self.scaled_theta)

    @property
    def rmse(self) -> float:
        return _root_mean_square(self.residuals)

    @property
    def noise(self) -> float:
        """The estimated standard deviation of examples about the true line."""
        return self.rmse * (len(self.residuals) / self.freedom) ** 0.5

    @property
    def r_squared(self) -> float:
        return max(0.0, 1 - (self.rmse / self.y_std) ** 2)

    @property
    def standard_errors(self) -> Array:
        parts = [self.scaling.original_theta(column) for column in self.inverse_r.T]
        return self.noise * np.linalg.norm(parts, axis=0)

    @property
    def loo_residuals(self) -> Array:
        """Each row's residual under a fit made without it, or NaN if there is no such fit."""
        rest = 1 - self.leverage
        return self.residuals / np.where(rest > 1e-10, rest, np.nan)

    @property
    def loo_rmse(self) -> float:
        return _root_mean_square(self.loo_residuals)

    @property
    def mean_loo_rmse(self) -> float:
        rows = len(self.residuals)
        return self.y_std * rows / (rows - 1)

    @property
    def cooks_distance(self) -> Array:
        surprise = self.loo_residuals / (self.noise or 1)
        return surprise**2 * self.leverage / len(self.scaled_theta)


def _root_mean_square(values: Array) -> float:
    return float(np.sqrt(values @ values / len(values)))


def _leverage(X: Array, inverse_r: Array) -> Array:
    rotated = inverse_r.T @ X.T
    return np.einsum("ij,ij->j", rotated, rotated)


def regress(x: Array, y: Array, names: Sequence[str]) -> Regression:
    """Fit y of shape (m,) on x of shape (m, n). `names` has the features, then the target."""
    scaling, target = measure(x, names[:-1]), measure(y[:, None], names[-1:])
    X, centred = design_matrix(scaling.apply(x)), y - target.mean
    small_X, small_y = reduce(X, centred)
    # Rounding error came with the original values, so dependence is judged against their size.
    sizes = np.append(1, np.hypot(1, scaling.mean / scaling.std))
    require_independent(small_X, sizes, ["The intercept", *names[:-1]])

    theta = solve_reduced(small_X, small_y)
    inverse_r = np.linalg.inv(small_X[: len(theta)]) * np.sqrt(len(small_X) / len(X))
    residuals = centred - X @ theta
    if _root_mean_square(residuals) < ROUNDING * target.std[0]:
        residuals[:] = 0  # A perfect fit: do not go on to rank the rounding errors.
    theta[0] += target.mean[0]
    return Regression(
        scaling, theta, inverse_r, residuals, _leverage(X, inverse_r), float(target.std[0])
    )
