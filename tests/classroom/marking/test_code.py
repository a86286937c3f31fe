"""What is learnt from a student's code without running it."""

import pytest

from course_utils.classroom.marking import code
from course_utils.classroom.marking.code import NOT_PLAIN


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("a = 1  # Mine", "a=1\n", True),
        ("a = 1", "a = 2", False),
        ("check('x', a)", "check('x', b)", False),
        ("a = (", "a  = (", True),
        ("a = (", "b = (", False),
    ],
)
def test_same(one, other, expected):
    assert code.same(one, other) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("answer = ...", True),
        ("answer = ...  # Later\ncheck('x', answer)", True),
        ("answer = 1\ncheck('x', answer)", False),
        ("answer = ...\ncheck('x', answer)\ncheck('x', 1 + 1)", False),
        ("answer = ...\nprint(answer)", False),
    ],
)
def test_is_blank(source, expected):
    assert code.is_blank(source, "answer = ...") == expected


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        (["def f():  return 1"], True),
        (["x = 1", "y = (\ndef f():\n    return 1"], True),
        (["def f():\n    return 2"], False),
    ],
)
def test_appears(sources, expected):
    assert code.appears("def f():\n    return 1\n", sources) == expected


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("answer = 2", 2),
        ("b = 2\ncheck('x', b)", 2),
        ("answer = 3\ncheck('x', 2)", 2),
        ("other = 2\ncheck('x', answer)", NOT_PLAIN),
        ("answer = 2\nprint(3)", NOT_PLAIN),
        ("answer = 2\ncheck('x', answer)\ncheck('x', 3)", NOT_PLAIN),
        ("answer = 1 + 1", NOT_PLAIN),
        ("check('x')", NOT_PLAIN),
        ("answer = (", NOT_PLAIN),
    ],
)
def test_literal_answer(source, value):
    assert code.literal_answer(source, "answer") == value


@pytest.mark.parametrize(
    ("sources", "identity"),
    [
        (["mine = my_franchise(1, 'a')"], ("a", "")),
        (["STUDENT = 7", "mine = my_franchise(1, STUDENT, class_code='c')"], (7, "c")),
        (["mine = my_franchise(1, 'a', 'c')", "mine = my_franchise(1, 'b', 'd')"], ("b", "d")),
        (["mine = my_franchise(1, 'a')", "other = my_franchise(1, 'b')"], ("a", "")),
        (["mine = my_franchise(1, input())"], None),
        (["STUDENT = 'a'\nSTUDENT = 'b'\nmine = my_franchise(1, STUDENT)"], None),
    ],
)
def test_typed_identity(sources, identity):
    assert code.typed_identity(sources) == identity


@pytest.mark.parametrize(("typed", "found"), [("'s1'", "s1"), ("42", "42"), ("input()", "")])
def test_typed_student(typed, found):
    assert code.typed_student(["x = 1", f"STUDENT = {typed}"]) == found


def test_names_and_the_courses_functions_in_a_cell():
    imports = ["from course_utils import fit as f, cost\nfrom numpy import dot"]
    assert code.course_calls("a = f(b) + dot(cost)", imports) == {"fit"}
    assert code.names_read("a = f(b).c") == {"a", "f", "b"}
