"""A function that never ends is stopped, and one that is only slow is not."""

import statistics
import sys
import tracemalloc

import numpy as np
import pytest

from course_utils import check, cost, gradient
from course_utils.exercises import Function, limits
from course_utils.exercises.attempts import attempt


class Clock:
    """Time that passes only when it is read, so that the machine's load cannot matter.

    The limit reads it once for each line of the code that it watches.
    """

    def __init__(self):
        self.now = self.worked = 1000.0
        self.line = 0.001  # The seconds that one line takes.
        self.share = 1.0  # The share of the processor that the code gets.

    def read(self):
        self.now += self.line
        self.worked += self.line * self.share
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(limits, "perf_counter", clock.read)
    monkeypatch.setattr(limits, "process_time", lambda: clock.worked)
    return clock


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
def test_an_endless_loop_is_stopped(answer):
    assert check("cost", answer).mistake == "endless"


def test_the_function_that_holds_the_loop_is_named():
    assert "inside idle" in check("cost", calls_idle).message
    assert "inside" not in check("cost", never_counts).message


def test_only_the_start_of_what_was_printed_is_kept():
    message = check("cost", chatters).message
    assert "    first\n    again again" in message
    assert len(message) < 2000


@pytest.mark.parametrize(
    "grow", [lambda a: a + a, lambda a: np.append(a, a), lambda a: [*a, np.ones(30_000)]]
)
def test_a_loop_that_fills_memory_is_stopped(monkeypatch, grow):
    monkeypatch.setattr(limits, "MEGABYTES", 20)

    def grows(X, y, theta):
        kept = [0] * 100_000
        for _ in range(500):  # It has an end, in case the limit fails to stop it.
            kept = grow(kept) if len(kept) < 1e7 else kept

    feedback = check("cost", grows)
    assert feedback.mistake == "endless"
    assert "memory" in feedback.message
    assert not tracemalloc.is_tracing()


def test_an_earlier_tracer_is_put_back():
    def tracer(*_):
        return None

    earlier = sys.gettrace()
    sys.settrace(tracer)
    try:
        check("cost", swallows)
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(earlier)


def test_the_time_to_import_a_library_is_not_counted(clock):
    def imports(X, y, theta):
        if "slow_library" not in sys.modules:
            # An import is one line to the limit, however long it takes.
            sys.modules["slow_library"], clock.now = sys, clock.now + 60
        return cost(X, y, theta)

    try:
        assert check("cost", imports).passed
    finally:
        del sys.modules["slow_library"]


@pytest.mark.parametrize(
    ("share", "seconds", "stopped"),
    [(1, 2.3, ""), (1, 2.7, "time"), (0.5, 4.8, ""), (0.5, 5.2, "time")]
    + [(0.1, 24, ""), (0.1, 26, "time"), (0.01, 59, ""), (0.01, 61, "patience")],
)
def test_a_call_has_two_and_a_half_seconds_of_work_however_busy_the_machine(
    clock, share, seconds, stopped
):
    clock.share, end = share, clock.now + seconds

    def works():
        while clock.now < end:
            pass

    assert attempt(works, {}).limit.passed == stopped


@pytest.mark.parametrize(("calls", "stopped"), [(3, ""), (1000, "time")])
def test_a_few_slow_calls_to_a_library_have_longer(clock, calls, stopped):
    def searches():
        for _ in range(calls):
            clock.now, clock.worked = clock.now + 7, clock.worked + 7

    start = clock.now
    assert attempt(searches, {}).limit.passed == stopped
    assert clock.now - start < 30


def test_a_pause_at_a_breakpoint_is_not_an_endless_loop(clock):
    def paused(X, y, theta):
        clock.now += 3600
        return cost(X, y, theta)

    assert check("cost", paused).passed


def test_code_that_gets_no_processor_is_told_only_what_is_known(clock):
    clock.share, clock.line = 0, 0.1
    feedback = check("cost", idle)
    assert feedback.mistake == "unfinished"
    assert "does not know whether it is right" in feedback.message
    assert "loop" not in feedback.message


def test_a_loop_that_is_stopped_shows_its_variables():
    def never_counts(X, y, theta):
        done = 0
        while done < 3:
            pass

    assert "stopped, it had\n    done = 0" in check("cost", never_counts).message


def test_plain_python_loops_have_time_to_finish(clock):
    clock.line = 5e-6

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


def test_a_function_that_never_ends_on_a_cautions_case_does_not_pass():
    def twice(n):
        while n == 0:
            pass
        return 2 * n

    solution, cautions = "def twice(n):\n    return 2 * n", {"Not 0.": {"n": 0}}
    exercise = Function("f", question="?", solution=solution, cases=[{"n": 1}], cautions=cautions)
    assert exercise.judge(twice).mistake == "endless"


def test_memory_that_someone_else_is_counting_is_still_counted_afterwards():
    tracemalloc.start()
    try:
        assert attempt(idle, {"X": 0, "y": 0, "theta": 0}).limit.passed == "time"
        assert tracemalloc.is_tracing()
    finally:
        tracemalloc.stop()


def test_memory_is_counted_for_only_a_small_part_of_a_quiet_loop():
    def looks():
        return [tracemalloc.is_tracing() for _ in range(1000)]

    assert 0.05 < np.mean(attempt(looks, {}).returned) < 0.2
    assert not tracemalloc.is_tracing()


def test_a_librarys_lines_are_not_watched(clock):
    start = clock.now
    assert attempt(lambda: statistics.variance(range(5000)), {}).finished
    assert clock.now - start < 0.01


@pytest.mark.parametrize(("seconds_before", "inside"), [(1, "idle"), (1.5, "waits_first")])
def test_the_function_that_took_most_of_the_time_is_named(clock, seconds_before, inside):
    end = clock.now + seconds_before

    def waits_first():
        while clock.now < end:
            pass
        idle(0, 0, 0)

    assert attempt(waits_first, {}).limit.inside == inside


def test_the_records_own_formula_has_no_limit():
    def slow(n):
        for _ in range(3000):
            pass
        return n

    solution = "def same(n):\n    return n"
    exercise = Function("same", question="?", solution=solution, cases=[{"n": 1}], formula=slow)
    assert exercise.judge(lambda n: n).outcome == "correct"
    assert exercise.answer_key[1] == [1]


def test_an_import_earns_only_the_time_that_it_took(clock):
    start = clock.now

    def imports_then_loops():
        sys.modules["slow_library"], clock.now = sys, clock.now + 60
        while clock.now < start + 63:
            pass

    try:
        assert attempt(imports_then_loops, {}).limit.passed == "time"
    finally:
        del sys.modules["slow_library"]


@pytest.mark.parametrize(
    "file", [np.__file__, statistics.__file__, limits.__file__, "/a/dist-packages/b.py", "c.pyx"]
)
def test_only_a_notebooks_code_is_the_learners(file):
    assert not limits.is_learners(file)
    assert limits.is_learners("<cell 1>")


def test_what_is_printed_takes_no_more_memory_as_it_goes_on():
    printed = limits.Printed()
    for _ in range(3):
        printed.write("a" * 900)
    assert printed.getvalue() == "a" * 1001
