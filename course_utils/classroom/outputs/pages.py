"""Fill the templates. Whatever goes into them is escaped, so a student's words stay words."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from course_utils.classroom.own_questions import as_html
from course_utils.classroom.spreadsheets import written

_templates = Environment(
    loader=PackageLoader("course_utils.classroom.outputs"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_templates.filters["mark"] = written
_templates.filters["question"] = as_html


def page(template: str, **fields: Any) -> str:
    """Return a filled template, with anything that UTF-8 cannot hold replaced."""
    return _templates.get_template(template).render(fields).encode(errors="replace").decode()
