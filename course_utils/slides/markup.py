"""Write a slide's Markdown and code as HTML."""

import re
from functools import cache
from html import escape
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from course_utils.notebook.outputs import columns
from course_utils.notebook.own_files import with_own_files

COLOURS = HtmlFormatter(style="xcode").get_style_defs(".highlight")
ONE_THING = re.compile(r" = |\(−?[\d.]+, −?[\d.]+\)")  # No line ends inside α = 0.1 or (2, 2).


def code_html(source: str, *_: str) -> str:
    """Colour code, with an element for each line so that a long one wraps with an indent."""
    lines = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).splitlines()
    spans = "".join(f'<span class="line">{line}\n</span>' for line in lines)
    return f'<pre class="highlight" {columns(source)}>{spans}</pre>'


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt  # Part of the extra: this module imports without it.
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    def maths(tex: str, options: dict[str, Any]) -> str:
        return rf"\[{escape(tex)}\]" if options["display_mode"] else rf"\({escape(tex)}\)"

    def tied(_: Any, tokens: Any, at: int, *__: Any) -> str:
        text = escape(tokens[at].content, quote=False)
        return ONE_THING.sub(lambda found: found[0].replace(" ", "&nbsp;"), text)

    parser = MarkdownIt("commonmark", {"highlight": code_html}).enable("table")
    parser.add_render_rule("text", tied)
    return parser.use(
        dollarmath_plugin, allow_digits=False, allow_space=False, double_inline=True, renderer=maths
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
