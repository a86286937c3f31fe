"""Make one cell of an answer and its check, where a learner has split them."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from course_utils.notebook.names import checks_above


class HasSource(Protocol):
    @property
    def source(self) -> str: ...


AnyCell = TypeVar("AnyCell", bound=HasSource)


def rejoined(
    cells: Iterable[AnyCell],
    join: Callable[[AnyCell, AnyCell], AnyCell],
    may_join: Callable[[AnyCell, AnyCell], bool] = lambda answer, check: True,
) -> list[AnyCell]:
    """Return the cells, with `join(answer, check)` in place of each pair that was split."""
    result: list[AnyCell] = []
    for cell in cells:
        if result and checks_above(cell.source, result[-1].source) and may_join(result[-1], cell):
            result[-1] = join(result[-1], cell)
        else:
            result.append(cell)
    return result
