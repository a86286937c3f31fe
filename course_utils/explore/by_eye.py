"""Two sliders for the line. They have too many positions to store, so a kernel draws each one."""

import io
from typing import Any

import ipywidgets
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from numpy.typing import ArrayLike
from PIL import Image

from course_utils.explore.rounding import round_values
from course_utils.maths.inputs import Array
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.data import scatter
from course_utils.plots.landscape import Landscape, landscape
from course_utils.plots.maps import cost_map
from course_utils.plots.points import Points, examples_in, heights, line_theta


class Picture:
    """A still figure, drawn once, over which only the parts that move are painted again."""

    def __init__(
        self, table: Any, data: Points, land: Landscape, with_cost: bool, title: str
    ) -> None:
        self.data, self.with_cost = data, with_cost
        axes = style.panels(1 + with_cost, title)
        figure: Any = axes[0].figure
        plt.close(figure)  # Or the notebook would show it a second time.
        figure.set_figheight(4.4)
        self.canvas = FigureCanvasAgg(figure)

        left = scatter(table, ax=axes[0])
        left.margins(0.05, 0.2)
        self.view = left.get_ylim()
        left.set(xlim=left.get_xlim(), ylim=self.view)
        self.readout = left.set_title("h(x)", fontsize=14)
        (self.gaps,) = left.plot([], [], color=style.RESIDUAL, linewidth=1.3)
        (self.line,) = left.plot(left.get_xlim(), [0, 0], color=style.LINE)
        self.moving = [self.gaps, left.collections[0], self.line, self.readout]
        if with_cost:
            right = cost_map(table, land.theta0, land.theta1, ax=axes[1])
            right.legend().remove()
            self.cost = right.set_title("J", fontsize=14)
            look: Any = {"markersize": 13, "markeredgecolor": "white", "clip_on": False}
            (self.point,) = right.plot(*land.best, "o", color=style.LINE, **look)
            self.moving += [self.point, self.cost]

        figure.get_layout_engine().execute(figure)
        figure.set_layout_engine("none")
        for artist in self.moving:
            artist.set_visible(False)
        self.canvas.draw()
        self.background = self.canvas.copy_from_bbox(figure.bbox)

    def paint(self, theta: Array) -> bytes:
        """Return the picture for θ, as a JPEG: it takes a fraction of the time of a PNG."""
        intercept, slope = style.number(theta[0]), style.number(abs(theta[1]))
        ends, (low, high) = heights(self.line.get_xdata(), theta), self.view
        lost = ", far below" if ends.max() < low else ", far above" if ends.min() > high else ""
        self.readout.set_text(f"h(x) = {intercept} {'−' if theta[1] < 0 else '+'} {slope}x{lost}")
        self.line.set_ydata(ends)
        if self.with_cost:
            x, y = self.data.x[self.data.shown], self.data.y[self.data.shown]
            self.gaps.set_data(x.repeat(3), np.c_[y, heights(x, theta), y * np.nan].ravel())
            self.point.set_data(theta[:1], theta[1:])
            self.cost.set_text(f"Cost J = {style.number(cost(*self.data.reduced, theta))}")
        self.canvas.restore_region(self.background)
        for artist in self.moving:
            artist.set_visible(True)
            self.canvas.figure.draw_artist(artist)
        file = io.BytesIO()
        pixels = Image.fromarray(np.asarray(self.canvas.buffer_rgba())).convert("RGB")
        pixels.save(file, "jpeg", quality=92, subsampling=0)
        return file.getvalue()


class ByEye(ipywidgets.VBox):  # type: ignore[misc]
    """A picture above a slider for θ₀ and a slider for θ₁."""

    def __init__(self, picture: Picture, sliders: list[Any]) -> None:
        self.picture, self.sliders = picture, sliders
        layout = {"max_width": "100%", "align_self": "flex-start", "margin": "0"}
        self.image = ipywidgets.Image(value=picture.paint(self.theta), format="jpeg", layout=layout)
        super().__init__([self.image, *sliders])
        for slider in sliders:
            slider.observe(self._repaint, "value")

    @property
    def theta(self) -> Array:
        """Where the sliders are now."""
        return np.array([slider.value for slider in self.sliders]).round(12)

    def _repaint(self, _: object) -> None:
        self.image.value = self.picture.paint(self.theta)

    def __repr__(self) -> str:
        more = ", its residuals, its cost and its point on the contour map"
        return (
            "Interactive figure: sliders for the intercept θ₀ and the slope θ₁ move a line over "
            f"the data{more if self.picture.with_cost else ''}. Run this cell in Jupyter to use it."
        )

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return super()._repr_mimebundle_(**options) | {"text/plain": repr(self)}


def _slider(name: str, values: Array, start: float) -> Any:
    stops = round_values(values[0], values[-1], 200)
    step = float(f"{stops[1] - stops[0]:.1g}")
    return ipywidgets.FloatSlider(
        value=stops[np.abs(stops - start).argmin()],
        min=stops[0],
        max=stops[-1],
        step=step,
        description=name,
        readout_format=f",.{max(0, -int(np.floor(np.log10(step))))}f",
        layout={"width": "98%", "max_width": "820px"},
        style={"handle_color": style.LINE, "description_width": "90px"},
    )


def fit_by_eye(
    table: Any,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    start: ArrayLike | None = None,
    with_cost: bool = False,
    title: str = "Move the sliders to fit the line",
) -> ByEye:
    """Move a line with two sliders, which cover the range of the given values. Needs a kernel.

    The line begins at `start`, or else flat and too low. `with_cost` adds its residuals, its cost
    and its point on the contour map.

    Examples
    --------
    >>> fit_by_eye(load_franchise(), [-14, 6], [-1.5, 3.5], start=(-10, 1)).theta.tolist()
    [-10.0, 1.0]
    """
    data = examples_in(table)
    theta = line_theta([data.y.mean() - data.y.std() / 2, 0] if start is None else start)
    land = landscape(data, theta0_values, theta1_values, [theta], size=2)
    sliders = []
    for unit, values, value in zip(
        (style.INTERCEPT, style.SLOPE), (land.theta0, land.theta1), theta, strict=True
    ):
        if start is not None and not values[0] <= value <= values[-1]:
            raise ValueError(
                f"start has {unit.label} = {value:g}, and its slider goes from {values[0]:g} to "
                f"{values[-1]:g}. Start within that range, or widen it."
            )
        sliders.append(_slider(unit.label, values, value))
    return ByEye(Picture(table, data, land, with_cost, title), sliders)
