"""Read a table as a person saved it. docs/reading-tables.md is the manual."""

from course_utils.tables.reading.table import read_table

__all__ = ["read_table"]
