"""The pytest plugin. Name it with ``-p steeraudit.plugin``: it is never loaded by being installed."""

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
            if config.option.plan or config.option.profile:
                raise InputError("--plan and --profile apply to the audit: run `pytest claims`")
            return
        audit = Audit(run)
        register(Collection(audit))
        register(Checking(audit))
        if config.option.plan:
            register(Planning(audit))
        elif not run.is_worker:
            register(Reporting(audit))
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
