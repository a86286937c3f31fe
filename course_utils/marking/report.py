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


def _meaning(mark: Mark) -> str:
    """Say what a mistake is in the record's words, or else as one student was told it."""
    exercise, told = mark.exercise, f"One student was told: {mark.message.splitlines()[0]}"
    if isinstance(exercise, Choice) and (option := exercise.options.get(str(mark.mistake)[6:])):
        return f"“{option[0]}” {told if exercise.remake else option[1]}"
    listed = [each.message for each in exercise.mistakes if each.message in mark.message]
    return listed[0] if listed else told


def _section(sheet: Sheet, papers: list[Paper]) -> dict[str, object]:
    tallies = [Tally(each, [p.marks[each.name] for p in papers]) for each in sheet.exercises]
    slips = [mark for tally in tallies for mark in tally.marks if mark.mistake and mark.message]
    examples = {(mark.exercise.name, mark.mistake): mark for mark in slips}
    counts = Counter((mark.exercise.name, mark.mistake) for mark in slips)
    return {
        "sheet": sheet,
        "papers": papers,
        "median": median(paper.score or 0 for paper in papers),
        "tallies": tallies,
        "mistakes": [
            (many, examples[key], _meaning(examples[key]), slide_for(examples[key].exercise, sheet))
            for key, many in counts.most_common(COMMONEST)
        ],
        "writing": [each for each in sheet.exercises if isinstance(each, Text)],
    }


def class_page(papers: list[Paper]) -> bytes:
    """Return the report, as one page that needs nothing else."""
    sheets = grouped((paper for paper in papers if paper.counts), lambda paper: paper.sheet)
    sections = [_section(s, sheets[s]) for s in sorted(filter(None, sheets), key=lambda s: s.name)]
    return page("class.html", papers=papers, sections=sections).encode()
