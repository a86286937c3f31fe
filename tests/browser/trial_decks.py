"""Small decks whose content is known, for the tests of presenting."""

from string import Template

import nbformat

from course_utils import paths
from course_utils.mime import PLOTLY
from course_utils.notebook.outputs import output_html
from course_utils.slides.decks import KEYS, TEMPLATE
from course_utils.slides.markup import prose_html

EXPLORERS = [
    output
    for path in paths.chapters()
    for cell in nbformat.read(path, 4).cells
    for output in cell.get("outputs", [])
    if PLOTLY in output.get("data", {})
]
LONG = "It takes many words to say why. " * 27
CHOICES = "".join(
    f'<li data-letter="{letter}"><div class="option">({letter}) {words}</div>'
    f'<div class="why">{why}</div></li>'
    for letter, words, why in [("a", "Up", LONG), ("b", "Along", "Flat."), ("c", "Down", "Lower.")]
)
NOTE = r'<p>Say <span class="math">\(\theta_1\)</span> aloud.</p>' + "<p>And more.</p>" * 40


def slide(anchor, body, notes="", plan=""):
    return (
        f'<section id="{anchor}" {plan}><div class="screen"><header>A trial</header>'
        f'<h2>About {anchor}</h2><div class="body">{body}</div></div>'
        f'<aside class="notes">{notes}</aside></section>'
    )


def explorer(anchor, output):
    return slide(anchor, f'<div class="part">{output_html(output)}</div><p>A line<br>or two.</p>')


def first(test):
    """Return the course's first explorer whose layout passes a test."""
    return next(each for each in EXPLORERS if test(each.data[PLOTLY]["layout"]))


def write_trials(folder):
    held = '<p>Asked.</p><p class="fragment">Answered.</p>'
    quiz = f'<p>Which way?</p><ul class="choices" data-answer="c">{CHOICES}</ul>'
    decks = {
        "words": [
            slide("opening", "<p>Welcome.</p>", NOTE, 'data-starts="0" data-ends="2"'),
            slide("quiz", quiz, "<p>Take a vote.</p>", 'data-starts="2" data-ends="5"'),
            slide("pause", held),
        ],
        "sequel": [slide("sequel", held, "<p>A new deck.</p>")],
        "figures": [
            explorer("eye", first(lambda layout: len(layout["sliders"]) == 2)),
            explorer("slope", first(lambda layout: len(layout["sliders"]) == 1)),
            explorer("run", first(lambda layout: "Play" in str(layout.get("updatemenus")))),
            slide("end", held),
        ],
        "surface": [
            *(slide(f"before-{k}", "") for k in range(4)),
            explorer("surface", first(lambda layout: "scene" in layout)),
        ],
        "all": [explorer(f"figure-{k}", each) for k, each in enumerate(EXPLORERS)],
    }
    scripts = "".join(
        f'<script src="../_static/{name}.js"></script>' for name in ("plotly.min", "explorers")
    )
    for name, slides in decks.items():
        page = Template(TEMPLATE.read_text("utf-8")).substitute(
            title="A trial",
            name=name,
            home="../index.html",
            colours="",
            keys=prose_html(KEYS),
            slides="".join(slides),
            scripts=scripts if "explorer" in "".join(slides) else "",
            previous="trial_words.html" if name == "sequel" else "",
            next="trial_sequel.html" if name == "words" else "",
        )
        (folder / f"trial_{name}.html").write_text(page, "utf-8")
