"""Read a deck's script: Markdown, with lines such as `@figure two-starts` that bring in cells."""

import re
from dataclasses import dataclass, field

from course_utils.slides.room import SIZES

FROM_A_CELL = ("text", "code", "output", "figure")
FROM_A_RECORD = ("asks", "question", "options", "starter", "answer", "solution")
ARRANGING = ("pause", "notes", "stops", "omit", "chapter", "slide", "minutes")
DIRECTIONS = (*FROM_A_CELL, *FROM_A_RECORD, *ARRANGING)
# A fence of code to show, any other fence, a heading, or a direction.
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
    stops: str = ""
    borrowed: bool = False

    @property
    def exercises(self) -> list[str]:
        """The exercises that it asks or answers."""
        names = [part.content for part in self.parts if part.kind in FROM_A_RECORD]
        return list(dict.fromkeys(names))

    @property
    def own_words(self) -> str:
        """What the script itself says, and does not take from a cell or a record."""
        words = [part.content for part in self.parts + self.notes if part.kind == "words"]
        return "\n\n".join([self.heading, *words])


def _direction(kind: str, rest: str) -> Part:
    """Read a line such as `@figure two-starts side`, where `rest` follows the first word."""
    if kind not in DIRECTIONS and kind != "show":
        raise ValueError(f"There is no @{kind}. Use one of: @{', @'.join(DIRECTIONS)}.")
    if kind in ("chapter", "minutes") and not re.fullmatch(r"\d+(\.\d+)?", rest):
        raise ValueError(f"@{kind} needs a number after it, not {rest!r}.")
    if kind == "stops" and not rest:
        raise ValueError("@stops needs a slider's values after it, as in @stops 0 0.5 1.")
    if kind != "figure":
        return Part(kind, rest)
    name, _, size = rest.partition(" ")
    return _sized(kind, name, size)


def _sized(kind: str, content: str, size: str) -> Part:
    if size and size not in SIZES:
        raise ValueError(f"{size!r} is not a figure's size. Use one of: {', '.join(SIZES)}.")
    return Part(kind, content, size or "wide")


def _parts(text: str) -> list[Part]:
    """Split a script into its headings, directions and code, and the words between them."""
    parts = []
    read_up_to = 0
    for found in PIECE.finditer(text):
        if found["heading"]:
            part = Part(found["level"], found["heading"].strip())
        elif found["kind"]:
            part = _direction(found["kind"], found["rest"].strip())
        elif found["code"]:
            part = _sized("show", found["code"], found["size"])
        else:  # An ordinary fence, in which nothing is a heading or a direction.
            continue
        parts += [Part("words", text[read_up_to : found.start()].strip()), part]
        read_up_to = found.end()
    parts.append(Part("words", text[read_up_to:].strip()))
    return [part for part in parts if part.content or part.kind != "words"]


def read_script(text: str, chapter: int) -> tuple[list[Slide], set[str]]:
    """Return a script's slides, and the exercises that it omits."""
    slides: list[Slide] = []
    omitted: set[str] = set()
    destination: list[Part] = []  # The latest slide's parts, or its notes.
    for part in _parts(text):
        if part.kind == "chapter":
            chapter = int(part.content)
        elif part.kind == "omit":
            omitted.update(part.content.split())
        elif part.kind in ("#", "##", "slide"):
            level = 1 if part.kind == "#" else 2
            slides.append(Slide(part.content, chapter, level, borrowed=part.kind == "slide"))
            destination = slides[-1].parts
        elif not slides:
            raise ValueError("Begin with a slide's heading, as in '# Its title'.")
        elif part.kind == "minutes":
            slides[-1].minutes = float(part.content)
        elif part.kind == "stops":
            slides[-1].stops = part.content
        elif part.kind == "notes":
            destination = slides[-1].notes
        else:
            destination.append(part)
    return slides, omitted
