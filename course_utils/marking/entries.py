"""Keep what the teacher has typed for each version of each file, and pass it on to the next.

An entry is copied and never moved, so a file that goes and comes back has lost nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from course_utils.marking.papers import Paper

COUNTS = "counts"
Identity = dict[str, str]


@dataclass(frozen=True)
class Entry:
    """What the teacher typed in one cell, and the paper and the answer that it was meant for.

    Its `text` is empty if they took a mark back.
    """

    file: str
    digest: str
    person: str
    sheet: str
    column: str
    text: str
    answer: str


def identity(paper: Paper) -> Identity:
    """Return what tells one version of one person's work from all others."""
    person = paper.submission.person if paper.submission.system else paper.typed_id
    sheet = paper.sheet.name if paper.sheet else ""
    return {"file": paper.file, "digest": paper.digest, "person": person, "sheet": sheet}


def _arrivals(last_run: list[Identity], papers: list[Paper]) -> list[Paper]:
    """Return the papers that the last run did not have, under that name and with that content."""
    before = {(was["file"], was["digest"]) for was in last_run}
    return [paper for paper in papers if (paper.file, paper.digest) not in before]


def _successors(gone: list[Identity], new: list[Paper]) -> list[tuple[Identity, Paper]]:
    """Pair each file that has gone with the new one that has its content, its name or its id.

    If a notebook has none, this is a different batch, and a lookalike is someone else's copy.
    """
    by_content = {paper.digest: paper for paper in new if paper.sheet}
    by_name = {(paper.file, identity(paper)["person"]): paper for paper in new}
    by_name |= {(paper.file, ""): paper for paper in new}
    by_id = {(p.typed_id, p.sheet.name): p for p in new if p.typed_id and p.sheet}
    pairs = []
    for was in gone:
        named = by_name.get((was["file"], was["person"]))
        paper = by_content.get(was["digest"]) or named or by_id.get((was["person"], was["sheet"]))
        if paper:
            pairs.append((was, paper))
        elif was["sheet"]:
            return []
    return pairs


class Entries:
    """Every entry, by its file's name and content, and its column."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._files: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
        for entry in entries:
            self.add(entry)

    def __iter__(self) -> Iterator[Entry]:
        return (entry for columns in self._files.values() for entry in columns.values())

    def add(self, entry: Entry) -> None:
        """Put an entry in place of any for the same cell."""
        self._files[entry.file, entry.digest][entry.column] = entry

    def of(self, it: Identity) -> dict[str, Entry]:
        """Return one version's entries by column."""
        return self._files[it["file"], it["digest"]]

    def _give(self, entry: Entry, paper: Paper, *, all_of_it: bool) -> None:
        """Pass on a mark for an answer, and if asked, what was said of the file as a whole."""
        still_true = entry.column != COUNTS or entry.digest == paper.digest
        of_the_whole = entry.column == "score" or not entry.answer
        if entry.column in paper.marks or (all_of_it and of_the_whole and still_true):
            it = identity(paper)
            self.of(it).setdefault(entry.column, replace(entry, **it))

    def follow_files(self, last_run: list[Identity], papers: list[Paper]) -> None:
        """Pass entries to files that have been renamed or replaced since the last run."""
        now = {(paper.file, paper.digest) for paper in papers}
        gone = [was for was in last_run if (was["file"], was["digest"]) not in now]
        new = [paper for paper in _arrivals(last_run, papers) if not paper.submission.system]
        for was, paper in _successors(gone, new):
            surely = was["file"] == paper.file or was["digest"] == paper.digest  # Not just an id.
            for entry in list(self.of(was).values()):
                self._give(entry, paper, all_of_it=surely)

    def follow_people(self, last_run: list[Identity], papers: list[Paper]) -> None:
        """Pass entries to the work that counts, from the same student's other versions of it."""
        now = {(paper.file, paper.digest) for paper in papers}
        new = set(_arrivals(last_run, papers))
        by_person = defaultdict(list)
        for entry in reversed([*self]):
            by_person[entry.person, entry.sheet].append(entry)
        for paper in (paper for paper in papers if paper.counts and paper.sheet):
            it = identity(paper)
            for entry in by_person[it["person"], it["sheet"]] if it["person"] else []:
                if paper.submission.system or entry.file == paper.file:  # Anyone can type an id.
                    replaces = paper in new and (entry.file, entry.digest) not in now
                    self._give(entry, paper, all_of_it=replaces and entry.column != COUNTS)
