import re

import numpy as np

from course_utils import cost, design_matrix
from tests.content.question_bank.reading import after, code_in, numbers, row, solver


@solver
def points_on_contours(text):
    contours = dict(re.findall(r"([A-D]) is at \(.*?\), on contour (\d)", text))
    return "Point " + (min if "lowest" in text else max)(contours, key=contours.get)


@solver
def line_in_parameter_space(text):
    x, y = numbers(text)[:4].reshape(2, 2).T
    points = {name: numbers(at) for name, at in re.findall(r"([A-D]) is at \((.*?)\)", text)}
    (exact,) = [name for name, theta in points.items() if cost(design_matrix(x), y, theta) < 1e-9]
    return f"Point {exact}"


@solver
def along_the_valley(text):
    w, b, x, new_w = numbers(text)
    candidates = np.arange(-100, 100) / 2
    return candidates[np.abs(new_w * x + candidates - np.polyval([w, b], x)).argmin()]


@solver
def position_in_a_grid(text):
    names = {}
    exec(code_in(text), names)
    intercepts, slopes = np.meshgrid(names["theta0_values"], names["theta1_values"])
    return (intercepts + slopes * after("at x =", text)).flat[int(after("returns", text))]


@solver
def after_a_grid_search(text):
    w = row("w", text)
    (best,) = np.roots(np.polyder(np.polyfit(w, row("J", text), 2)))
    if np.isclose(w, best).any():
        return "Stop"
    if w.min() < best < w.max():
        return "same range"
    return "smaller" if best < w.min() else "larger"


@solver
def larger_grid(text):
    features, values, seconds, added = numbers(text)
    costs_a_second = values ** (features + 1) / seconds
    return values ** (features + added + 1) / costs_a_second
