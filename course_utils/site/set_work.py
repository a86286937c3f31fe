"""The pages of a site that has only a teacher's handouts: no chapters, slides or solutions."""

from pathlib import Path

from nbformat import NotebookNode

from course_utils.notebook.files import read_notebook
from course_utils.notebook.stamps import STAMP
from course_utils.site.notebooks import (
    SHARED_SCRIPTS,
    YOUR_WORK,
    notebook_list,
    offered,
    plain_page,
)

STATIC = Path(__file__).with_name("static")
HOME_SCRIPTS = ["progress.js", "backup.js"]
HOME = """\
<h1>Your set work</h1>
<p>Open a notebook here. There is nothing to install, but the first visit downloads about 35 MB.</p>
{notebooks}
<p>When you finish, choose <b>Run → Run All Cells</b>. Then choose <b>File → Download</b>, and hand
in that file.</p>
<h2>Keep your work</h2>
{your_work}"""


def read_handouts(folder: Path) -> dict[str, NotebookNode]:
    """Read a teacher's handouts. Refuse any other notebook, which could hold solutions."""
    handouts = {path.stem: read_notebook(path) for path in sorted(folder.glob("*.ipynb"))}
    if not handouts:
        raise ValueError(
            f"{folder} has no notebooks. Name a folder that `course assign` wrote, or the folder "
            "`notebooks` that `course quiz --notebook` wrote."
        )
    for name, notebook in handouts.items():
        has_been_run = any(cell.get("outputs") for cell in notebook.cells)
        if "handout" not in notebook.metadata.get(STAMP, {}) or has_been_run:
            raise ValueError(
                f"{name}.ipynb is not a blank handout from `course assign`, so it could show "
                f"answers. Move it out of {folder}."
            )
    return handouts


def set_work_pages(handouts: dict[str, NotebookNode]) -> dict[str, bytes]:
    """Return the home page, the handouts and the scripts, by their paths in the site."""
    body = HOME.format(notebooks=notebook_list(handouts, can_open=True), your_work=YOUR_WORK)
    used = {*SHARED_SCRIPTS, *HOME_SCRIPTS, "opening.js", "python.js", "icon.svg"}
    static = {f"_static/{p.name}": p.read_bytes() for p in STATIC.iterdir() if p.name in used}
    home = {"index.html": plain_page("Your set work", body, HOME_SCRIPTS), ".nojekyll": b""}
    return static | offered(handouts) | home
