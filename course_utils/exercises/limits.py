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

SECONDS = 2.5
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
    passed : "time" or "memory", if the code had to be stopped
    inside : the innermost of the learner's functions that had been running for most of that time
    """

    def __init__(self) -> None:
        self.passed = self.inside = ""
        self._looks = 0
        self._seen: Counter[FrameType] = Counter()
        self._sample: tuple[float, int] | None = None
        self._owns_counting = not tracemalloc.is_tracing()

    def __enter__(self) -> None:
        self._earlier, self._modules = sys.gettrace(), len(sys.modules)
        self._looked, self._worked = perf_counter(), process_time()
        self._deadline, self._next_look = self._looked + SECONDS, self._looked + SAMPLE
        sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._earlier)
        self._rest()
        self._seen.clear()

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return None
        frame.f_trace_opcodes = _spins(frame.f_code)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _: object) -> None:
        if perf_counter() >= self._next_look and event in ("line", "opcode"):
            if not self.passed:
                self._look(frame)
            if self.passed:
                frame.f_trace = _Resume(self, frame)  # type: ignore[assignment]
                raise Stopped

    def _look(self, frame: FrameType) -> None:
        now = perf_counter()
        if len(sys.modules) != self._modules:  # Importing a library is not the learner's doing.
            self._modules, self._worked = len(sys.modules), process_time()
            self._deadline += now - self._looked
            self._rest()
        stack = [each for each, _ in walk_stack(frame) if each.f_trace == self._on_line]
        self._seen.update(stack)
        self._looked, self._looks = now, self._looks + 1
        if self._sample is None:
            tracemalloc.start()
            self._sample, self._next_look = (now, tracemalloc.get_traced_memory()[0]), now + SAMPLE
        else:
            grown = tracemalloc.get_traced_memory()[0] - self._sample[1]
            self.passed = "memory" if grown > MEGABYTES * 1e6 else ""
            fast = grown > FAST_BYTES_A_SECOND * (now - self._sample[0])
            self._next_look = now + (SAMPLE if fast else REST)
            if not fast:
                self._rest()
        # On a busy machine, code that has had little of the processor gets more of the clock.
        patience = 0 if process_time() - self._worked > SECONDS else 3 * SECONDS
        self.passed = self.passed or ("time" if now > self._deadline + patience else "")
        if self.passed:
            lasting = (each for each in stack if self._seen[each] > max(1, self._looks / 2))
            names = (each.f_code.co_name for each in lasting)
            self.inside = next((name for name in names if name.isidentifier()), "")
            self._next_look = 0

    def _rest(self) -> None:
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

    def write(self, text: str) -> int:
        super().write(text[: CHARACTERS + 1 - self.tell()])
        return len(text)

    def __str__(self) -> str:
        text = "" if self.closed else self.getvalue()
        return text[:CHARACTERS] + "\n(and more)" * (len(text) > CHARACTERS)
