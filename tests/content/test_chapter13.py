import math
import random

import numpy as np
import pytest
from scipy.stats import binom

from course_utils import check
from course_utils.exercises.catalogue import catalogue


def test_recall_convert_back(judged):
    def right(theta, centre, spread):
        x = np.array([0.0, 1])
        return np.polyfit(x, theta[0] + theta[1] * (x - centre) / spread, 1)[::-1]

    wrong = {
        "same-intercept": [lambda t, c, s: t / [1, s]],
        "old-slope": [lambda t, c, s: (t @ [1, -c], t[1] / s)],
        "multiplied": [lambda t, c, s: right(t, c, 1 / s)],
        "wrong-way": [lambda t, c, s: right(t, -c, s)],
        "same-slope": [lambda t, c, s: right(t, c, 1)],
        "swapped": [lambda t, s, c: right(t, c, s)],
    }
    judged("recall-convert-back", right, wrong)


def total(X, y, theta, rows):
    return sum((X[i] @ theta - y[i]) * X[i] for i in rows)


def mean(X, y, theta, rows):
    return total(X, y, theta, rows) / len(rows)


def over_m(X, y, theta, rows):
    return total(X, y, theta, rows) / len(X)


def whole(X, y, theta, rows):
    return mean(X, y, theta, range(len(y)))


def test_batch_gradient(judged):
    wrong = {
        "divided-by-m": [over_m],
        "sum": [total],
        "whole-table": [whole],
        "first-rows": [lambda X, y, t, rows: mean(X, y, t, range(len(rows)))],
        "sign": [lambda X, y, t, rows: (y - X @ t)[rows] @ X[rows] / len(rows)],
        "doubled": [lambda X, y, t, rows: 2 / len(rows) * total(X, y, t, rows)],
        "one-row": [lambda X, y, t, rows: (X @ t - y)[rows[-1]] * X[rows[-1]] / len(rows)],
    }
    judged("batch-gradient", mean, wrong)


def mixed(m, seed):
    return np.random.default_rng(seed).permutation(m)


def cut(rows, size):
    return np.split(np.array(rows), range(size, len(rows), size))


def test_shuffled_batches(judged):
    def afresh(m, size, seed):
        draw = np.random.default_rng(seed)
        return [draw.choice(m, size, replace=False) for _ in range(0, m, size)]

    def slices(count):
        return lambda m, n, seed: [mixed(m, seed)[k * n : k * n + n] for k in range(count(m, n))]

    running = np.random.default_rng(0)
    wrong = {
        "ignores-seed": [
            lambda m, size, seed: cut(mixed(m, 4), size),
            lambda m, size, seed: cut(running.permutation(m), size),
            lambda m, size, seed: cut(np.roll(np.arange(m), seed), size),
            lambda m, size, seed: cut(np.append(mixed(m - 1, seed), m - 1), size),
            lambda m, size, seed: cut(np.roll(mixed(m, 4), size * seed), size),
            lambda m, size, seed: cut(mixed(m, seed % 2), size),
        ],
        "no-shuffle": [
            lambda m, size, seed: cut(range(m), size),
            lambda m, size, seed: cut(range(m), size)[::-1],
            lambda m, size, seed: [b[mixed(len(b), seed)] for b in cut(range(m), size)],
        ],
        "drops-last": [slices(lambda m, size: m // size), slices(lambda m, size: (m - 1) // size)],
        "repeats": [afresh, lambda m, size, seed: cut(mixed(m, seed) // 2, size)],
        "empty-batch": [slices(lambda m, size: m // size + 1)],
        "even-split": [lambda m, size, seed: np.array_split(mixed(m, seed), m // size)],
        "not-cut": [lambda m, size, seed: mixed(m, seed)[:size]],
        "not-whole-numbers": [lambda m, size, seed: cut(mixed(m, seed) * 1.0, size)],
        "generator": [lambda m, size, seed: (yield from cut(mixed(m, seed), size))],
        "no-return": [lambda m, size, seed: None],
    }
    judged("shuffled-batches", lambda m, size, seed: cut(mixed(m, seed), size), wrong)


@pytest.mark.parametrize("trial", range(20))
def test_any_shuffle_passes(trial):
    def in_lists(m, size, seed):
        rows = random.Random(100 * trial + seed).sample(range(m), m)
        return [rows[k : k + size] for k in range(0, m, size)]

    assert check("shuffled-batches", in_lists).passed


def test_a_fair_shuffle_fails_less_than_once_in_a_hundred_thousand_million_tries():
    exercise, chance = catalogue()["shuffled-batches"], 0
    for case in exercise.cases:  # Every batch is a block of neighbours, in any order of blocks.
        sizes = [len(batch) for batch in cut(range(case["m"]), case["size"])]
        orders = math.factorial(len(sizes)) * math.prod(map(math.factorial, sizes))
        chance += orders / math.factorial(case["m"])

    # A row is in one batch, or two rows share a batch, for half of the seeds or more.
    m, size, _ = exercise.together.cases[0].values()
    seeds = len({case["seed"] for case in exercise.together.cases})
    chance += m * math.ceil(m / size) * binom.sf(seeds / 2 - 1, seeds, size / m)
    chance += math.comb(m, 2) * binom.sf(seeds / 2 - 1, seeds, (size - 1) / (m - 1))
    assert chance < 1e-11


def test_rows_counted_from_one_do_not_pass():
    assert not check("shuffled-batches", lambda m, size, s: cut(mixed(m, s) + 1, size)).passed


def stepping(derivatives):
    def descend(X, y, theta, alpha, batches):
        theta = theta.copy()
        for rows in batches:
            theta -= alpha * derivatives(X, y, theta, rows)
        return theta

    return descend


def test_minibatch_descent(judged):
    wrong = {
        "divided-by-m": [stepping(over_m)],
        "sum": [stepping(total)],
        "whole-table": [stepping(whole)],
        "fixed-size": [
            lambda X, y, t, a, b: stepping(lambda *i: total(*i) / b[0].size)(X, y, t, a, b)
        ],
        "stale-gradient": [lambda X, y, t, a, b: t - sum(a * mean(X, y, t, r) for r in b)],
        "one-step": [lambda X, y, t, a, b: t - a * mean(X, y, t, b[0])],
        "last-batch": [lambda X, y, t, a, b: [t - a * mean(X, y, t, r) for r in b].pop()],
        "batch-missing": [
            lambda X, y, t, a, b: stepping(mean)(X, y, t, a, [b[i] for i in range(len(b) - 1)])
        ],
        "doubled": [stepping(lambda *inputs: 2 * mean(*inputs))],
        "climbs": [stepping(lambda *inputs: -mean(*inputs))],
    }
    judged("minibatch-descent", stepping(mean), wrong)


def heavy_ball(next_move):
    """Momentum in its other form, which keeps the last move of θ and no velocity."""

    def descend(X, y, theta, alpha, beta, steps):
        move = 0
        for _ in range(steps):
            move = next_move(move, whole(X, y, theta, None), alpha, beta)
            theta = theta + move
        return theta

    return descend


def test_momentum(judged):
    def late(X, y, theta, alpha, beta, steps):
        velocity = 0
        for _ in range(steps):
            derivatives = whole(X, y, theta, None)
            theta = theta - alpha * velocity
            velocity = beta * velocity + derivatives
        return theta

    def nesterov(X, y, theta, alpha, beta, steps):
        previous = theta
        for _ in range(steps):
            ahead = theta + beta * (theta - previous)
            previous, theta = theta, ahead - alpha * whole(X, y, ahead, None)
        return theta

    def as_in_keras(X, y, theta, alpha, beta, steps):
        move = 0
        for _ in range(steps):
            downhill = -alpha * whole(X, y, theta, None)
            move = beta * move + downhill
            theta = theta + beta * move + downhill
        return theta

    def measured_once(X, y, theta, *settings):
        first = whole(X, y, theta, None)
        return heavy_ball(lambda move, g, a, b: b * move - a * first)(X, y, theta, *settings)

    def velocity_last(X, y, theta, alpha, beta, steps):
        velocity = 0
        for _ in range(steps):
            theta = theta - alpha * velocity
            velocity = beta * velocity + whole(X, y, theta, None)
        return theta

    wrong = {
        "nesterov": [nesterov, as_in_keras],
        "doubled": [heavy_ball(lambda move, g, a, b: b * move - a * 2 * g)],
        "beta-on-gradient": [
            heavy_ball(lambda move, g, a, b: b * (move - a * g)),
            heavy_ball(lambda move, g, a, b: move - a * b * g),
        ],
        "swapped": [heavy_ball(lambda move, g, b, a: b * move - a * g)],
        "step-short": [velocity_last],
        "one-step": [lambda X, y, t, a, b, steps: t - a * whole(X, y, t, None)],
        "stale-gradient": [measured_once],
        "velocity-reset": [heavy_ball(lambda move, g, a, b: b * 0 - a * g)],
        "no-friction": [heavy_ball(lambda move, g, a, b: move - a * g)],
        "averaged": [heavy_ball(lambda move, g, a, b: b * move - a * (1 - b) * g)],
        "moves-first": [late],
        "alpha-twice": [heavy_ball(lambda move, g, a, b: b * move - a * a * g)],
        "climbs": [heavy_ball(lambda move, g, a, b: b * move + a * g)],
    }
    judged("momentum", heavy_ball(lambda move, g, a, b: b * move - a * g), wrong)


def test_one_shuffled_batch_is_told_nothing_untrue():
    feedback = check("shuffled-batches", lambda m, size, seed: [np.arange(m)[::-1]])
    assert feedback.mistake == "shape"
    assert "neighbours" not in feedback.message
