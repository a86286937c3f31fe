"""A learner's folder: `course start`, `copy`, `update` and `progress`."""
