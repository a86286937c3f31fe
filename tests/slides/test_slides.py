"""A deck shows what its script says, and nothing that is asked goes missing."""

import re
from base64 import b64decode

import pytest
from bs4 import BeautifulSoup
from nbformat import v4

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.mime import PLOTLY
from course_utils.notebook.editions import by_number, edition_of, labels_in, read_chapters
from course_utils.slides import drawing
from course_utils.slides.decks import decks
from course_utils.slides.outline import outlines
from tests.chapters import needs

pytest.importorskip("mdit_py_plugins", reason='needs the "site" extra')
LEAD = "# 99. Trial\n"
QUOTED = "A reader of the notebook sees:"


def cell(source, *outputs, name=None, kind=None):
    metadata = {"tags": [f"slide:{name}"]} | ({"slideshow": {"slide_type": kind}} if kind else {})
    if not outputs:
        return v4.new_markdown_cell(source, metadata=metadata)
    outputs = [v4.new_output("display_data", data) for data in outputs]
    return v4.new_code_cell(source, outputs=outputs, metadata=metadata)


def exercise(name):
    return v4.new_markdown_cell(metadata={"exercise": name})


def explorer(*sliders):
    """Return a cell with an explorer whose sliders have these labels."""
    layout = {"sliders": [{"steps": [{"label": each} for each in labels]} for labels in sliders]}
    return cell("explore()", {PLOTLY: {"layout": layout}}, name="dial")


def shown(slide):
    return " ".join(slide.select_one(".body").text.split())


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "SLIDES", tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def build(script, *cells, talk=None):
        (tmp_path / "99_trial.md").write_text(script, encoding="utf-8-sig", newline="\r\n")
        if talk:
            (tmp_path / "talk.md").write_text(talk, encoding="utf-8")
        worked = edition_of(v4.new_notebook(cells=[cell(LEAD), *cells]), "worked")
        page = decks({"99_trial": worked})["talk" if talk else "99_trial"]
        return BeautifulSoup(page, "html.parser").select("section")

    return build


def test_a_slide_shows_what_its_script_names_and_no_more(build):
    script = "## Twice\nSee:\n@output sum\n@pause\n@code sum\n@notes\nSay so.\n@text why"
    cells = cell("print(2 * 2)", {"text/plain": "4"}, name="sum"), cell("Because.", name="why")
    (slide,) = build(script, *cells, cell("Not mentioned."))
    assert (slide["id"], slide.h2.text, shown(slide)) == ("twice", "Twice", "See: 4print(2 * 2)")
    assert [each.text.strip() for each in slide.select(".fragment")] == ["print(2 * 2)"]
    assert slide.aside.text.split() == ["Say", "so.", *QUOTED.split(), "Because."]


def test_an_exercise_asked_in_the_scripts_own_words_gets_its_number_and_hints(build):
    (slide,) = build("## Yours\n@asks cost\nWrite J.", exercise("cost"))
    assert (slide["id"], shown(slide)) == ("cost", "Write J.")
    assert (slide.header.text, "Hint" in slide.aside.text) == ("99. Trial · Exercise 99.1", True)


def test_no_line_can_end_inside_a_value_or_a_point_but_code_is_left_as_it_is(build):
    (slide,) = build("## Start\nFrom (−3, 1.4), with α = 0.1 & 1 < 2: `a = (1, 2)`")
    tied = slide.select_one(".body p").text.replace("\xa0", "~")
    assert tied == "From (−3,~1.4), with α~=~0.1 & 1 < 2: a = (1, 2)"


def test_nothing_in_a_fence_starts_a_slide_and_money_is_never_maths(build):
    (slide,) = build("## $5\n$1 or $2\n\n$$a<b$$\n```python\n# A comment\n@cache\n```")
    assert [each.text.strip() for each in slide.select(".math")] == [r"\[a<b\]"]
    assert (slide.h2.text, slide.pre.text) == ("$5", "# A comment\n@cache\n")
    assert shown(slide).startswith("$1 or $2")


def test_a_choice_carries_its_answer_and_a_reason_for_each_option(build):
    (slide,) = build("## Q\n@question quiz-3-2\n@options quiz-3-2", exercise("quiz-3-2"))
    assert slide["id"] == "quiz-3-2"
    assert slide.header.text == "99. Trial · Quiz question 1"
    letters = [item["data-letter"] for item in slide.select(".choices li:has(.option):has(.why)")]
    assert letters[:3] == ["a", "b", "c"]
    assert slide.select_one(".choices")["data-answer"] in letters


def test_what_is_not_mentioned_takes_its_place_unless_it_is_omitted(build):
    cells = [cell("One", name="one"), exercise("one-step"), exercise("gradient")]
    cells += [cell("Mine", kind="slide"), cell("Aside", kind="notes"), cell("Two", name="two")]
    slides = build("## A\n@text one\n## B\n@text two\n@omit gradient", *cells)
    assert [slide["id"] for slide in slides] == ["a", "one-step", "slide-3", "b"]
    assert "0.6208" in slides[1].select_one(".fragment").text
    assert (shown(slides[2]), slides[2].aside.text.strip()) == ("Mine", f"{QUOTED} Aside")


def test_a_chapter_with_no_script_follows_its_slide_types(build):
    cells = cell("Unseen", kind="skip"), cell("Asked", kind="slide"), cell("Told", kind="fragment")
    lead, question = build("", *cells)
    assert (shown(lead), shown(question)) == ("99. Trial", "Asked Told")
    assert question.select_one(".fragment").text.strip() == "Told"


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("Words first", "Begin with a slide's heading"),
        ("## A\n@figur one", "There is no @figur. Use one of: @text"),
        ("## A\n@text gone", 'give a cell in chapter 99 the tag "slide:gone"'),
        ("## A\n@figure one", "that cell has no figure"),
        ("## A\n@figure one huge", "'huge' is not a figure's size"),
        ("## A\n@question cost", "chapter 99 has no exercise of that name"),
        ("## A\n@options one-step", "only a Choice has options"),
        ("## A\n@minutes soon", "@minutes needs a number"),
        ("## A\n@stops", "@stops needs a slider's values"),
        ("## A\n@stops 1", "@stops on 'A': the slide needs exactly one explorer"),
        ("## A\n@figure dial\n@stops 1 1.5", "has no value 1.5. Use any of: 1 2"),
        ("## A\n@figure dial\n@stops (1, 2)", "(1, 2) needs one value for each slider"),
        ("@slide Gone", "chapter 99 has no slide headed 'Gone'"),
    ],
)
def test_a_slip_in_a_script_is_named(build, script, said):
    with pytest.raises(ValueError, match=r"^In slides/talk\.md: .*" + re.escape(said)):
        build("", cell("One", name="one"), exercise("one-step"), explorer("12"), talk=script)


@pytest.mark.parametrize(
    ("sliders", "stops", "positions"),
    [
        ([["−1", "0.5", "2,000", "&#36;5"]], "2,000 -1 $5 −1", "[[2], [0], [3], [0]]"),
        ([["1", "1,000"], ["raw", "5%"]], "(1,000, raw) (1, 5%)", "[[1, 0], [0, 1]]"),
        ([[" ", " ", " "]], "3 1", "[[2], [0]]"),
    ],
)
def test_stops_are_named_as_the_sliders_show_them(build, sliders, stops, positions):
    (slide,) = build(f"## A\n@figure dial\n@stops {stops}", explorer(*sliders))
    assert slide["data-stops"] == positions


@pytest.mark.parametrize(("added", "positions"), [("", "[[1]]"), ("@stops 3", "[[2]]")])
def test_a_borrowed_slide_keeps_its_stops_unless_it_is_given_others(build, added, positions):
    (slide,) = build("## A\n@figure dial\n@stops 2", explorer("123"), talk=f"@slide A\n{added}")
    assert slide["data-stops"] == positions


def test_a_deck_does_without_a_chapter_that_a_teacher_removed(build, capsys):
    (slide,) = build("", talk="## Kept\n@chapter 7\n@slide Gone")
    assert (slide["id"], "missing chapters [7]" in capsys.readouterr().err) == ("kept", True)


def test_a_deck_of_your_own_borrows_slides_and_keeps_the_time(build):
    talk = "# Talk\n@minutes 1.5\n@slide B\nMore.\n@minutes 2\n@notes\nHurry."
    _, borrowed = build("## A\nOne.\n## B\nTwo.\n@notes\nSmile.", talk=talk)
    assert shown(borrowed) == "Two. More."
    assert borrowed.aside.text.split() == ["Minute", "1.5", "to", "3.5.Hurry."]


def test_a_borrowed_slide_keeps_its_notes_but_not_the_cells_that_they_quote(build):
    script = "## A\nOne.\n@notes\nSmile.\n@text aside"
    aside = cell("Run the next cell.", name="aside")
    assert "Run the next cell." in build(script, aside)[0].aside.text
    (borrowed,) = build(script, aside, talk="@slide A")
    assert borrowed.aside.text.strip() == "Smile."


def test_the_notebooks_words_are_set_apart_from_the_speakers_own(build):
    script = "## A\n@asks cost\n@notes\nSmile.\n@text aside"
    (slide,) = build(script, cell("See below.", name="aside"), exercise("cost"))
    quoted = " ".join(slide.aside.select_one("blockquote.quoted").extract().text.split())
    assert quoted.startswith(f"{QUOTED} See below. Hint")
    assert slide.aside.text.strip() == "Smile."


@pytest.mark.slow
def test_a_figure_is_drawn_for_its_place_once_and_without_its_headline(build, monkeypatch):
    code = "from course_utils import *\nfrom course_utils import plots\n"
    code += "plots.lines(load_franchise(), [0, 1], title='The answer')"
    script = "## A\n@figure line side\n## B\n```show\nprint(len(load_franchise()))\n```"
    cells = [cell(code, {"image/png": "AAAA"}, name="line")]
    cells[0].id = "fixed"
    figure, printed = build(script, *cells)
    drawn = b64decode(figure.img["src"].partition(",")[2]).decode()
    assert 'width="300pt" height="300pt"' in drawn  # Shown at 600, so 12 points become 24.
    assert "Population" in drawn
    assert "The answer" not in drawn
    assert shown(printed) == "97"
    monkeypatch.delattr(drawing, "execute")
    assert build(script, *cells)[0].img == figure.img


def test_every_slide_of_the_course_has_a_heading_of_its_own_and_notes():
    for name, slides in outlines(read_chapters()).items():
        headings = [slide.heading for slide in slides]
        assert [each for each in headings if not each or headings.count(each) > 1] == [], name
        assert [s.heading for s in slides if not (s.notes or s.exercises)] == [], name


def slides_of_the_course():
    """Return each slide with its deck's name and its chapter."""
    chapters = read_chapters()
    names = by_number(chapters)
    return [
        (deck, slide, chapters[names[slide.chapter]])
        for deck, slides in outlines(chapters).items()
        for slide in slides
    ]


def test_every_explorer_of_the_course_names_its_stops():
    needs(3)
    stops = {}
    for deck, slide, worked in slides_of_the_course():
        figures = {part.content for part in slide.parts if part.kind == "figure"}
        outputs = [output for each in worked.cells if each.id in figures for output in each.outputs]
        if any(PLOTLY in output.get("data", {}) for output in outputs):
            stops[deck, slide.heading] = slide.stops
    assert stops["lecture", "Turn the line, and the cost follows"] == "0 0.5 1 2"
    assert [slide for slide in stops if not stops[slide]] == []


def test_every_deck_asks_a_chapters_quiz_questions_and_exercises_in_their_order():
    needs(10)
    asked = {}
    for deck, slide, worked in slides_of_the_course():
        for name in slide.exercises:
            series = asked.setdefault((deck, slide.chapter, catalogue()[name].role), [])
            series.append(list(labels_in(worked)).index(name))
    assert len(asked["10_more_than_one_input", 10, "quiz"]) > 1
    assert [series for series, places in asked.items() if places != sorted(places)] == []


def test_the_lecture_mentions_no_code():
    for slide in outlines(read_chapters())["lecture"]:
        for part in slide.parts + slide.notes:
            assert part.kind not in ("code", "starter", "solution"), slide.heading
            assert "`" not in part.content, slide.heading


def test_the_lecture_takes_75_minutes():
    needs(1, 2, 3, 4, 5, 6, 9)
    minutes = [slide.minutes for slide in outlines(read_chapters())["lecture"]]
    assert (sum(minutes), min(minutes) > 0) == (75, True)
