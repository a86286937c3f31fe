"""What is typed with no quotes is read as it was meant."""

import pytest

from course_utils.exercises.typing_slips import quote_answer


@pytest.mark.parametrize(
    ("name", "code", "meant"),
    [
        ("quiz-2-3", "answer = b", "b"),
        ("quiz-2-3", "# theta = 0\nanswer = a", "a"),
        ("quiz-2-3", "b='c'\nanswer = b", "c"),
        ("estimate", "a, b = 1, 2\nanswer = a", 1),
        ("estimate", "answer = e", 7),
        ("estimate", "answer = $44,000", "$44,000"),
    ],
)
def test_only_a_choices_letter_is_quoted(name, code, meant):
    names = {"e": 7, "check": lambda *_: None}
    exec(quote_answer(f'{code}\ncheck("{name}", answer)'), names)
    assert names["answer"] == meant
