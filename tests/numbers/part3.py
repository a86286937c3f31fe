"""The numbers in the exercises of chapters 11 to 14, worked out without the course's code."""

WORKING = {}
