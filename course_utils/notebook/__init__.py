"""Notebooks: their cells, editions and stamps, running them, and writing files whole."""
