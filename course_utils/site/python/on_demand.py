"""In a browser, fetch each library when it is first imported. static/python.js starts this."""

import sys
from collections.abc import Callable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from traceback import walk_stack


def _is_importing(package: str) -> bool:
    """Say whether a package is being imported at this moment."""
    running = (frame for frame, _ in walk_stack(sys._getframe()))
    return any(frame.f_globals.get("__name__") == package for frame in running)


class LibraryFinder:
    """Comes last among Python's finders, so it is asked only for what is not there yet.

    `install` puts a module's archive in site-packages, and says whether the site has one.
    """

    def __init__(self, install: Callable[[str], bool]) -> None:
        self.install = install

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # seaborn tries to import these two, which are large, and draws our plots without them.
        if name in ("scipy", "statsmodels") and _is_importing("seaborn"):
            return None
        if not self.install(name):
            return None
        invalidate_caches()
        return PathFinder.find_spec(name)


def start(install: Callable[[str], bool]) -> None:
    """Make `import` fetch what it needs."""
    sys.meta_path.append(LibraryFinder(install))
