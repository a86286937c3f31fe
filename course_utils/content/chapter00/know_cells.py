"""Chapter 0's exercise "know-cells": test yourself on cells."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-cells",
    title="test yourself on cells",
    section="Cells and the kernel",
    question="""
        A notebook has two cells. The first holds `tables = 10`, and the second holds
        `tables = tables + 4`. You run the first cell once, and then the second cell twice.
        What is `tables` now?
    """,
    answer=18,
    why="Each run of the second cell adds 4 to the latest value.",
    mistakes=[
        Mistake("one-run", "That is the value after one run of the second cell.", 14),
        Mistake("unchanged", "That is the value before the second cell runs.", 10),
    ],
)
