"""Record the passages that a slide repeats from its chapter, to notice when one is reworded."""

import re
from collections.abc import Mapping
from pathlib import Path

from nbformat import NotebookNode

from course_utils import paths
from course_utils.notebook.files import write_whole
from course_utils.notebook.writing import DOLLAR
from course_utils.slides.script import Slide

SHORTEST = 6  # In words. Shorter phrases are often the same by chance.
MARKUP = re.compile(r"(?m)^ *(?:[>#-]+ )+|[*`|]")
SENTENCE_END = re.compile(r"(?<=[.?!])\s|\n\n")
HEADER = """\
# Format 1. `course refresh` lists here each passage that a slide repeats, after its chapter's
# number. Delete a line if the slide is to keep words that the chapter no longer has.
"""
Repeat = tuple[int, str]  # A chapter's number, and a passage.


def record_file() -> Path:
    """Return where the repeated passages are listed."""
    return paths.SLIDES / "repeated.txt"


def _words(text: str) -> list[str]:
    """Split some Markdown into words, without its emphasis, boxes, bullets or table rules."""
    return MARKUP.sub("", text.replace(DOLLAR, "$")).split()


def _comparable(words: list[str]) -> str:
    """Join words without their case or punctuation, so that `in` matches only whole words."""
    return f" {' '.join(word.strip('.,:;?!').casefold() for word in words)} "


def _prose(chapter: NotebookNode) -> str:
    texts = [cell.source for cell in chapter.cells if cell.cell_type == "markdown"]
    return _comparable(_words("\n".join(texts)))


def _shared_passages(sentence: str, prose: str) -> list[str]:
    """Return each longest run of a sentence's words that the prose has too."""
    words, passages, start = _words(sentence), [], 0
    while start < len(words):
        end = start
        while end < len(words) and _comparable(words[start : end + 1]) in prose:
            end += 1
        if end - start >= SHORTEST:
            passages.append(" ".join(words[start:end]))
            start = end
        else:
            start += 1
    return passages


def recorded() -> set[Repeat]:
    """Return what the record lists."""
    text = record_file().read_text("utf-8-sig") if record_file().exists() else ""
    return {(int(number), words) for number, words in re.findall(r"(?m)^(\d+) (.+)", text)}


def _on_slide(slide: Slide, repeats: set[Repeat]) -> list[str]:
    """Return the passages of a slide's chapter that the slide has."""
    said = _comparable(_words(slide.own_words))
    passages = sorted(words for number, words in repeats if number == slide.chapter)
    return [words for words in passages if _comparable(words.split()) in said]


def reworded(slides: list[Slide], chapters: Mapping[int, NotebookNode]) -> list[tuple[Slide, str]]:
    """Return each recorded passage that a slide still has, and that its chapter has lost."""
    prose = {number: _prose(chapters[number]) for number in {slide.chapter for slide in slides}}
    lost = {
        (number, words)
        for number, words in recorded()
        if number in prose and _comparable(words.split()) not in prose[number]
    }
    return [(slide, words) for slide in slides for words in _on_slide(slide, lost)]


def present_repeats(slides: list[Slide], chapters: Mapping[int, NotebookNode]) -> set[Repeat]:
    """Return the passages that slides and their chapters now share."""
    prose = {number: _prose(chapter) for number, chapter in chapters.items()}
    return {
        (slide.chapter, words)
        for slide in slides
        for sentence in SENTENCE_END.split(slide.own_words)
        for words in _shared_passages(sentence, prose[slide.chapter])
    }


def update_record(slides: list[Slide], chapters: Mapping[int, NotebookNode]) -> None:
    """List some chapters' repeats again. A reworded one stays until its slide changes too."""
    repeats = {(number, words) for number, words in recorded() if number not in chapters}
    repeats |= {(slide.chapter, words) for slide, words in reworded(slides, chapters)}
    repeats |= present_repeats(slides, chapters)
    if repeats != recorded():
        lines = [f"{number:02} {words}\n" for number, words in sorted(repeats)]
        write_whole(record_file(), "".join([HEADER, *lines]).encode())
