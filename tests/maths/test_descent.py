import itertools
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_utils import design_matrix, gradient_descent, load_houston, max_learning_rate
from course_utils.maths import descent, logbook


def textbook(X, y, theta, alpha, steps):
    thetas = [np.array(theta, float)]
    for _ in range(steps):
        thetas.append(thetas[-1] - alpha * X.T @ (X @ thetas[-1] - y) / len(y))
    return np.array(thetas)


@given(st.integers(1, 30), st.integers(1, 5), st.floats(0.01, 1.3), st.integers(0, 60))
def test_every_step_and_cost_match_the_textbook_loop(rows, features, share, steps):
    random = np.random.default_rng([rows, features])
    X, y = design_matrix(random.normal(2, 3, (rows, features))), random.normal(size=rows)
    start, alpha = random.normal(size=features + 1), share * max_learning_rate(X)
    run = gradient_descent(X, y, start, alpha, steps)
    expected = textbook(X, y, start, alpha, run.steps)
    assert run.steps == steps or run.status == "diverged"
    np.testing.assert_allclose(run.thetas, expected, rtol=1e-8, atol=1e-9)
    np.testing.assert_allclose(
        run.costs, ((expected @ X.T - y) ** 2).mean(axis=1) / 2, rtol=1e-7, atol=1e-12
    )


@pytest.mark.parametrize("steps", [255, 256, 257, 5000])
def test_long_runs_match_the_textbook_loop(franchise, steps):
    expected = textbook(*franchise, [3, -2], 0.02, steps)
    run = gradient_descent(*franchise, [3, -2], 0.02, steps)
    np.testing.assert_allclose(run.thetas, expected, atol=1e-10)


@pytest.mark.parametrize(
    ("start", "steps", "theta", "J"),
    [
        ((-3, 1.4), 1, (-3.025845849, 1.158427298), 4.658456496),
        ((-3, 1.4), 2000, (-3.872310844, 1.190675825), 4.477021524),
        ((0, 0), 1500, (-3.630291439, 1.166362350), 4.483388257),
    ],
)
def test_published_runs_are_right_and_unfinished(franchise, start, steps, theta, J):
    run = gradient_descent(*franchise, start, 0.01, steps)
    assert [*run.theta, run.costs[-1]] == pytest.approx([*theta, J], rel=1e-5)
    assert run.status == "unfinished"


def test_tolerance_stops_at_the_first_step_that_is_close_enough(franchise):
    run = gradient_descent(*franchise, [0, 0], 0.01, 100_000, tolerance=1e-6)
    assert (run.status, run.steps) == ("converged", 8426)
    assert gradient_descent(*franchise, run.theta, 0.01, 10, tolerance=1e-6).steps == 0


@pytest.mark.parametrize("unit", [1e-12, 1, 1e12])
def test_status_does_not_depend_on_the_units_of_y(franchise, unit):
    X, y = franchise
    assert gradient_descent(X, y * unit, [0, 0], 0.01, 2000).status == "unfinished"
    assert gradient_descent(X, y * unit, [0, 0], 0.01, 20_000).status == "converged"


def test_a_flat_cost_is_not_convergence():
    houses = load_houston()
    for x in (houses["size"], houses["size"] + 1.7e9):
        X = design_matrix(x)
        run = gradient_descent(X, houses["price"], [0, 0], max_learning_rate(X) / 2, 1000)
        assert run.costs[-1] == pytest.approx(run.costs[-2], rel=1e-8)
        assert run.status == "unfinished"


def test_duplicate_columns_still_converge_to_a_minimum():
    run = gradient_descent(design_matrix([[1, 1], [2, 2], [4, 4]]), [3, 5, 9], [0, 0, 0], 0.1, 3000)
    assert (run.status, run.theta) == ("converged", pytest.approx([1, 1, 1]))


@pytest.mark.parametrize(("alpha", "steps"), [(0.025, 5), (0.025, 1500), (9, 10**7), (1e150, 9)])
def test_divergence_is_finite_and_names_the_safe_rates(franchise, alpha, steps):
    run = gradient_descent(*franchise, [0, 0], alpha, steps)
    assert run.status == "diverged"
    assert np.isfinite(run.thetas).all()
    assert np.isfinite(run.costs).all()
    assert len(run.thetas) == len(run.costs)
    assert "below 0.02432" in repr(run)
    assert "\n" not in repr(run)


def test_published_limits(franchise):
    assert max_learning_rate(franchise[0]) == pytest.approx(0.02432389211, rel=1e-5)
    assert max_learning_rate(design_matrix(load_houston()["size"])) == pytest.approx(2.521410693e-6)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"alpha": 0}, "positive"),
        ({"alpha": -0.1}, "positive"),
        ({"alpha": np.nan}, "alpha has a missing value"),
        ({"steps": -1}, "whole number"),
        ({"steps": 2.5}, "whole number"),
        ({"steps": 10_000_001}, "limit is 10,000,000"),
        ({"tolerance": 0}, "tolerance"),
    ],
)
def test_bad_settings_are_named(franchise, setting, cause):
    with pytest.raises(ValueError, match=cause):
        gradient_descent(*franchise, [0, 0], **{"alpha": 0.01, "steps": 5, **setting})


def test_a_wide_run_that_would_fill_the_memory_is_refused():
    with pytest.raises(ValueError, match="limit is 2,500,000 for 99 columns"):
        gradient_descent(np.eye(99), np.ones(99), np.zeros(99), 0.1, 10_000_000)


def test_a_run_needs_little_more_memory_than_its_result(franchise):
    tracemalloc.start()
    run = gradient_descent(*franchise, [0, 0], 0.01, 60_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.8 * (run.thetas.nbytes + run.costs.nbytes)


def test_a_run_has_not_diverged_until_its_cost_rises(franchise):
    early = gradient_descent(*franchise, [-3, 1.1], 0.0244, 3)
    assert early.alpha > early.limit
    assert np.all(np.diff(early.costs) < 0)
    assert early.status == "unfinished"
    later = gradient_descent(*franchise, [-3, 1.1], 0.0244, 1000)
    assert later.costs[-1] > later.costs[-2]
    assert later.status == "diverged"


def test_the_claimed_limit_plays_no_part_in_a_run(franchise, monkeypatch):
    def runs():
        return [gradient_descent(*franchise, [0, 0], a, 10_000) for a in (0.001, 0.02, 0.025)]

    honest = runs()
    monkeypatch.setattr(descent, "max_learning_rate", lambda X: max_learning_rate(X) / 2)
    misled = runs()
    assert misled[0].limit == pytest.approx(0.02432389211 / 2, rel=1e-5)
    assert [run.status for run in misled] == ["unfinished", "converged", "diverged"]
    for before, after in zip(honest, misled, strict=True):
        np.testing.assert_array_equal(before.costs, after.costs)


@pytest.mark.parametrize("noise", [0, 1])
@pytest.mark.parametrize("seed", range(10))
def test_rounding_error_is_not_taken_for_a_rise(seed, noise):
    random = np.random.default_rng(seed)
    X = design_matrix(random.normal(size=(20, 2)))
    y = X @ [1e6, 2, -3] + noise * random.normal(size=20)
    run = gradient_descent(X, y, [0, 0, 0], max_learning_rate(X) * 0.9, 1000, tolerance=1e-300)
    assert run.status != "diverged"


def test_only_a_long_run_shows_progress(franchise, monkeypatch, capsys):
    monkeypatch.setattr(logbook, "monotonic", lambda: 0)
    gradient_descent(*franchise, [0, 0], 0.01, 20_000)
    assert capsys.readouterr().out == ""
    monkeypatch.setattr(logbook, "monotonic", itertools.count().__next__)
    gradient_descent(*franchise, [0, 0], 0.01, 20_000)
    first, *_, last = capsys.readouterr().out.split("\r")[1:]
    assert first.startswith("Step 512 of 20,000: J = 4.")
    assert last.split() == ["Step", "20,000", "of", "20,000:", "J", "=", "4.47697"]
    assert last.endswith("\n")
