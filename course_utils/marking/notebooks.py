"""Read a handed-in notebook as text and data. None of it is run, and none of it is trusted."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from course_utils.exercises.feedback import RESULT, RESULT_VERSION
from course_utils.marking.inbox import MOST_MEGABYTES, Submission
from course_utils.publish.cells import CHECK
from course_utils.publish.stamps import STAMP, fingerprint


class Unreadable(Exception):
    """Why a file cannot be marked, in words for the teacher and the student."""


@dataclass(frozen=True)
class Cell:
    """A code cell, with the results of its checks by exercise, and the error that stopped it.

    `made_for` is the exercise whose answer cell it began as, and `count` says when it was run.
    `beside` has the text of the cells on each side, unless the notebook came with it.
    """

    source: str
    made_for: str = ""
    count: int = 0
    results: dict[str, dict[str, Any]] = field(default_factory=dict)
    error: str = ""
    beside: tuple[str, ...] = ()

    @property
    def exercises(self) -> list[str]:
        """The exercises that it answers."""
        named = [*dict.fromkeys([*CHECK.findall(self.source), *self.results])]
        return named or [self.made_for] * bool(self.made_for)


def results_by_name(records: list[Any]) -> dict[str, dict[str, Any]]:
    """Keep the records that are of a version that can be read."""
    return {str(each["name"]): each for each in records if each["version"] == RESULT_VERSION}


def _cell(raw: Any, beside: tuple[str, ...]) -> Cell:
    metadata, outputs = raw.get("metadata", {}), raw.get("outputs", [])
    count = raw.get("execution_count")
    return Cell(
        "".join(raw["source"]).replace("\r\n", "\n"),
        str(metadata.get("exercise", "")) * ("answer" in metadata.get("tags", [])),
        count if isinstance(count, int) else 0,
        results_by_name([out["data"][RESULT] for out in outputs if RESULT in out.get("data", {})]),
        "".join(str(out.get("ename", ""))[:50] for out in outputs),
        beside,
    )


def _cells(notebook: Any) -> Iterator[Cell]:
    given = str(notebook.get("metadata", {}).get(STAMP))  # It lists the cells' fingerprints.
    texts = [(raw, "".join(raw.get("source", "")).strip()) for raw in notebook["cells"]]
    texts = [(raw, text) for raw, text in texts if text or raw.get("metadata", {}).get("exercise")]
    texts = [(raw, text) for raw, text in texts if not text.startswith("<details>")]
    for at, (raw, _) in enumerate(texts):
        if raw["cell_type"] == "code":
            near = [text for _, text in texts[max(0, at - 1) : at] + texts[at + 1 : at + 2]]
            yield _cell(
                raw, tuple(text for text in near if text and fingerprint(text) not in given)
            )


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
        return list(_cells(json.loads(content)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if content.startswith(b"PK"):
            raise Unreadable("It is a zip or an Office file, not a notebook.") from None
        if not content.strip() or b"{" in content[:10]:
            raise Unreadable("It is empty, cut short or damaged. Ask for it again.") from None
        raise Unreadable("It is not a notebook.") from None
