"""Chapter 1's exercise "load-the-towns": load a table."""

from course_utils.content.data import HOUSES, TOWNS
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "load-the-towns",
    title="load a table",
    background="""
        `data_file("name.csv")` returns the path of one of the course's files.
    """,
    question="""
        The franchise's records are in the course's file `franchise.csv`. Read the whole table
        with pandas, and call it `my_towns`.
    """,
    hints=["One function finds the file, and another reads it. The file's name needs quotes."],
    variable="my_towns",
    answer=TOWNS,
    columns=["population", "profit"],
    libraries=["pandas"],
    solution='my_towns = pd.read_csv(data_file("franchise.csv"))',
    explanation="""
        `data_file` gives the file's path, and `pd.read_csv` reads it. The first line names the
        columns.
    """,
    praise="You have all 97 rows, with the columns population and profit.",
    mistakes=[
        Mistake("houses", "That is the table of houses. The towns are in franchise.csv.", HOUSES),
        Mistake(
            "first-rows",
            "That is only the first five rows, as many as head() shows. The whole table is needed.",
            TOWNS[:5],
        ),
    ],
)
