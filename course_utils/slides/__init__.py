"""The slide decks. `decks` builds them, and `static/` has what runs in the browser."""
