"""Project 1's exercise "p1-load": load your table."""

from course_utils.content.franchise_questions import load_the_table
from course_utils.content.franchises import in_project

EXERCISE = in_project(1, load_the_table)
