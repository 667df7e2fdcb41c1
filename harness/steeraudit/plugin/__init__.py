"""The pytest plugin. Name it with ``-p steeraudit.plugin``: it is never loaded by being installed."""

import atexit
import gc
from collections.abc import Generator

import pytest

from steeraudit.errors import InputError
from steeraudit.plugin import options
from steeraudit.plugin.audit import Audit
from steeraudit.plugin.checking import Checking
from steeraudit.plugin.collection import Collection
from steeraudit.plugin.reporting import Planning, Reporting
from steeraudit.plugin.run import RUN, Run


def claims(*patterns: str) -> pytest.MarkDecorator:
    """Run a test on each matching claim of the YAML file beside it, once for each kind of evidence."""
    return pytest.mark.steeraudit(*patterns)


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_options(parser)


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, int, int]:
    if config.option.plan:
        config.option.numprocesses = 0  # before xdist reads it: a plan needs no workers
    return (yield)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "steeraudit(*patterns): set by the @claims decorator")
    if config.option.help:
        return
    register = config.pluginmanager.register
    try:
        run = config.stash[RUN] = Run(config)
        register(run)
        if not options.selects_ledger(config):
            given = config.option
            if given.plan or given.profile or given.only or given.baseline is not None:
                raise InputError("--baseline, --only, --plan and --profile apply to the audit: run `pytest claims`")
            return
        _collect_garbage_rarely(config)
        audit = Audit(run)
        register(Collection(audit))
        register(Checking(audit))
        if config.option.plan:
            register(Planning(audit))
        elif not run.is_worker:
            register(Reporting(audit))
    except InputError as error:
        raise pytest.UsageError(str(error)) from None


def _collect_garbage_rarely(config: pytest.Config) -> None:
    """Thousands of claims and tests live as long as the run, and scanning them takes a fifth of a warm one."""
    before = gc.get_threshold()
    gc.set_threshold(200_000)
    config.add_cleanup(lambda: gc.set_threshold(*before))
    atexit.register(gc.freeze)  # the interpreter's last collection then has nothing to scan
