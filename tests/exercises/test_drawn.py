"""What is read from an Axes, before anything is judged."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from course_utils.exercises.drawn import Relief, pictures

plt.switch_backend("agg")


@pytest.fixture
def ax():
    yield plt.subplots()[1]
    plt.close("all")


def test_axes_are_found_in_nested_lists_and_arrays_but_not_for_ever(ax):
    assert len(pictures(np.array([[ax]], dtype=object))) == 1
    assert len(pictures([[[[[ax]]]]])) == 1
    endless = []
    endless.append(endless)
    assert pictures(endless) == []


def test_error_bars_and_an_empty_bar_chart_are_not_bars(ax):
    ax.errorbar([1, 2], [3, 4], yerr=1, fmt="o")
    ax.bar([], [])
    (picture,) = pictures(ax)
    assert (picture.dots[0].tolist(), picture.outlines) == ([[1, 3], [2, 4]], [])


def test_a_map_is_read_with_its_corners_and_the_size_of_its_cells(ax):
    x, y = np.meshgrid(np.linspace(1, 5, 9), np.linspace(-3, 3, 4))
    (relief,) = pictures(ax.contour(x, y, np.pi * x + np.e * y, levels=[5, 10]))[0].contours
    assert relief.corners.tolist() == [[1, -3], [5, 3]]
    assert relief.cell.tolist() == [0.5, 2]
    assert np.allclose(relief.places @ [np.pi, np.e], relief.heights.T)


def test_flat_things_on_solid_axes_are_not_surfaces(ax):
    solid = ax.figure.add_subplot(projection="3d")
    solid.scatter([0], [0], [0])
    x, y = np.meshgrid([1, 2], [3, 5])
    solid.plot_surface(x, y, x * y)
    (relief,) = pictures(solid)[0].surfaces
    assert relief.corners.tolist() == [[1, 3], [2, 5]]


def test_swapping_exchanges_x_and_y_in_every_part():
    rows = np.array([[1, 2], [3, 4]])
    swapped = Relief(places=rows, heights=rows, corners=rows, cell=rows[0]).swapped()
    exchanged = [[2, 1], [4, 3]]
    assert [part.tolist() for part in swapped] == [exchanged, rows.tolist(), exchanged, [2, 1]]


def test_a_level_line_runs_across_the_data_before_the_plot_is_shown(ax):
    ax.axhline(0)
    ax.scatter([100, 200], [0, 1])
    (line,) = pictures(ax)[0].lines
    assert np.allclose(line, [[95, 0], [205, 0]])
