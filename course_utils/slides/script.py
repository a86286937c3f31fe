"""Read a deck's script: Markdown, with lines such as `@figure two-starts` that bring in cells."""

import re
from dataclasses import dataclass, field

from course_utils.slides.room import SIZES

FROM_A_CELL = ("text", "code", "output", "figure")
FROM_A_RECORD = ("asks", "question", "options", "starter", "answer", "solution")
OTHERS = ("pause", "notes", "omit", "chapter", "slide", "minutes")
PIECE = re.compile(
    r"""(?mx)
    ^```show\ ?(?P<size>\w*)\n(?P<code>(?s:.*?))^```$
    | ^```(?s:.*?)^```$
    | ^(?P<level>\#\#?)\ (?P<heading>.+)
    | ^@(?P<kind>\w+)\ *(?P<rest>.*)
    """
)


@dataclass(frozen=True)
class Part:
    """One thing on a slide: a direction and what it names, "words", or code to "show"."""

    kind: str
    content: str = ""
    size: str = "wide"


@dataclass
class Slide:
    """What the room sees and what the speaker reads. A `borrowed` one is its chapter's own."""

    heading: str
    chapter: int
    level: int = 2
    parts: list[Part] = field(default_factory=list)
    notes: list[Part] = field(default_factory=list)
    minutes: float = 0
    borrowed: bool = False

    @property
    def exercises(self) -> list[str]:
        """The exercises that it asks or answers."""
        return [*dict.fromkeys(p.content for p in self.parts if p.kind in FROM_A_RECORD)]


def _direction(kind: str, rest: str) -> Part:
    if kind not in (known := (*FROM_A_CELL, *FROM_A_RECORD, *OTHERS, "show")):
        raise ValueError(f"There is no @{kind}. Use one of: @{', @'.join(known[:-1])}.")
    if kind in ("chapter", "minutes") and not re.fullmatch(r"\d+(\.\d+)?", rest):
        raise ValueError(f"@{kind} needs a number after it, not {rest!r}.")
    if kind != "figure":
        return Part(kind, rest)
    name, _, size = rest.partition(" ")
    return _sized(kind, name, size)


def _sized(kind: str, content: str, size: str) -> Part:
    if size and size not in SIZES:
        raise ValueError(f"{size!r} is not a figure's size. Use one of: {', '.join(SIZES)}.")
    return Part(kind, content, size or "wide")


def _parts(text: str) -> list[Part]:
    parts, done = [], 0
    for found in PIECE.finditer(text):
        if found["heading"]:
            part = Part(found["level"], found["heading"].strip())
        elif found["kind"]:
            part = _direction(found["kind"], found["rest"].strip())
        elif found["code"]:
            part = _sized("show", found["code"], found["size"])
        else:  # An ordinary fence, in which nothing is a heading or a direction.
            continue
        parts += [Part("words", text[done : found.start()].strip()), part]
        done = found.end()
    parts.append(Part("words", text[done:].strip()))
    return [part for part in parts if part.content or part.kind != "words"]


def read_script(text: str, chapter: int) -> tuple[list[Slide], set[str]]:
    """Return a script's slides, and the exercises that it omits."""
    slides: list[Slide] = []
    omitted: set[str] = set()
    place: list[Part] = []
    for part in _parts(text):
        if part.kind == "chapter":
            chapter = int(part.content)
        elif part.kind == "omit":
            omitted.update(part.content.split())
        elif part.kind in ("#", "##", "slide"):
            level, borrowed = 1 if part.kind == "#" else 2, part.kind == "slide"
            slides.append(Slide(part.content, chapter, level, borrowed=borrowed))
            place = slides[-1].parts
        elif not slides:
            raise ValueError("Begin with a slide's heading, as in '# Its title'.")
        elif part.kind == "minutes":
            slides[-1].minutes = float(part.content)
        elif part.kind == "notes":
            place = slides[-1].notes
        else:
            place.append(part)
    return slides, omitted
