"""What a teacher hands out has points, and no answer in any fold, prose or link."""

import re

import pytest

from course_utils import my_franchise, paths
from course_utils.cli import main
from course_utils.exercises import Choice, Function, Matching, Text
from course_utils.exercises.catalogue import catalogue
from course_utils.marking.code import typed_identity
from course_utils.publish.files import read_notebook, tagged


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homework")
    main(["assign", str(folder)])
    return folder


def squeezed(text):
    return re.sub(r"\s", "", text)


@pytest.mark.parametrize("path", paths.chapters() + paths.projects(), ids=lambda path: path.stem)
def test_it_has_points_and_gives_nothing_away(everything, path):
    cells = read_notebook(everything / f"homework_{path.name}").cells
    text = "\n".join(cell.source for cell in cells)
    assert re.findall(r"\.ipynb|<summary>(?:Solution|Hint|Compare)", text) == []
    assert not any(cell.get("outputs") for cell in cells)
    points = [int(each) for each in re.findall(r"\((\d+) points?\)", text)]
    assert f"worth {sum(points)} points" in cells[0].source
    for cell in (cell for cell in cells if tagged(cell, "answer")):
        exercise = catalogue()[cell.metadata.exercise]
        assert ("for_marks=True" in cell.source) == isinstance(exercise, Choice | Matching)
        if isinstance(exercise, Function):
            assert squeezed(exercise.solution.partition(":\n")[2]) not in squeezed(text)
        if isinstance(exercise, Text):
            assert sum(marks for marks, _ in exercise.scheme) == exercise.points
            assert squeezed(exercise.model)[:40] not in squeezed(text)


def test_each_term_has_its_own_data_unless_the_code_is_given(tmp_path):
    tables = []
    for term, options in enumerate(
        [[], [], ["--class-code", "Spring"], ["--class-code", "spring "]]
    ):
        main(["assign", str(tmp_path / str(term)), "--projects", "1", *options])
        (file,) = (tmp_path / str(term)).iterdir()
        _, code = typed_identity(cell.source for cell in read_notebook(file).cells)
        tables.append(my_franchise(1, "s1", code).csv_text())
    assert (len(set(tables)), tables[2]) == (3, tables[3])


def test_an_empty_class_code_is_refused_since_it_would_bring_back_every_verdict(tmp_path):
    with pytest.raises(SystemExit, match="1 to 40"):
        main(["assign", str(tmp_path), "--projects", "2", "--class-code", " "])


def test_a_file_in_the_way_or_a_wrong_number_writes_nothing(tmp_path):
    mine = tmp_path / "homework_03_the_cost.ipynb"
    mine.write_bytes(b"mine")
    for chapters, said in [(["2", "3"], "already there"), (["2", "99"], "no chapter 99")]:
        with pytest.raises(SystemExit, match=said):
            main(["assign", str(tmp_path), "--chapters", *chapters])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_self_learner_gets_each_project_blank_and_as_a_worked_example(tmp_path):
    main(["copy", str(tmp_path)])
    assert len(paths.projects()) == 3
    for path in paths.projects():
        blank = (tmp_path / path.name).read_text("utf-8")
        assert ("<summary>Hint" in blank, "<summary>Solution" in blank) == (True, False)
        assert 'STUDENT = \\"...\\"' in blank
        example = read_notebook(tmp_path / "worked-examples" / path.name)
        assert [c for c in example.cells if c.id != "colab-set-up"] == read_notebook(path).cells
