"""The exercises. Each module here has a list called EXERCISES, and is found automatically."""
