"""Chapter 4's exercise "draw-the-surface": draw the surface."""

from course_utils.content.chapter04.shared import THETA_LABELS, towns_cost
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Contours, Surface
from course_utils.exercises.record import Mistake

EXERCISE = Plot(
    "draw-the-surface",
    title="draw the surface",
    background="`costs` is a table of the cost J, with a row for each θ₁ and a column for each θ₀.",
    question="""
        Draw `costs` as a surface over `theta0_values` and `theta1_values`, on 3D axes called
        `ax`. Put θ₀ on the x axis, and label the three axes Intercept, Slope and Cost.
    """,
    hints=[
        "`plot_surface` needs three tables of one shape. Two of them come from `np.meshgrid`.",
        "If the shapes do not match, print them. `meshgrid` takes the x values first.",
    ],
    libraries=["matplotlib"],
    solution="""
        grid0, grid1 = np.meshgrid(theta0_values, theta1_values)
        fig, ax = plt.subplots(subplot_kw={"projection": "3d"})
        ax.plot_surface(grid0, grid1, costs, cmap="viridis_r", antialiased=False, linewidth=0)
        ax.set(xlabel="Intercept θ₀", ylabel="Slope θ₁", zlabel="Cost J")
        ax.locator_params(nbins=4)
        ax.view_init(azim=-25)
    """,
    shows=[Surface(towns_cost)],
    labels=THETA_LABELS | {"z": r"cost|\bJ\b"},
    explanation="""
        Like `costs`, the tables from `meshgrid` have a row for each θ₁. `view_init` is optional:
        it turns the picture.
    """,
    praise="The cost over intercept and slope is a valley, with two steep sides and a "
    "long, low floor.",
    mistakes=[
        Mistake(
            "flat-map",
            "That is the cost seen from above, on flat axes. A surface needs 3D axes, and "
            "plot_surface.",
            Contours(towns_cost),
        )
    ],
)
