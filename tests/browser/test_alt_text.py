"""A figure's alt text reaches its <img> in JupyterLab, through the installed extension."""

import pytest

from tests.browser.lab import jupyterlab, notebook_of

WORDS = 'Rent in $ and $ rises: <b>"a lot"</b> & more.'
CELLS = [
    "from course_utils import plots\nplots.scatter({'x': [1, 2], 'y': [3, 5]}, title='Two dots')",
    f"import seaborn as sns\nplots.describe(sns.histplot(x=[1, 2, 2]), {WORDS!r})",
]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.mark.parametrize("run", [True, False], ids=["after running", "saved and untrusted"])
def test_each_picture_has_its_alt_text_as_text(browser, lab, run):
    with lab.open(browser, notebook_of(CELLS, saved=not run), run=run) as page:
        pictures = page.locator(".jp-OutputArea-output img")
        pictures.nth(1).wait_for()
        assert pictures.evaluate_all("all => all.map(picture => picture.alt)") == [
            "Two dots. Scatter plot of 2 points, with x from 1 to 2 on the x axis, and y from 3 "
            "to 5 on the y axis.",
            WORDS,
        ]
        assert pictures.last.evaluate("each => each.decode().then(() => each.naturalWidth)") > 500
        assert page.locator(".jp-OutputArea-output").count() == 2
