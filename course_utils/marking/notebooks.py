"""Read a handed-in notebook as text and data. None of it is run, and none of it is trusted."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from course_utils.exercises.feedback import RESULT, RESULT_VERSION
from course_utils.marking.inbox import MOST_MEGABYTES, Submission
from course_utils.publish.cells import CHECK
from course_utils.publish.names import checks_above
from course_utils.publish.stamps import STAMP, fingerprint


class Unreadable(Exception):
    """Why a file cannot be marked, in words for the teacher and the student."""


@dataclass(frozen=True)
class Cell:
    """A code cell, with the results of its checks by exercise, and the error that stopped it.

    `made_for` is the exercise whose answer cell it began as. `beside` has the text of the cells on
    each side, and `prose` that of all the notebook's Markdown, unless the notebook came with it.
    `saved` is what its checks were given, as the file has it even once the cell has been run again.
    """

    source: str
    made_for: str = ""
    results: dict[str, dict[str, Any]] = field(default_factory=dict)
    error: str = ""
    beside: tuple[str, ...] = ()
    prose: tuple[str, ...] = ()
    saved: str = ""

    @property
    def exercises(self) -> list[str]:
        """The exercises that it answers."""
        named = [*dict.fromkeys([*CHECK.findall(self.source), *self.results])]
        return named or [self.made_for] * bool(self.made_for)


def results_by_name(records: list[Any]) -> dict[str, dict[str, Any]]:
    """Keep the records that are of a version that can be read."""
    return {str(each["name"]): each for each in records if each["version"] == RESULT_VERSION}


def _cell(raw: Any, beside: tuple[str, ...], prose: tuple[str, ...]) -> Cell:
    metadata, outputs = raw.get("metadata", {}), raw.get("outputs", [])
    records = [out["data"][RESULT] for out in outputs if RESULT in out.get("data", {})]
    return Cell(
        "".join(raw["source"]).replace("\r\n", "\n"),
        str(metadata.get("exercise", "")) * ("answer" in metadata.get("tags", [])),
        results_by_name(records),
        "".join(str(out.get("ename", ""))[:50] for out in outputs),
        beside,
        prose,
        str([(each.get("given"), each.get("outcome")) for each in records]),
    )


def _cells(notebook: Any) -> Iterator[Cell]:
    given = str(notebook.get("metadata", {}).get(STAMP))  # It lists the cells' fingerprints.
    texts = [(raw, "".join(raw.get("source", "")).strip()) for raw in notebook["cells"]]
    texts = [(raw, text) for raw, text in texts if text or raw.get("metadata", {}).get("exercise")]
    texts = [(raw, text) for raw, text in texts if not text.startswith("<details>")]
    own = [(raw, text * (fingerprint(text) not in given)) for raw, text in texts]
    prose = tuple(text for raw, text in own if text and raw["cell_type"] != "code")
    for at, (raw, _) in enumerate(own):
        if raw["cell_type"] == "code":
            near = own[max(0, at - 1) : at] + own[at + 1 : at + 2]
            yield _cell(raw, tuple(text for _, text in near if text), prose)


def _rejoined(cells: Iterator[Cell]) -> list[Cell]:
    """Make one cell of an answer and its check, where the student has split them."""
    joined: list[Cell] = []
    for cell in cells:
        if joined and checks_above(cell.source, joined[-1].source):
            source = f"{joined.pop().source}\n{cell.source}"
            results = {
                name: each | {"cell": f"{each.get('above')}\n{each.get('cell')}"}
                for name, each in cell.results.items()
            }
            cell = replace(cell, source=source, results=results, beside=())
        joined.append(cell)
    return joined


def content_of(submission: Submission) -> bytes:
    """Return a file's bytes, unless it is too large or damaged."""
    if submission.size > MOST_MEGABYTES * 1e6:
        raise Unreadable(f"It is over the limit of {MOST_MEGABYTES} MB, so it was not read.")
    try:
        return submission.read()
    except Exception as error:  # Each kind of compression has errors of its own.
        raise Unreadable(f"It could not be opened: {type(error).__name__}.") from None


def code_cells(content: bytes) -> list[Cell]:
    """Return a notebook's code cells, whatever its file is called."""
    try:
        return _rejoined(_cells(json.loads(content)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if content.startswith(b"PK"):
            raise Unreadable("It is a zip or an Office file, not a notebook.") from None
        if not content.strip() or b"{" in content[:10]:
            raise Unreadable("It is empty, cut short or damaged. Ask for it again.") from None
        raise Unreadable("It is not a notebook.") from None
