"""Exercises whose answer is a plot. It is judged by its data and labels, never by its looks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from course_utils.exercises.drawn import Picture, drawn_after_closing, pictures
from course_utils.exercises.labels import UNITS, lacks_unit, names, names_only, stated_units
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
    labels : for any of "x", "y", "z" and "title", a regular expression for the names of its
        quantity, in any case. A label with none of them passes with a remark, unless proved wrong.
    wrong_labels : for any of those, a regular expression for quantities that it does not show
    units : for any of those, how many of the thing one unit is: 1_000, 10_000 or 100_000
    nudge : what to add when the drawing is wrong in no listed way
    provided : the marks that the starter draws. A plot of these alone has not been tried yet.
    """

    shows: Sequence[Mark]
    labels: Mapping[str, str] = field(default_factory=dict)
    wrong_labels: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, int] = field(default_factory=dict)
    provided: Sequence[Mark] = ()
    nudge: str = ""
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
        if drawn_after_closing(given):
            return wrong(
                "These axes belong to a figure that was already shown and closed, so what was "
                "drawn on them since then does not appear. plt.subplots() makes a new figure "
                "and axes, which stay open until plt.show() or the end of the cell.",
                "closed-figure",
            )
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
        drawn = all(mark.found(picture) for mark in self.shows)
        return drawn and self._labelled(picture).outcome == "correct"

    def judge_evidence(self, evidence: str) -> Verdict:
        """Judge the drawing that a verdict saved, as `judge` does the axes themselves."""
        return self._panel(Picture.read(evidence)).verdict

    def _panel(self, picture: Picture) -> Panel:
        """Judge one Axes. It is nearer for each mark that it has, and for a known mistake."""
        missing = [mark for mark in self.shows if not mark.found(picture)]
        found = len(self.shows) - len(missing)
        if not missing:
            verdict = self._labelled(picture)
            if verdict.outcome == "correct":
                return Panel(found + 1, verdict._replace(evidence=picture.written()))
            return Panel(found, verdict)
        if not_begun := self._not_begun(picture):
            return not_begun
        if mistake := self._known_mistake(picture, missing):
            return Panel(found + 0.5, mistake)
        fault = missing[0].fault(picture)
        return Panel(found, fault._replace(message=f"{fault.message} {self.nudge}".strip()))

    def _not_begun(self, picture: Picture) -> Panel | None:
        """Notice an Axes that has nothing on it, or only what the starter draws."""
        if not picture.layers:
            said = (
                "Nothing is drawn on these axes. seaborn and pandas draw on the axes that they are "
                "given as ax=. After plt.show(), plt.gca() returns new, empty axes."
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
            said = "x and y have changed places: the x axis shows what the y axis should show."
            return wrong(said, "swapped-axes")
        return None

    def _labelled(self, picture: Picture) -> Verdict:
        """Judge the labels of a right drawing. Fail only one that is missing or proved wrong."""
        texts = {key: picture.labels.get(key, "") for key in self.labels}
        if self._swapped(texts):
            said = "The data is drawn, but the labels of x and y have changed places."
            return wrong(said, "swapped-labels")
        if blank := [LABELS[key] for key, text in texts.items() if not text.strip(".…")]:
            needed = " and a ".join(name for name, _ in blank)
            calls = " and ".join(f'{self.variable}.{call}("...")' for _, call in blank)
            said = f"The data is drawn, but the plot needs a {needed}. Put your words in {calls}."
            return wrong(said, "no-labels")
        for key, text in texts.items():
            faults = [self._wrong_quantity(key, texts), self._wrong_unit(key, text)]
            faults += [mark.label_fault(picture, key, self.labels[key]) for mark in self.shows]
            if fault := next(filter(None, faults), ""):
                said = f'The data is drawn, but the {LABELS[key][0]}, "{text[:80]}", {fault}'
                return wrong(said, "wrong-label")
        return Verdict("correct", f"{self.praise} {self._remark(texts)}".strip())

    def _swapped(self, texts: Mapping[str, str]) -> bool:
        """Whether x and y each name the other's quantity, and not their own."""
        return {"x", "y"} <= set(texts) and all(
            names(texts[key], self.labels[other]) and not names(texts[key], self.labels[key])
            for key, other in ("xy", "yx")
        )

    def _wrong_quantity(self, key: str, texts: Mapping[str, str]) -> str:
        """Say how a label is known to name something that its axis does not show, if it is."""
        text = texts[key]
        if key == "title" or names(text, self.labels[key]):
            return ""
        for other in sorted(set(texts) - {key, "title"}):
            copied = text == texts[other] and names(text, self.labels[other])
            if copied or names_only(text, self.labels[other]):
                return f"names what is on the {other} axis."
        if names_only(text, self.wrong_labels.get(key, "")):
            return "names another quantity than the one on that axis."
        return ""

    def _wrong_unit(self, key: str, text: str) -> str:
        """Say how a label is known not to give the unit that was asked for, if it is."""
        stated = stated_units(text)
        if key not in self.units or self.units[key] in stated:
            return ""
        if stated:
            return f"gives a unit of {min(stated):,}, and the table's unit is {self.units[key]:,}."
        if lacks_unit(text, self.labels[key]):
            return "does not give the table's unit. Say how many one unit stands for, in figures."
        return ""

    def _remark(self, texts: Mapping[str, str]) -> str:
        """Say what could not be confirmed of labels that pass."""
        remarks = []
        for key, text in texts.items():
            unconfirmed = [] if names(text, self.labels[key]) else ["names what is shown"]
            if key in self.units and self.units[key] not in stated_units(text):
                unconfirmed.append(f"gives the unit, {self.units[key]:,}")
            if unconfirmed:
                remarks.append(
                    f'The checker could not confirm that the {LABELS[key][0]}, "{text[:80]}", '
                    f"{' and '.join(unconfirmed)}."
                )
        if remarks:
            remarks.append("A good label names the quantity, and its unit if it has one.")
        return " ".join(remarks)
