"""Chapter 11's exercise "kiosk-load": load it."""

import numpy as np

from course_utils.content.chapter11.shared import ALL_DAYS, DAYS, TEMPERATURE
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "kiosk-load",
    title="load it",
    background="""
        `csv_file` is the path of a kiosk's records, with a row for each day. The sales are in
        the column `Takings ($)`.
    """,
    question="""
        Read `csv_file` with pandas into a table called `kiosk`. Turn its sales into numbers,
        and drop the rows in which the sales or the temperature is missing. Keep the columns' names.
    """,
    hints=[
        "Look at `kiosk.head()` and `kiosk.dtypes` first. pandas reads `n/a` as a missing "
        "value, but a column with dollar signs as text.",
        "`dropna(subset=[...])` returns a new table, so keep what it returns.",
    ],
    variable="kiosk",
    answer=DAYS,
    columns=["Temperature (°C)", "Takings ($)"],
    libraries=["pandas"],
    solution="""
        kiosk = pd.read_csv(csv_file)
        kiosk["Takings ($)"] = kiosk["Takings ($)"].str.replace("$", "").astype(float)
        kiosk = kiosk.dropna(subset=["Temperature (°C)", "Takings ($)"])
    """,
    explanation="""
        Two of the 40 days have no temperature. A file whose numbers are written plainly does
        not need the second line.
    """,
    praise="That leaves 38 complete days.",
    mistakes=[
        Mistake(
            "gaps-kept",
            "The days with no temperature are still in the table, and would turn θ into NaN. "
            "In pandas, dropna returns a new table and leaves the old one as it was.",
            ALL_DAYS,
        ),
        Mistake(
            "all-dropped",
            "The table has no rows, and only two days should go. Text with a $ in it is not a "
            'number, so pd.to_numeric with errors="coerce" turns all of it into NaN.',
            DAYS[:0],
        ),
        Mistake(
            "gaps-filled",
            "The table has a temperature for two days on which none was measured. Leave those "
            "days out.",
            np.nan_to_num(ALL_DAYS),
            np.nan_to_num(ALL_DAYS, nan=TEMPERATURE.mean()),
            np.nan_to_num(ALL_DAYS, nan=np.median(TEMPERATURE)),
        ),
    ],
)
