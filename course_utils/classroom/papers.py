"""What the checker found in a batch of files, as plain data. No teacher's decision is in it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

WRITING = "writing is marked by a person"  # The usual reason why an answer waits.
# A selection is a notebook that is no chapter or project. Its name starts with one of these.
TEST, EXERCISES = "test", "exercises"
SELECTION = re.compile(rf"({TEST}|{EXERCISES})_[0-9a-f]{{8}}")


def digest_of(*parts: object) -> str:
    """Return a short text that changes when any of the parts does."""
    return sha256(ascii(parts).encode()).hexdigest()[:16]


def selection_name(kind: str, *contents: object) -> str:
    """Return a name that two selections share only if they have the same contents."""
    return f"{kind}_{digest_of(*contents)[:8]}"


def selection_kind(name: str) -> str:
    """Return TEST or EXERCISES for a selection's name, and nothing for any other."""
    found = SELECTION.fullmatch(name)
    return found[1] if found else ""


def version_title(title: str, version: int) -> str:
    """Return a title with the number of a test's version, unless that is 0."""
    return f"{title}, version {version}" if version else title


@dataclass(frozen=True)
class Question:
    """An exercise as a marker sees it.

    Attributes
    ----------
    label : what the notebook calls it, such as "Exercise 5.4"
    scheme : for writing, the points of each item and what earns them
    model : a right answer
    slide_title, slide_path : the slide that teaches it, and its address within the website
    """

    name: str
    label: str
    title: str
    points: float
    prompt: str = ""
    is_writing: bool = False
    scheme: list[tuple[int, str]] = field(default_factory=list)
    model: str = ""
    slide_title: str = ""
    slide_path: str = ""

    @property
    def heading(self) -> str:
        """Its label and its title."""
        return f"{self.label}: {self.title}" if self.title else self.label


@dataclass(frozen=True)
class Worksheet:
    """A chapter, a project or a selection, with the questions that it asks.

    A test's versions differ only in their numbers, so they all have the same worksheet.
    """

    name: str
    title: str
    project: int
    questions: list[Question]

    @cached_property
    def points(self) -> float:
        """The most that it can earn."""
        return sum(question.points for question in self.questions)

    @cached_property
    def version(self) -> str:
        """What tells it from a version that has another title, or other questions or points."""
        asked = sorted((each.name, each.points) for each in self.questions)
        return digest_of(self.name, self.title, asked)


@dataclass(frozen=True)
class Answer:
    """One answer and the checker's mark. It has no `points` if a person must give them.

    Attributes
    ----------
    why : why a person should look at it
    message : what the student is told
    mistake : the id of its mistake, if that is known
    mistake_text : what that mistake is, in words that are true of everyone who makes it
    cause : the earlier exercise whose wrong answer this one follows from
    code : its cell
    given : the writing, the number or the option that was given
    printed, figures : what its cell showed. A figure is named by its digest.
    facts : what is true of this student's own data
    remark : for writing, its length and any mistake that the checker can prove
    needs_run : whether running the notebook would settle it
    digest : it changes whenever the answer does
    data : a digest of the student's own data, if the answer is about that
    asked, solution : in a test, the question on this student's numbers, and its right answer
    """

    points: float | None = 0
    why: str = ""
    message: str = ""
    tried: bool = True
    mistake: str = ""
    mistake_text: str = ""
    cause: str = ""
    code: str = ""
    given: str = ""
    chosen_option: str = ""
    printed: str = ""
    figures: list[str] = field(default_factory=list)
    facts: str = ""
    needs_run: bool = False
    digest: str = ""
    data: str = ""
    remark: str = ""
    asked: str = ""
    solution: str = ""


@dataclass(frozen=True)
class Flag:
    """A reason for a teacher to look at a paper. Students never see it.

    Attributes
    ----------
    others : the keys of the papers that it compares this one with
    questions : the exercises that it is about
    holds_grade : whether the student's row stays empty until it is settled
    """

    kind: str
    text: str
    others: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    holds_grade: bool = False

    @property
    def subject(self) -> str:
        """What a decision about it is filed under. Renaming another file does not change it."""
        return f"flag {self.kind} {digest_of(self.questions)}"


@dataclass(frozen=True)
class Sender:
    """One way to read a file's name as Canvas or Moodle writes it.

    The system is `certain` if the whole batch is its download, and not just names of that form.
    `upload` is Canvas's number for the file, which is higher for a later one.
    """

    system: str
    number: str
    name: str
    upload: int = 0
    certain: bool = True

    @property
    def key(self) -> str:
        """The student's id, together with the system that gave it."""
        return f"{self.system} {self.number}"


@dataclass(eq=False)
class Paper:
    """One file that was handed in. If it has no `worksheet`, `problem` says why.

    Attributes
    ----------
    content : a hash of its bytes
    batch_folder : the folder at the start of its name, if that holds the whole class
    set_together : the notebooks that its handout says were set, if it has such a record
    other_outputs : the text and the figures of each cell that is not an answer
    test_version : the number of its version, if it is a test
    """

    file: str
    content: str = ""
    batch_folder: str = ""
    senders: list[Sender] = field(default_factory=list)
    typed_id: str = ""
    worksheet: Worksheet | None = None
    set_together: list[str] = field(default_factory=list)
    problem: str = ""
    answers: dict[str, Answer] = field(default_factory=dict)
    flags: list[Flag] = field(default_factory=list)
    other_outputs: list[tuple[str, list[str]]] = field(default_factory=list)
    test_version: int = 0

    @property
    def key(self) -> str:
        """What tells this file from all others: its name and its bytes."""
        return paper_key(self.file, self.content)

    @property
    def inner_key(self) -> str:
        """Its key if the batch had been opened at the folder that holds the whole class."""
        return paper_key(self.file.removeprefix(self.batch_folder), self.content)

    @property
    def notebook(self) -> str:
        """The name of its worksheet, or nothing if it could not be marked."""
        return self.worksheet.name if self.worksheet else ""

    @property
    def title(self) -> str:
        """What its first heading calls it, or nothing if it could not be marked."""
        return version_title(self.worksheet.title, self.test_version) if self.worksheet else ""

    @property
    def is_blank(self) -> bool:
        """Whether it is a notebook in which nothing was tried."""
        return bool(self.worksheet) and not any(each.tried for each in self.answers.values())


def paper_key(file: str, content: str) -> str:
    """Return the key of the paper that has this name and this hash."""
    return f"{content[:16]} {file}"


@dataclass(frozen=True)
class Batch:
    """The files of one run of `course mark`, and the options that it was given.

    Attributes
    ----------
    stated : the notebooks that the teacher said were set
    export, column : the text of the gradebook's export, and the column to fill
    site : the address of the website, for links to slides
    """

    papers: list[Paper]
    stated: list[Worksheet] = field(default_factory=list)
    export: str = ""
    column: str | None = None
    site: str = ""
