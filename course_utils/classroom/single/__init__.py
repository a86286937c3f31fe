"""Set single exercises: `choosing` finds them, and `cutting` takes them out of their chapters."""
