"""Reword the few passages that tell a learner how to work a notebook, for one who reads a page."""

import re

# Each pattern stays inside one paragraph. A test fails if a chapter no longer has its passage.
PAGE_WORDS = {
    r"# Make your guess, then run this cell\.": "# Guess, then open the result.",
    r"To run a cell, click on it .*? which loads the tools:": (
        "The chapter's code has been run for you, and its results are shown. The first piece, "
        "below, loads the tools:"
    ),
    r"\*\*To save your work,\*\* .*": (
        "**Your answers are kept** in this browser, so you can stop at any point and carry on "
        "tomorrow. **Download my work**, at the top of each chapter, gives you a copy."
    ),
    r"Each one has a cell in which .*? `check` tells you": (
        "Most have a box for your answer, and a few say that they need the notebook. Press "
        "**Check**, and the page tells you"
    ),
    r"To read the code behind any helper,": "To read the code behind any helper in the notebook,",
    r" Type your choice between quotes, as in\s`answer = \"a\"`\.": "",
    r"chapter 2, try it here\.": "chapter 2, try it in the notebook.",
    r"You can read it with `cost": "In the notebook, you can read it with `cost",
    r"Your own (`my_k_fold.*?`) can check": r"In the notebook, your own \1 can check",
    r"Save the notebook now\. .*": "Your answers will be here when you come back in this browser.",
    r"If a loop of yours ever runs on and on, stop it with the ■ button above the notebook\.": (
        "In the notebook, the ■ button stops a loop that runs on and on."
    ),
    r"Run `usual` in a cell of its own,": "In the notebook, run `usual` in a cell of its own,",
    r"Drag your file into": (
        "**To use a table of your own, download this chapter's notebook.** Drag your file into"
    ),
    r" Then press \*\*Shift\+Enter\*\*\.": " Then run the cell.",
    r"Run `print\(results\.summary\(\)\)` in a cell of your own,": (
        "In the notebook, run `print(results.summary())`,"
    ),
}


def for_page(text: str) -> str:
    """Return a cell's text as a page should have it."""
    for passage, instead in PAGE_WORDS.items():
        text = re.sub(passage, instead, text)
    return text
