"""Each group of benchmarks is one job, done by steeraudit and by its baselines. The run ends with their ratios."""

from contextlib import ExitStack
from functools import cache

import pytest

from benchmarks.ratios import Timing, count_products, table
from steeraudit.errors import Unavailable
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS
from steeraudit.models.kernels import product_rate
from steeraudit.models.memory import release_memory
from steeraudit.plugin.run import RUN

_TIMINGS = []


def pytest_configure(config):
    if config.getoption("numprocesses", None):
        raise pytest.UsageError("pytest-benchmark takes no timings under xdist: leave out -n")


def pytest_terminal_summary(terminalreporter, config):
    if _TIMINGS:
        device = config.stash[RUN].lab.device
        rate = product_rate(device)
        terminalreporter.section(f"ratios: {device}, {rate / 1e9:,.0f} GFLOP/s in a large float32 product")
        terminalreporter.line(table(_TIMINGS, rate))


@pytest.fixture
def timed(benchmark, device):
    """``timed(job, method, run)`` gives what ``run`` does. With ``counting``, that model's products are counted."""

    def timed(job, method, run, *, counting=None, rounds=None, setup=None):
        rounds = rounds or (1 if device == "cpu" else 3)
        benchmark.group = f"{job}, {device}"
        with ExitStack() as hooks:
            operations = hooks.enter_context(count_products(counting)) if counting else [0]
            found = benchmark.pedantic(run, rounds=rounds, setup=setup)
        if benchmark.stats:
            _TIMINGS.append(Timing(job, method, benchmark.stats["min"], sum(operations) / rounds))
        return found

    yield timed
    release_memory()


@pytest.fixture(scope="session")
def folder_of(lab):
    """The folder of a named model, which ``--model`` can replace, or of a Hub id."""

    def folder_of(model):
        try:
            if model in MODELS:
                return lab.supplies.checkpoint(model).folder
            location = checkpoints.Location.parse(model)
            return checkpoints.fetch(location, lab.supplies.store, lab.supplies.progress).folder
        except Unavailable as cause:
            pytest.skip(str(cause))

    return folder_of


@pytest.fixture(scope="session")
def dataset(lab):
    @cache
    def dataset(name):
        try:
            return lab.supplies.datasets.input(name)
        except Unavailable as cause:
            pytest.skip(str(cause))

    return dataset
