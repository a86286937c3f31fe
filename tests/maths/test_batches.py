"""Mini-batch descent, against steps worked by hand and the figures of full-batch descent."""

import numpy as np
import pytest

from course_utils import minibatch_descent

X, Y = [[1, 1], [1, 2], [1, 4]], [2, 3, 7]


def test_two_steps_by_hand_with_their_own_rates_and_momentum():
    # Rows 0 and 2 at zeros: the gradient is (−4.5, −15). Row 1 then misses by 0.45, and has x = 2.
    path = minibatch_descent(X, Y, [0, 0], [0.1, 0.2], iter([[0, 2], [1]]), beta=0.5)
    second = [0.45 - 0.2 * (-2.25 + 0.45), 1.5 - 0.2 * (-7.5 + 0.9)]
    assert path == pytest.approx(np.array([[0, 0], [0.45, 1.5], second]))


def test_whole_batches_give_the_published_run(franchise):
    path = minibatch_descent(*franchise, [0, 0], 0.01, [range(97)] * 1500)
    assert path[-1] == pytest.approx([-3.630291, 1.166362], abs=1e-4)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"batches": [0, 1]}, "Each batch"),
        ({"batches": [[3]]}, "from 0 to 2"),
        ({"batches": [[-1]]}, "from 0 to 2"),
        ({"batches": [[]]}, "one or more"),
        ({"batches": [[True, False, True]]}, "row numbers"),
        ({"alpha": [0.1, 0.1, 0.1]}, "each of the 2 steps"),
        ({"alpha": 0}, "positive"),
        ({"beta": 1}, "below 1"),
        ({"alpha": 10, "batches": [[2]] * 500}, "diverged"),
    ],
)
def test_a_slip_is_named(change, said):
    with pytest.raises(ValueError, match=said):
        minibatch_descent(X, Y, [0, 0], **{"alpha": 0.1, "batches": [[0], [1]]} | change)
