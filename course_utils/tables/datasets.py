"""The tables that come with the course. data/README.md gives their origins."""

from pathlib import Path

import pandas as pd

from course_utils.maths.inputs import as_floats, count
from course_utils.paths import data_file, has_chapters
from course_utils.tables.labelled import with_units
from course_utils.tables.units import DOLLARS, PEOPLE, Unit


def _replacement(name: str) -> Path | None:
    """Return the learner's own version of a table, if they have changed it in their folder."""
    own = Path("data", name)
    copied = own.is_file() and has_chapters(Path())
    if not copied or own.read_bytes().split() == data_file(name).read_bytes().split():
        return None
    print(
        f"Using your own data/{name}. The text and the checker go by the course's table, so their "
        "numbers may differ. To go back to it, rename or delete yours."
    )
    return own


def _table(name: str) -> pd.DataFrame:
    ours = pd.read_csv(data_file(name))
    own = _replacement(name)
    if own is None:
        return ours
    from course_utils.tables.reading import read_table

    table = read_table(own)
    missing = [column for column in ours if column not in table]
    if missing:
        raise ValueError(f"Your data/{name} needs the columns {missing}, as the course's has.")
    return pd.DataFrame(table)


def load_franchise(path: str | Path | None = None) -> pd.DataFrame:
    """Return the 97 simulated towns: `population` in 10,000s and annual `profit` in $10,000s.

    With a path, read a two-column file in the same units instead, with or without a header. In a
    copy of the course, a changed data/franchise.csv is read in that way.

    Examples
    --------
    >>> load_franchise().shape
    (97, 2)
    """
    columns = ["population", "profit"]
    path = _replacement("franchise.csv") if path is None else path
    if path is None:
        table = pd.read_csv(data_file("franchise.csv"))
    else:
        from course_utils.tables.reading import read_table

        table = read_table(path)
        if table.shape[1] != 2:
            raise ValueError(
                f"{path} has {count(table.shape[1], 'column')}, and a franchise table has 2: "
                "population, then profit. For any other table, use read_table."
            )
        first, second = (str(name).lower() for name in table.columns)
        swapped = "profit" in first or "population" in second
        table = table.set_axis(columns[::-1] if swapped else columns, axis=1)[columns]
        for column in columns:
            as_floats(table[column], f"The {column} column of {path}")
    return with_units(table, population=PEOPLE, profit=DOLLARS)


def load_lookalikes() -> dict[str, pd.DataFrame]:
    """Return four simulated franchises, by name, that have the same cost as the 97 towns.

    Examples
    --------
    >>> list(load_lookalikes())
    ['cloud', 'curve', 'outlier', 'lever']
    """
    table = _table("lookalikes.csv").set_index("franchise")
    table = with_units(table, population=PEOPLE, profit=DOLLARS)
    return {
        name: table[table.index == name].reset_index(drop=True) for name in table.index.unique()
    }


def load_houston() -> pd.DataFrame:
    """Return five Houston houses: `size` and `price`. Their source gives no units.

    Examples
    --------
    >>> load_houston()["size"].tolist()
    [920, 1060, 520, 955, 902]
    """
    return with_units(
        _table("houston.csv"),
        size=Unit("Size (units not given)"),
        price=Unit("Price (units not given)"),
    )


def load_penguins() -> pd.DataFrame:
    """Return the 344 Palmer penguins, missing values included.

    Examples
    --------
    >>> load_penguins().shape
    (344, 8)
    """
    return with_units(
        _table("penguins.csv"),
        bill_length_mm=Unit("Bill length (mm)"),
        bill_depth_mm=Unit("Bill depth (mm)"),
        flipper_length_mm=Unit("Flipper length (mm)"),
        body_mass_g=Unit("Body mass (g)"),
    )
