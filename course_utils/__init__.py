"""Helpers for Where to Open Next, a course on linear regression and gradient descent.

The maths and the checker need only NumPy. Everything else is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from course_utils.content import course_exercises
from course_utils.content.question_bank import bank_questions
from course_utils.exercises import check, load_exercises, solved
from course_utils.exercises.catalogue import register, use_labels
from course_utils.maths.batches import minibatch_descent
from course_utils.maths.descent import Descent, gradient_descent, max_learning_rate
from course_utils.maths.exact import least_squares
from course_utils.maths.model import cost, design_matrix, gradient, predict
from course_utils.maths.scaling import Scaling, standardise
from course_utils.maths.surface import cost_surface
from course_utils.paths import data_file

if TYPE_CHECKING:
    from course_utils.content.franchises import my_franchise
    from course_utils.plots.analysis import analyse
    from course_utils.tables.datasets import (
        load_franchise,
        load_houston,
        load_lookalikes,
        load_penguins,
    )
    from course_utils.tables.fitting import Fit, fit
    from course_utils.tables.labelled import with_units
    from course_utils.tables.reading import read_table
    from course_utils.tables.summary import summarise
    from course_utils.tables.units import Unit, dollars, figures, people

register(course_exercises, bank_questions)

# These need pandas or matplotlib. Importing them all here would take ten times as long, and a
# browser would have to fetch both before it could check an answer. A new name goes in three
# places: here, under TYPE_CHECKING for editors, and in __all__.
_DRAWING = ("plots", "explore")
_LAZY = {
    "my_franchise": "content.franchises",
    "load_franchise": "tables.datasets",
    "load_houston": "tables.datasets",
    "load_lookalikes": "tables.datasets",
    "load_penguins": "tables.datasets",
    "Fit": "tables.fitting",
    "fit": "tables.fitting",
    "read_table": "tables.reading",
    "summarise": "tables.summary",
    "analyse": "plots.analysis",
    "with_units": "tables.labelled",
    "Unit": "tables.units",
    "dollars": "tables.units",
    "people": "tables.units",
    "figures": "tables.units",
}

__all__ = [
    "load_franchise",
    "load_houston",
    "load_lookalikes",
    "load_penguins",
    "data_file",
    "read_table",
    "summarise",
    "design_matrix",
    "predict",
    "cost",
    "gradient",
    "cost_surface",
    "gradient_descent",
    "Descent",
    "minibatch_descent",
    "max_learning_rate",
    "least_squares",
    "standardise",
    "Scaling",
    "fit",
    "Fit",
    "with_units",
    "Unit",
    "dollars",
    "people",
    "figures",
    "check",
    "solved",
    "load_exercises",
    "use_labels",
    "my_franchise",
    "analyse",
]


def libraries_for(name: str) -> set[str]:
    """Return the libraries, besides NumPy, that importing one of this package's names imports."""
    if name in (*_DRAWING, "analyse"):
        return {"pandas", "matplotlib"}
    return {"pandas"} if name in _LAZY else set()


def __getattr__(name: str) -> Any:
    if name in _DRAWING:
        return import_module(f"course_utils.{name}")
    if name not in _LAZY:
        raise AttributeError(f"module 'course_utils' has no attribute {name!r}")
    return getattr(import_module(f"course_utils.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, *_DRAWING]
