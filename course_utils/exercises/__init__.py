"""Check an answer, offline, and name the mistake if there is one."""

import re
from difflib import get_close_matches

from course_utils.exercises.chapters import catalogue
from course_utils.exercises.feedback import Feedback


def check(name: str, answer: object) -> Feedback:
    """Judge a function, a number or a choice. A wrong answer never stops the notebook.

    The result has `passed`, and its text is what the learner reads. Three exercises take functions
    that you may have written elsewhere: "cost" and "gradient" take f(X, y, theta), and "descent"
    takes f(X, y, theta, alpha, steps) and returns the last θ. X comes with its column of ones.

    Examples
    --------
    >>> check("cost", lambda X, y, theta: ((X @ theta - y) ** 2).mean() / 2).passed
    True
    """
    exercises = catalogue()
    key = re.sub(r"[\s_]+", "-", str(name).strip().lower())
    if key not in exercises:
        nearest = get_close_matches(key, exercises, n=1, cutoff=0)[0]
        return Feedback(str(name), "no such exercise", f'Did you mean "{nearest}"?')
    if answer is ... or answer is None or (isinstance(answer, str) and not answer.strip(". ")):
        return Feedback(key, "not tried yet", "Put your answer in place of the three dots.")
    return Feedback(key, *exercises[key].judge(answer))
