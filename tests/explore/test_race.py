"""What `explore.race` draws, against figures worked by hand and costs summed over every row."""

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from course_utils import explore
from tests.explore.test_drawings import THREE, at, costs_at, labels, one, readout, spot
from tests.explore.test_outputs import saved_size

PATHS = {"all": [[0, 0], [0, 0.5], [0, 1]], "one": [[0, 0], [1, 0], [1, 1], [0, 2], [0, 1.5]]}
ROWS = {"all": 3, "one": 1}


def test_a_path_moves_only_when_its_step_has_read_all_of_its_rows():
    explorer = explore.race(THREE, PATHS, ROWS)
    assert labels(explorer) == ["0", "1", "2", "3", "4", "5", "6"]
    for rows, batch, single in [("2", (0, 0), (1, 1)), ("3", (0, 0.5), (0, 2))]:
        traces = at(explorer, rows)
        assert spot(traces, "0 now") == spot(traces, "0 path", -1) == batch
        assert spot(traces, "1 now") == spot(traces, "1 path", -1) == single
    assert "3 rows read: 1 pass through" in readout(traces)
    assert one(traces, "legend")["text"] == [
        "all: J = 0.3021 after 1 step",  # 29/96
        "one: J = 1.208 after 3 steps",  # 29/24
    ]
    assert one(at(explorer, "6"), "legend")["text"][1] == "one: J = 0.3021 after 4 steps"
    assert "At the end, all: J = 0 after 2 steps; one: J = 0.3021 after 4" in explorer.about


def test_equal_rows_make_a_race_by_steps():
    explorer = explore.race(THREE, PATHS, {"all": 3, "one": 3})
    assert labels(explorer) == ["0", "1", "2", "3", "4"]
    assert "Step 1<" in readout(at(explorer, "1"))
    assert spot(at(explorer, "1"), "0 now") == (0, 0.5)
    assert explorer.figure["layout"]["xaxis"]["title"]["text"] == "Steps (log scale)"


def test_four_long_paths_on_a_million_rows():
    random = np.random.RandomState(0)
    x, noise = random.randn(2, 1_000_000)
    y = 2 + 3 * x + noise
    rows = {"a": 1, "b": 10, "c": 100, "d": 1_000_000}
    paths = {name: random.randn(50_001 if rows[name] < 1000 else 31, 2) for name in rows}
    explorer = explore.race({"x": x, "y": y}, paths, rows)
    traces, clock = at(explorer, "10,000"), explorer.figure["layout"]["xaxis"]
    assert "10,000 rows read: 1% of one pass" in readout(traces)
    for k, (name, step) in enumerate(zip(rows, [10_000, 1000, 100, 0], strict=True)):
        theta = paths[name][step]
        assert spot(traces, f"{k} now") == approx(theta, abs=0.01)
        assert spot(traces, f"{k} cost") == spot(traces, f"{k} costs", -1)
        along, J = spot(traces, f"{k} cost")
        assert along == clock["tickvals"][clock["ticktext"].index("10<sup>4</sup>")]
        assert costs_at(x, y, *theta[:, None])[0] == approx(J, rel=1e-3)
        assert one(traces, f"{k} key")["line"] == one(traces, f"{k} path")["line"]
    for look in ("color", "dash"):
        assert len({one(traces, f"{k} path")["line"][look] for k in range(4)}) == 4
    assert labels(explorer)[-1] == "30,000,000"
    assert saved_size(explorer) < 200_000


def test_the_largest_race_by_steps_is_small(towns):
    paths = dict(zip("abcd", np.random.RandomState(0).randn(4, 50_001, 2), strict=True))
    assert saved_size(explore.race(towns, paths, dict.fromkeys(paths, 97))) < 200_000


def test_a_path_that_diverges_leaves_the_others_readable():
    paths = PATHS | {"one": [[0, 0], [1e30, -1e30]]}
    layout = explore.race(THREE, paths, ROWS).figure["layout"]
    assert 10 ** layout["yaxis"]["range"][1] < 20
    assert np.ptp(layout["yaxis2"]["range"]) < 10


def test_a_name_stays_text():
    explorer = explore.race(THREE, {"<b>$1": PATHS["all"]}, {"<b>$1": 3})
    assert one(at(explorer, "0"), "legend")["text"][0].startswith("&lt;b&gt;&#36;1:")


@pytest.mark.parametrize(
    ("paths", "rows", "words"),
    [
        (list(PATHS.values()), ROWS, "must be dicts"),
        (PATHS, 3, "must be dicts"),
        ({}, ROWS, "Give 1 to 4"),
        (dict.fromkeys("abcde", PATHS["all"]), ROWS, "5 paths"),
        ({"a" * 31: PATHS["all"]}, ROWS, "room for 30 letters"),
        (PATHS, {"all": 3}, "rows_read has no 'one'"),
        ({"all": [0, 1]}, ROWS, r"shape \(2,\)"),
        ({"all": [[0, 1]]}, ROWS, r"shape \(1, 2\)"),
        ({"all": [[0, 1], [np.inf, 0]]}, ROWS, "infinite value in row 1"),
        *((PATHS, ROWS | {"one": rows}, "from 1 to the table's 3") for rows in (0, 1.5, 4)),
    ],
)
def test_bad_input_is_refused(paths, rows, words):
    with pytest.raises((TypeError, ValueError), match=words):
        explore.race(THREE, paths, rows)
