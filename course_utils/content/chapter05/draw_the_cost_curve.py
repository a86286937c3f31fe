"""Chapter 5's exercise "draw-the-cost-curve": draw the cost history."""

from course_utils.content.data import TOWNS
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Curve
from course_utils.exercises.record import Mistake
from course_utils.maths.descent import gradient_descent
from course_utils.maths.model import design_matrix

RUN = gradient_descent(design_matrix(TOWNS[:, 0]), TOWNS[:, 1], [-3, 1.4], 0.01, 2000)

EXERCISE = Plot(
    "draw-the-cost-curve",
    title="draw the cost history",
    background="""
        `run` is a run of gradient descent. `run.costs` has J at the start, and after each step.
    """,
    question="""
        Draw all of `run.costs` as a line, on axes called `ax`. Put the step number on the x
        axis, from step 0. Use matplotlib, and label the axes Step and Cost.
    """,
    hints=[
        "`plt.subplots()` makes the axes, and `ax.plot` draws a line.",
        "There are 2,001 costs, counting the start. Given only y values, `ax.plot` numbers "
        "them from 0 by itself.",
    ],
    libraries=["matplotlib"],
    solution="""
        fig, ax = plt.subplots()
        ax.plot(run.costs)
        ax.set(xlabel="Step", ylabel="Cost J")
    """,
    shows=[Curve(RUN.costs)],
    labels={"x": "step|iteration", "y": r"cost|\bJ\b"},
    explanation="""
        Draw the cost history of every descent. With this chapter's method, a cost that
        rises means that α is too large, or that the code has a bug.
    """,
    praise="The cost drops in the first step, and then looks almost constant to step 2,000.",
    mistakes=[
        Mistake(
            "parameters",
            "That is a parameter at each step. The costs are in run.costs.",
            *(Curve(values) for values in RUN.thetas.T),
        )
    ],
)
