"""Tell a teacher where a chapter's text, its results and its slides no longer agree."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from textwrap import shorten

from nbformat import NotebookNode

from course_utils.maths.inputs import count
from course_utils.notebook.editions import by_number, read_chapters
from course_utils.notebook.quoted import NUMBER, computed, results, stale_numbers, unsupported
from course_utils.notebook.refresh import tables_changed_since_refresh
from course_utils.slides import repeats
from course_utils.slides.outline import outlines
from course_utils.slides.script import Slide

MOST_LINES, MOST_ON_A_LINE = 8, 6
NUMBERS = (
    "No cell shows these numbers. Correct each one, print it in a cell, or write "
    '"about" before one that is rounded. Whole numbers, such as a count of rows, are not '
    "checked:"
)
PASSAGES = (
    "These slides repeat words that their chapter no longer has. Reword the slide too, or, to keep "
    "it as it is, delete the passage from notebooks/slides/repeated.txt:"
)


@dataclass(frozen=True)
class Mismatch:
    """The numbers or the passage that are out of date under one heading of one file."""

    chapter: int
    file: str
    heading: str
    quoted: list[str]


@dataclass(frozen=True)
class Course:
    """Every worked chapter and its file's name, by number, and every script's slides."""

    chapters: Mapping[int, NotebookNode]
    names: Mapping[int, str]
    scripts: Mapping[str, list[Slide]]


def read_course() -> Course:
    """Read the chapters as they were last saved, and the slides that are taken from them."""
    worked = read_chapters()
    names = by_number(worked)
    return Course(
        chapters={number: worked[name] for number, name in names.items()},
        names={number: f"{name}.ipynb" for number, name in names.items()},
        scripts={f"slides/{name}.md": slides for name, slides in outlines(worked).items()},
    )


def numbers_in_text(course: Course) -> list[Mismatch]:
    """Return the results in the chapters' text that no cell of the same chapter shows."""
    return [
        Mismatch(number, course.names[number], heading, stale)
        for number, chapter in course.chapters.items()
        for heading, stale in stale_numbers(chapter).items()
    ]


def numbers_on_slides(course: Course) -> list[Mismatch]:
    """Return the results on slides that are stale in their chapter, or in no chapter so far."""
    stale, evidence, so_far = {}, {}, []
    for number, chapter in sorted(course.chapters.items()):
        stale[number] = {text for texts in stale_numbers(chapter).values() for text in texts}
        prose = "\n".join(cell.source for cell in chapter.cells if cell.cell_type == "markdown")
        so_far += [computed(chapter.cells), *(set(NUMBER.findall(prose)) - stale[number])]
        evidence[number] = "\n".join(so_far)
    found = []
    for file, slides in course.scripts.items():
        for slide in slides:
            # The stops are values that the slide's explorer shows.
            wrong = unsupported(slide.own_words, f"{evidence[slide.chapter]}\n{slide.stops}")
            wrong += [text for text in results(slide.own_words) if text in stale[slide.chapter]]
            if wrong:
                found.append(Mismatch(slide.chapter, file, slide.heading, wrong))
    return found


def reworded_passages(course: Course) -> list[Mismatch]:
    """Return the passages that a slide repeated, and that have since changed in the chapter."""
    return [
        Mismatch(slide.chapter, file, slide.heading, [repr(shorten(words, 100, placeholder="…"))])
        for file, slides in course.scripts.items()
        for slide, words in repeats.reworded(slides, course.chapters)
    ]


def record_repeats(course: Course, numbers: Collection[int]) -> None:
    """Record what the slides now repeat from the chapters with these numbers."""
    slides = [slide for each in course.scripts.values() for slide in each]
    wanted = [slide for slide in slides if slide.chapter in numbers]
    repeats.update_record(wanted, {number: course.chapters[number] for number in numbers})


def _line(mismatch: Mismatch) -> str:
    quoted = list(dict.fromkeys(mismatch.quoted))
    listed = "; ".join(quoted[:MOST_ON_A_LINE])
    if len(quoted) > MOST_ON_A_LINE:
        listed += f"; and {len(quoted) - MOST_ON_A_LINE} more"
    return f'  Chapter {mismatch.chapter}, {mismatch.file}, "{mismatch.heading}": {listed}'


def _message(advice: str, found: list[Mismatch], numbers: Collection[int]) -> list[str]:
    """Return some advice with the first few places that need it, or nothing if none does."""
    places: dict[tuple[object, ...], Mismatch] = {}
    for mismatch in sorted(found, key=lambda mismatch: mismatch.chapter):
        if mismatch.chapter in numbers:  # A slide that another deck borrows is listed once.
            places.setdefault((mismatch.chapter, mismatch.heading, *mismatch.quoted), mismatch)
    found = list(places.values())
    if not found:
        return []
    lines = [advice, *map(_line, found[:MOST_LINES])]
    if rest := found[MOST_LINES:]:
        chapters = ", ".join(dict.fromkeys(str(mismatch.chapter) for mismatch in rest))
        lines.append(
            f"  And {count(len(rest), 'more place')}, in these chapters: {chapters}. To list one "
            "chapter's first, give its notebook to `course refresh`."
        )
    return lines


def _old_outputs(course: Course, numbers: Collection[int]) -> list[str]:
    """Say which chapters were last run on other tables than those in data/."""
    changed = {n: tables_changed_since_refresh(course.chapters[n]) for n in sorted(numbers)}
    tables = sorted({f"data/{table}" for each in changed.values() for table in each})
    if not tables:
        return []
    chapters = ", ".join(str(number) for number in changed if changed[number])
    return [
        f"The saved results of these chapters are from before {', '.join(tables)} changed: "
        f"{chapters}. Run `course refresh`, which also lists the numbers to correct."
    ]


def warnings(course: Course, numbers: Collection[int]) -> list[str]:
    """Return the lines to print about the chapters with these numbers: none if all is well."""
    return [
        *_old_outputs(course, numbers),
        *_message(NUMBERS, numbers_in_text(course) + numbers_on_slides(course), numbers),
        *_message(PASSAGES, reworded_passages(course), numbers),
    ]
