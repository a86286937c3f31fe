"""Exercises whose answer is a plot. It is judged by its data and labels, never by its looks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from course_utils.exercises.drawn import Picture, pictures
from course_utils.exercises.labels import UNITS
from course_utils.exercises.plot_marks import Mark
from course_utils.exercises.record import Exercise, Verdict, wrong

LABELS = {
    "x": ("label on the x axis", "set_xlabel"),
    "y": ("label on the y axis", "set_ylabel"),
    "z": ("label on the z axis", "set_zlabel"),
    "title": ("title", "set_title"),
}


class Panel(NamedTuple):
    """The verdict on one Axes, and how near it comes. The nearest speaks for a whole figure."""

    nearness: float
    verdict: Verdict


@dataclass(frozen=True, eq=False, kw_only=True)
class Plot(Exercise):
    """Draw a plot. The signs of a mistake are marks that a wrong plot would show.

    Attributes
    ----------
    shows : the marks that must all be on one Axes, the main one first. Others may be there too.
    labels : for any of "x", "y", "z" and "title", a regular expression to find in it, in any case
    units : for any of those, how many of the thing one unit is: 1_000, 10_000 or 100_000
    provided : the marks that the starter draws. A plot of these alone has not been tried yet.
    """

    shows: Sequence[Mark]
    labels: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, int] = field(default_factory=dict)
    provided: Sequence[Mark] = ()
    variable: str = "ax"

    def __post_init__(self) -> None:
        super().__post_init__()
        signs = [sign for mistake in self.mistakes for sign in mistake.signs]
        marked = all(isinstance(mark, Mark) for mark in [*self.shows, *self.provided, *signs])
        if not (set(self.units) <= set(self.labels) and set(self.units.values()) <= set(UNITS)):
            raise ValueError(f"In {self.name!r}, give units only for labels, from {[*UNITS]}.")
        if not (self.solution and self.shows and marked and set(self.labels) <= set(LABELS)):
            raise ValueError(
                f"In {self.name!r}, give a solution, marks as in shows=[Dots(x, y)], and any "
                'labels as in labels={"x": "size"}. The signs of a mistake are marks too.'
            )

    @property
    def blank_code(self) -> str:
        return self.starter or f"# Draw your plot here, and keep its axes.\n{self.variable} = ..."

    @property
    def summary(self) -> str:
        return self.praise

    @property
    def answer_key(self) -> list[Any]:
        return [[mark.answer_key for mark in self.shows], dict(self.units)]

    def recorded(self, given: Any) -> Any:
        return [
            {
                "labels": {key: text[:200] for key, text in picture.labels.items() if text},
                "dots": sum(map(len, picture.dots)),
                "lines": len(picture.lines),
                "shapes": len(picture.outlines),
                "surfaces": len(picture.surfaces),
                "maps": len(picture.contours),
            }
            for picture in pictures(given)[:12]
        ]

    def judge(self, given: Any) -> Verdict:
        with np.errstate(all="ignore"):  # A diverging run draws numbers that overflow.
            panels = [self._panel(picture) for picture in pictures(given)]
        if not panels:
            return wrong(
                "Give check the axes that you drew on: the ax of fig, ax = plt.subplots(), or "
                "what a seaborn call returns.",
                "not-a-plot",
            )
        return max(panels, key=lambda panel: panel.nearness).verdict

    def confirms(self, evidence: str) -> bool:
        picture = Picture.read(evidence)
        labelled = self._labelled(picture.labels).outcome == "correct"
        return labelled and all(mark.found(picture) for mark in self.shows)

    def judge_evidence(self, evidence: str) -> Verdict:
        """Judge the drawing that a verdict saved, as `judge` does the axes themselves."""
        return self._panel(Picture.read(evidence)).verdict

    def _panel(self, picture: Picture) -> Panel:
        """Judge one Axes. It is nearer for each mark that it has, and for a known mistake."""
        missing = [mark for mark in self.shows if not mark.found(picture)]
        found = len(self.shows) - len(missing)
        if not missing:
            verdict = self._labelled(picture.labels)
            if verdict.outcome == "correct":
                return Panel(found + 1, verdict._replace(evidence=picture.written()))
            return Panel(found, verdict)
        if not_begun := self._not_begun(picture):
            return not_begun
        if mistake := self._known_mistake(picture, missing):
            return Panel(found + 0.5, mistake)
        return Panel(found, missing[0].fault(picture))

    def _not_begun(self, picture: Picture) -> Panel | None:
        """Notice an Axes that has nothing on it, or only what the starter draws."""
        if not picture.layers:
            said = (
                "Nothing is drawn on these axes. Use ax's own methods, or give seaborn or pandas "
                "ax=ax. If you use plt.gca(), call it before plt.show()."
            )
            if any(picture.labels.values()) and not self.provided:
                return Panel(-1, wrong(said, "nothing-drawn"))
            return Panel(-2, Verdict("not tried yet", said))
        if picture.layers == len(self.provided) and all(m.found(picture) for m in self.provided):
            return Panel(-1, Verdict("not tried yet", "Add your part to the plot."))
        return None

    def _known_mistake(self, picture: Picture, missing: Sequence[Mark]) -> Verdict | None:
        for mistake in self.mistakes:
            if any(sign.found(picture) for sign in mistake.signs):
                return mistake.verdict
        if self.shows[0] in missing and self.shows[0].found(picture.swapped()):
            said = "x and y have changed places: what runs across should run up, and the reverse."
            return wrong(said, "swapped-axes")
        return None

    def _labelled(self, texts: Mapping[str, str]) -> Verdict:
        """Judge the labels of a drawing that is right."""
        bad = [key for key in self.labels if not self._suits(texts.get(key), key)]
        if bad:
            return self._label_fault(texts, bad)
        for key, unit in self.units.items():
            if not re.search(UNITS[unit], texts[key], re.IGNORECASE):
                return wrong(
                    f'The drawing is right, but its {LABELS[key][0]}, "{texts[key][:80]}", does '
                    "not give the table's unit. Say how many one unit stands for, in figures.",
                    "wrong-label",
                )
        return Verdict("correct", self.praise)

    def _suits(self, text: str | None, key: str) -> bool:
        """Whether some text would do as the label of that key."""
        pattern = self.labels.get(key)
        return bool(pattern and text and re.search(pattern, text, re.IGNORECASE))

    def _label_fault(self, texts: Mapping[str, str], bad: Sequence[str]) -> Verdict:
        each_suits_the_other = self._suits(texts.get("x"), "y") and self._suits(texts.get("y"), "x")
        if ("x" in bad or "y" in bad) and each_suits_the_other:
            said = "The drawing is right, but the labels of x and y have changed places."
            return wrong(said, "swapped-labels")
        blank = [LABELS[key] for key in bad if not texts.get(key)]
        if blank:
            names = " and a ".join(name for name, _ in blank)
            calls = " and ".join(f'{self.variable}.{call}("...")' for _, call in blank)
            return wrong(f"The drawing is right, but it needs a {names}. Use {calls}.", "no-labels")
        return wrong(
            f'The drawing is right, but its {LABELS[bad[0]][0]} is "{texts[bad[0]][:80]}". Name '
            "what is shown, in the words of the question.",
            "wrong-label",
        )
