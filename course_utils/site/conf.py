"""Sphinx's settings."""

import re
from typing import Any

from numpy.typing import ArrayLike
from sphinx.util.typing import stringify_annotation

from course_utils.maths.inputs import Array
from course_utils.notebook.repository import repository
from course_utils.site.notebooks import SHARED_SCRIPTS

project = html_title = "Where to Open Next"
language = "en"
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.githubpages",
    "IPython.sphinxext.ipython_console_highlighting",
    "course_utils.site.search",
]

myst_enable_extensions = ["dollarmath"]
myst_dmath_allow_digits = myst_dmath_allow_space = myst_update_mathjax = False
myst_dmath_double_inline = True
myst_heading_anchors = 4
mathjax_path = "mathjax.js"
smartquotes = False

default_role = "literal"
autodoc_typehints = "signature"
python_use_unqualified_type_names = True
autodoc_member_order = "bysource"
add_module_names = False
toc_object_entries_show_parents = "hide"

html_theme = "sphinx_book_theme"
html_theme_options: dict[str, Any] = {
    "use_download_button": False,
    "use_fullscreen_button": False,
    "back_to_top_button": False,  # On a phone it covers the controls.
    "enable_search_shortcuts": False,  # Or typing / in the code editor would open the search.
    "navbar_persistent": [],
    "footer_content_items": [],
    "search_bar_text": "Search the course",
}
if address := repository():
    html_theme_options["footer_content_items"] = ["extra-footer.html"]
    html_theme_options["extra_footer"] = f'<a href="{address}">The course\'s repository</a>'
html_context = {"default_mode": "light"}  # The figures are drawn on white.
html_static_path = ["static", "../slides/static"]
html_favicon = "static/icon.svg"
html_css_files = ["outputs.css", "pages.css", "answers.css", "code.css", "phone.css"]
html_js_files = [*SHARED_SCRIPTS, "work.js", "answers.js", "writing.js", "running.js", "code.js"]
html_js_files += ["progress.js", "backup.js", "maths.js", "phone.js", "colour-menu.js"]
html_copy_source = html_use_index = html_domain_indices = False


def _add_scripts(app: Any, name: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Load the scripts that only some pages need. plotly is large."""
    if 'id="practice-title"' in context.get("body", ""):
        app.add_js_file("practice.js")
    if 'class="plot explorer"' in context.get("body", ""):
        for script in ["plotly.min.js", "explorers.js"]:
            app.add_js_file(script, loading_method="defer")


def _mark_up_docstring(
    app: Any, kind: str, name: str, thing: Any, options: Any, lines: list[str]
) -> None:
    """Mark up a docstring's headings, and its lines such as "alpha : the learning rate"."""
    text = re.sub(r"(?m)^(\w[\w ]*)\n-{3,}$", r".. rubric:: \1\n", "\n".join(lines))
    lines[:] = re.sub(r"(?m)^(\w[\w, ]*) : ", r"-   ``\1``: ", text).split("\n")


def _plain_signature(
    app: Any,
    kind: str,
    name: str,
    thing: Any,
    options: Any,
    arguments: str | None,
    result: str | None,
) -> tuple[str, str] | None:
    """Call NumPy's long types by short names, and leave out a class's private fields."""
    if not arguments:
        return None
    result = result or ""
    for short, annotation in {"ArrayLike": ArrayLike, "ndarray": Array}.items():
        long = stringify_annotation(annotation, "smart")
        arguments = arguments.replace(long, short)
        result = result.replace(long, short)
    arguments = re.sub(r"= <[^=]*>", "= ...", arguments)  # Sphinx cannot parse "<function f>".
    arguments = re.sub(r", _\w+: .*", ")", arguments)
    return arguments, result


def setup(app: Any) -> None:
    """Add the hooks."""
    app.connect("autodoc-process-signature", _plain_signature)
    app.connect("autodoc-process-docstring", _mark_up_docstring)
    app.connect("html-page-context", _add_scripts)
