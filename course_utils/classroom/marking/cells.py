"""Read a handed-in notebook as text and data. None of it is run, and none of it is trusted."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import takewhile
from typing import Any

from course_utils.classroom.marking.inbox import Unreadable
from course_utils.exercises.feedback import RESULT, RESULT_VERSION
from course_utils.notebook.cells import CHECK
from course_utils.notebook.rejoining import rejoined
from course_utils.notebook.stamps import STAMP, fingerprint
from course_utils.notebook.writing import written_for

MOST_PRINTED = 3000  # Characters that are kept of one cell's text.
MOST_FIGURES = 6  # In one cell.


@dataclass(frozen=True)
class Cell:
    """A code cell, or an answer's cell of any type.

    Attributes
    ----------
    made_for : the exercise whose answer cell it began as
    results : the saved result of each of its checks, by exercise
    error : the error that stopped it
    beside : the text of the cell on each side, unless the notebook came with it
    prose : the text of all the notebook's Markdown, unless the notebook came with it
    is_writing : whether it was handed out as a Markdown cell to write in
    below : for such a cell, the student's own Markdown cells that directly follow it
    saved : what its checks were given, as the file has it even after the cell is run again
    checked_as : the id and class code of each franchise on which it was checked
    figures : each picture in base 64, by its digest
    """

    source: str
    made_for: str = ""
    results: dict[str, dict[str, Any]] = field(default_factory=dict)
    error: str = ""
    beside: tuple[str, ...] = ()
    prose: tuple[str, ...] = ()
    saved: str = ""
    checked_as: list[tuple[str, str]] = field(default_factory=list)
    printed: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    is_code: bool = True
    is_writing: bool = False
    below: tuple[str, ...] = ()

    @cached_property
    def exercises(self) -> list[str]:
        """The exercises that it answers."""
        named = list(dict.fromkeys([*CHECK.findall(self.source), *self.results]))
        if named or not self.made_for:
            return named
        return [self.made_for]


@dataclass(frozen=True)
class Notebook:
    """A notebook's cells, and the stamp that it was handed out with."""

    cells: list[Cell]
    stamp: dict[str, Any]


def _migrated(record: dict[str, Any]) -> dict[str, Any]:
    """Fill the field `unknown_name` of a result that was saved before there was one."""
    found = re.search(r"NameError: name '(\w+)'", str(record.get("message"))[:2000])
    return {"unknown_name": found[1]} | record if found else record


def results_by_name(records: list[Any]) -> dict[str, dict[str, Any]]:
    """Keep the records that are of a version that can be read."""
    readable = [each for each in records if each["version"] == RESULT_VERSION]
    return {str(each["name"]): _migrated(each) for each in readable}


def _joined(text: Any) -> str:
    """Return text that a notebook may have saved as a list of lines."""
    return text if isinstance(text, str) else "".join(text)


def _franchises(records: list[Any]) -> list[tuple[str, str]]:
    tried = [each.get("franchise") for each in records if each.get("outcome") != "not tried yet"]
    pairs = [each for each in tried if isinstance(each, list) and len(each) == 2]
    return [(str(student), str(class_code)) for student, class_code in pairs]


def _figures(outputs: list[Any]) -> dict[str, str]:
    bundles = [output.get("data", {}) for output in outputs]
    pictures = [_joined(each["image/png"]) for each in bundles if "image/png" in each]
    ascii_only = [each for each in pictures[:MOST_FIGURES] if each.isascii()]
    return {sha256(each.encode()).hexdigest()[:32]: each for each in ascii_only}


def _printed(outputs: list[Any]) -> str:
    """Return a cell's text, without its verdicts and the captions of its pictures."""
    texts = []
    for output in outputs:
        data = output.get("data", {})
        if data.keys() <= {"text/plain", "text/html"}:
            texts.append(_joined(output.get("text") or data.get("text/plain", "")))
    return "\n".join(texts).strip()[:MOST_PRINTED]


def _written_for(raw: Any) -> str:
    return written_for(_joined(raw.get("source", "")), raw.get("metadata", {}))


def _made_for(raw: Any) -> str:
    if name := _written_for(raw):
        return name
    metadata = raw.get("metadata", {})
    return str(metadata.get("exercise", "")) if "answer" in metadata.get("tags", []) else ""


def _cell(raw: Any, beside: tuple[str, ...], prose: tuple[str, ...]) -> Cell:
    outputs = raw.get("outputs", [])
    records = [out["data"][RESULT] for out in outputs if RESULT in out.get("data", {})]
    return Cell(
        source=_joined(raw["source"]).replace("\r\n", "\n"),
        made_for=_made_for(raw),
        results=results_by_name(records),
        error="".join(str(out.get("ename", ""))[:50] for out in outputs),
        beside=beside,
        prose=prose,
        saved=str([(each.get("given"), each.get("outcome")) for each in records]),
        checked_as=_franchises(records),
        printed=_printed(outputs),
        figures=_figures(outputs),
        is_code=raw["cell_type"] == "code",
    )


def _with_own_text(raw_cells: Any, handed_out: set[str]) -> Iterator[tuple[Any, str]]:
    """Yield each cell that is not empty or a fold, with its text if the student wrote that.

    The text of a writing cell is that cell's answer, and so is never offered as another's.
    """
    for raw in raw_cells:
        text = _joined(raw.get("source", "")).strip()
        if (text or raw.get("metadata", {}).get("exercise")) and not text.startswith("<details>"):
            yield raw, "" if fingerprint(text) in handed_out or _written_for(raw) else text


def _leading_prose(own: list[tuple[Any, str]]) -> tuple[str, ...]:
    """Return the student's texts, up to the first cell that is code or is not theirs."""
    texts = ("" if raw["cell_type"] == "code" else text for raw, text in own)
    return tuple(takewhile(bool, texts))


def _cells(raw_cells: Any, handed_out: set[str]) -> Iterator[Cell]:
    own = list(_with_own_text(raw_cells, handed_out))
    prose = tuple(text for raw, text in own if text and raw["cell_type"] != "code")
    for at, (raw, text) in enumerate(own):
        if raw["cell_type"] == "code" or _made_for(raw) or CHECK.match(text.split("\n")[-1]):
            near = own[max(0, at - 1) : at] + own[at + 1 : at + 2]
            cell = _cell(raw, tuple(text for _, text in near if text), prose)
            if _written_for(raw):
                cell = replace(cell, is_writing=True, below=_leading_prose(own[at + 1 :]))
            yield cell


def _as_one_cell(answer: Cell, check: Cell) -> Cell:
    """Make one cell of an answer and its check, which the student has split."""
    results = {
        name: each | {"cell": f"{each.get('above')}\n{each.get('cell')}"}
        for name, each in check.results.items()
    }
    return replace(
        check,
        source=f"{answer.source}\n{check.source}",
        results=results,
        beside=(),
        figures=answer.figures | check.figures,
    )


def read_submitted(content: bytes) -> Notebook:
    """Read a notebook, whatever its file is called."""
    try:
        raw = json.loads(content)
        stamp = dict(raw.get("metadata", {}).get(STAMP, {}))
        handed_out = set(str(stamp.get("cells")).split())
        return Notebook(rejoined(_cells(raw["cells"], handed_out), _as_one_cell), stamp)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if content.startswith(b"PK"):
            raise Unreadable("It is a zip or an Office file, not a notebook.") from None
        if not content.strip() or b"{" in content[:10]:
            raise Unreadable("It is empty, cut short or damaged. Ask for it again.") from None
        raise Unreadable("It is not a notebook.") from None
