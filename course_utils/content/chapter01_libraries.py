"""Chapter 1's practice with pandas and seaborn."""

from course_utils.content.data import TOWNS, table
from course_utils.content.labels import POPULATION_LABEL
from course_utils.exercises.marks import Dots, Histogram
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

POPULATION, PROFIT = TOWNS.T
HOUSES = table("houston.csv", "size", "price")

# seaborn labels an axis with its column's name, so the learner's part is to add the unit.
TOWN_LABELS, TOWN_UNITS = {"x": POPULATION_LABEL, "y": "profit"}, {"x": 10_000, "y": 10_000}

EXERCISES = [
    Values(
        "load-the-towns",
        title="load a table",
        question="""
            The franchise's records are in the course's file `franchise.csv`. Read the whole table
            with pandas, and call it `my_towns`.
        """,
        hints=["One function finds the file, and another reads it. The file's name needs quotes."],
        variable="my_towns",
        answer=TOWNS,
        columns=["population", "profit"],
        solution='my_towns = pd.read_csv(data_file("franchise.csv"))',
        explanation="""
            `data_file` gives the file's path, and `pd.read_csv` turns the file into a table. It
            takes the names of the columns from the first line.
        """,
        praise="You have all 97 rows, with the columns population and profit.",
        mistakes=[
            Mistake("houses", "That is the table of houses. Change the file's name.", HOUSES),
            Mistake(
                "first-rows",
                "That is only the first five rows. head() is for a quick look: keep the whole "
                "table.",
                TOWNS[:5],
            ),
        ],
    ),
    Plot(
        "draw-a-histogram",
        title="draw a histogram",
        question="""
            Draw a histogram of the `profit` column of `towns`. Label the x axis
            "Profit ($10,000s)", and the y axis "Number of towns".
        """,
        hints=[
            "It takes three lines: one to draw, and one for each label.",
            "seaborn needs the table, the column that runs across, and the axes to draw on.",
        ],
        starter="""
            fig, ax = plt.subplots()
            # Draw the histogram on ax, then label both axes.
        """,
        solution="""
            fig, ax = plt.subplots()
            sns.histplot(data=towns, x="profit", ax=ax)
            ax.set_xlabel("Profit ($10,000s)")
            ax.set_ylabel("Number of towns")
        """,
        shows=[Histogram(PROFIT)],
        labels={"x": "profit", "y": "town|restaurant|number|count|frequency"},
        units={"x": 10_000},
        explanation="""
            Left alone, seaborn labels the axis "profit", and a reader would take 5 for five
            dollars. Add `bins=20` to the call to cut the range into narrower slices.
        """,
        praise="The histogram shows most profits under $100,000, with a long tail to the right.",
        mistakes=[
            Mistake(
                "populations",
                "These bars count the populations. The question asks for the other column.",
                Histogram(POPULATION),
            ),
        ],
    ),
    Plot(
        "draw-the-scatter",
        title="draw the scatter plot",
        question="""
            Draw the scatter plot of `towns` on new axes called `ax`, with population across and
            profit up. Label each axis with its name and its unit: both count in 10,000s.
        """,
        hints=[
            "Replace the line `ax = ...` with `fig, ax = plt.subplots()`. Then draw on the axes "
            "and label them, as you did for the histogram.",
            'For the x axis, "Population (10,000s of people)" would do.',
        ],
        solution="""
            fig, ax = plt.subplots()
            sns.scatterplot(data=towns, x="population", y="profit", ax=ax)
            ax.set_xlabel("Population (10,000s of people)")
            ax.set_ylabel("Profit ($10,000s)")
        """,
        shows=[Dots(POPULATION, PROFIT)],
        labels=TOWN_LABELS,
        units=TOWN_UNITS,
        explanation="""
            What you know goes across, and what you want to predict goes up. These four lines are
            the first thing to run on any new table.
        """,
        praise="The scatter plot has a dot for each of the 97 towns, climbing from left to right.",
        mistakes=[
            Mistake(
                "houses",
                "These dots are the five houses. Start a new figure, and draw the towns on it.",
                Dots(*HOUSES.T),
            ),
        ],
    ),
]
