"""Every question of the bank is right, can be worked by hand, and cannot be guessed."""

import re
from collections import Counter
from functools import cache
from importlib import import_module

import numpy as np
import pytest

from course_utils import check
from course_utils.content.question_bank import bank_questions, by_chapter
from course_utils.exercises import Choice
from course_utils.exercises.catalogue import catalogue, own_chapter
from tests.content.question_bank.reading import SOLVERS, printed
from tests.test_glossary import INSTEAD

BANK = bank_questions()
CHOICES = [name for name, each in BANK.items() if isinstance(each, Choice)]
CHAPTER = {each.name: number for number, listed in by_chapter().items() for each in listed}
each_question = pytest.mark.parametrize("name", BANK, ids=lambda name: f"{CHAPTER[name]:02}-{name}")


def few_and_many(few, many):
    return pytest.mark.parametrize("count", [few, pytest.param(many, marks=pytest.mark.slow)])


@cache
def drawn(name, count):
    return [BANK[name].remake(seed) for seed in range(count)]


def test_names_and_titles_are_used_once():
    listed = [each for questions in by_chapter().values() for each in questions]
    assert len({each.title for each in listed}) == len(BANK) == len(listed)
    assert not BANK.keys() & catalogue().keys()


@each_question
def test_it_leads_back_to_an_exercise_of_its_chapter(name):
    assert own_chapter(BANK[name].reteach) == CHAPTER[name]


@few_and_many(5, 100)
@each_question
def test_the_key_is_what_another_route_gives(name, count):
    import_module(f"tests.content.question_bank.chapter{CHAPTER[name]:02}")
    for question in drawn(name, count):
        solved = SOLVERS[name](printed(question))
        if isinstance(question, Choice):
            options = question.options.items()
            matching = [letter for letter, (words, _) in options if re.search(solved, words)]
            assert matching == [question.answer], question.prompt
        else:
            assert question.answer == pytest.approx(solved, abs=1e-6), question.prompt


@each_question
def test_check_passes_the_key_and_names_each_mistake(name):
    for seed, question in enumerate(drawn(name, 5)):
        assert check(name, question.answer, seed).passed
        assert len(question.mistakes) >= 2
        for mistake in question.mistakes:
            assert check(name, mistake.signs[0], seed).mistake == mistake.id


@few_and_many(20, 2000)
@each_question
def test_every_draw_reads_well_and_can_be_worked_by_hand(name, count):
    texts = set()
    for seed in range(count):
        question = BANK[name].remake(seed)
        if isinstance(question, Choice):
            options = [words for words, _ in question.options.values()]
            assert 3 <= len(set(options)) == len(options)
        else:
            options = []
            assert len(f"{abs(question.answer):.2f}".replace(".", "").strip("0")) <= 4
        messages = [mistake.message for mistake in question.mistakes]
        texts |= {printed(question), question.reason, *options, *messages}
    text = "\n".join(texts)
    assert not re.findall(r"\.\d{5}|np\.(?:float|int)\d|\de[-+−]\d\d|\b(?:nan|inf)\b|[+−] −", text)
    assert not re.findall(rf"(?i)(?<![\w-])(?:{'|'.join(INSTEAD)})(?![\w-])", text)


@each_question
def test_a_neighbour_s_answer_is_usually_of_no_use(name):
    questions = drawn(name, 60)
    assert len({each.question for each in questions}) >= 3
    assert max(Counter(each.answer for each in questions).values()) <= 0.55 * len(questions)
    if not isinstance(questions[0], Choice):
        assert len({each.answer for each in questions}) >= 6


def test_no_position_gives_the_answer_away():
    fours = [each for name in CHOICES for each in drawn(name, 60) if len(each.options) == 4]
    shares = np.array(list(Counter(each.answer for each in fours).values())) / len(fours)
    assert shares == pytest.approx([0.25] * 4, abs=4 * np.sqrt(0.25 * 0.75 / len(fours)))


def gain_from_picking(extreme, names):
    """Return how much more than chance a student gets by taking the longest or shortest option."""
    gains = []
    for question in (each for name in names for each in drawn(name, 60)):
        lengths = {letter: len(words) for letter, (words, _) in question.options.items()}
        picked = [letter for letter, size in lengths.items() if size == extreme(lengths.values())]
        gains.append((question.answer in picked) / len(picked) - 1 / len(lengths))
    return np.mean(gains)


@pytest.mark.parametrize("extreme", [max, min])
@pytest.mark.parametrize("chapter", sorted({CHAPTER[name] for name in CHOICES}))
def test_no_length_gives_the_answer_away(chapter, extreme):
    assert gain_from_picking(extreme, [name for name in CHOICES if CHAPTER[name] == chapter]) < 0.15
