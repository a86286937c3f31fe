"""The numbers in the exercises of chapters 6 to 10, worked out without the course's code."""

WORKING = {}
