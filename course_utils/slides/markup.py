"""Write a slide's Markdown and code as HTML."""

import re
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from course_utils.notebook.outputs import columns
from course_utils.notebook.own_files import with_own_files

COLOURS = HtmlFormatter(style="xcode").get_style_defs(".highlight")
# No line ends inside α = 0.1 or (2, 2).
UNBREAKABLE = re.compile(r" = |\(−?[\d.]+, −?[\d.]+\)")


def code_html(source: str) -> str:
    """Colour code, with an element for each line so that a long one wraps with an indent."""
    lines = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).splitlines()
    spans = "".join(f'<span class="line">{line}\n</span>' for line in lines)
    return f'<pre class="highlight" {columns(source)}>{spans}</pre>'


def _fence_html(source: str, language: str, attributes: str) -> str:
    """Colour every fence as Python."""
    return code_html(source)


def _maths_html(tex: str, options: dict[str, Any]) -> str:
    """Leave maths for MathJax, between the brackets that it looks for."""
    if options["display_mode"]:
        return rf"\[{escape(tex)}\]"
    return rf"\({escape(tex)}\)"


def _text_html(renderer: Any, tokens: Any, position: int, options: Any, environment: Any) -> str:
    """Write plain text, with spaces that do not break inside a value or a point."""
    text = escape(tokens[position].content, quote=False)
    return UNBREAKABLE.sub(lambda found: found[0].replace(" ", "&nbsp;"), text)


@cache
def _parser() -> Any:
    # Part of the extra: this module imports without it.
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"highlight": _fence_html}).enable("table")
    parser.add_render_rule("text", _text_html)
    return parser.use(
        dollarmath_plugin,
        allow_digits=False,
        allow_space=False,
        double_inline=True,
        renderer=_maths_html,
    )


def prose_html(source: str) -> str:
    """Render Markdown. A link to a chapter leads to its deck."""
    markup = _parser().render(with_own_files(source))
    return re.sub(r'href="(\w+)\.ipynb', r'href="\1.html', markup)


def line_html(source: str) -> str:
    """Render a few words of Markdown, with no paragraph around them."""
    return _parser().renderInline(source)


def as_note(markup: str) -> str:
    """Open any fold, and drop links, which would take the speaker away from the slides."""
    markup = re.sub(r"</?details>|<a [^>]*>|</a>", "", markup)
    return re.sub(r"<summary>(.*?)</summary>", r"<h4>\1</h4>", markup)
