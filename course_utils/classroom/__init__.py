"""A teacher's commands: set work, mark it, review it, and fill a gradebook.

    assigning -> a handout, which records what was set
    single/   -> the cells of single exercises, for such a handout
    quiz/     -> a test in several versions, and its key
    marking/  -> a `Batch` of papers with the checker's marks, which `store` keeps
    identity  -> whose each paper is
    decisions -> what teachers decided, on the review page or in marks.csv
    applying  -> which decisions hold for which paper, and `results` its marks after them
    counting  -> which of a student's files count, and `grades` their total
    outputs/  -> the report, the feedback and the gradebook

`folder.MarksFolder` runs the steps after marking, for both `course mark` and `course review`.
"""
