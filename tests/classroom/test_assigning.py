"""What a teacher hands out has points, and no answer in any fold, prose or link."""

import ast
import builtins
import re

import pytest

from course_utils import my_franchise, paths
from course_utils.classroom.marking.code import typed_identity
from course_utils.cli import main
from course_utils.exercises import Choice, Function, Matching, Number, Text
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import edition_of
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.quoted import GIVEN, NUMBER, shown, unsupported
from course_utils.notebook.writing import DOLLAR
from tests.chapters import needs
from tests.test_chapters import asked_in, each_chapter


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


def homework(path):
    """Return the prose, the code and the outputs that a student sees between the exercises."""
    worked = read_notebook(path)
    cells = [c for c in edition_of(worked, "assigned").cells if "exercise" not in c.metadata]
    code = {cell.id: cell.source for cell in cells if cell.cell_type == "code"}
    prose = [cell.source.replace(DOLLAR, r"\$") for cell in cells if cell.id not in code]
    return prose, [*code.values()], [shown(cell) for cell in worked.cells if cell.id in code]


def nodes(code, kind):
    return [node for node in ast.walk(ast.parse(code)) if isinstance(node, kind)]


def workings(code):
    """Return the longer expressions in some code, with the names of the variables blanked."""
    found = [each for each in nodes(code, ast.expr) if len([*ast.walk(each)]) > 14]
    return {re.sub(r"(?<![.\w])[A-Za-z_]\w*\b(?!\()", "_", ast.unparse(each)) for each in found}


@each_chapter
def test_no_number_that_is_asked_for_is_shown(path):
    prose, code, outputs = homework(path)
    seen = {text.replace(",", "") for text in NUMBER.findall("\n".join(prose + code + outputs))}
    for exercise in (each for each in asked_in(path) if isinstance(each, Number)):
        forms = {f"{abs(exercise.answer):.{places}f}" for places in range(5)}
        # One or two digits turn up by chance.
        telling = {form for form in forms if len(form.replace(".", "").strip("0")) > 2}
        assert not telling & seen, exercise.name


# Other ways to write an answer, which share no expression with its solution.
SHORTCUTS = {
    "correlation": r"corrcoef|\.corr\(",
    "descent": r"for _ in range\(\w+\):\s+.*- alpha \*",
    "every-break-even": r"thetas(\[:, |\.T)",
    "k-fold": r"for \w+ in range\(k\)",
    "minibatch-descent": r"gradient\(X\[rows\]",
    "momentum": r"beta \* ",
}
LEVERAGE = "row @ np.linalg.solve(X.T @ X, row)"  # Chapter 11 gives this formula to be used.
RMSE = "np.sqrt(np.mean(residuals**2))"  # Chapter 8 asks for it, and later chapters use it freely.


@each_chapter
def test_no_cell_does_the_working_of_a_function_that_is_asked_for(path):
    code = "\n".join(homework(path)[1])
    given = workings(LEVERAGE) | (workings(RMSE) if int(path.stem[:2]) > 8 else set())
    for exercise in (each for each in asked_in(path) if isinstance(each, Function)):
        asked = workings(exercise.solution) - workings(exercise.blank_code) - given
        assert not asked & workings(code), exercise.name
        if exercise.name in SHORTCUTS:
            assert not re.search(SHORTCUTS[exercise.name], code), exercise.name


def stems(text):
    words = set(re.findall(r"[a-z]{4,}", text.lower())) - {"convert"}  # It is not "converge".
    return {word[:5] for word in words}


@each_chapter
def test_no_paragraph_has_the_words_of_both_a_question_and_its_right_option(path):
    prose = "\n\n".join(homework(path)[0])
    paragraphs = [stems(each) for each in re.split(r"\n>?\n", prose)]  # In a quotation too.
    for exercise in (each for each in asked_in(path) if isinstance(each, Choice)):
        asked = stems(exercise.question) - stems("what which does that")
        right = stems(exercise.options[exercise.answer][0]) - asked
        for words in paragraphs:
            echoes = [len(each & words) > len(each) / 2 for each in (asked, right)]
            assert not all(echoes), (exercise.name, words)


EXERCISE_NUMBER = re.compile(r"[Ee]xercise \d+\.\d+")
ONE_PERCENT_MORE = "1.01"  # It is in chapter 16's formulas, and is not a result.


@each_chapter
def test_nothing_that_is_left_rests_on_a_cell_that_was_dropped(path):
    prose, code, outputs = homework(path)
    whole = "\n".join(code + [each.worked_code for each in asked_in(path)])
    evidence = [GIVEN, ONE_PERCENT_MORE, whole, *outputs, *(each.prompt for each in asked_in(path))]
    assert unsupported(EXERCISE_NUMBER.sub("", "\n".join(prose)), "\n".join(evidence)) == []
    names = nodes(whole, ast.Name)
    made = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    made |= {each.name for each in nodes(whole, ast.FunctionDef | ast.ClassDef)}
    made |= {each.asname or each.name for each in nodes(whole, ast.alias)}
    made |= {each.arg for each in nodes(whole, ast.arg)}
    assert {name.id for name in names} - made - set(dir(builtins)) == set()


def test_each_term_has_its_own_data_unless_the_code_is_given(tmp_path):
    needs(projects=[1])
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
    needs(2, 3)
    mine = tmp_path / "homework_03_the_cost.ipynb"
    mine.write_bytes(b"mine")
    for chapters, said in [(["2", "3"], "already there"), (["2", "99"], "no chapter 99")]:
        with pytest.raises(SystemExit, match=said):
            main(["assign", str(tmp_path), "--chapters", *chapters])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_self_learner_gets_hints_for_each_project_and_no_solution_in_any_file(tmp_path):
    main(["copy", str(tmp_path)])
    everything = {
        path: squeezed("".join(cell.source for cell in read_notebook(path).cells))
        for path in tmp_path.rglob("project*.ipynb")
    }
    assert sorted(everything) == [tmp_path / path.name for path in paths.projects()]
    solutions = [each.solution for name, each in catalogue().items() if re.match(r"p\d-", name)]
    for text in everything.values():
        assert ("<summary>Hint" in text, "<summary>Solution" in text) == (True, False)
        assert [each for each in solutions if len(each) > 60 and squeezed(each) in text] == []


@pytest.mark.parametrize("path", paths.notebooks(), ids=lambda path: path.stem)
def test_it_asks_once_for_an_id(everything, path):
    cells = read_notebook(everything / f"homework_{path.name}").cells
    assert "Type your student id" in cells[1].source
    assert sum(cell.source.startswith('STUDENT = "..."  # Your student id') for cell in cells) == 1
