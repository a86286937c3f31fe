"""Stop a learner's function that runs on or fills memory, with no signals and no threads."""

import dis
import io
import os
import sys
import tracemalloc
from collections import Counter
from functools import cache, lru_cache
from pathlib import Path
from time import perf_counter, process_time
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

import course_utils

SECONDS = 2.5  # Of the processor's time, so that a busy machine makes no difference.
# Code that has run few of its own lines has spent its time in libraries, which are slow on a phone.
FEW_LINES, LIBRARY_SECONDS = 200, 25
PATIENCE = 60  # Seconds on the clock, for code that gets little of the processor.
LONGEST_PAUSE = 1  # The most that one wait, as at a breakpoint, takes from that.
MEGABYTES = 200
CHARACTERS = 1000
# Counting memory slows Python, so it is sampled, and followed only for as long as it grows fast.
REST, SAMPLE, FAST_BYTES_A_SECOND = 0.04, 0.005, 50e6
LIBRARIES = tuple(f"{Path(str(m.__file__)).parent}{os.sep}" for m in (tracemalloc, course_utils))


@cache
def is_learners(file: str) -> bool:
    """Whether a file of code is the learner's, and not Python's, a library's or the course's."""
    installed = "site-packages" in file or "dist-packages" in file or file.endswith(".pyx")
    return not installed and not file.startswith((*LIBRARIES, "<frozen", "<__array"))


@lru_cache
def _spins(code: CodeType) -> bool:
    """Whether code has a jump to itself, as in `while True: pass`, which never starts a line."""
    return any(op.opcode in dis.hasjrel and op.argval == op.offset for op in dis.Bytecode(code))


class Stopped(BaseException):
    """Raised in the learner's code, where `except Exception` does not catch it."""


class Limit:
    """Watch each line of the learner's code that runs inside a `with` block.

    Attributes
    ----------
    passed : "time", "memory" or "patience", if the code had to be stopped
    lines : how many lines were run in the cell or the file of the outermost call
    first_frame : the outermost call of the learner's code, which keeps its variables
    inside : the innermost of the learner's functions that had been running for most of that time
    """

    def __init__(self) -> None:
        self.passed = self.inside = ""
        self.lines = self._all_lines = self._looks = 0
        self._seconds = SECONDS
        self.first_frame: FrameType | None = None
        self._waited = 0.0
        self._seen: Counter[FrameType] = Counter()
        self._sample: tuple[float, int] | None = None  # The time and bytes when counting began.
        self._owns_counting = not tracemalloc.is_tracing()

    def __enter__(self) -> None:
        self._earlier_tracer = sys.gettrace()
        self._modules = len(sys.modules)
        self._work_start = process_time()
        self._last_look = perf_counter()
        self._next_look = self._last_look + SAMPLE
        sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._earlier_tracer)
        self._stop_counting()
        self._seen.clear()

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return None
        self.first_frame = self.first_frame or frame
        frame.f_trace_opcodes = _spins(frame.f_code)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _: object) -> None:
        if event not in ("line", "opcode"):
            return
        self._all_lines += 1
        if self.first_frame and frame.f_code.co_filename == self.first_frame.f_code.co_filename:
            self.lines += 1
        if perf_counter() >= self._next_look:
            if not self.passed:
                self._look(frame)
            if self.passed:
                frame.f_trace = _Resume(self, frame)  # type: ignore[assignment]
                raise Stopped

    def reason(self, subject: str, name: str = "") -> str:
        """Say why the code was stopped. `name` is that of the function that was called."""
        where = "" if self.inside in ("", name) else f", inside {self.inside}"
        if self.passed == "patience":
            return (
                f"{subject} had not finished after {PATIENCE} seconds{where}, but it had used "
                "little of the processor. It was waiting, or this computer is busy. So the "
                "checker does not know whether it is right. Run the cell again."
            )
        used = f"{self._seconds} seconds of the processor's time"
        if self.passed == "memory":
            used = f"over {MEGABYTES} MB of memory"
        return (
            f"{subject} had used {used}{where}, so the checker stopped it. This exercise needs "
            "much less. Either a loop never ends, or the code does more work than it needs to."
        )

    def _look(self, frame: FrameType) -> None:
        """Decide whether the code has passed a limit, and when to look again."""
        now = perf_counter()
        self._excuse_imports()
        stack = [each for each, _ in walk_stack(frame) if each.f_trace == self._on_line]
        self._seen.update(stack)
        self._waited += min(now - self._last_look, LONGEST_PAUSE)
        self._last_look = now
        self._looks += 1
        self._seconds = SECONDS if self._all_lines > FEW_LINES else LIBRARY_SECONDS
        if self._memory_taken(now) > MEGABYTES * 1e6:
            self.passed = "memory"
        elif process_time() - self._work_start > self._seconds:
            self.passed = "time"
        elif self._waited > PATIENCE:
            self.passed = "patience"
        if self.passed:
            self.inside = self._longest_running(stack)
            self._next_look = 0  # From now on, every line is stopped.

    def _excuse_imports(self) -> None:
        """Do not count the time and memory that a library took to be imported."""
        if len(sys.modules) != self._modules:
            self._modules, self._work_start = len(sys.modules), process_time()
            self._stop_counting()

    def _memory_taken(self, now: float) -> int:
        """Return the bytes taken since counting began, and go on counting if they come fast."""
        if self._sample is None:
            tracemalloc.start()
            self._sample = (now, tracemalloc.get_traced_memory()[0])
            self._next_look = now + SAMPLE
            return 0
        since, before = self._sample
        taken = tracemalloc.get_traced_memory()[0] - before
        if taken > FAST_BYTES_A_SECOND * (now - since):
            self._next_look = now + SAMPLE
        else:
            self._next_look = now + REST
            self._stop_counting()
        return taken

    def _longest_running(self, stack: list[FrameType]) -> str:
        """Name the innermost function that was running at most of the looks."""
        for frame in stack:
            name = frame.f_code.co_name
            if self._seen[frame] > max(1, self._looks / 2) and name.isidentifier():
                return name
        return ""

    def _stop_counting(self) -> None:
        if self._sample and self._owns_counting:
            tracemalloc.stop()
        self._sample = None


class _Resume:
    """Keep watch after a stop, which a bare `except:` in the loop would otherwise survive.

    When a trace function raises, Python turns tracing off and then drops the frame's `f_trace`.
    Standing in that place, this is deleted at just the moment to turn tracing on again.
    """

    def __init__(self, limit: Limit, frame: FrameType) -> None:
        self.limit, self.frame = limit, frame

    def __del__(self) -> None:
        sys.settrace(self.limit._on_call)
        self.frame.f_trace = self.limit._on_line


class Printed(io.StringIO):
    """Keep only the start of what is printed, which in an endless loop has no end."""

    def __init__(self, most: int = CHARACTERS) -> None:
        super().__init__()
        self.most = most

    def write(self, text: str) -> int:
        super().write(text[: self.most + 1 - self.tell()])
        return len(text)

    def __str__(self) -> str:
        text = "" if self.closed else self.getvalue()
        if len(text) > self.most:
            return f"{text[: self.most]}\n(and more)"
        return text
