"""The build says where a teacher's change has left the text or the slides out of date."""

import pytest
from nbformat import v4

from course_utils import paths, site
from course_utils.cli import main
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook import editions, refresh
from course_utils.notebook.files import notebook_bytes

SENTENCE = "The **best line** is the one with the lowest cost."
SCRIPT = "## Scores\nSo the best line is the one\nwith the lowest cost!\n## The result\nJ is 4.48."


@pytest.fixture
def course(tmp_path, monkeypatch, capsys):
    """Return a function that saves a one-chapter course, and gives what a command then warns of."""
    catalogue()  # The exercises read the real tables when they are first loaded.
    root = tmp_path.resolve()
    for name, folder in {"NOTEBOOKS": root, "SLIDES": root / "slides", "DATA": root}.items():
        monkeypatch.setattr(paths, name, folder)
    monkeypatch.setattr(editions, "catalogue", dict)
    monkeypatch.setattr(refresh, "execute", lambda notebook, folder: None)
    monkeypatch.setattr(site, "build_site", lambda folder, *_: folder)
    paths.SLIDES.mkdir()
    (root / "towns.csv").write_text("x,y\n1,2\n")

    def course(prose=SENTENCE, printed="4.4770", script=SCRIPT):
        cells = [
            v4.new_markdown_cell("# 3. Trial"),
            v4.new_code_cell("run()", outputs=[v4.new_output("stream", text=printed)]),
            v4.new_markdown_cell(f"## The cost\n\nHere it is 4.48. {prose}"),
        ]
        (root / "03_trial.ipynb").write_bytes(notebook_bytes(v4.new_notebook(cells=cells)))
        (paths.SLIDES / "03_trial.md").write_text(script, encoding="utf-8")
        main(["refresh"])
        return capsys.readouterr().out.splitlines()[1:]

    assert course() == []
    return course


def test_a_changed_result_is_named_in_the_text_and_on_its_slide(course):
    advice, *places = course(printed="5.1234")
    assert "Correct each one" in advice
    assert places == [
        '  Chapter 3, 03_trial.ipynb, "The cost": 4.48',
        '  Chapter 3, slides/03_trial.md, "The result": 4.48',
    ]


def test_a_slide_is_still_named_after_the_text_is_corrected(course):
    places = course(script="## The result\nJ is 3.21.")[1:]
    assert places == ['  Chapter 3, slides/03_trial.md, "The result": 3.21']


def test_a_reworded_passage_is_named_until_its_slide_is_reworded_too(course):
    reworded = SENTENCE.replace("lowest", "smallest")
    for _ in range(2):
        advice, place = course(prose=reworded)
        assert "Reword the slide" in advice
        assert place == (
            '  Chapter 3, slides/03_trial.md, "Scores": '
            "'the best line is the one with the lowest cost!'"
        )
    assert course(prose=reworded, script=SCRIPT.replace("lowest", "smallest")) == []
    assert "smallest cost" in course(script=SCRIPT.replace("lowest", "smallest"))[1]


def test_a_slide_may_keep_its_words(course):
    assert course(prose="Lower is better.")
    (paths.SLIDES / "repeated.txt").write_text("")
    assert course(prose="Lower is better.") == []


def test_emphasis_and_line_breaks_are_not_rewording(course):
    assert course(prose="The best line is\nthe one with the *lowest* cost, always.") == []


def test_the_message_is_short_when_hundreds_of_numbers_are_stale(course):
    numbers = ", ".join(f"{n}.25" for n in range(10, 30))
    lines = course(script="\n".join(f"## Slide {n}\n{numbers}" for n in range(20)))
    assert len(lines) == 10
    assert lines[1].endswith("15.25; and 14 more")
    assert "12 more places" in lines[-1]


def test_the_site_says_to_refresh_after_a_table_is_replaced(course, capsys):
    pytest.importorskip("sphinx", reason='needs the "site" extra')
    (paths.DATA / "another.csv").write_text("x\n")
    main(["site", "unused"])
    assert "refresh" not in capsys.readouterr().out
    (paths.DATA / "towns.csv").write_text("x,y\n1,3\n")
    main(["site", "unused"])
    assert "before data/towns.csv changed: 3. Run `course refresh`" in capsys.readouterr().out
