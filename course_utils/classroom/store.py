"""Keep the last batch in the marks folder, so that the review page needs no submission."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from course_utils.classroom.papers import Answer, Batch, Flag, Paper, Question, Sender, Worksheet
from course_utils.notebook.files import drafting

FILE = ".course-papers.sqlite"
FORMAT = 1
SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    PRAGMA journal_mode = OFF;
    CREATE TABLE batch (json TEXT);
    CREATE TABLE figures (digest TEXT PRIMARY KEY, png_base64 TEXT);
"""


def _fields(record: Any) -> dict[str, Any]:
    """Return a dataclass's fields for JSON. A paper names its worksheet, to keep it short."""
    fields = {name: getattr(record, name) for name in record.__dataclass_fields__}
    if isinstance(record, Paper) and record.worksheet:
        fields["worksheet"] = record.worksheet.version
    return fields


class Draft:
    """A batch that is being stored. Figures go in as they are read, so memory stays small."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add_figures(self, figures: Mapping[str, str]) -> None:
        """Store each figure once, however many papers have it."""
        self._database.executemany("INSERT OR IGNORE INTO figures VALUES (?, ?)", figures.items())

    def add_batch(self, batch: Batch) -> None:
        """Store the papers."""
        worksheets = {p.worksheet.version: p.worksheet for p in batch.papers if p.worksheet}
        text = json.dumps(_fields(batch) | {"worksheets": worksheets}, default=_fields)
        self._database.execute("INSERT INTO batch VALUES (?)", [text])


@contextmanager
def storing(folder: Path) -> Iterator[Draft]:
    """Replace the stored batch, unless the block ends with an error."""
    with drafting(folder / FILE) as draft, closing(sqlite3.connect(draft)) as database:
        database.executescript(SCHEMA)
        yield Draft(database)
        database.commit()


def _select(folder: Path, query: str, *values: str) -> str:
    advice = f'Run this first: course mark SUBMISSIONS "{folder}"'
    if not (folder / FILE).is_file():
        raise ValueError(f"{folder} has no marked papers to review. {advice}")
    try:
        with closing(sqlite3.connect(folder / FILE)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] != FORMAT:
                raise ValueError(f"{folder} was marked by another release. {advice}")
            row = database.execute(query, values).fetchone()
    except sqlite3.DatabaseError:
        raise ValueError(f"{folder / FILE} is damaged. No decision is in it. {advice}") from None
    return row[0] if row else ""


def _worksheet(saved: dict[str, Any]) -> Worksheet:
    saved["questions"] = [Question(**each) for each in saved["questions"]]
    return Worksheet(**saved)


def _paper(saved: dict[str, Any], worksheets: dict[str, Worksheet]) -> Paper:
    saved |= {
        "senders": [Sender(**each) for each in saved["senders"]],
        "worksheet": worksheets.get(saved["worksheet"]),
        "answers": {name: Answer(**each) for name, each in saved["answers"].items()},
        "flags": [Flag(**each) for each in saved["flags"]],
    }
    return Paper(**saved)


def load_batch(folder: Path) -> Batch:
    """Return the batch that was last marked into a folder."""
    saved = json.loads(_select(folder, "SELECT json FROM batch"))
    worksheets = {key: _worksheet(each) for key, each in saved.pop("worksheets").items()}
    saved["papers"] = [_paper(each, worksheets) for each in saved["papers"]]
    saved["stated"] = [_worksheet(each) for each in saved["stated"]]
    return Batch(**saved)


def load_figure(folder: Path, digest: str) -> str:
    """Return a figure in base 64, or nothing if there is none with that digest."""
    return _select(folder, "SELECT png_base64 FROM figures WHERE digest = ?", digest)
