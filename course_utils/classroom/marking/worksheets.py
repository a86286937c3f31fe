"""Tell which chapter, project or selection a handed-in notebook is, and what it should answer."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from nbformat import NotebookNode

from course_utils.classroom.assigning import for_marks
from course_utils.classroom.handouts import (
    NEEDS_RECORD,
    Handout,
    differences,
    missing_exercise,
    read_handout,
)
from course_utils.classroom.marking.cells import Notebook
from course_utils.classroom.marking.inbox import Unreadable
from course_utils.classroom.papers import TEST, Question, Worksheet, selection_kind
from course_utils.exercises import Text
from course_utils.exercises.catalogue import added, catalogue, find, own_chapter
from course_utils.exercises.numbering import exercise_labels, label
from course_utils.exercises.record import Exercise
from course_utils.notebook.cells import LOADER_CALL
from course_utils.notebook.editions import (
    asked_in,
    by_number,
    chapter_number,
    edition_of,
    project_number,
    read_chapters,
    read_projects,
    title,
)
from course_utils.notebook.stamps import (
    Version,
    fingerprint,
    fingerprints,
    format_1_versions,
    later_versions,
)
from course_utils.slides.outline import anchors, outlines

LOST_RECORD = (
    "It is a test or a set of single exercises, but it has lost its record of what was set. "
    "Mark it yourself."
)
DIFFERS = "It differs between versions, so it is shown with each student's answer."


class NotAsSet(Unreadable):
    """This install would mark a notebook against something other than what was set."""

    def __init__(self, causes: list[str]) -> None:
        super().__init__(
            f"The course has changed since this work was set: {'; '.join(causes[:5])}. "
            "Mark it with the copy of the course that set it."
        )


class Course:
    """The installed chapters and projects, read once for a whole batch."""

    def __init__(self) -> None:
        self._chapters = read_chapters()
        self._worked = self._chapters | read_projects()
        self._teachers_own = {each.name for listed in added().values() for each in listed}
        self._slides = _slides(self._chapters)
        self._worksheet = cache(self._make_worksheet)
        self._selection = cache(self._make_selection)
        self._today = cache(self._make_today)
        self._handed_out = cache(self._blank_cells)

    def worksheet(self, name: str) -> Worksheet:
        """Return a chapter or a project as it would be set today."""
        return self._worksheet(name, asked_in(self._worked[name]))

    def came_with(self, worksheet: Worksheet, text: str) -> bool:
        """Say whether a cell with this text is in any edition that has blanks to fill in."""
        if selection_kind(worksheet.name):  # Only its own stamp knows its cells.
            return False
        return fingerprint(text) in self._handed_out(worksheet.name)

    def recognise(self, notebook: Notebook) -> tuple[Worksheet, Handout | None]:
        """Return what a notebook asks, and the record of that if it has one."""
        if "handout" not in notebook.stamp:
            if any(NEEDS_RECORD in text for cell in notebook.cells[:1] for text in cell.prose):
                raise Unreadable(LOST_RECORD)
            return self._by_its_exercises(notebook), None
        try:
            handout = read_handout(notebook.stamp["handout"])
        except ValueError as reason:
            raise Unreadable(f"Its record of what was set cannot be read. {reason}") from None
        is_selection = bool(selection_kind(handout.notebook))
        if not is_selection and handout.notebook not in self._worked:
            raise NotAsSet([f"this install lacks {handout.notebook}.ipynb"])
        if causes := differences(handout):
            raise NotAsSet(causes)
        names = tuple(dict.fromkeys(name for name, _, _ in handout.exercises))
        if is_selection:
            return self._selection(handout.notebook, handout.title, names), handout
        return self._worksheet(handout.notebook, names), handout

    def _by_its_exercises(self, notebook: Notebook) -> Worksheet:
        """Recognise a notebook that has no record, such as a download from the website.

        It asks the course's own exercises, and only those of the teacher's that it shows.
        """
        made_for = {cell.made_for for cell in notebook.cells} - {""}
        names = {name for cell in notebook.cells for name in cell.exercises}
        version = self._likeliest_version(notebook, names, tagged=bool(made_for))
        known = [each for each in version.exercises if each in catalogue()]  # Some are retired.
        asked = self._with_teachers_own(version.notebook, known, names)
        if not names.intersection(asked):
            raise Unreadable("It has none of the course's exercises.")

        carries_exercises = any(LOADER_CALL in cell.source for cell in notebook.cells)
        asked_for_certain = made_for or (names if carries_exercises else set())
        if unknown := sorted(asked_for_certain - catalogue().keys()):
            raise NotAsSet([missing_exercise(each) for each in unknown])
        return self._worksheet(version.notebook, asked)

    def _likeliest_version(self, notebook: Notebook, names: set[str], *, tagged: bool) -> Version:
        """Tell the chapter or project by its exercises' `names`, and the release by its cells.

        Release 0.1.0 did not tag its answer cells, so a notebook that is `tagged` is not from it.
        """
        first = [] if tagged else format_1_versions()
        released = first + later_versions()
        lists = [(name, asked_in(worked)) for name, worked in self._worked.items()]
        lists += [(v.notebook, v.exercises) for v in released if v.notebook in self._worked]
        name, _ = max(lists, key=lambda listed: len(names.intersection(listed[1])))
        cells = {fingerprint(cell.source) for cell in notebook.cells}

        def likeness(version: Version) -> tuple[int, int]:
            return len(cells & version.cells), len(names.intersection(version.exercises))

        versions = [*first, self._today(name), *later_versions()]  # The first of equals is taken.
        return max((each for each in versions if each.notebook == name), key=likeness)

    def _with_teachers_own(self, name: str, listed: list[str], shown: set[str]) -> tuple[str, ...]:
        """Return the course's exercises in a list, and the teacher's that are `shown`, in place."""
        asked = [each for each in listed if each not in self._teachers_own]
        place = 0
        for each in self._today(name).exercises:
            if each in asked:
                place = asked.index(each) + 1
            elif each in self._teachers_own & shown:
                asked.insert(place, each)
                place += 1
        return tuple(asked)

    def _make_today(self, name: str) -> Version:
        return current_version(name, self._worked[name])

    def _blank_cells(self, name: str) -> Collection[str]:
        versions = [self._today(name), *format_1_versions(), *later_versions()]
        return {cell for each in versions if each.notebook == name for cell in each.cells}

    def _slide(self, exercise: Exercise, chapter: int | None) -> tuple[str, str]:
        """Return the slide that teaches an exercise, or else a chapter's deck, or else nothing."""
        deck = None if chapter is None else by_number(self._chapters).get(chapter)
        no_slide = ("Its chapter's deck", f"slides/{deck}.html") if deck else ("", "")
        return self._slides.get(exercise.reteach or exercise.name, no_slide)

    def _make_worksheet(self, name: str, asked: tuple[str, ...]) -> Worksheet:
        worked, exercises = self._worked[name], [catalogue()[each] for each in asked]
        chapter = chapter_number(worked)
        labels = exercise_labels(exercises, chapter)
        questions = [
            _question(each, labels[each.name], self._slide(each, chapter)) for each in exercises
        ]
        return Worksheet(name, title(worked), project_number(worked), questions)

    def _make_selection(self, name: str, heading: str, asked: tuple[str, ...]) -> Worksheet:
        questions = []
        for number, exercise in enumerate(filter(None, map(find, asked)), start=1):
            chapter = exercise.chapter or own_chapter(exercise.reteach or exercise.name)
            slide = self._slide(exercise, chapter)
            question = _question(exercise, label(exercise, None, number), slide)
            if selection_kind(name) == TEST:
                question = replace(question, prompt=DIFFERS, model=DIFFERS)
            questions.append(question)
        return Worksheet(name, heading, 0, questions)


def current_version(name: str, worked: NotebookNode) -> Version:
    """Return what a chapter or a project asks today, and the cells that it is handed out with."""
    notebooks = [for_marks(worked), edition_of(worked, "learner"), edition_of(worked, "homework")]
    cells = frozenset(cell for notebook in notebooks for cell in fingerprints(notebook.cells))
    return Version(name, asked_in(worked), cells)


def _question(exercise: Exercise, label: str, slide: tuple[str, str]) -> Question:
    is_writing = isinstance(exercise, Text)
    return Question(
        name=exercise.name,
        label=label,
        title=exercise.title,
        points=exercise.points,
        prompt=exercise.prompt,
        is_writing=is_writing,
        scheme=list(exercise.scheme) if isinstance(exercise, Text) else [],
        model=exercise.model if isinstance(exercise, Text) else exercise.worked_code,
        slide_title=slide[0],
        slide_path=slide[1],
    )


def _slides(chapters: dict[str, NotebookNode]) -> dict[str, tuple[str, str]]:
    """Return the title and the address of the first slide that asks each exercise."""
    try:
        decks = outlines(chapters)
    except ValueError as slip:  # A slip in a slide is not to stop the marking.
        return dict.fromkeys(catalogue(), (f"Not known until a script is corrected. {slip}", ""))
    found: dict[str, tuple[str, str]] = {}
    for deck, slides in decks.items():
        for number, (slide, anchor) in enumerate(zip(slides, anchors(slides), strict=True), 1):
            place = f"Deck {slide.chapter}, slide {number}: {slide.heading}"
            for name in slide.exercises:
                found.setdefault(name, (place, f"slides/{deck}.html#/{anchor}"))
    return found
