"""Make a chapter's reveal.js deck from its cells' slideshow metadata."""

import ast
import re
from dataclasses import dataclass, field
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.record import Exercise
from course_utils.publish.cells import markdown
from course_utils.publish.files import PLOTLY, tagged
from course_utils.publish.site.outputs import columns, is_figure, output_html
from course_utils.publish.site.own_files import with_own_files, with_pasted_pictures
from course_utils.publish.site.sources import title


@dataclass
class Screen:
    """One slide: the section that it is in, and the HTML for the room and for the speaker."""

    section: str
    parts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def html(self) -> str:
        """Return the slide as a reveal.js section."""
        body = "\n".join(self.parts)
        return (
            f'<section><div class="screen"><header>{self.section}</header>{body}</div>\n'
            f'<aside class="notes">{"".join(self.notes)}</aside></section>'
        )


def _code(source: str, *_: str) -> str:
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

    parser = MarkdownIt("commonmark", {"highlight": _code}).enable("table")
    return parser.use(
        dollarmath_plugin, allow_digits=False, allow_space=False, double_inline=True, renderer=maths
    )


def _markdown(source: str) -> str:
    markup = _parser().render(with_own_files(source))
    markup = re.sub(r"<ul>(?=\s*<li><strong>\(a\))", '<ul class="choices">', markup)
    return re.sub(r'href="(\w+)\.ipynb', r'href="\1.html', markup)


def _note(source: str) -> str:
    """Open any fold, and drop links: the speaker's window has no address to follow them from."""
    markup = re.sub(r"</?details>|<a [^>]*>|</a>", "", _markdown(source))
    return re.sub(r"<summary>(.*?)</summary>", r"<h4>\1</h4>", markup)


def _is_plumbing(statement: ast.stmt) -> bool:
    """Say whether a statement only imports, shows a name, or prints under a label of its own."""
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Name()):
            return True
        case ast.For(body=body):
            return all(map(_is_plumbing, body))
        case ast.Expr(ast.Call(ast.Name("print"), [label, *_])):
            return isinstance(label, ast.JoinedStr | ast.Constant)
    return False


def _without_plumbing(source: str) -> str:
    """Return the code worth showing. Where a loop prints a table, the table says it all."""
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # Such as a line of IPython's magic.
        return source
    lines = dict(enumerate(source.splitlines(), start=1))
    for each in statements:
        if _is_plumbing(each):
            for number in range(each.lineno, (each.end_lineno or each.lineno) + 1):
                lines.pop(number, None)
        elif isinstance(each, ast.For) and any(map(_is_plumbing, each.body)):
            return ""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines.values())).strip()


def _answer(exercise: Exercise) -> str:
    """Show any working, then the exercise's answer in a sentence."""
    bare = re.fullmatch(r"""\w+ = ("\w+"|[-\d_.]+)""", exercise.worked_code)
    working = "" if bare and exercise.summary else _code(exercise.worked_code)
    words = _markdown(markdown(exercise.summary))
    return working + words.replace("<p>", '<p class="answer">')


def _result(cell: NotebookNode) -> str:
    """Show a figure alone. Otherwise show the code, which gives way if its output needs room."""
    shown = [output for output in cell.outputs if is_figure(output)]
    outputs = "".join(map(output_html, shown or cell.outputs))
    code = _without_plumbing(cell.source) if outputs else cell.source
    if shown or not code or tagged(cell, "hide-input"):
        return outputs
    return f'<div class="optional">{_code(code)}</div>{outputs}' if outputs else _code(code)


def _screens(worked: NotebookNode) -> list[Screen]:
    screens, section = [Screen("")], ""
    for cell in worked.cells:
        kind = cell.metadata.get("slideshow", {}).get("slide_type", "-")
        if kind == "notes" or tagged(cell, "hint") or tagged(cell, "solution"):
            as_prose = cell.cell_type == "markdown"
            screens[-1].notes.append(_note(cell.source) if as_prose else _code(cell.source))
            continue
        if kind == "skip" or cell.cell_type == "raw":
            continue
        if cell.cell_type == "markdown":
            part = _markdown(cell.source)
            section = [section, *re.findall(r"<h[12]>(.*?)</h[12]>", part)][-1]
        elif "exercise" in cell.metadata:
            part = _answer(catalogue()[cell.metadata.exercise])
        else:
            part = _result(cell)
        if kind in {"slide", "subslide"} and screens[-1].parts:
            screens.append(Screen(section))
        screens[-1].parts.append(
            f'<div class="part{" fragment" * (kind == "fragment")}">{part}</div>'
        )
        if tagged(cell, "answer") and any(map(is_figure, cell.outputs)):
            screens.append(Screen(section, [f'<div class="part">{_result(cell)}</div>']))
    return screens


def deck(name: str, worked: NotebookNode) -> str:
    """Return a chapter's slides as one HTML page."""
    template = Template(Path(__file__).with_name("deck.html").read_text(encoding="utf-8"))
    outputs = [output for cell in worked.cells for output in cell.get("outputs", [])]
    live = any(PLOTLY in output.get("data", {}) for output in outputs)
    scripts = ["plotly.min.js", "explorers.js"] if live else []
    return template.substitute(
        name=name,
        title=escape(title(worked)),
        colours=HtmlFormatter(style="xcode").get_style_defs(".highlight"),
        slides="\n".join(screen.html() for screen in _screens(with_pasted_pictures(worked))),
        scripts="".join(f'<script src="../_static/{script}"></script>' for script in scripts),
    )
