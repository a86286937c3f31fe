"""Write one slide as a section of a reveal.js deck."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from nbformat import NotebookNode

from course_utils.exercises import Choice, Text
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.record import Exercise
from course_utils.mime import PLOTLY
from course_utils.notebook.cells import markdown
from course_utils.notebook.editions import labels_in, title
from course_utils.notebook.outputs import is_figure, output_html
from course_utils.slides.drawing import Drawings
from course_utils.slides.markup import as_note, code_html, line_html, prose_html
from course_utils.slides.script import FROM_A_RECORD, Part, Slide
from course_utils.slides.stops import positions

QUOTATION = '<blockquote class="quoted"><cite>A reader of the notebook sees:</cite> {}</blockquote>'


def _options_html(choice: Choice) -> str:
    items = "".join(
        f'<li data-letter="{letter}">'
        f'<div class="option"><strong>({letter})</strong> {line_html(markdown(words))}</div>'
        f'<div class="why">{line_html(markdown(why))}</div></li>'
        for letter, (words, why) in choice.options.items()
    )
    return f'<ul class="choices" data-answer="{choice.answer}">{items}</ul>'


def _exercise_html(kind: str, exercise: Exercise) -> str:
    """Return the part of an exercise that a direction such as @question asks for."""
    match kind, exercise:
        case "options", Choice() as choice:
            return _options_html(choice)
        case "question", Choice():
            return prose_html(markdown(exercise.question))
        case "question", _:
            return prose_html(markdown(exercise.prompt))
        case "solution", Text() as writing:
            return prose_html(markdown(writing.worked_prose))
        case "starter", Text():
            return ""
        case "answer", _:
            words = prose_html(markdown(exercise.summary or exercise.reason))
            return f'<div class="answer">{words}</div>'
    return code_html(exercise.blank_code if kind == "starter" else exercise.worked_code)


def _saved_alt_text(outputs: list[NotebookNode]) -> str:
    """Return the first description of a picture among a cell's saved outputs."""
    for output in outputs:
        if is_figure(output):
            alt = output.metadata.get("image/png", {}).get("alt")
            if alt:
                return alt
    return ""


def _part_div(content: str, pauses_before: int) -> str:
    """Wrap a part. One that follows a pause is a fragment, which reveal.js shows later."""
    if pauses_before == 0:
        return f'<div class="part">{content}</div>'
    return f'<div class="part fragment" data-fragment-index="{pauses_before}">{content}</div>'


@dataclass
class Chapter:
    """A worked chapter and its figures for the room: all that its slides are made from."""

    worked: NotebookNode
    drawn: Drawings

    @cached_property
    def cells(self) -> dict[str, NotebookNode]:
        return {cell.id: cell for cell in self.worked.cells}

    def _saved(self, part: Part) -> list[NotebookNode]:
        return self.cells[part.content].outputs if part.kind != "show" else []

    def _shown(self, part: Part) -> list[NotebookNode]:
        """Return what a cell or a script's code shows, as drawn for the room if it has been."""
        return self.drawn.get(part) or self._saved(part)

    def _outputs(self, part: Part) -> str:
        outputs = self._shown(part)
        if part.kind == "output":
            return "".join(output_html(each) for each in outputs if not is_figure(each))
        figures = [each for each in outputs if is_figure(each)]
        if not figures:
            return "".join(map(output_html, outputs))
        shown = output_html(figures[-1], alt=_saved_alt_text(self._saved(part)))
        return shown.replace('class="plot', f'class="{part.size} plot', 1)

    def _part(self, part: Part) -> str:
        if part.kind in FROM_A_RECORD:
            return _exercise_html(part.kind, catalogue()[part.content])
        match part.kind:
            case "words":
                return prose_html(markdown(part.content))
            case "text":
                return prose_html(self.cells[part.content].source)
            case "code":
                return code_html(self.cells[part.content].source)
        return self._outputs(part)

    def _body(self, parts: list[Part]) -> str:
        """Lay out the parts, with each pause holding back all that follows it."""
        column, beside, pauses = "", "", 0
        for part in parts:
            if part.kind == "pause":
                pauses += 1
            if part.kind in ("pause", "asks"):
                continue
            shown = _part_div(self._part(part), pauses)
            if part.size == "side":
                beside += shown
            else:
                column += shown
        return f'<div class="column">{column}</div>{beside}' if beside else column

    def _label(self, slide: Slide) -> str:
        """Say where the slide is in the book, so that a class can find it in their notebooks."""
        labels = labels_in(self.worked)
        return " · ".join([title(self.worked), *(labels[name] for name in slide.exercises)])

    def _notes(self, slide: Slide) -> str:
        """Return the script's notes, and then the hints and solution of anything that is asked.

        The notebook's prose speaks to a reader, not to the room, so it is shown as a quotation.
        """
        help_ids = [f"{name}-{part}" for name in slide.exercises for part in ("hint", "solution")]
        parts = slide.notes + [Part("text", each) for each in help_ids if each in self.cells]
        notes = ""
        for kind, neighbours in groupby(parts, key=lambda part: part.kind):
            if kind == "pause":
                continue
            markup = "".join(map(self._part, neighbours))
            notes += QUOTATION.format(markup) if kind == "text" else markup
        return as_note(notes)

    def _stops(self, slide: Slide) -> str:
        """Return the attribute that tells the slide's explorer where a clicker stops."""
        if not slide.stops:
            return ""
        parts = [part for part in slide.parts if part.kind in ("figure", "show")]
        data = [output.get("data", {}) for part in parts for output in self._shown(part)]
        explorers = [each[PLOTLY] for each in data if PLOTLY in each]
        try:
            return f' data-stops="{positions(slide.stops, explorers)}"'
        except ValueError as error:
            raise ValueError(f"@stops on {slide.heading!r}: {error}") from None

    def section(self, slide: Slide, anchor: str, starts: float) -> str:
        """Return a slide, which is to be reached so many minutes into its deck."""
        words = line_html(markdown(slide.heading))
        heading = f"<h{slide.level}>{words}</h{slide.level}>" if words else ""
        timing = plan = ""
        if slide.minutes:
            ends = starts + slide.minutes
            timing = f' data-starts="{starts:g}" data-ends="{ends:g}"'
            plan = f'<p class="plan">Minute {starts:g} to {ends:g}.</p>'
        return (
            f'<section id="{anchor}"{timing}{self._stops(slide)}><div class="screen">'
            f"<header>{line_html(self._label(slide))}</header>{heading}"
            f'<div class="body">{self._body(slide.parts)}</div></div>\n'
            f'<aside class="notes">{plan}{self._notes(slide)}</aside></section>'
        )
