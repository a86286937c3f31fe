"""A teacher's fork takes an update, with real git."""

import os
import subprocess

import nbformat
import pytest
from nbformat import v4

from course_utils import paths
from course_utils.cli import main
from course_utils.notebook.files import notebook_bytes, read_notebook
from course_utils.notebook.refresh import refresh

NAME = "notebooks/99_trial.ipynb"
PROSE = "One.\n\nTwo.\n\nThree."


def text(id_, source, *tags):
    return v4.new_markdown_cell(source, id=id_, metadata={"tags": list(tags)} if tags else {})


def code(id_, source, printed="", count=1):
    outputs = [v4.new_output("stream", text=printed)]
    return v4.new_code_cell(source, id=id_, outputs=outputs, execution_count=count)


def plain(ids):
    return [text(id_, id_.upper()) for id_ in ids]


class Fork:
    """A repository with the teacher's branch, `main`, and the update's."""

    def __init__(self, root):
        self.root, self.path = root, root / NAME
        self.git("init", "--initial-branch=main")

    def git(self, *words):
        command = ["git", "-c", "user.name=T", "-c", "user.email=t@example.org", *words]
        return subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8")

    def commit(self, cells, run):
        self.path.parent.mkdir(exist_ok=True)
        if cells is None:
            self.path.unlink()
        else:
            self.path.write_bytes(notebook_bytes(v4.new_notebook(cells=cells)))
        if run:
            refresh(self.path)
        self.git("add", "--all")
        assert self.git("commit", "--message=Edit").returncode == 0

    def take(self, base, yours, update, command="merge", run=False):
        """Commit three versions, and say whether git could join them by itself."""
        self.commit(base, run)
        self.git("switch", "--create", "update")
        self.commit(update, run)
        self.git("switch", "main")
        self.commit(yours, run)
        return self.git(command, "update").returncode == 0

    def cells(self):
        notebook = read_notebook(self.path)
        nbformat.validate(notebook)
        return notebook.cells

    def unmerged(self):
        return self.git("diff", "--name-only", "--diff-filter=U").stdout.split()


@pytest.fixture
def fork(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    monkeypatch.setattr(paths, "NOTEBOOKS", tmp_path.resolve() / "notebooks")
    return Fork(tmp_path)


@pytest.mark.slow
def test_git_alone_merges_refreshed_chapters_to_which_each_side_added_cells(fork):
    a, b, c, mine, also_mine, new = (code(f"cell-{n}", f"{n} + 10") for n in range(6))
    assert fork.take([a, b, c], [a, mine, also_mine, b, c], [a, b, new, c], run=True)
    shown = [cell.outputs[0].data["text/plain"] for cell in fork.cells()]
    assert shown == ["10", "13", "14", "11", "15", "12"]
    assert not refresh(fork.path)


def test_outputs_and_counts_never_conflict_and_both_rewordings_are_kept(fork):
    base = [text("a", PROSE, "old"), code("b", "draw()", "first")]
    yours = [text("a", PROSE.replace("One", "Mine"), "old", "my"), code("b", "draw()", "my", 7)]
    update = [text("a", PROSE.replace("Three", "New"), "new"), code("b", "draw(2)", "new")]
    assert not fork.take(base, yours, update)
    with pytest.raises(SystemExit, match="Run `course merge`"):
        main(["refresh", str(fork.path)])
    main(["merge"])
    assert fork.cells() == [text("a", "Mine.\n\nTwo.\n\nNew.", "new", "my"), update[1]]
    assert fork.unmerged() == []


@pytest.mark.parametrize(
    ("yours", "update", "merged"),
    [
        ("amnbc", "axbc", "amnxbc"),  # Both add cells in one place.
        ("abmc", "ac", "amc"),  # The update deletes the cell above yours.
        ("abmc", "bcax", "bmcax"),  # The update moves it.
        ("cab", "abxc", "cabx"),  # You move a cell.
        ("ac", "abxc", "axc"),  # You delete one.
    ],
)
def test_cells_keep_their_places(fork, yours, update, merged):
    def version(ids, printed):  # The last cell makes sure that git stops.
        return [*plain(ids), code("z", "draw()", printed)]

    assert not fork.take(version("abc", "first"), version(yours, "my"), version(update, "new"))
    main(["merge"])
    assert fork.cells()[:-1] == plain(merged)


def test_a_line_that_both_changed_is_shown_and_waits_for_the_teacher(fork):
    sides = [[text("a", PROSE.replace("Two", word))] for word in ("Two", "Mine", "New")]
    fork.take(*sides)
    for _ in range(2):
        with pytest.raises(SystemExit, match='99_trial.ipynb: both sides changed the cell "One'):
            main(["merge"])
    both = "<<<<<<< yours\nMine.\n=======\nNew.\n>>>>>>> update"
    assert fork.cells()[0].source == f"One.\n\n{both}\n\nThree."
    assert fork.unmerged() == [NAME]
    with pytest.raises(SystemExit, match="still has a conflict"):
        main(["refresh", str(fork.path)])
    fork.path.write_bytes(notebook_bytes(v4.new_notebook(cells=[text("a", "Decided.")])))
    main(["merge"])
    assert (fork.cells()[0].source, fork.unmerged()) == ("Decided.", [])


def test_your_edit_of_a_cell_that_the_update_deleted_is_a_conflict(fork):
    fork.take(plain("ab"), [*plain("a"), text("b", "Mine.")], plain("a"))
    with pytest.raises(SystemExit, match='"Mine'):
        main(["merge"])
    assert fork.cells()[1].source == "<<<<<<< yours\nMine.\n=======\n>>>>>>> update"


def test_a_cell_that_you_deleted_stays_deleted_and_you_are_told(fork, capsys):
    fork.take(plain("ab"), plain("a"), [*plain("a"), text("b", "New words.")])
    main(["merge"])
    assert fork.cells() == plain("a")
    assert 'you deleted the cell "New words.' in capsys.readouterr().out


def test_an_exercise_that_both_sides_renumbered_is_no_conflict(fork):
    def version(number):
        return [v4.new_markdown_cell(f"Exercise {number}", id="q", metadata={"exercise": "cost"})]

    fork.take(version(1), version(2), version(3))
    main(["merge"])
    assert fork.unmerged() == []


def test_a_chapter_that_you_deleted_stays_deleted(fork):
    assert not fork.take(plain("a"), None, plain("ab"))
    main(["merge"])
    assert (fork.path.exists(), fork.unmerged()) == (False, [])


def test_a_chapter_that_you_changed_and_the_update_deleted_is_left_to_you(fork):
    fork.take(plain("a"), plain("am"), None)
    with pytest.raises(SystemExit, match="resolve it as any git conflict"):
        main(["merge"])
    assert fork.cells() == plain("am")


def test_a_rebase_is_refused_because_its_sides_are_swapped(fork):
    fork.take(plain("a"), plain("am"), None, command="rebase")
    with pytest.raises(SystemExit, match="not from a merge"):
        main(["merge"])
    assert fork.cells() == plain("am")
