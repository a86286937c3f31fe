"""A real folder from release 0.1.0 is brought up to date, with all of the learner's work."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbformat import v4

from course_utils import load_franchise, load_houston, paths
from course_utils.cli import main
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.cells import CHECK
from course_utils.notebook.editions import handed_out
from course_utils.notebook.files import notebook_bytes, read_notebook, tagged
from course_utils.notebook.refresh import execute
from course_utils.notebook.stamps import STAMP, fingerprints
from course_utils.workspace.cautions import NEEDED
from course_utils.workspace.merging import RETIRED
from course_utils.workspace.updating import stale_notebooks
from tests.chapters import chapter, needs
from tests.workspace.small import contents, sources

RELEASED = Path(__file__).parents[1] / "released"
FIVE = chapter(5).name
WITHDRAWN = ["grid-size", "r-squared", "read-the-residuals", "break-even", "penguin-rows"]


@pytest.fixture
def old(tmp_path):
    """The folder that `course copy` wrote in release 0.1.0, which is format 1."""
    needs(*range(1, 15))
    with zipfile.ZipFile(RELEASED / "format-1.zip") as archive:
        archive.extractall(tmp_path / "old")
    return tmp_path / "old"


@pytest.fixture(scope="module")
def newest():
    return {path.name: handed_out(read_notebook(path), "learner") for path in paths.chapters()}


def answer_everything(folder):
    """Type the release's solutions into its blanks, with verdicts, and return them by file."""
    typed = {}
    for name, saved in json.loads((RELEASED / "0.1.0.json").read_bytes()).items():
        notebook = read_notebook(path := folder / f"{name}.ipynb")
        blanks = [c for c in notebook.cells if c.cell_type == "code" and "\ncheck(" in c.source]
        typed[path.name] = [re.sub(r" *###.*\n", "", c) for c in saved["code"] if "\ncheck(" in c]
        for cell, code in zip(blanks, typed[path.name], strict=True):
            verdict = f"✓ {CHECK.findall(code)[0]}: correct."
            cell.source = code
            cell.outputs = [v4.new_output("display_data", {"text/plain": verdict})]
        path.write_bytes(notebook_bytes(notebook))
    return typed


def test_every_answer_of_format_1_is_carried_over_and_every_old_file_kept(old, newest, capsys):
    typed = answer_everything(old)
    before = contents(old)
    main(["update", str(old)])
    assert f"{FIVE}: updated, with your 6 answers\n" in capsys.readouterr().out
    retired, withdrawn = 0, []
    for name, answers in typed.items():
        nbformat.validate(updated := read_notebook(old / name))
        mine = [cell for cell in updated.cells if cell.source in answers]
        assert len(mine) == len(answers)
        assert all(cell.outputs for cell in mine if tagged(cell, "answer"))
        assert {c.id for c in newest[name].cells} <= {c.id for c in updated.cells}
        moved = [cell for cell in mine if not tagged(cell, "answer")]
        withdrawn += [CHECK.findall(cell.source)[0] for cell in moved if cell.cell_type == "raw"]
        running = "\n".join(cell.source for cell in updated.cells if cell.cell_type == "code")
        assert set(CHECK.findall(running)) <= catalogue().keys()
        plots = [cell for cell in updated.cells if "One more simulated business" in cell.source]
        assert len(plots) == name.startswith("08")  # A retired question there asks about a plot.
        assert len(updated.cells) == len(newest[name].cells) + 4 * len(moved) + len(plots)
        retired += sum(cell.source.startswith(RETIRED) for cell in updated.cells)
    assert (sum(map(len, typed.values())), retired, withdrawn) == (67, 5, WITHDRAWN)
    (kept,) = (old / "before-update").iterdir()
    assert contents(old) | contents(kept) | before == contents(old) | contents(kept)
    after = contents(old)
    main(["update", str(old)])
    assert (contents(old), "is up to date" in capsys.readouterr().out) == (after, True)


@pytest.mark.slow
@pytest.mark.parametrize("chapter", ["04", "08", "09", "10"])
def test_a_chapter_with_an_answer_to_a_withdrawn_exercise_runs_to_its_end(old, chapter):
    answer_everything(old)
    main(["update", str(old)])
    notebook = read_notebook(next(old.glob(f"{chapter}_*")))
    execute(notebook, old)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    results = [output.data[RESULT] for output in outputs if RESULT in output.get("data", {})]
    assert {result["outcome"] for result in results} == {"correct", "not tried yet"}
    assert [output for output in outputs if output.output_type == "error"] == []


@pytest.mark.slow
def test_an_untouched_or_cut_short_copy_becomes_a_fresh_one(old, tmp_path, capsys):
    (old / FIVE).write_bytes((old / FIVE).read_bytes()[:4096])
    (old / "data" / "penguins.csv").write_bytes(paths.data_file("penguins.csv").read_bytes()[:4096])
    (old / "data" / "houston.csv").write_bytes(b"size,price\n1,2\n")
    main(["copy", str(old)])
    assert "An update is waiting for 11 notebooks" in capsys.readouterr().out
    main(["update", str(old)])
    main(["copy", str(tmp_path / "fresh")])
    fresh = contents(tmp_path / "fresh") | {"data/houston.csv": b"size,price\n1,2\n"}
    assert {name: contents(old)[name] for name in fresh} == fresh


def test_an_answer_that_was_split_from_its_check_stays_with_it(old):
    ten = next(old.glob("10_*"))
    notebook = read_notebook(ten)
    at = next(k for k, c in enumerate(notebook.cells) if '\ncheck("penguin-rows"' in c.source)
    halves = ["answer = 342", 'check("penguin-rows", answer)']
    notebook.cells[at : at + 1] = map(v4.new_code_cell, halves)
    ten.write_bytes(notebook_bytes(notebook))
    main(["update", str(old)])
    assert "\n".join(halves) in sources(ten)


@pytest.mark.slow
def test_a_notebook_that_a_tool_left_untidy_stops_nothing(old, capsys):
    content = json.loads((old / FIVE).read_bytes())
    content["cells"].append({"cell_type": "code", "source": "mine = 1"})
    (old / FIVE).write_text(json.dumps(content))
    next(old.glob("06_*")).write_text(json.dumps(content | {"nbformat": 4.0}))
    for command in ("progress", "update"):
        main([command, str(old)])
    assert "mine = 1" in sources(old / FIVE)
    assert "06_the_fitted_line.ipynb: could not be read" in capsys.readouterr().out


def test_own_cells_keep_their_place_and_what_they_used(old):
    notebook = read_notebook(old / FIVE)
    at = next(k for k, cell in enumerate(notebook.cells) if "both_at_once =" in cell.source)
    note = v4.new_markdown_cell("![](attachment:a.png)", attachments={"a.png": {"image/png": "AA"}})
    notebook.cells[at + 1 : at + 1] = [note, v4.new_code_cell("print(2 * both_at_once)")]
    (old / FIVE).write_bytes(notebook_bytes(notebook))
    main(["update", str(old)])
    cells = read_notebook(old / FIVE).cells
    place = next(k for k, cell in enumerate(cells) if "attachments" in cell)
    matching, _, needed, mine = cells[place - 1 : place + 3]
    assert (matching.id, mine.source) == (notebook.cells[at].id, "print(2 * both_at_once)")
    assert needed.source.splitlines() == [
        NEEDED,
        "residuals = X @ start - y",
        "both_at_once = X.T @ residuals / len(y)",
    ]


def test_old_guesses_an_old_memo_and_cells_beside_a_retired_question_each_find_their_place(
    old, capsys
):
    def typing(start, text, *, below=False):
        def change(notebook):
            cells = notebook["cells"]
            at = next(k for k, cell in enumerate(cells) if start in cell["source"])
            if below:
                cells.insert(at + 1, v4.new_code_cell(text))
            else:
                cells[at]["source"] = text

        return change

    answer_everything(old)
    six, eight, nine, ten = (next(old.glob(f"{k:02}_*")) for k in (6, 8, 9, 10))
    changed(six, typing("guesses = [", "guesses = [1, 2, 3]"))
    changed(eight, typing("One more simulated business", "size = size * 2", below=True))
    changed(nine, typing("Double-click here", 'Open in the "big" town.'))
    main(["update", str(old)])

    assert [c.cell_type for c in read_notebook(six).cells if "[1, 2, 3]" in c.source] == ["raw"]
    assert "Your edits to 1 cell of the course's no longer run" in capsys.readouterr().out
    assert sources(eight).count("size = size * 2") == 1
    assert sum("One more simulated business" in text for text in sources(eight)) == 1
    (memo,) = [cell for cell in read_notebook(nine).cells if "big" in cell.source.split('"')]
    assert (memo.id, memo.cell_type) == ("memo-answer", "markdown")
    cells = read_notebook(ten).cells
    retired = next(k for k, cell in enumerate(cells) if cell.source == RETIRED)
    assert cells[retired - 1].id == "gentoo-rows-solution"


def test_a_later_change_to_the_course_reaches_a_stamped_copy_in_its_own_edition(tmp_path):
    main(["copy", str(tmp_path), "--no-solutions"])
    fresh = sources(tmp_path / FIVE)
    notebook = read_notebook(tmp_path / FIVE)
    notebook.cells[0].source = "As an earlier release had it."
    notebook.metadata[STAMP].cells = " ".join(fingerprints(notebook.cells))
    notebook.cells.append(v4.new_markdown_cell("Mine"))
    (tmp_path / FIVE).write_bytes(notebook_bytes(notebook))
    assert [each.name for each in stale_notebooks(tmp_path, "learner")] == [FIVE]
    main(["update", str(tmp_path)])
    assert sources(tmp_path / FIVE) == [*fresh, "Mine"]


def test_progress_counts_saved_verdicts_and_says_what_is_next(old, capsys):
    main(["progress", str(old)])
    assert re.search(rf"{FIVE} +0 of +6 ", capsys.readouterr().out)
    answer_everything(old)
    main(["update", str(old)])
    main(["progress", str(old)])
    said = capsys.readouterr().out
    assert re.search(rf"{FIVE} +6 of 11 ", said)
    assert said.endswith("Exercise 1.1: load a table, in 01_exploring_the_data.ipynb\n")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of a file")
@pytest.mark.parametrize("command", ["copy", "update"])
@pytest.mark.slow
def test_a_full_disk_leaves_only_whole_files_and_the_next_run_finishes(old, command):
    folder = old if command == "update" else old.with_name("new")
    typed = answer_everything(old)
    code = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (33_000, 33_000))\n"
    code += "from course_utils.cli import main; main()"
    done = subprocess.run([sys.executable, "-Bc", code, command, folder], capture_output=True)
    assert (done.returncode, b"have room" in done.stderr) == (1, True)
    assert all(str(kept).encode() in done.stdout for kept in folder.glob("before-update/*"))
    assert all(read_notebook(path).cells for path in folder.rglob("*.ipynb"))
    assert not list(folder.rglob(".writing-*"))
    main([command, str(folder)])
    assert stale_notebooks(folder, "learner") == []
    assert all(set(answers) <= set(sources(old / name)) for name, answers in typed.items())


def test_a_table_that_was_replaced_in_a_copied_folder_is_the_one_loaded(old, monkeypatch, capsys):
    monkeypatch.chdir(old)
    assert (len(load_franchise()), capsys.readouterr().out) == (97, "")
    (old / "data" / "franchise.csv").write_bytes(b"5.5,1.5\n6.5,3.5\n7.5,4.5\n")
    assert load_franchise()["profit"].tolist() == [1.5, 3.5, 4.5]
    assert "Using your own data/franchise.csv" in capsys.readouterr().out
    (old / "data" / "houston.csv").write_bytes(b"size;cost\n1;2\n3;4\n")
    with pytest.raises(ValueError, match=r"needs the columns \['price'\]"):
        load_houston()
    for path in old.glob("*.ipynb"):
        path.unlink()
    assert len(load_franchise()) == 97


def changed(path, change):
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    change(notebook)
    path.write_text(json.dumps(notebook), encoding="utf-8-sig")


@pytest.mark.slow
def test_work_survives_an_editor_that_drops_ids_and_metadata(old):
    def stripped(notebook):
        for part in [notebook, *notebook["cells"]]:
            del part["metadata"]
            part.pop("id", None)
        notebook["nbformat_minor"] = 4
        for cell in notebook["cells"]:
            cell["source"] = cell["source"].replace('data_file("kiosk.csv")', '"mine.csv"')

    typed = answer_everything(old)
    for name in typed:
        changed(old / name, stripped)
    main(["update", str(old)])
    assert all(set(answers) <= set(sources(old / name)) for name, answers in typed.items())
    assert sum(text.startswith(RETIRED) for name in typed for text in sources(old / name)) == 5
    cells = read_notebook(old / chapter(11).name).cells
    (settings,) = [cell for cell in cells if cell.cell_type == "code" and "FILE = " in cell.source]
    assert tagged(settings, "parameters")
    assert settings.source.splitlines()[2].startswith('FILE = "mine.csv"')


def test_a_lost_check_line_comes_back_and_a_magic_hides_no_name(old):
    def worked_on(notebook):
        cells = notebook["cells"]
        next(c for c in cells if 'check("cost-by-hand"' in c["source"])["source"] = "answer = 7"
        cells.append(v4.new_code_cell("%matplotlib inline\nprint(lazy_residuals)"))

    changed(path := old / chapter(3).name, worked_on)
    main(["update", str(old)])
    assert 'answer = 7\ncheck("cost-by-hand", answer)' in sources(path)
    assert "\nlazy_residuals = " in sources(path)[-2]
