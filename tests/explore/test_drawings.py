"""What each explorer draws, against figures worked by hand, published, or from `np.polyfit`."""

import html
import itertools

import numpy as np
import pandas as pd
import pytest
from pytest import approx  # noqa: PT013

from course_utils import explore, gradient_descent, load_houston, plots

THREE = {"x": [1, 1.5, 2], "y": [1, 1.5, 2]}
WINDOW = [-14, 6], [-2, 4]
BEST = (-3.8958, 1.1930)


def labels(explorer, which=0):
    return [step["label"] for step in explorer.figure["layout"]["sliders"][which]["steps"]]


def at(explorer, label):
    """Return the traces with the slider on a label, cut to the points that plotly would draw."""
    traces = [dict(trace) for trace in explorer.figure["data"]]
    frame = explorer.figure["frames"][labels(explorer).index(label)]
    for index, change in zip(frame["traces"], frame["data"], strict=True):
        traces[index] |= change
    return [trace | {"x": trace["x"][: len(trace["y"])]} for trace in traces]


def one(traces, name):
    (found,) = [trace for trace in traces if trace.get("name") == name]
    return found


def spot(traces, name, k=0):
    return one(traces, name)["x"][k], one(traces, name)["y"][k]


def readout(traces):
    return one(traces, "readout")["text"][0]


def theta_of(line, scale=10_000):
    return np.polyfit(np.divide(line["x"], scale), np.divide(line["y"], scale), 1)[::-1]


def costs_at(x, y, theta0, theta1):
    return np.mean((np.c_[theta0] + np.outer(theta1, x) - np.asarray(y)) ** 2, axis=1) / 2


def bumpy(t):
    return t**4 / 4 - t**2 + 0.4 * t + 2


def test_one_slope_agrees_with_the_worked_example():
    explorer = explore.one_slope(THREE, np.linspace(0, 2, 41))
    half, exact = at(explorer, "0.5"), at(explorer, "1")
    assert spot(half, "cost") == approx((0.5, 29 / 96), abs=1e-4)
    assert one(half, "examples")["error_y"]["array"] == [-0.5, -0.75, -1]
    assert theta_of(one(half, "line"), 1) == approx([0, 0.5], abs=1e-4)
    assert "J(0.5) = 0.3021" in readout(half)
    assert "J(1) = 0<" in readout(exact)
    curve = one(half, "curve")
    assert curve["y"] == approx(29 / 24 * (np.array(curve["x"]) - 1) ** 2, abs=1e-4)


def test_a_slider_with_too_many_values_gets_fewer_round_ones():
    stops = labels(explore.one_slope(THREE, np.linspace(0, 2, 5000)))
    assert (len(stops), stops[0], stops[10], stops[-1]) == (41, "0", "0.5", "2")


def test_descent_moves_line_point_and_cost_together(towns, franchise):
    explorer = explore.descent(towns, gradient_descent(*franchise, [-3, 1.4], 0.01, 2000), *WINDOW)
    assert labels(explorer)[:6] == ["0", "1", "2", "3", "4", "5"]
    for step, theta, J in [
        ("0", (-3, 1.4), 8.1345),
        ("1", (-3.0258, 1.1584), 4.6585),
        ("2,000", (-3.8723, 1.1907), 4.4770),
    ]:
        traces = at(explorer, step)
        assert theta_of(one(traces, "line"), 1) == approx(theta, abs=1e-3)
        assert spot(traces, "now") == spot(traces, "path", -1) == approx(theta, abs=1e-3)
        assert spot(traces, "cost") == spot(traces, "costs", -1)
        assert spot(traces, "cost")[1] == approx(J, abs=1e-3)
    assert "Step 2,000: J = 4.477 (unfinished)" in readout(traces)
    steps = explorer.figure["layout"]["xaxis3"]
    assert steps["tickvals"][steps["ticktext"].index("1")] == spot(at(explorer, "1"), "cost")[0]


def test_each_contour_joins_equal_costs_and_each_label_tells_the_truth(towns):
    traces = explore.learning_rate(towns, (-10, -1), *WINDOW).figure["data"]
    assert spot(traces, "minimum") == approx(BEST, abs=1e-3)
    rings = [costs_at(*towns.T.values, t["x"], t["y"]) for t in traces if t["name"] == "contour"]
    assert len(rings) == 10
    assert all(ring == approx(ring[0], rel=1e-3) for ring in rings)
    assert np.all(np.diff([ring[0] for ring in rings]) < 0)  # Or one would paint over another.
    heights = one(traces, "heights")
    written = [float(text.removeprefix("J = ")) for text in heights["text"]]
    assert len(written) >= 3
    assert written == approx(costs_at(*towns.T.values, heights["x"], heights["y"]), rel=1e-3)


@pytest.mark.parametrize(
    ("alpha", "verdict"),
    [
        ("0.0001", "Unfinished: too slow"),
        ("0.012", "Unfinished: going downhill"),
        ("0.013", "Unfinished: zigzagging"),
        ("0.024", "Unfinished: zigzagging"),
        ("0.025", "Diverged"),
    ],
)
def test_each_learning_rate_draws_the_textbook_loop(towns, franchise, alpha, verdict):
    X, y = franchise
    path = [np.array([-10.0, -1.0])]
    for _ in range(40):
        path.append(path[-1] - float(alpha) * X.T @ (X @ path[-1] - y) / 97)
    theta0, theta1 = np.transpose(path)
    traces = at(explore.learning_rate(towns, (-10, -1), *WINDOW), alpha)
    assert one(traces, "path")["x"] == approx(theta0, abs=1e-3)
    assert one(traces, "path")["y"] == approx(theta1, abs=1e-3)
    assert one(traces, "slopes")["y"] == approx(theta1, abs=1e-3)
    assert one(traces, "costs")["y"] == approx(costs_at(X[:, 1], y, theta0, theta1), rel=1e-3)
    assert verdict in readout(traces)


def test_learning_rates_suit_the_data_and_convergence_is_named():
    houston = labels(explore.learning_rate(load_houston(), (0, 0)))
    assert float(houston[0]) < 2.52e-6 / 100 < 2.53e-6 < float(houston[-1])
    round_bowl = explore.learning_rate({"x": [-1, 1], "y": [1, 4]}, (0, 0))
    assert "Converged" in readout(at(round_bowl, "1"))
    assert "2" not in labels(round_bowl)  # Exactly at the limit.


def test_starts_shows_which_minimum_each_start_reaches():
    def walk(t):
        return [t := t - 0.1 * (t**3 - 2 * t + 0.4) for _ in range(200)]

    lowest, _, local = np.sort(np.roots([1, 0, -2, 0.4]))
    explorer = explore.starts(bumpy, walk, np.linspace(-2.2, 2.2, 45))
    for start, end, verdict in [("0.2", lowest, "global minimum"), ("0.3", local, "local minimum")]:
        traces = at(explorer, start)
        assert spot(traces, "start") == spot(traces, "path")
        assert spot(traces, "start")[0] == float(start)
        assert spot(traces, "end") == approx((end, bumpy(end)), abs=1e-3)
        assert verdict in readout(traces)


@pytest.mark.parametrize(
    ("factor", "verdict"), [(0.9, "Stops before a minimum"), (-3, "Leaves the picture")]
)
def test_starts_claims_no_minimum_that_was_not_reached(factor, verdict):
    explorer = explore.starts(np.square, lambda t: [t, factor * t], [-2, 2])
    assert verdict in readout(at(explorer, "2"))


def test_the_surface_is_the_cost_and_the_path_starts_on_it(towns, franchise):
    run = gradient_descent(*franchise, [-10, -1], 0.01, 2000)
    traces = explore.surface(towns, *WINDOW, runs=[run]).figure["data"]
    theta0, theta1 = np.meshgrid(traces[0]["x"], traces[0]["y"])
    expected = costs_at(*towns.T.values, theta0.ravel(), theta1.ravel())
    assert np.ravel(traces[0]["z"]) == approx(expected, rel=1e-3)
    assert spot(traces, "minimum") == approx(BEST, abs=1e-3)
    assert one(traces, "minimum")["text"] == ["4.477"]
    path = one(traces, "from θ = (−10, −1)")
    assert (path["text"][0], path["z"][0]) == ("328.1", approx(328.1, rel=0.02))


def test_rescaling_turns_the_valley_into_a_circle(towns):
    explorer = explore.rescaling(towns)
    raw, centred, scaled = (at(explorer, label) for label in ["raw", "centred", "standardised"])

    def stretch(traces):
        ring = next(trace for trace in traces if trace["name"] == "contour")
        lengths = np.linalg.svd(np.c_[ring["x"], ring["y"]][1:] - spot(traces, "minimum"))[1]
        return lengths[0] / lengths[1]

    expected = [(82.2237 / 0.18026) ** 0.5, 3.8499, 1]
    assert [stretch(raw), stretch(centred), stretch(scaled)] == approx(expected, rel=1e-2)
    assert spot(raw, "path", -1) == approx(BEST, abs=1e-3)
    assert spot(scaled, "minimum") == approx((5.8391, 0.83787 * 5.4818), abs=1e-3)
    x = one(scaled, "examples")["x"]
    assert (np.mean(x), np.std(x)) == approx((0, 1), abs=1e-3)
    assert "6,927 steps to converge, at α = 0.01216" in readout(raw)
    assert ">1 step to converge, at α = 1<" in readout(scaled)
    assert explorer.figure["layout"]["xaxis2"]["scaleanchor"] == "y2"


def test_rescaling_admits_when_descent_did_not_arrive():
    assert "Over 10,000 steps" in readout(at(explore.rescaling(load_houston()), "raw"))


def test_drag_refits_the_line_to_the_row_with_that_label(towns):
    towns = towns[::-1]
    row, moved = towns["population"].idxmax(), towns.copy()
    moved.loc[row, "profit"] -= 15
    traces = at(explore.drag(towns, row), "−&#36;150,000")
    assert spot(traces, "moved") == approx(10_000 * moved.loc[row].to_numpy(), abs=10)
    assert theta_of(one(traces, "new fit")) == approx(
        np.polyfit(*moved.T.values, 1)[::-1], abs=2e-3
    )
    assert theta_of(one(traces, "original fit")) == approx(BEST, abs=2e-3)


def test_resampling_accumulates_the_fits_to_seeded_resamples(towns):
    x, y = towns.T.values
    picks = np.random.RandomState(7).randint(97, size=(200, 97))
    explorer = explore.resampling(towns, seed=7)
    for total in (1, 5, 200):
        traces = at(explorer, str(total))
        fan = one(traces, "fan")
        drawn = np.array(fan["y"], dtype=float).reshape(-1, 3)[:, :2] / 10_000
        ends = np.divide(fan["x"][:2], 10_000)
        fits = [np.polyval(np.polyfit(x[rows], y[rows], 1), ends) for rows in picks[:total]]
        assert drawn == approx(np.array(fits), abs=2e-3)
        assert set(np.flatnonzero(one(traces, "examples")["marker"]["size"])) == {*picks[total - 1]}


def test_a_resample_with_one_input_value_is_drawn_again():
    traces = at(explore.resampling({"x": [1, 2], "y": [1, 3]}), "200")
    assert "slopes from 2 to 2" in readout(traces)


def by_eye_at(explorer, *stops):
    """Return the traces with each slider on a label, and the readout as plotly would fill it in."""
    figure, traces = explorer.figure, [dict(trace) for trace in explorer.figure["data"]]
    for slider, label in zip(figure["layout"]["sliders"], stops, strict=False):
        (step,) = [step for step in slider["steps"] if step["label"] == label]
        (frame,) = [frame for frame in figure["frames"] if [frame["name"]] == step["args"][0]]
        for index, change in zip(frame["traces"], frame["data"], strict=True):
            for key, value in change.items():
                traces[index][key] = traces[index][key] | value if key == "error_y" else value
    words = one(traces, "readout")
    template = words["texttemplate"].replace("%{customdata", "{0")
    return traces, template.format(words["customdata"][0])


def test_fit_by_eye_is_right_for_every_pair_of_stops(towns):
    x, y = towns.T.values
    explorer = explore.fit_by_eye(towns, [-14, 6], [-1, 3], with_cost=True)
    intercepts, slopes = labels(explorer), labels(explorer, 1)
    assert (len(intercepts), len(slopes)) == (41, 81)
    for stops in itertools.product(intercepts, slopes):
        theta0, theta1 = (float(stop.replace("−", "-")) for stop in stops)
        traces, words = by_eye_at(explorer, *stops)
        line, J = words.split("</b><br>Cost J = ")
        assert line == f"<b>h(x) = {stops[0]} {'−' if theta1 < 0 else '+'} {abs(theta1):g}x"
        assert float(J.replace(",", "")) == approx(costs_at(x, y, theta0, theta1)[0], rel=6e-4)
        assert (*spot(traces, "now"), *spot(traces, "intercept")) == (theta0, theta1, 0, theta0)
        for half in (trace for trace in traces if trace.get("name") == "line"):
            assert half["y0"] + (half["dy"] or 1) == approx(
                theta0 + theta1 * half["x"][1], abs=0.01
            )
        gaps = one(traces, "residuals")
        assert np.allclose(np.subtract(gaps["y"], gaps["error_y"]["arrayminus"]), y, atol=0.01)
        assert np.allclose(
            np.add(gaps["y"], gaps["error_y"]["array"]), theta0 + theta1 * x, atol=0.01
        )


def test_fit_by_eye_opens_where_it_is_told_or_else_poorly(towns):
    explorer = explore.fit_by_eye(towns, *WINDOW, start=(-10, 1), with_cost=True)
    assert by_eye_at(explorer)[1] == "<b>h(x) = −10 + 1x</b><br>Cost J = 34.24"
    sliders = explorer.figure["layout"]["sliders"]
    assert [slider["steps"][slider["active"]]["label"] for slider in sliders] == ["−10", "1"]
    traces, _ = by_eye_at(explore.fit_by_eye(towns, *WINDOW, with_cost=True))
    assert costs_at(*towns.T.values, *spot(traces, "now"))[0] > 3 * 4.477


def test_fit_by_eye_keeps_the_intercept_in_view_and_the_cost_a_secret(towns):
    explorer = explore.fit_by_eye(towns, *WINDOW)
    across, up = (explorer.figure["layout"][name]["range"] for name in ("xaxis", "yaxis"))
    assert across[0] < 0 < across[1]
    assert up[0] < -14 < 6 < up[1]
    assert "J" not in by_eye_at(explorer, "−4", "1.2")[1]


@pytest.mark.parametrize(
    ("draw", "by_default"),
    [
        (explore.fit_by_eye, True),
        (explore.descent, True),
        (explore.one_slope, False),
        (explore.rescaling, False),
        (explore.drag, False),
        (explore.resampling, False),
    ],
)
def test_model_units_draw_the_numbers_in_the_table(towns, franchise, draw, by_default):
    run = gradient_descent(*franchise, [0, 0], 0.01, 5)
    more = {explore.descent: [run], explore.drag: [0]}.get(draw, [])
    for stored, scale, label in [(True, 1, "($10,000s)"), (False, 10_000, "(dollars)")]:
        figure = draw(towns, *more, model_units=stored).figure
        assert one(figure["data"], "examples")["y"] == approx(scale * towns.profit, abs=scale / 50)
        assert html.unescape(figure["layout"]["yaxis"]["title"]["text"]).endswith(label)
        assert (figure == draw(towns, *more).figure) == (stored == by_default)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda t, run: explore.one_slope(t, [1, 1]), "slopes has no range"),
        (lambda t, run: explore.fit_by_eye(t, *WINDOW, start=(9, 1)), "goes from -14 to 6"),
        (lambda t, run: explore.drag(t, 500), "no complete row with index 500"),
        (lambda t, run: explore.descent(t, run.thetas), "what gradient_descent returns"),
        (lambda t, run: explore.descent(t * 2, run), "made on other data"),
        (lambda t, run: explore.surface(t * 2, runs=[run]), "made on other data"),
        (lambda t, run: explore.learning_rate(t, (0, 0), steps=0), "1 or more"),
        (lambda t, run: explore.starts(np.sum, lambda t: [t], [0, 1]), "one cost for each"),
        (lambda t, run: explore.starts(bumpy, lambda t: None, [0, 1]), r"result of walk\(0\)"),
        (lambda t, run: explore.rescaling(t.assign(population=1)), "every row"),
        (lambda t, run: explore.resampling(t.sample(100_001, replace=True)), "limit is 100,000"),
        (lambda t, run: explore.resampling(t.assign(population=1)), "every row"),
        (lambda t, run: explore.surface(t.assign(population=1)), "every row"),
        (lambda t, run: explore.surface(pd.concat([t, t], axis=1)), "two different columns"),
    ],
)
def test_bad_input_is_explained(towns, franchise, call, advice):
    with pytest.raises((ValueError, TypeError), match=advice):
        call(towns, gradient_descent(*franchise, [0, 0], 0.01, 5))


def test_a_verdict_describes_the_run_and_not_its_learning_rate(towns, franchise):
    X, _ = franchise
    floor = np.polyfit(towns["population"], towns["profit"], 1)[::-1]
    floor += 3 * np.linalg.eigh(X.T @ X)[1][:, 0]  # Along the valley, with no wall to bounce off.
    explorer = explore.learning_rate(towns, floor)
    assert "Unfinished: too slow" in readout(at(explorer, "0.024"))
    assert "Unfinished: too slow" in readout(at(explorer, "0.025"))
    assert repr(explorer).endswith("show descent move slowly.")


@pytest.mark.parametrize("draw", [plots.cost_map, plots.surface, explore.surface])
def test_stills_and_explorers_take_and_refuse_the_same_runs(towns, franchise, draw):
    def names(runs):
        drawn = draw(towns, runs=runs)
        if draw is explore.surface:
            return [trace.get("name") for trace in drawn.figure["data"]]
        return drawn.get_legend_handles_labels()[1]

    run = gradient_descent(*franchise, [0, -1], 0.01, 5)
    assert "from θ = (0, −1)" in names(run)
    assert names(run) == names([run])
    assert "mine" in names({"mine": run})
    with pytest.raises(ValueError, match="made on other data"):
        draw(towns * 2, runs=run)
    with pytest.raises(TypeError, match="what gradient_descent returns"):
        draw(towns, runs=[run.theta])
    with pytest.raises(ValueError, match="same in every row"):
        draw(towns.assign(population=1))
