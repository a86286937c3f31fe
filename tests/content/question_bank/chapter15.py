import re

import numpy as np
from scipy.linalg import hadamard
from sklearn.linear_model import Lasso, Ridge

from tests.content.question_bank.reading import after, numbers, row, solver

Z = hadamard(4)[:, 1:]  # Three standardised and uncorrelated features.


def penalised(is_lasso, penalty):
    return Lasso(alpha=penalty) if is_lasso else Ridge(alpha=len(Z) * penalty)


@solver
def four_training_sets(text):
    """Pair every prediction with every target, for noise that has two values."""
    targets = after("f(x) =", text) + after("deviation of", text) * np.array([-1, 1])
    predictions = numbers(text.split("that x are")[1])
    return np.mean(np.subtract.outer(predictions, targets) ** 2)


@solver
def learning_curve(text):
    training = numbers(text.split("training MSE is")[1])[2]
    validation = numbers(text.split("validation MSE is")[1])[2]
    if validation < 1.1 * after("variance of", text):
        return "Neither"
    return "larger λ|More rows" if validation > 1.2 * training else "smaller λ|higher degree"


@solver
def validation_curve(text):
    values, errors = (numbers(text.split(words)[1])[:7] for words in ["tried are", "MSEs are"])
    goes_up = values[errors.argmin()] > after("change from", text)
    more_flexible = not goes_up if "λ" in text else goes_up
    return "bias² falls" if more_flexible else "variance falls"


@solver
def penalised_prediction(text):
    y = after("θ₀ =", text) + after("θ₁ =", text) * Z[:, 0]
    model = penalised("|θ₁|" in text, after("λ =", text)).fit(Z[:, :1], y)
    return model.predict([[after("at z =", text)]])[0]


@solver
def four_penalised_fits(text):
    asked = text.split("Which fit")[1]
    model = penalised("lasso" in asked, after("λ =", asked)).fit(Z, Z @ row("least squares", text))
    fits = [f"Fit {place}" for place in range(1, 5)]
    return "|".join(fit for fit in fits if np.allclose(row(fit, text), model.coef_)) or "No fit"


@solver
def choosing_the_folds(text):
    if new_group := re.search(r"but other (\w+)s\.", text):
        return f"GroupKFold.*{new_group[1]}"
    return "TimeSeriesSplit" if "next year" in text else "shuffled"
