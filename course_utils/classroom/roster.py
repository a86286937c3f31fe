"""The students of a class, and the ids by which each is known."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath

from course_utils.content.franchises import tidied

SYSTEMS = ("canvas", "moodle")


@dataclass(frozen=True)
class Student:
    """One student. `key` is a kind of id and its value: "canvas 4101", "moodle 512" or "id s123".

    `ids` are what they might type as their id. `row` is their place in the gradebook.
    """

    key: str
    name: str
    ids: tuple[str, ...] = ()
    row: int | None = None

    @property
    def label(self) -> str:
        """Their name, with an id to tell two of one name apart."""
        return self.name if self.key == typed_key(self.name) else f"{self.name} ({self.key})"


def typed_key(typed_id: str) -> str:
    """Return the key of a student who is known only by an id that they typed."""
    return f"id {tidied(typed_id)}"


def letters(name: str) -> str:
    """Return a name without its capitals, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _name_forms(name: str) -> set[str]:
    """Return the ways in which a name, or a part of it, could be used to name a file."""
    surname, _, given = name.partition(",")
    forms = [name, given + surname, given, surname, *name.split()]
    return {letters(form) for form in forms} - {""}


class Roster:
    """Some students. It is `complete` if it is from a gradebook, so that nobody else exists."""

    def __init__(self, students: Iterable[Student], *, complete: bool) -> None:
        self.students, self.complete = list(students), complete
        self._by_key = {student.key: student for student in self.students}
        self._by_id: dict[str, list[Student]] = defaultdict(list)
        self._by_name: dict[str, list[Student]] = defaultdict(list)
        for student in self.students:
            for each in student.ids:
                self._by_id[each].append(student)
            for form in _name_forms(student.name):
                self._by_name[form].append(student)

    def with_key(self, key: str) -> Student | None:
        """Return the student who has a key."""
        return self._by_key.get(key)

    def with_id(self, typed: str) -> Student | None:
        """Return the one student who has an id. Without a gradebook, any id is somebody's."""
        typed = tidied(typed)
        matches = self._by_id.get(typed, [])
        if len(matches) == 1:
            return matches[0]
        if matches or self.complete or not typed:
            return None
        return Student(typed_key(typed), typed, (typed,))

    def find(self, key_or_id: str) -> Student | None:
        """Return the student whom a teacher or a stored decision names."""
        if student := self.with_key(key_or_id):
            return student
        kind, _, value = key_or_id.partition(" ")
        if kind in SYSTEMS and value:
            return None if self.complete else Student(key_or_id, key_or_id)
        return self.with_id(value if kind == "id" and value else key_or_id)

    def named_in(self, file: str) -> list[Student]:
        """Return everyone for whom a file or its folder seems to be named.

        Among other words, only a full name or an id with a letter counts: hw_1 names nobody.
        """
        path, found = PurePosixPath(file), []
        for part in [*path.parent.parts[-1:], path.stem]:
            found += self.suggested_by(part)
            words = re.findall(r"[^\W_]+", part)
            for word in words:
                if not word.isdigit():
                    found += self._by_id.get(tidied(word), [])
            for pair in pairwise(words):
                found += self._by_name.get(letters("".join(pair)), [])
        return list(dict.fromkeys(found))

    def suggested_by(self, words: str) -> list[Student]:
        """Return everyone whose id or name these words are. That is never proof."""
        found = self._by_id.get(tidied(words), []) + self._by_name.get(letters(words), [])
        return list(dict.fromkeys(found))
