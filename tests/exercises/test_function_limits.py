"""A function that never ends is stopped, and one that is only slow is not."""

import itertools
import sys
import time
import tracemalloc

import numpy as np
import pytest

from course_utils import check, cost, gradient
from course_utils.exercises import limits


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.2)


def idle(X, y, theta):
    while True: pass  # noqa: E701  # fmt: skip


def swallows(X, y, theta):
    caught = []
    while True:
        try:
            while True:
                try:  # noqa: SIM105
                    idle(X, y, theta)
                except:  # noqa: E722
                    pass
        except BaseException as error:
            caught.append(error)


def calls_idle(X, y, theta):
    return idle(X, y, theta)


def never_counts(X, y, theta):
    def slope():
        return gradient(X, y, theta)

    while True:
        slope()


def chatters(X, y, theta):
    print("first")
    while True:
        print("again " * 1000)


@pytest.mark.parametrize("answer", [idle, swallows, calls_idle, never_counts, chatters])
def test_an_endless_loop_is_stopped(impatient, answer):
    assert check("cost", answer).mistake == "endless"


def test_the_function_that_holds_the_loop_is_named(impatient):
    assert "inside idle" in check("cost", calls_idle).message
    assert "inside" not in check("cost", never_counts).message


def test_only_the_start_of_what_was_printed_is_kept(impatient):
    message = check("cost", chatters).message
    assert "    first\n    again again" in message
    assert len(message) < 2000


@pytest.mark.parametrize(
    "grow", [lambda a: a + a, lambda a: np.append(a, a), lambda a: [*a, np.ones(100_000)]]
)
def test_a_loop_that_fills_memory_is_stopped(monkeypatch, grow):
    monkeypatch.setattr(limits, "MEGABYTES", 20)

    def grows(X, y, theta):
        kept = [0]
        while len(kept) < 2e8:
            kept = grow(kept)

    feedback = check("cost", grows)
    assert feedback.mistake == "endless"
    assert "memory" in feedback.message
    assert not tracemalloc.is_tracing()


def test_an_earlier_tracer_is_put_back(impatient):
    def tracer(*_):
        return None

    earlier = sys.gettrace()
    sys.settrace(tracer)
    try:
        check("cost", swallows)
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(earlier)


def test_the_time_to_import_a_library_is_not_counted(impatient, monkeypatch):
    def imports(X, y, theta):
        if "slow_library" not in sys.modules:
            monkeypatch.setitem(sys.modules, "slow_library", time.sleep(0.3))
        return cost(X, y, theta)

    assert check("cost", imports).passed


def test_plain_python_loops_have_time_to_finish():
    def slow(X, y, theta, alpha, steps):
        for _ in range(steps):
            slopes = [0.0] * len(theta)
            for j in range(len(theta)):
                for i in range(len(y)):
                    estimate = 0
                    for k in range(len(theta)):
                        estimate += X[i][k] * theta[k]
                    slopes[j] += (estimate - y[i]) * X[i][j] / len(y)
            theta = [value - alpha * slope for value, slope in zip(theta, slopes, strict=True)]
        return theta

    assert check("descent", slow).passed


def test_waiting_for_a_busy_machine_is_not_running_on(monkeypatch):
    clock = itertools.count(step=limits.SECONDS / 4)  # Each look finds that time has flown.
    monkeypatch.setattr(limits, "perf_counter", lambda: next(clock))

    def my_cost(X, y, theta):
        residuals = X @ theta - y
        squares = residuals**2
        mean = squares.mean()
        return mean / 2

    assert check("cost", my_cost).passed
