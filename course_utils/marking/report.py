"""Write class.html: how each exercise went, what to reteach, what to review, and the memos."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from course_utils.exercises import Choice, Text
from course_utils.exercises.record import Exercise
from course_utils.marking.flags import grouped
from course_utils.marking.judging import Mark
from course_utils.marking.pages import page
from course_utils.marking.papers import Paper
from course_utils.marking.sheets import Sheet, slide_for
from course_utils.maths.inputs import count

COMMONEST = 12


@dataclass(frozen=True)
class Tally:
    """The class's marks for one exercise."""

    exercise: Exercise
    marks: list[Mark]

    @property
    def shares(self) -> dict[str, float]:
        """What became of the points on offer, in per cent."""
        shares = dict.fromkeys(["earned", "lost", "waiting", "blank"], 0.0)
        for mark in self.marks:
            earned = (mark.points or 0) / (self.exercise.points or 1)
            rest = "waiting" if mark.points is None else "lost" if mark.tried else "blank"
            shares["earned"] += earned
            shares[rest] += 1 - earned
        return {name: 100 * share / len(self.marks) for name, share in shares.items()}


def _slip(mark: Mark) -> tuple[str, str]:
    """Name a mistake. Where each student has their own data, a letter says less than its reason."""
    by_reason = isinstance(mark.exercise, Choice) and mark.exercise.remake
    return mark.exercise.name, mark.message if by_reason else str(mark.mistake)


def _described(mark: Mark) -> tuple[str, str]:
    """Return a mistake's name, and what it is: in the record's words, or as a student was told."""
    exercise, name = mark.exercise, str(mark.mistake)
    if mark.chosen and exercise.remake:
        return "wrong choice", mark.message
    if mark.chosen:
        return name, f"“{mark.chosen}” {mark.message}"
    listed = [each.message for each in exercise.mistakes if each.message in mark.message]
    return name, listed[0] if listed else f"For example: {mark.message.splitlines()[0]}"


def _section(sheet: Sheet, papers: list[Paper]) -> dict[str, object]:
    tallies = [Tally(each, [p.marks[each.name] for p in papers]) for each in sheet.exercises]
    slips = [mark for tally in tallies for mark in tally.marks if mark.mistake and mark.message]
    examples = {_slip(mark): mark for mark in slips}
    commonest = [
        (many, examples[key]) for key, many in Counter(map(_slip, slips)).most_common(COMMONEST)
    ]
    return {
        "sheet": sheet,
        "papers": papers,
        "median": median(paper.score or 0 for paper in papers),
        "tallies": tallies,
        "mistakes": [
            (many, mark.exercise, *_described(mark), slide_for(mark.exercise, sheet))
            for many, mark in commonest
        ],
        "writing": [each for each in sheet.exercises if isinstance(each, Text)],
    }


def summary(papers: list[Paper]) -> str:
    """Account for every file."""
    kinds = Counter(
        "left out" if not p.counts else "marked" if p.sheet else "could not be marked"
        for p in papers
    )
    parts = ", ".join(f"{many:,} {kind}" for kind, many in kinds.most_common())
    reviews = sum(bool(paper.review) for paper in papers)
    return f"Of {count(len(papers), 'file')}: {parts}. To review: {reviews:,}."


def class_page(papers: list[Paper]) -> bytes:
    """Return the report, as one page that needs nothing else."""
    sheets = grouped((paper for paper in papers if paper.counts), lambda paper: paper.sheet)
    sections = [_section(s, sheets[s]) for s in sorted(filter(None, sheets), key=lambda s: s.name)]
    return page("class.html", papers=papers, summary=summary(papers), sections=sections).encode()
