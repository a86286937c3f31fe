"""The slide decks.

    script   -> reads a deck's Markdown into slides and their parts
    outline  -> finds the cell or exercise of each part, and adds what the script leaves out
    drawing  -> draws the figures again, at the sizes in `room`
    screens  -> writes one slide as HTML, with `markup` for its prose and code
    decks    -> puts the slides into `deck.html`

`mismatches` warns of numbers and passages that are out of date, with `repeats` for the passages.

`static/` has what runs in the browser. What each key does is in `static/keys.js`.
"""
