"""Add to each answer what the report and the review page say about it."""

from dataclasses import replace

from course_utils.classroom.marking.code import names_read
from course_utils.classroom.marking.judging import Work
from course_utils.classroom.papers import WRITING, Answer
from course_utils.content.franchises.withheld import ONE_SIDED
from course_utils.content.question_bank.building import written
from course_utils.exercises import Choice, Function, Number, Text
from course_utils.exercises.record import Exercise
from course_utils.maths.inputs import count

# A wrong input gives these verdicts even when the working is right. Any other is a new mistake.
CAN_FOLLOW = {"", "helper", "close", *ONE_SIDED}


def _is_wrong(answer: Answer) -> bool:
    return answer.tried and answer.points == 0


def _chosen_option(exercise: Exercise, answer: Answer) -> str:
    if isinstance(exercise, Choice):
        for letter, (words, _) in exercise.options.items():
            if answer.mistake == exercise.mistake_id(letter):
                return f"({letter}) {words}"
    return ""


def _mistake_text(exercise: Exercise, answer: Answer, work: Work) -> str:
    """Say what a mistake is, if the exercise's record does."""
    if option := _chosen_option(exercise, answer):
        if work.seed is not None:  # Each version of a test has its own order of options.
            return f"“{option.partition(' ')[2]}” {answer.message}"
        # Where each student has their own data, a letter says less than its reason.
        return answer.message if exercise.remake else f"“{option}” {answer.message}"
    return next((each.message for each in exercise.mistakes if each.id == answer.mistake), "")


def _cause(exercise: Exercise, answer: Answer, earlier: dict[Exercise, Answer]) -> str:
    """Return the first wrong answer that this wrong answer was worked out from, if there is one."""
    if not (answer.mistake in CAN_FOLLOW or isinstance(exercise, Choice)):
        return ""
    mentioned = names_read(answer.code)
    for other, its_answer in earlier.items():
        called = isinstance(other, Function) and other.variable in mentioned
        if _is_wrong(its_answer) and (called or other.name in exercise.builds_on):
            return its_answer.cause or other.name
    return ""


def _remark(exercise: Text, answer: Answer) -> str:
    """Tell the marker how long some writing is, and of any mistake that the checker can prove."""
    if answer.why != WRITING:
        return ""
    verdict = exercise.judge(answer.given)
    length = f"That is {count(len(answer.given.split()), 'word')}."
    if verdict.mistake == "length":
        return verdict.message
    return f"{length} {verdict.message}" if verdict.mistake else length


def _solution(question: Exercise) -> str:
    """Return the right answer to a question of the bank's, and its working."""
    if isinstance(question, Choice):
        words, why = question.options[question.answer]
        return f"The right answer is ({question.answer}) “{words}” {why}"
    assert isinstance(question, Number)
    return f"The right answer is {written(question.answer)}. {question.reason}"


def explained(answers: dict[Exercise, Answer], work: Work) -> dict[str, Answer]:
    """Return a paper's answers by name, with their mistakes described and traced to their cause."""
    done: dict[Exercise, Answer] = {}
    for exercise, answer in answers.items():
        if _is_wrong(answer):
            answer = replace(
                answer,
                chosen_option=_chosen_option(exercise, answer),
                mistake_text=_mistake_text(exercise, answer, work),
                cause=_cause(exercise, answer, done),
            )
        if isinstance(exercise, Text) and isinstance(own := work.on_own_data(exercise), Text):
            answer = replace(answer, facts=own.facts, remark=_remark(own, answer))
        if work.seed is not None:
            answer = replace(answer, asked=exercise.prompt, solution=_solution(exercise))
        done[exercise] = answer
    return {exercise.name: answer for exercise, answer in done.items()}
