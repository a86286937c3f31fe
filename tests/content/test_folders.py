"""An exercise is found from its chapter's number and the name that `check` uses."""

from importlib import import_module
from pathlib import Path

import pytest

from course_utils import paths
from course_utils.notebook.editions import asked_in
from course_utils.notebook.files import read_notebook

FOLDERS = {f"chapter{path.name[:2]}": path for path in paths.chapters()}
FOLDERS |= {f"project{path.name.split('_')[1]}": path for path in paths.projects()}


@pytest.mark.parametrize("name", FOLDERS)
def test_a_folder_lists_its_exercises_as_the_notebook_asks_them(name):
    listed = import_module(f"course_utils.content.{name}").EXERCISES
    replaced = {earlier for each in listed for earlier in each.replaces}
    asked = tuple(each.name for each in listed if each.name not in replaced)
    assert asked == asked_in(read_notebook(FOLDERS[name]))


@pytest.mark.parametrize("name", FOLDERS)
def test_each_file_holds_the_exercise_that_it_is_named_after(name):
    folder = import_module(f"course_utils.content.{name}")
    files = {path.stem for path in Path(folder.__file__).parent.glob("*.py")}
    files -= {"__init__", "quiz", "shared"}
    held = {file: getattr(folder, file).EXERCISE for file in files}
    assert held == {
        each.name.replace("-", "_"): each for each in folder.EXERCISES if each.role != "quiz"
    }
