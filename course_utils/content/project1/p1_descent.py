"""Project 1's exercise "p1-descent": write the descent."""

from dataclasses import replace

from course_utils.content.chapter05.descent import EXERCISE as DESCENT

EXERCISE = replace(
    DESCENT,
    name="p1-descent",
    title="write the descent",
    question="""
        Write `descend_from(X, y, theta, alpha, steps)`, which starts from `theta`, a flat array
        of floats such as `np.zeros(2)`, and returns θ after that many steps of gradient descent.
        You may call your `gradient_of`. Make it work for any number of features, return θ alone,
        and do not change the array that was passed in as `theta`.
    """,
    solution="""
        def descend_from(X, y, theta, alpha, steps):
            for _ in range(steps):
                errors = X @ theta - y
                theta = theta - alpha * X.T @ errors / len(y)
            return theta
    """,
    points=4,
    reteach="descent",
)
