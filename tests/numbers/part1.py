"""The numbers in the exercises of chapters 1 to 5, worked out without the course's code."""

WORKING = {}
