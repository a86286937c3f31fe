"""`course quiz` writes equivalent papers, and a key that is true of each."""

from collections import Counter

import pytest
from bs4 import BeautifulSoup

from course_utils.cli import main
from course_utils.content.question_bank import by_chapter
from course_utils.content.question_bank.selecting import select
from course_utils.exercises.catalogue import own_chapter
from tests.chapters import needs
from tests.content.question_bank.reading import after, numbers


def quiz(folder, *options):
    main(["quiz", str(folder), *map(str, options)])
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.html")
    }


def soup(content):
    return BeautifulSoup(content, "html.parser")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    size = len(by_chapter()[5])
    options = ["--chapters", 5, "--questions", size, "--versions", 4, "--seed", "walnut"]
    return quiz(tmp_path_factory.mktemp("quiz"), *options)


def test_each_version_has_its_own_paper_and_a_part_of_the_whole(files):
    whole = soup(files["papers/all-versions.html"]).select("section")
    alone = [soup(files[f"papers/version-{number}.html"]).section for number in (1, 2, 3, 4)]
    assert whole == alone
    assert len({section.ol.text for section in alone}) == 4


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_the_key_has_the_answer_that_the_paper_s_own_numbers_give(files, version):
    text = soup(files[f"papers/version-{version}.html"]).select_one("ol > li").text
    expected = after("is w =", text) - after("η =", text) * after("∂J/∂w =", text)
    key = soup(files["key.html"])
    in_full = key.select_one(f"#version-{version} .answer")
    in_grid = key.select("table")[1].select("td")[version - 1]
    assert [*numbers(in_full.text), *numbers(in_grid.text)] == pytest.approx([expected] * 2)
    assert "leaves out the learning rate" in in_full.parent.text


def test_a_paper_has_no_working_and_no_seed(files):
    papers = b"".join(content for name, content in files.items() if name != "key.html").decode()
    for secret in ["walnut", "leaves out the learning rate", "w − η × ∂J/∂w", "bank-"]:
        assert secret not in papers
    assert "walnut" in files["key.html"].decode()


def test_the_same_seed_gives_the_same_papers_and_more_versions_keep_the_first(tmp_path):
    first = quiz(tmp_path / "a", "--seed", 7, "--versions", 2)
    assert quiz(tmp_path / "b", "--seed", 7, "--versions", 2) == first
    more = quiz(tmp_path / "c", "--seed", 7, "--versions", 3)
    assert more["papers/version-2.html"] == first["papers/version-2.html"]
    assert quiz(tmp_path / "d", "--seed", 8, "--versions", 2) != first


def test_the_key_of_papers_that_may_have_been_printed_is_never_replaced(tmp_path):
    quiz(tmp_path)
    key = (tmp_path / "key.html").read_bytes()
    with pytest.raises(SystemExit, match="Name a new folder"):
        quiz(tmp_path)
    assert (tmp_path / "key.html").read_bytes() == key


def test_a_title_stays_text(tmp_path):
    for content in quiz(tmp_path, "--title", "<b>A & B</b>").values():
        assert soup(content).h1.text.startswith("<b>A & B</b>")


@pytest.mark.parametrize("size", [1, 7, 20, 45])
def test_the_chapters_share_the_questions_equally_and_in_order(size):
    needs(*range(1, 18))
    chosen = select([], size, "any")
    chapters = [own_chapter(each.reteach) for each in chosen]
    shares = [Counter(chapters)[number] for number in range(1, 18)]
    assert len(set(chosen)) == sum(shares) == size
    assert max(shares) - min(shares) <= 1
    assert chapters == sorted(chapters)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--chapters", 99], "no questions on chapter 99"),
        (["--chapters", 5, "--questions", 50], "Give --questions from 1 to"),
        (["--questions", 0], "Give --questions from 1 to"),
        (["--versions", 0], "Give --versions from 1 to 1000"),
        (["--versions", 1001], "Give --versions from 1 to 1000"),
    ],
)
def test_what_cannot_be_set_is_refused(tmp_path, options, said):
    with pytest.raises(SystemExit, match=said):
        quiz(tmp_path, *options)
    assert list(tmp_path.iterdir()) == []
