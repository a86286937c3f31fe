import runpy

import pytest

from course_utils import load_franchise, load_lookalikes
from course_utils.paths import DATA


def test_the_generator_reproduces_the_saved_tables(tmp_path):
    runpy.run_path(str(DATA / "generate.py"))["write"](tmp_path)
    written = sorted(path.name for path in tmp_path.iterdir())
    assert written == ["franchise.csv", "kiosk.csv", "lookalikes.csv"]
    for name in written:
        assert (tmp_path / name).read_bytes() == (DATA / name).read_bytes()


@pytest.mark.parametrize("table", [load_franchise(), *load_lookalikes().values()])
def test_every_franchise_has_the_published_summary_figures(table):
    figures = [len(table), *table.mean(), *table.std(ddof=0), table.corr().iloc[0, 1]]
    published = [97, 8.1598, 5.8391350515, 3.8498839959, 5.4817852571, 0.8378732325]
    assert figures == pytest.approx(published, rel=1e-5)


def test_the_towns_look_like_the_business(towns):
    assert towns["population"].between(5, 22.5).all()
    assert (towns["population"] < 10).mean() == pytest.approx(0.8, abs=0.03)
    assert 3 <= (towns["profit"] < 0).sum() < 10


@pytest.mark.parametrize(
    "text",
    [
        "6.5,1.25\n7.5,-2.5\n",
        "Population;Profit\r\n6,5;1,25\r\n7,5;-2,5\r\n",
        "profit,population\n1.25,6.5\n-2.5,7.5\n",
    ],
)
def test_a_file_of_your_own_loses_no_row_and_swaps_no_column(tmp_path, text):
    (tmp_path / "towns.txt").write_bytes(text.encode())
    assert load_franchise(tmp_path / "towns.txt").to_dict("list") == {
        "population": [6.5, 7.5],
        "profit": [1.25, -2.5],
    }


@pytest.mark.parametrize(
    ("text", "cause"), [("1,2,3\n4,5,6\n", "3 columns"), ("a,b\n1,2\n3,\n5,6\n", "missing value")]
)
def test_a_file_that_is_not_a_franchise(tmp_path, text, cause):
    (tmp_path / "towns.txt").write_bytes(text.encode())
    with pytest.raises(ValueError, match=cause):
        load_franchise(tmp_path / "towns.txt")
