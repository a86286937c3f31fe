"""What the chapters of each earlier release held, so that a learner's copy can be recognised."""

import json
from pathlib import Path


def released_exercises() -> list[tuple[str, tuple[str, ...]]]:
    """Return each released chapter's name, with the exercises that it asked."""
    releases = [json.loads(file.read_bytes()) for file in Path(__file__).parent.glob("*.json")]
    return [(name, tuple(each["exercises"])) for found in releases for name, each in found.items()]
