"""Project 1's exercise "p1-scatter": plot it."""

from course_utils.content.franchise_questions import draw_the_towns
from course_utils.content.franchises import in_project

EXERCISE = in_project(1, draw_the_towns)
