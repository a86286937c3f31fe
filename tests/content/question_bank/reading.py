"""Read a question as a student does: from its printed words, and never from its record."""

import html
import re

import numpy as np

SOLVERS = {}
NUMBER = r"[−-]?\d+(?:,\d{3})*(?:\.\d+)?"


def solver(function):
    """Register a function of a question's text that has the question's name.

    It returns a number. For a choice, it returns a pattern that only the right option matches.
    """
    SOLVERS["bank-" + function.__name__.replace("_", "-")] = function
    return function


def printed(question):
    """Return a question's text, with its alt text in place of each figure."""
    return re.sub(r'<img alt="([^"]*)"[^>]*>', lambda img: html.unescape(img[1]), question.question)


def numbers(text):
    found = re.findall(NUMBER, text)
    return np.array([float(each.replace("−", "-").replace(",", "")) for each in found])


def after(words, text):
    """Return the first number that follows some words."""
    return numbers(text.split(words, 1)[1])[0]


def row(heading, text):
    """Return the numbers in the row of a table that starts with this heading."""
    return numbers(re.search(rf"(?m)^\| {re.escape(heading)} \|(.*)", text)[1])


def code_in(text):
    return re.search(r"(?s)```python\n(.*?)```", text)[1]


def first_wrong_line(text, names, right):
    """Run the code on some variables. `right` has the name and value that each line should set."""
    lines = code_in(text).splitlines()
    names = {"np": np, **names}
    for place, (line, (name, value)) in enumerate(zip(lines, right.items(), strict=True), 1):
        exec(line, names)
        if np.shape(names[name]) != np.shape(value) or not np.allclose(names[name], value):
            return f"Line {place}"
    return "No line"
