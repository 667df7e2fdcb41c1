import pytest

pytest.register_assert_rewrite("tests.project")

from tests.project import Project  # noqa: E402
from tests.server import serve  # noqa: E402


def pytest_collection_modifyitems(items):
    """The rehearsal takes as long as all other tests together, so it starts first."""
    items.sort(key=lambda item: item.path.name != "test_rehearsal.py")


@pytest.fixture
def server(tmp_path):
    """A loopback web server for the files in ``server.folder``."""
    with serve(tmp_path / "served") as running:
        yield running


@pytest.fixture
def project(tmp_path):
    """An empty audit with its own cache, run through the real pytest command."""
    return Project(tmp_path)
