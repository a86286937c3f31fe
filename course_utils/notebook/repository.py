"""Find the public web address of the repository that the course came from."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

from course_utils import paths

# An address with a name or a password in it, on any other host, or on this disk, does not match.
PUBLIC = re.compile(
    r"(?:https://|git@|ssh://git@)(github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)"
    r"[:/]([\w-][\w.-]*(?:/[\w.-]+?)+?)(?:\.git)?/?"
)


def public_address(remote: str) -> str | None:
    """Return the web address for one that git uses, or None if it is not safe to publish."""
    found = PUBLIC.fullmatch(remote)
    return f"https://{found[1]}/{found[2]}" if found else None


@cache
def _remote(root: Path) -> str:
    settings = root / ".git" / "config"
    command = ["git", "config", "--file", str(settings), "remote.origin.url"]
    try:
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.strip()
    except FileNotFoundError:  # There is no git.
        return ""


def repository() -> str | None:
    """Return the address, or None if there is none that is safe to publish."""
    name = os.environ.get("GITHUB_REPOSITORY")
    server = os.environ.get("GITHUB_SERVER_URL", "https://github.com")
    return public_address(f"{server}/{name}" if name else _remote(paths.ROOT))
