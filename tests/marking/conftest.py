import pytest

from tests.marking.students import hand_in, marked


@pytest.fixture
def mark(tmp_path):
    """Add files to the class's folder, mark it into `out`, and return the rows by file."""
    return lambda files, *options: marked(
        hand_in(tmp_path / "in", files), tmp_path / "out", *options
    )


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"
