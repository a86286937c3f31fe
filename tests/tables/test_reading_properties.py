"""Random tables, written in random styles, read back as they were."""

import csv
import datetime
import io
import random
import re
from dataclasses import dataclass, replace

import pandas as pd
import pytest

from course_utils.tables.reading import read_table

pytestmark = pytest.mark.filterwarnings("error")

SEEDS = [*range(300), 553, 610, 997, 1097, 2195, 2624, 2933, 2972]
NAMES = ["price", "Size (m²)", "visitors", "weight, net", "Région", "score", "opened", "stock"]
PLACES = ["Leeds", "São Paulo", "Zürich", "Cork, West", "King's Lynn", 'The "Hub"', "Bath; Spa"]
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
DAY_FIRST = ["{d:02}/{m:02}/{y}", "{d}/{m}/{y}", "{d:02}.{m:02}.{y}", "{d:02}-{m:02}-{y}"]
MONTH_FIRST = ["{m:02}/{d:02}/{y}", "{m}/{d}/{y}"]
PLAIN_DATES = ["{y}-{m:02}-{d:02}", "{y}/{m:02}/{d:02}", "{d} {name} {y}", "{name} {d}, {y}"]
UNIT_FORMS = ["{}"] * 6 + ["${}", "£{}", "{} €", "{} kg", "{} cc"]


@dataclass
class Style:
    sep: str
    decimal: str
    thousands: str
    dates: str
    gap: str
    quoting: int
    newline: str
    encoding: str
    title: list
    footnote: list


def random_style(rng):
    decimal = rng.choice(".,")
    sep = rng.choice(",;\t|")
    # Between commas, 1.250 is an ordinary CSV's decimal, so there a point never marks thousands.
    point = "" if sep == "," else "."
    other_mark = "," if decimal == "." else point
    return Style(
        sep=sep,
        decimal=decimal,
        thousands=rng.choice(["", "", other_mark, " ", "\u00a0", "'"]),
        dates=rng.choice(DAY_FIRST + MONTH_FIRST + PLAIN_DATES),
        gap=rng.choice(["", "", "NA", "n/a"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        newline=rng.choice(["\n", "\r\n", "\r"]),
        encoding=rng.choice(["utf-8", "utf-8-sig", "utf-16"]),
        title=rng.choice([[], [], [["Branch report"]], [["Sales in 2024"], ["Draft"], []]]),
        footnote=rng.choice(
            [[], [], [["Source: head office"]], [[], ["Figures are provisional."]]]
        ),
    )


def write(file, rows, style):
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=style.sep, quoting=style.quoting, lineterminator=style.newline
    )
    writer.writerows(style.title + rows + style.footnote)
    file.write_bytes(text.getvalue().encode(style.encoding))
    return file


def spell_number(value, places, form, style):
    marks = str.maketrans({",": style.thousands, ".": style.decimal})
    sign = "-" if value < 0 else ""
    return sign + form.format(f"{abs(value):,.{places}f}".translate(marks))


def random_column(rng, kind, length, style):
    """Return some values, and the cells that spell them."""
    if kind == "text":
        values = rng.choices(PLACES, k=length)
        return values, list(values)
    if kind == "date":
        start, reach = datetime.date(rng.randint(1995, 2030), 1, 1), rng.choice([11, 400, 4000])
        days = [start + datetime.timedelta(rng.randint(0, reach)) for _ in range(length)]
        parts = [{"y": d.year, "m": d.month, "d": d.day, "name": MONTHS[d.month - 1]} for d in days]
        return list(map(pd.Timestamp, days)), [style.dates.format(**each) for each in parts]
    places = 0 if kind == "integer" else rng.randint(1, 4)
    top, form = 10 ** (rng.randint(1, 7) + places), rng.choice(UNIT_FORMS)
    if style.decimal == "," and form[0] in "$£":  # Those who write £ first use a decimal point.
        form = "{} €"
    bottom = rng.choice([0, 0, -top])
    values = [rng.randint(bottom, top) / 10**places for _ in range(length)]
    return values, [spell_number(value, places, form, style) for value in values]


def random_table(rng, style):
    """Return the columns by name, and the rows of the file. No row has more than one gap."""
    kinds = [rng.choice(["integer", "decimal"])]
    kinds += rng.choices(["text", "integer", "decimal", "date"], k=rng.randint(1, 4))
    rng.shuffle(kinds)
    length = rng.randint(5, 30)
    values, cells = zip(*[random_column(rng, kind, length, style) for kind in kinds], strict=True)
    for row in rng.sample(range(length), rng.randint(0, length // 5)):
        column = rng.randrange(len(kinds))
        values[column][row] = None
        cells[column][row] = "" if kinds[column] == "text" else style.gap
    names = rng.sample(NAMES, len(kinds))
    return dict(zip(names, values, strict=True)), [names, *zip(*cells, strict=True)]


def decimal_mark_is_unclear(values, cells, style):
    """Tell whether every number with a point or a comma in it looks like 1,200."""
    if style.sep == "," and all(re.fullmatch(r"[-\d.]*|NA|n/a", cell) for cell in cells):
        return False  # An ordinary CSV file.
    pairs = zip(values, cells, strict=True)
    numbers = [cell.strip("-$£€ kgc") for value, cell in pairs if isinstance(value, float)]
    marked = [cell for cell in numbers if "." in cell or "," in cell]
    return bool(marked) and all(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell) for cell in marked)


def fair_questions(columns, rows, style):
    """Return the arguments that may be asked for, because some column cannot settle itself."""
    answers = {}
    for values, cells in zip(columns.values(), zip(*rows[1:], strict=True), strict=True):
        dates = [value for value in values if isinstance(value, pd.Timestamp)]
        if dates and style.dates not in PLAIN_DATES and all(date.day <= 12 for date in dates):
            answers["day_first"] = style.dates in DAY_FIRST
        if decimal_mark_is_unclear(values, cells, style):
            answers["decimal"] = style.decimal
    return answers


def read_answering(file, answers):
    """Read a file, giving each of `answers` only once an error has asked for it."""
    given = {}
    while True:
        try:
            table = read_table(file, **given)
            for question in table.attrs["doubts"].values():
                raise ValueError(question)
            return table, given
        except ValueError as error:
            asked = [name for name in answers if f"{name}=" in str(error) and name not in given]
            if not asked:
                raise
            given[asked[0]] = answers[asked[0]]


def contents(table):
    return {name: [None if pd.isna(cell) else cell for cell in table[name]] for name in table}


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_table_in_any_style_reads_back_equal(tmp_path, seed):
    rng = random.Random(seed)
    style = random_style(rng)
    columns, rows = random_table(rng, style)
    file = write(tmp_path / "table.csv", rows, style)
    table, _ = read_answering(file, fair_questions(columns, rows, style))
    assert list(table) == list(columns)
    assert contents(table) == columns


def plain_file(tmp_path, rng, rows):
    """Write rows of numbers and words in a random style, with no title."""
    style = replace(random_style(rng), title=[], footnote=[], thousands="")
    spelt = [[str(cell).replace(".", style.decimal) for cell in row] for row in rows]
    return write(tmp_path / "table.csv", spelt, style), style


def measurements(rng, width):
    """Return rows of numbers. Each column has its own size, and has 0, 1 or 2 decimals."""
    columns = [(10 ** rng.randint(1, 3), rng.choice([None, 1, 2])) for _ in range(width)]
    length = rng.randint(6, 30)
    return [[round(rng.uniform(0, top), places) for top, places in columns] for _ in range(length)]


def names_of_numbers(rng, width):
    first, step = rng.randint(1900, 1940), rng.choice([1, 5, 10, 30])
    years = [first + step * k for k in range(width)]
    uneven_years = sorted(rng.sample(range(1950, 2030), width))
    return rng.choice([years, uneven_years, [step * k for k in range(1, width + 1)]])


def outcomes(tmp_path, make):
    """Read a table for each seed, answering any fair question. Count those that were asked."""
    asked = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        names, rows = make(rng)
        file, style = plain_file(tmp_path, rng, [names, *rows] if names else rows)
        sep = ";" if len(rows[0]) == 1 else style.sep
        answers = {"header": 1 if names else None, "sep": sep, "keep_totals": True}
        table, given = read_answering(file, answers)
        assert table.to_numpy().tolist() == rows, seed
        assert not names or list(table) == list(map(str, names)), seed
        asked += bool(given)
    return asked / len(SEEDS)


@pytest.mark.slow
def test_a_header_of_numbers_is_never_read_as_data(tmp_path):
    def make(rng):
        width = rng.randint(3, 6)
        rows = [[rng.choice(PLACES), *row] for row in measurements(rng, width)]
        return ["place", *names_of_numbers(rng, width)], rows

    assert outcomes(tmp_path, make) < 0.45  # A third are not years, and those are asked about.


def test_a_table_with_no_header_loses_no_row(tmp_path):
    assert outcomes(tmp_path, lambda rng: ([], measurements(rng, rng.randint(2, 5)))) < 0.05


def test_a_single_column_stays_one_column(tmp_path):
    assert outcomes(tmp_path, lambda rng: (["weight"], measurements(rng, 1))) < 0.25


LABELS = [
    ["Good", "Average", "Poor", "Excellent"],
    ["Leeds", "York", "Bath", "Hull", "Derby", ""],
    ["Total Fitness", "Shell", "TotalEnergies", "Sum Ting Ltd", "Grand Total Cafe", "Mean Bean"],
    ["Above average", "Average", "Below average", "All Saints", ""],
]


def table_with_no_summary(rng):
    """Return columns whose rows are drawn independently, so that none sums up the others."""
    length = rng.randint(4, 25)
    columns = {"name": [label or None for label in rng.choices(rng.choice(LABELS), k=length)]}
    columns["name"][rng.randrange(length - 1)] = "Ripon"
    if rng.random() < 0.7:
        columns["year"] = [rng.randint(1990, 2030)] * length
    if rng.random() < 0.2:
        columns["refunds"] = [0] * length
    for name in ["sales", "staff", "rent"][: rng.randint(1, 3)]:
        top, per_unit = rng.choice([(9, 1), (100, 1), (5000, 1), (1000, 10), (90_000, 100)])
        columns[name] = [rng.randint(1, top) / per_unit for _ in range(length)]
    order = rng.sample(list(columns), len(columns)) if rng.random() < 0.3 else list(columns)
    return {name: columns[name] for name in order}


@pytest.mark.slow
def test_a_table_with_no_summary_row_never_loses_a_row(tmp_path):
    wrong, asked = [], []
    for seed in SEEDS:
        rng = random.Random(seed)
        columns, style = table_with_no_summary(rng), random_style(rng)
        rows = [
            [cell if isinstance(cell, str | None) else f"{cell:g}" for cell in row]
            for row in [columns, *zip(*columns.values(), strict=True)]
        ]
        file = write(tmp_path / f"{seed}.csv", rows, style)
        table, given = read_answering(file, {"keep_totals": True})
        if contents(table) != columns:
            wrong.append(seed)
        if given:
            asked.append(seed)
    assert wrong == []
    assert len(asked) <= len(SEEDS) // 20
