import pytest


@pytest.fixture(autouse=True)
def _timings_need_one_process(pytestconfig):
    if hasattr(pytestconfig, "workerinput"):
        pytest.fail("pytest-benchmark takes no timings under xdist: leave out -n", pytrace=False)
