"""What every kind of exercise has. Its cells, folds, slides and verdicts all come from this."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVar, get_args

Outcome = Literal["correct", "not right yet", "not tried yet", "recorded", "no such exercise"]
Role = Literal["exercise", "quiz", "recall"]
NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


@dataclass(frozen=True, eq=False, repr=False)
class OwnData:
    """Data that was drawn for one student. A check on it records whose it is."""

    student: str
    class_code: str


class Verdict(NamedTuple):
    """What a judge says, with the id of the mistake if it knows which was made.

    Attributes
    ----------
    evidence : for a pass for code, what the code returned or drew, as JSON, for `confirms`
    unknown_name : the name behind a NameError in the learner's code
    quotes_answer : whether the message repeats the number that was given
    """

    outcome: Outcome
    message: str
    mistake: str | None = None
    evidence: str | None = None
    unknown_name: str | None = None
    quotes_answer: bool = False


def wrong(message: str, mistake: str | None = None, *, unknown_name: str | None = None) -> Verdict:
    """Fail an answer, with what to try next."""
    return Verdict("not right yet", message, mistake, unknown_name=unknown_name)


class Mistake:
    """A known way to go wrong: an id that never changes, what to say, and the signs of it.

    A sign is whatever its kind of exercise can recognise, such as a wrong value or a wrong formula.
    """

    def __init__(self, id: str, message: str, *signs: Any) -> None:
        self.id, self.message, self.signs = id, message, signs

    @property
    def verdict(self) -> Verdict:
        """What an answer with this mistake is told."""
        return wrong(self.message, self.id)


@dataclass(frozen=True, eq=False)
class Exercise:
    """One exercise, whole. Each kind adds its right answer and its way of judging.

    Attributes
    ----------
    name : what `check` calls it: lower case, with hyphens
    title : a few words for its heading
    question, hints, explanation : Markdown. A dollar sign is money, and maths goes between $$.
    background, background_cells : what the question takes from its chapter, for when it is set
        alone: Markdown to go before it, and the ids of the cells whose outputs it is about
    solution, starter : the code in the worked edition, and in the learner's. Each has a default.
    praise : what a right answer is told
    role : "quiz" for the end of a chapter, and "recall" for a question on earlier chapters
    chapter, after : where to ask it, if no chapter has its cells yet: the chapter's number, and
        the heading of the section that it ends. The default is just before the quiz.
    reteach : a chapter's exercise whose slide teaches this one, if it has no slide of its own
    builds_on : the earlier exercises of its notebook whose results its answer is worked out from
    replaces : the earlier exercises in whose place it is asked. Answers to those are kept below it.
    libraries : those that its answer needs besides NumPy, such as ["pandas"]. A page of the
        website loads them, with any that the solution uses.
    """

    name: str
    _: KW_ONLY
    question: str
    title: str = ""
    background: str = ""
    background_cells: Sequence[str] = ()
    hints: Sequence[str] = ()
    solution: str = ""
    starter: str = ""
    explanation: str = ""
    praise: str = ""
    mistakes: Sequence[Mistake] = ()
    points: int = 1
    role: Role = "exercise"
    chapter: int | None = None
    after: str = ""
    reteach: str = ""
    builds_on: Sequence[str] = ()
    replaces: Sequence[str] = ()
    libraries: Sequence[str] = ()
    remake: Callable[[Any], "Exercise"] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for text in ("question", "background", "solution", "starter", "explanation"):
            object.__setattr__(self, text, textwrap.dedent(getattr(self, text)).strip())
        if isinstance(self.hints, str) or not all(isinstance(m, Mistake) for m in self.mistakes):
            raise ValueError(
                f"In {self.name!r}, give hints as a list of texts, and mistakes as a list such as "
                '[Mistake("doubled", "You doubled it.", 84)].'
            )
        if isinstance(self.libraries, str):
            raise ValueError(f'In {self.name!r}, give libraries as a list, such as ["pandas"].')
        if isinstance(self.replaces, str):
            raise ValueError(f'In {self.name!r}, give replaces as a list, such as ["old-name"].')
        if self.role not in get_args(Role):
            raise ValueError(f"In {self.name!r}, give a role from {get_args(Role)}.")
        self._check_names()

    def _check_names(self) -> None:
        ids = [mistake.id for mistake in self.mistakes]
        for name in [self.name, *ids]:
            if not NAME.fullmatch(name) or ids.count(name) > 1 or len(name) > 50:
                raise ValueError(
                    f"In {self.name!r}, {name!r} will not do as a name or an id. Use up to 50 "
                    "lower-case letters, digits and hyphens, and use each id once."
                )

    @property
    def variable(self) -> str:
        """The name that the learner's code gives to its answer."""
        return "answer"

    @property
    def prompt(self) -> str:
        """The question as it is asked, in Markdown."""
        return self.question

    @property
    def worked_code(self) -> str:
        """Code that gives a right answer."""
        return self.solution

    @property
    def blank_code(self) -> str:
        """The code that the learner starts from."""
        return self.starter or f"{self.variable} = ...  # Your answer goes here."

    @property
    def reason(self) -> str:
        """Why the solution is right, in Markdown."""
        return self.explanation or self.praise

    @property
    def summary(self) -> str:
        """What a slide says under the solution, if the code does not say it all."""
        return ""

    @property
    def answer_key(self) -> list[Any]:
        """The values that decide which answers are right. None of its wording is among them."""
        return []

    def judge(self, given: Any) -> Verdict:
        """Say whether an answer is right, and if not, why."""
        raise NotImplementedError

    def confirms(self, evidence: str) -> bool:
        """Say whether a verdict's evidence is that of a right answer, without running any of it."""
        return False

    def shown(self, given: Any) -> str | None:
        """Return an answer on one short line, as it was read, or None if that would not help."""
        return None

    def recorded(self, given: Any) -> Any:
        """Return an answer as plain JSON values, the same on every machine."""
        return str(given)[:10_000]


Kind = TypeVar("Kind", bound=Exercise)


def from_data(default: Any) -> Callable[[Callable[[Any], Kind]], Kind]:
    """Turn a function of some data into its exercise for `default`, which `check` can remake."""
    return lambda make: replace(make(default), remake=make)
